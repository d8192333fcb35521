import { fullName, shownParts } from "@bergscope/core/pure";
import type { TableEntry } from "@bergscope/core/shapes";
import { byName } from "../../lib/natural-order.ts";

/** The tables of one namespace. Its name is empty if it only repeats its catalog's. */
export interface TableGroup {
  name: string;
  tables: TableEntry[];
}

export interface CatalogGroup {
  key: string;
  /** Any one of its tables, which all have its name, location and source. */
  member: TableEntry;
  count: number;
  namespaces: TableGroup[];
}

const inSandbox = (table: TableEntry) => table.source === "sandbox";

function grouped(tables: readonly TableEntry[], keyOf: (table: TableEntry) => string) {
  const groups = new Map<string, [TableEntry, ...TableEntry[]]>();
  for (const table of tables) {
    const key = keyOf(table);
    if (!groups.get(key)?.push(table)) groups.set(key, [table]);
  }
  return [...groups];
}

const namespacesOf = (tables: TableEntry[]): TableGroup[] =>
  grouped(tables, (table) => shownParts(table).slice(1, -1).join("."))
    .map(([name, own]) => ({ name, tables: own.sort((a, b) => byName(a.name, b.name)) }))
    .sort((a, b) => byName(a.name, b.name));

/** The tables whose full name holds `query`, by catalog and namespace. The sandbox comes last. */
export function groupTables(tables: readonly TableEntry[], query = ""): CatalogGroup[] {
  const wanted = query.trim().toLowerCase();
  const matching = tables.filter((table) => fullName(table).toLowerCase().includes(wanted));
  return grouped(matching, (table) => JSON.stringify([table.catalog, table.catalogLocation]))
    .map(([key, own]) => ({
      key,
      member: own[0],
      count: own.length,
      namespaces: namespacesOf(own),
    }))
    .sort(
      ({ member: a }, { member: b }) =>
        Number(inSandbox(a)) - Number(inSandbox(b)) || byName(a.catalog, b.catalog),
    );
}
