import type { TableEntry } from "@bergscope/core/shapes";
import { qualifiedName } from "../../table/name.ts";

export interface TableGroup {
  key: string;
  name: string;
  isSandbox: boolean;
  tables: TableEntry[];
}

const inSandbox = (table: TableEntry) => table.source === "sandbox";
const byName = new Intl.Collator("en", { numeric: true }).compare;

/** The tables whose qualified name holds `query`, by namespace, the user's own before the sandbox. */
export function groupTables(tables: readonly TableEntry[], query = ""): TableGroup[] {
  const wanted = query.trim().toLowerCase();
  const groups = new Map<string, TableGroup>();
  for (const table of tables) {
    if (!qualifiedName(table).toLowerCase().includes(wanted)) continue;
    const isSandbox = inSandbox(table);
    const key = JSON.stringify([isSandbox, table.namespace]);
    const group = groups.get(key) ?? {
      key,
      name: table.namespace.join("."),
      isSandbox,
      tables: [],
    };
    group.tables.push(table);
    groups.set(key, group);
  }
  for (const group of groups.values()) group.tables.sort((a, b) => byName(a.name, b.name));
  return [...groups.values()].sort(
    (a, b) => Number(a.isSandbox) - Number(b.isSandbox) || byName(a.name, b.name),
  );
}

export const firstOwnTable = (tables: readonly TableEntry[]) =>
  tables.find((table) => !inSandbox(table));

export const demoTable = (tables: readonly TableEntry[]) =>
  tables.find((table) => qualifiedName(table) === "demo.user_events") ?? tables[0];
