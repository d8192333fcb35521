import type { ColumnMatch, InventoryTable, SearchResult } from "@bergscope/core/shapes";

export type Group = "tables" | "columns" | "former";

export type Choice =
  | { kind: "table"; key: string; table: InventoryTable }
  | { kind: "column"; key: string; column: ColumnMatch }
  /** Stands for the matches of a group that are not shown. */
  | { kind: "more"; key: string; group: Group; count: number };

export type Line = Choice | { kind: "heading"; key: string; group: Group; count: number };

/** So that each group is in sight, until one is unfolded. */
const FOLDED = 5;

export function linesOf({ tables, columns, matches }: SearchResult, unfolded?: Group): Line[] {
  const choicesOf = (isCurrent: boolean) =>
    columns.flatMap((column): Choice[] =>
      (column.state === "current") === isCurrent
        ? [{ kind: "column", key: `${column.tableId} ${column.fieldId}`, column }]
        : [],
    );
  const groups: [Group, number, Choice[]][] = [
    ["tables", matches.tables, tables.map((table) => ({ kind: "table", key: table.id, table }))],
    ["columns", matches.current, choicesOf(true)],
    ["former", matches.former + matches.dropped, choicesOf(false)],
  ];
  return groups.flatMap(([group, count, choices]): Line[] => {
    const shown = group === unfolded || count <= FOLDED + 1 ? choices : choices.slice(0, FOLDED);
    const more: Choice = { kind: "more", key: `more ${group}`, group, count: count - shown.length };
    return count
      ? [{ kind: "heading", key: group, group, count }, ...shown, ...(more.count ? [more] : [])]
      : [];
  });
}
