import { LRUCache } from "lru-cache";
import { z } from "zod";
import { viewFromJson } from "../../metadata/view.ts";
import { fail } from "../../problems/problem.ts";
import { fromUtf8, toUtf8 } from "../../schema/bytes.ts";
import type { TableEntry } from "../../shapes/table.ts";
import type { Properties } from "../../storage/storage.ts";
import type { BrowsableCatalog, TableName, ViewHandle } from "../catalog.ts";
import type { CatalogContext } from "../context.ts";
import { tableId } from "../table-id.ts";
import { RestClient } from "./client.ts";
import { peekTable, restTable } from "./table.ts";

const PAGE_SIZE = 500;
const nextToken = { "next-page-token": z.string().nullish() };
const namespacesShape = z.object({
  namespaces: z.array(z.array(z.string())).default([]),
  ...nextToken,
});
const tablesShape = z.object({
  identifiers: z.array(z.object({ name: z.string() })).default([]),
  ...nextToken,
});

const viewShape = z.object({ "metadata-location": z.string().nullish(), metadata: z.unknown() });
/** How catalogs answer a route that they lack. */
const NO_SUCH_ROUTE = [400, 404, 405, 406, 501];

const encode = (value: unknown) =>
  btoa(String.fromCharCode(...toUtf8(JSON.stringify(value))))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

function decode<T>(shape: z.ZodType<T>, text: string): T | undefined {
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return shape.parse(JSON.parse(fromUtf8(Uint8Array.from(binary, (unit) => unit.charCodeAt(0)))));
  } catch {
    return undefined;
  }
}

// A URL would resolve `.` and `..`, and so address another route.
const pathShape = z.array(z.string().regex(/^(?!\.\.?$)./s)).min(2);
const cursorShape = z.tuple([z.enum(["namespaces", "tables"]), z.string()]);

async function allPages<Item>(read: (token: string) => Promise<{ items: Item[]; token?: string }>) {
  const items: Item[] = [];
  for (let token: string | undefined = ""; token !== undefined; ) {
    const page: { items: Item[]; token?: string } = await read(token);
    items.push(...page.items);
    token = page.token;
  }
  return items;
}

/** Connects to a REST catalog. No table is listed until it is asked for. */
export async function openRestCatalog(
  name: string,
  own: Properties,
  context: CatalogContext,
): Promise<BrowsableCatalog> {
  const { uri = "" } = own;
  if (!/^https?:\/\/[^@]+$/i.test(uri) || !URL.canParse(uri))
    fail("location_invalid", { location: name });
  const client = new RestClient(own, context);
  await client.connect();
  const id = tableId("rest", JSON.stringify([client.uri, own.warehouse, own.prefix]));
  const loaders = new LRUCache<string, ReturnType<typeof restTable>>({ max: 1000 });

  // An id holds its table's name, so that a link opens without any listing.
  const entryOf = ({ namespace, name: table }: TableName): TableEntry => ({
    id: `${id}-${encode([...namespace, table])}`,
    source: "rest",
    catalog: name,
    catalogLocation: client.uri,
    namespace,
    name: table,
    writable: context.allowWrites,
  });

  const paged = (token: string) => `pageToken=${encodeURIComponent(token)}&pageSize=${PAGE_SIZE}`;

  async function childrenOf(parent: string[], token: string) {
    const under = parent.length ? `parent=${client.encodeNamespace(parent)}&` : "";
    const reply = await client.get(`namespaces?${under}${paged(token)}`);
    // Catalogs with one level, Glue among them, refuse a parent or ignore it.
    if (parent.length && [400, 406, 501].includes(reply.status))
      return { items: [], token: undefined };
    const page = await client.parse(namespacesShape, reply);
    const isChild = (levels: string[]) =>
      levels.length > parent.length && parent.every((level, at) => level === levels[at]);
    return {
      items: page.namespaces.filter(isChild),
      token: page["next-page-token"] || undefined,
    };
  }

  async function tablesIn(namespace: string[], token: string) {
    const route = `namespaces/${client.encodeNamespace(namespace)}/tables?${paged(token)}`;
    const page = await client.parse(tablesShape, await client.get(route));
    return {
      items: page.identifiers.map((table) => entryOf({ namespace, name: table.name })),
      token: page["next-page-token"] || undefined,
    };
  }

  async function viewsIn(namespace: string[], token: string) {
    const { endpoints } = client;
    const none = { items: [], token: undefined };
    if (endpoints.length && !endpoints.some((each) => /^GET .*\/views$/.test(each))) return none;
    const route = `namespaces/${client.encodeNamespace(namespace)}/views`;
    const reply = await client.get(`${route}?${paged(token)}`);
    if (!endpoints.length && !token && NO_SUCH_ROUTE.includes(reply.status)) return none;
    const page = await client.parse(tablesShape, reply);
    const items = page.identifiers.map(
      (view): ViewHandle => ({
        name: { catalog: name, namespace, name: view.name },
        async load() {
          const reply = await client.get(`${route}/${encodeURIComponent(view.name)}`);
          const loaded = await client.parse(viewShape, reply);
          return viewFromJson(loaded.metadata, loaded["metadata-location"] ?? view.name);
        },
      }),
    );
    return { items, token: page["next-page-token"] || undefined };
  }

  // Some catalogs give their configuration to anyone, so this is what tests the credentials.
  await childrenOf([], "");

  return {
    id,
    name,
    source: "rest",
    namespaces: (parent) => allPages((token) => childrenOf(parent, token)),
    tables: (namespace) => allPages((token) => tablesIn(namespace, token)),
    views: (namespace) => allPages((token) => viewsIn(namespace, token)),
    peek: (entry) => peekTable(client, entry),

    async contents(namespace, cursor) {
      const [phase, token] = cursor
        ? (decode(cursorShape, cursor) ?? fail("cursor_invalid", {}))
        : ["namespaces", ""];
      const children = phase === "namespaces" ? await childrenOf(namespace, token) : undefined;
      const namespaces = children?.items ?? [];
      if (children?.token)
        return { namespaces, tables: [], next: encode(["namespaces", children.token]) };
      if (!namespace.length) return { namespaces, tables: [], next: null };
      const { items: tables, token: more } = await tablesIn(namespace, children ? "" : token);
      return { namespaces, tables, next: more ? encode(["tables", more]) : null };
    },

    async find(wanted) {
      const path = wanted.startsWith(`${id}-`)
        ? decode(pathShape, wanted.slice(id.length + 1))
        : undefined;
      if (!path) return undefined;
      const entry = entryOf({ namespace: path.slice(0, -1), name: path.at(-1) ?? "" });
      const load = loaders.get(entry.id) ?? restTable(client, entry, own, context);
      loaders.set(entry.id, load);
      return load();
    },
  };
}
