import { LRUCache } from "lru-cache";
import { z } from "zod";
import { fail, problemOf } from "../../problems/problem.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { Contents, TableEntry } from "../../shapes/table.ts";
import type { Properties } from "../../storage/storage.ts";
import type { BrowsableCatalog, TableName } from "../catalog.ts";
import type { CatalogContext } from "../context.ts";
import { KnownNames } from "../known-names.ts";
import { isRefusedListing } from "../refused-listing.ts";
import { decodeToken, encodeToken, tableId } from "../table-id.ts";
import { RestClient } from "./client.ts";
import { allPages, type Page, restListings } from "./listings.ts";
import { isWebAddress } from "./settings.ts";
import { hasTable, peekTable, restTable } from "./table.ts";

// A URL would resolve `.` and `..`, and so address another route.
const levelsShape = z.array(z.string().regex(/^(?!\.\.?$)./s)).min(1);
const pathShape = levelsShape.min(2);
const cursorShape = z.tuple([z.enum(["namespaces", "tables"]), z.string()]);

/** A listing's page, or else why it is refused. */
const orRefusal = <Item>(
  listing: Promise<Page<Item>>,
): Promise<Page<Item> & { refusal?: Problem }> =>
  listing.catch((error) => {
    const refusal = problemOf(error);
    if (!isRefusedListing(refusal)) throw error;
    return { items: [], refusal };
  });

/** Connects to a REST catalog. No table is listed until it is asked for. */
export async function openRestCatalog(
  name: string,
  own: Properties,
  context: CatalogContext,
): Promise<BrowsableCatalog> {
  if (!isWebAddress(own.uri ?? "")) fail("location_invalid", { location: name, setting: "uri" });
  const client = new RestClient(own, context);
  await client.connect();
  const idWith = (...more: string[]) =>
    tableId("rest", JSON.stringify([client.uri, own.warehouse, own.prefix, ...more]));
  const id = own.name ? idWith(own.name) : idWith();
  const loaders = new LRUCache<string, ReturnType<typeof restTable>>({ max: 1000 });

  // An id holds its table's name, so that a link opens without any listing.
  const entryOf = ({ namespace, name: table }: TableName): TableEntry => ({
    id: `${id}-${encodeToken([...namespace, table])}`,
    source: "rest",
    catalog: name,
    catalogLocation: client.uri,
    namespace,
    name: table,
    writable: context.allowWrites && client.endpoints.has("updateTable"),
  });

  const list = restListings(name, client);
  const known = new KnownNames();
  // Some catalogs give their configuration to anyone, so this is what tests the credentials.
  let { refusal: atTop } = await orRefusal(list.namespaces([], ""));

  async function tablesIn(namespace: string[], token: string): Promise<Page<TableEntry>> {
    const page = await list.tables(namespace, token);
    return { ...page, items: page.items.map((table) => entryOf({ namespace, name: table })) };
  }

  /** In place of a listing that is refused, it gives what has been found there by name. */
  async function contents(namespace: string[], cursor?: string): Promise<Contents> {
    const [phase, token] = cursor
      ? (decodeToken(cursorShape, cursor) ?? fail("cursor_invalid", {}))
      : ["namespaces", ""];
    const children =
      phase === "namespaces" ? await orRefusal(list.namespaces(namespace, token)) : undefined;
    if (!namespace.length) atTop = children?.refusal;
    const namespaces = children?.refusal ? known.namespacesIn(namespace) : (children?.items ?? []);
    if (children?.token)
      return { namespaces, tables: [], next: encodeToken(["namespaces", children.token]) };
    const page = namespace.length
      ? await orRefusal(tablesIn(namespace, children ? "" : token))
      : { items: [] };
    // That no namespaces may be listed is said once, at the top.
    const refusal = page.refusal ?? (namespace.length && atTop ? undefined : children?.refusal);
    return {
      namespaces,
      tables: page.refusal ? known.tablesIn(namespace).map(entryOf) : page.items,
      next: page.token ? encodeToken(["tables", page.token]) : null,
      ...(refusal && { notices: [refusal] }),
    };
  }

  return {
    id,
    name,
    source: "rest",
    addressId: idWith(),
    notices: [...client.notices, ...(atTop ? [atTop] : [])],
    contents,
    namespaces: (parent) => allPages((token) => list.namespaces(parent, token)),
    tables: (namespace) => allPages((token) => tablesIn(namespace, token)),
    views: (namespace) => allPages((token) => list.views(namespace, token)),
    peek: (entry) => peekTable(client, entry),

    byName: {
      async table(wanted) {
        const isName = pathShape.safeParse([...wanted.namespace, wanted.name]).success;
        if (!isName || !(await hasTable(client, wanted))) return undefined;
        known.addTable(wanted);
        return entryOf(wanted);
      },
      async hasNamespace(namespace) {
        if (!levelsShape.safeParse(namespace).success || !(await list.hasNamespace(namespace)))
          return false;
        known.addNamespace(namespace);
        return true;
      },
    },

    async find(wanted) {
      const path = wanted.startsWith(`${id}-`)
        ? decodeToken(pathShape, wanted.slice(id.length + 1))
        : undefined;
      if (!path) return undefined;
      const entry = entryOf({ namespace: path.slice(0, -1), name: path.at(-1) ?? "" });
      const load = loaders.get(entry.id) ?? restTable(client, entry, context);
      loaders.set(entry.id, load);
      const handle = await load();
      known.addTable(entry);
      return handle;
    },
  };
}
