import { isRefusedListing } from "@bergscope/core/pure";
import type { Contents, Problem, SourceList, TableEntry } from "@bergscope/core/shapes";
import type { PageAddress } from "../../../api/sources.ts";
import type { CatalogGroup } from "../table-groups.ts";

export type Catalog = SourceList["catalogs"][number];

export type RailRow = { key: string; depth: number } & (
  | {
      kind: "catalog" | "namespace";
      name: string;
      isOpen: boolean;
      /** Unknown in a catalog that is listed as it is unfolded. */
      count?: number;
      source?: string;
      location?: string;
    }
  | { kind: "table"; table: TableEntry }
  /** A page yet to be read. It is urgent if the open table lies in or beyond it. */
  | { kind: "unread"; address: PageAddress; isUrgent: boolean }
  | { kind: "problem"; problem: Problem | Error; retry: () => unknown }
  /** Where the catalog refuses to list. */
  | { kind: "byName"; catalogId: string; namespace: string[] }
  | { kind: "empty" | "partial" }
);

export interface PageRead {
  data: Contents | undefined;
  error: Error | null;
  refetch: () => unknown;
}

/** What the user has folded or unfolded, by a row's key. */
export type Toggled = ReadonlyMap<string, boolean>;

export const isIn = (catalog: Catalog, table: TableEntry) => table.id.startsWith(`${catalog.id}-`);

export const pageKey = ({ catalogId, namespace, cursor }: PageAddress) =>
  JSON.stringify([catalogId, namespace, cursor]);

export const folderKey = (catalogId: string, namespace: string[]) =>
  JSON.stringify([catalogId, namespace]);

const tableRow = (table: TableEntry, depth: number): RailRow => ({
  kind: "table",
  key: table.id,
  depth,
  table,
});

/** A catalog whose tables are all known. `isOpen` is given the tables of a namespace, or none for the catalog. */
export function groupRows(
  { key, member, count, namespaces }: CatalogGroup,
  isOpen: (key: string, tables?: TableEntry[]) => boolean,
): RailRow[] {
  const { catalog: name, source, catalogLocation: location } = member;
  const head: RailRow = {
    kind: "catalog",
    key,
    depth: 0,
    name,
    source,
    location,
    count,
    isOpen: isOpen(key),
  };
  const below = namespaces.flatMap(({ name, tables }): RailRow[] => {
    if (!name) return tables.map((table) => tableRow(table, 1));
    const own = `${key} ${name}`;
    const row: RailRow = {
      kind: "namespace",
      key: own,
      depth: 1,
      name,
      count: tables.length,
      isOpen: isOpen(own, tables),
    };
    return [row, ...(row.isOpen ? tables : []).map((table) => tableRow(table, 2))];
  });
  return [head, ...(head.isOpen ? below : [])];
}

/** A catalog as far as it is unfolded and read. The way to the open table starts unfolded. */
export function catalogRows(
  catalog: Catalog,
  reads: ReadonlyMap<string, PageRead>,
  toggled: Toggled,
  current: TableEntry | undefined,
): RailRow[] {
  const rows: RailRow[] = [];
  const sought = current && isIn(catalog, current) ? current : undefined;
  const leadsThere = (namespace: string[]) =>
    sought !== undefined && namespace.every((level, at) => sought.namespace[at] === level);

  function addContents(namespace: string[], depth: number, isByName: boolean) {
    const start = rows.length;
    let isUrgent = leadsThere(namespace);
    for (let cursor: string | null | undefined; cursor !== null; ) {
      const address = { catalogId: catalog.id, namespace, cursor };
      const key = pageKey(address);
      const read: PageRead | undefined = reads.get(key);
      if (read?.error) {
        rows.push({ kind: "problem", key, depth, problem: read.error, retry: read.refetch });
        return;
      }
      if (!read?.data) {
        rows.push({ kind: "unread", key, depth, address, isUrgent });
        return;
      }
      const { namespaces, tables, next, notices = [] }: Contents = read.data;
      // Below a place that is opened by name, its notice and its field serve for all.
      const isRefused = notices.some(isRefusedListing);
      const shown = notices.filter((problem) => !(isByName && isRefusedListing(problem)));
      for (const problem of shown)
        rows.push({
          kind: "problem",
          key: key + problem.code,
          depth,
          problem,
          retry: read.refetch,
        });
      if (isRefused && !isByName)
        rows.push({ kind: "byName", key: `${key} name`, depth, catalogId: catalog.id, namespace });
      for (const child of namespaces)
        addFolder(child, child.slice(namespace.length), depth, isByName || isRefused);
      for (const table of tables) rows.push(tableRow(table, depth));
      if (isRefused && isByName && (tables.length || !namespaces.length))
        rows.push({ kind: "partial", key, depth });
      if (namespaces.some(leadsThere) || tables.some(({ id }) => id === sought?.id))
        isUrgent = false;
      cursor = next;
    }
    if (rows.length === start)
      rows.push({ kind: "empty", key: pageKey({ catalogId: catalog.id, namespace }), depth });
  }

  function addFolder(namespace: string[], levels: string[], depth: number, isByName = false) {
    const key = folderKey(catalog.id, namespace);
    const isOpen = toggled.get(key) ?? (depth === 0 || leadsThere(namespace));
    const kind = depth === 0 ? "catalog" : "namespace";
    const source = depth === 0 ? catalog.source : undefined;
    rows.push({ kind, key, depth, name: levels.join("."), isOpen, source });
    if (isOpen) addContents(namespace, depth + 1, isByName);
  }

  addFolder([], [catalog.name], 0);
  return rows;
}
