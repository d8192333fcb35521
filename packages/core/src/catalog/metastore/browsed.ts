import { LRUCache } from "lru-cache";
import { z } from "zod";
import { BergscopeError, fail, hasCode, problem, problemOf } from "../../problems/problem.ts";
import type { Contents, TableEntry } from "../../shapes/table.ts";
import type { Properties } from "../../storage/storage.ts";
import type { BrowsableCatalog } from "../catalog.ts";
import type { CatalogContext } from "../context.ts";
import { KnownNames } from "../known-names.ts";
import { isRefusedListing } from "../refused-listing.ts";
import { decodeToken, encodeToken, tableId } from "../table-id.ts";
import { metastoreTables } from "./table.ts";

/** A table or view of any format. Its parameters tell whether it is Iceberg's. */
export interface HiveTable {
  name: string;
  parameters: Properties;
}

/** A metastore with Hive's model, which Glue shares: one level of databases. It is only read. */
export interface BrowsedMetastore {
  source: string;
  /** The kind of metastore, as its users call it. */
  product: string;
  location: string;
  hosts: string[];
  databases(): Promise<string[]>;
  /** By its exact name. */
  hasDatabase(database: string): Promise<boolean>;
  /** One batch of a database's tables. The token of the first is empty. */
  batch(database: string, token: string): Promise<{ tables: HiveTable[]; next?: string }>;
  table(database: string, name: string): Promise<HiveTable | undefined>;
  /** If it can find them without going through all tables. */
  views?(database: string): Promise<HiveTable[]>;
}

const pathShape = z.tuple([z.string().min(1), z.string().min(1)]);
/** The metastore's token, and how many tables were left out before it for each reason. */
const cursorShape = z.tuple([z.string(), z.array(z.int().nonnegative())]);
const OMISSIONS = ["tables_not_iceberg", "tables_without_pointer"] as const;

const fileOf = ({ parameters }: HiveTable, type: "iceberg" | "iceberg-view") =>
  (parameters.table_type?.toLowerCase() === type && parameters.metadata_location) || undefined;

/** Why it is neither among the tables nor among the views. */
function omissionOf(table: HiveTable): (typeof OMISSIONS)[number] | undefined {
  if (fileOf(table, "iceberg") || fileOf(table, "iceberg-view")) return undefined;
  // Hive registers such a table over a folder, or over a table of another catalog.
  const { table_type: type = "", storage_handler: handler = "" } = table.parameters;
  const isIceberg = /^iceberg$/i.test(type) || handler.endsWith("HiveIcebergStorageHandler");
  return isIceberg ? "tables_without_pointer" : "tables_not_iceberg";
}

function refuse(database: string, table: HiveTable): never {
  const lacksPointer = omissionOf(table) === "tables_without_pointer";
  const params = { table: `${database}.${table.name}` };
  return fail(lacksPointer ? "table_without_pointer" : "table_not_iceberg", params);
}

/** Connects to a metastore. No table is listed until it is asked for. */
export async function browsedCatalog(
  name: string,
  metastore: BrowsedMetastore,
  properties: Properties,
  context: CatalogContext,
): Promise<BrowsableCatalog> {
  const { source, product, location, hosts } = metastore;
  // The setting `name` tells apart two catalogs at one address, each with its own credentials.
  const id = tableId(source, [location, properties.name].join("\n"));
  const listedFiles = new LRUCache<string, string>({ max: 20_000 });

  async function locate([database = "", table = ""]: string[]) {
    const found = await metastore.table(database, table);
    // Hive answers to any case, and one table must not have two ids.
    if (found?.name !== table) return undefined;
    return fileOf(found, "iceberg") ?? refuse(database, found);
  }
  const swap = problem("read_only_metastore", { product });
  const tables = metastoreTables({ source, location, hosts, locate, swap }, properties, context);

  // An id holds its table's name, so that a link opens without any listing.
  const entryOf = (database: string, table: string): TableEntry => ({
    id: `${id}-${encodeToken([database, table])}`,
    source,
    catalog: name,
    catalogLocation: location,
    namespace: [database],
    name: table,
    writable: false,
  });

  const entriesOf = (database: string, found: HiveTable[]) =>
    found.flatMap((table) => {
      const [entry, file] = [entryOf(database, table.name), fileOf(table, "iceberg")];
      listedFiles.set(entry.id, file);
      return file ? entry : [];
    });

  /** A refusal that is about one database names it, among the many that a search goes through. */
  const naming =
    (database: string) =>
    (error: unknown): never => {
      const { code, params } = problemOf(error);
      if (code !== "catalog_denied" && code !== "catalog_failed") throw error;
      const unlisted = { catalog: name, database, cause: params.cause ?? "" };
      throw new BergscopeError(problem("database_unlisted", unlisted));
    };

  async function allIn(database: string): Promise<HiveTable[]> {
    const all: HiveTable[] = [];
    for (let token: string | undefined = ""; token !== undefined; ) {
      const batch: Awaited<ReturnType<BrowsedMetastore["batch"]>> = await metastore
        .batch(database, token)
        .catch(naming(database));
      all.push(...batch.tables);
      token = batch.next;
    }
    return all;
  }

  async function namespaces(parent: string[]) {
    if (parent.length) return [];
    const names = await metastore.databases().catch((error) => {
      if (!hasCode(error, "catalog_denied")) throw error;
      return fail("namespaces_unlisted", {
        place: name,
        cause: problemOf(error).params.cause ?? "",
      });
    });
    return names.map((database) => [database]);
  }

  async function listed(namespace: string[], cursor?: string): Promise<Contents> {
    const [database] = namespace;
    if (database === undefined || namespace.length > 1)
      return { namespaces: await namespaces(namespace), tables: [], next: null };
    const [token, earlier] = cursor
      ? (decodeToken(cursorShape, cursor) ?? fail("cursor_invalid", {}))
      : ["", []];
    const { tables: found, next } = await metastore.batch(database, token).catch(naming(database));
    const counts = OMISSIONS.map(
      (code, at) => (earlier[at] ?? 0) + found.filter((each) => omissionOf(each) === code).length,
    );
    const page = { namespaces: [], tables: entriesOf(database, found) };
    if (next !== undefined) return { ...page, next: encodeToken([next, counts]) };
    const notices = OMISSIONS.flatMap((code, at) =>
      counts[at] ? problem(code, { database, count: counts[at] }) : [],
    );
    return { ...page, next: null, notices };
  }

  const known = new KnownNames();
  /** In place of a listing that is refused, it gives what has been found there by name. */
  const contents = (namespace: string[], cursor?: string) =>
    listed(namespace, cursor).catch((error): Contents => {
      const refusal = problemOf(error);
      if (!isRefusedListing(refusal)) throw error;
      const [database = ""] = namespace;
      return {
        namespaces: known.namespacesIn(namespace),
        tables: known.tablesIn(namespace).map((table) => entryOf(database, table.name)),
        next: null,
        notices: [refusal],
      };
    });

  // This tests the address and the credentials. Who may not list databases may still read a table.
  const { notices } = await contents([]);

  return {
    id,
    name,
    source,
    notices,
    contents,
    namespaces,
    tables: async ([database, ...deeper]) =>
      database === undefined || deeper.length ? [] : entriesOf(database, await allIn(database)),

    async tablesNamed([database = ""], written) {
      // Both keep names in lower case.
      const table = written.toLowerCase();
      const found = await metastore.table(database, table).catch(async (error) => {
        // Lake Formation also denies a table that is not there.
        if (!hasCode(error, "catalog_denied")) naming(database)(error);
        return (await allIn(database)).find((each) => each.name === table);
      });
      // Or a review would find it safe to drop, or to create, a table that it takes to be absent.
      if (found && omissionOf(found)) refuse(database, found);
      return entriesOf(database, found ? [found] : []);
    },

    async views([database = ""]) {
      const found = await (metastore.views?.(database).catch(naming(database)) ?? allIn(database));
      return found.flatMap((view) => {
        const file = fileOf(view, "iceberg-view");
        const viewName = { catalog: name, namespace: [database], name: view.name };
        return file ? { name: viewName, load: () => tables.view(file) } : [];
      });
    },

    byName: {
      async table({ namespace: [database, ...deeper], name: table }) {
        if (!database || deeper.length || !(await locate([database, table]))) return undefined;
        known.addTable({ namespace: [database], name: table });
        return entryOf(database, table);
      },
      async hasNamespace([database, ...deeper]) {
        if (!database || deeper.length || !(await metastore.hasDatabase(database))) return false;
        known.addNamespace([database]);
        return true;
      },
    },

    async peek({ id, namespace, name: table }) {
      const file = listedFiles.get(id) ?? (await locate([...namespace, table]));
      return tables.peek(file ?? fail("table_not_found", { id }));
    },

    async find(wanted) {
      const path = wanted.startsWith(`${id}-`)
        ? decodeToken(pathShape, wanted.slice(id.length + 1))
        : undefined;
      return path && tables.open(entryOf(...path), path);
    },
  };
}
