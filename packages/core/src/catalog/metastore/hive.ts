import { LRUCache } from "lru-cache";
import { fail } from "../../problems/problem.ts";
import type { Properties } from "../../storage/storage.ts";
import type { CatalogContext } from "../context.ts";
import { type BrowsedMetastore, browsedCatalog, type HiveTable } from "./browsed.ts";

export const HIVE_SETTINGS = ["uri", "name", "ugi", "hive.kerberos-authentication"];

export interface HiveAddress {
  label: string;
  /** They serve the same tables, so any that answers will do. */
  servers: { host: string; port: number }[];
  /** A user's name, then those of its groups. */
  ugi?: string[];
}

/** The calls of a Hive Metastore. Failures are `BergscopeError`s. */
export interface HiveClient extends Pick<BrowsedMetastore, "databases" | "hasDatabase" | "table"> {
  tableNames(database: string): Promise<string[]>;
  viewNames(database: string): Promise<string[]>;
  tables(database: string, names: string[]): Promise<HiveTable[]>;
}

/** A table comes with all of its columns, so a reply is large. */
const BATCH = 100;

export function hiveAddress({ uri = "", ugi }: Properties): HiveAddress {
  const servers = uri.split(",").map((each) => {
    const [, host = "", port = "9083"] =
      /^thrift:\/\/([\w.-]+|\[[\da-f:.]+\])(?::(\d{1,5}))?\/?$/i.exec(each.trim()) ?? [];
    if (!host || Number(port) > 65_535) fail("hive_uri_invalid", { setting: "uri" });
    return { host: host.toLowerCase(), port: Number(port) };
  });
  return {
    label: servers.map(({ host, port }) => `thrift://${host}:${port}`).join(","),
    servers: servers.map(({ host, port }) => ({ host: host.replace(/^\[|\]$/g, ""), port })),
    ugi: ugi ? ugi.split(/[:,]/) : undefined,
  };
}

export async function openHiveCatalog(
  name: string,
  properties: Properties,
  context: CatalogContext,
) {
  const address = hiveAddress(properties);
  const setting = "hive.kerberos-authentication";
  if (!/^(false|f|no|n|off|0|)$/i.test(properties[setting] ?? ""))
    fail("kerberos_unsupported", { catalog: address.label, setting });
  const connect = context.connectHive ?? fail("driver_missing", { type: "hive" });
  const client = await connect(address);
  const listedNames = new LRUCache<string, string[]>({ max: 32, ttl: 60_000 });

  const metastore: BrowsedMetastore = {
    source: "hive",
    product: "Hive Metastore",
    location: address.label,
    hosts: address.servers.map(({ host }) => host),
    databases: client.databases,
    hasDatabase: client.hasDatabase,
    table: client.table,

    // The token is the last name so far, which holds while tables come and go.
    async batch(database, last) {
      const names =
        (last && listedNames.get(database)) || (await client.tableNames(database)).sort();
      listedNames.set(database, names);
      const rest = names.filter((each) => each > last);
      const tables = rest.length ? await client.tables(database, rest.slice(0, BATCH)) : [];
      return {
        tables: tables.sort((a, b) => (a.name < b.name ? -1 : 1)),
        next: rest.length > BATCH ? rest[BATCH - 1] : undefined,
      };
    },

    async views(database) {
      const [names, views] = [await client.viewNames(database), [] as HiveTable[]];
      while (names.length) views.push(...(await client.tables(database, names.splice(0, BATCH))));
      return views;
    },
  };
  return browsedCatalog(name, metastore, properties, context);
}
