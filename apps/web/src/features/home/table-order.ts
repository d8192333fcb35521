import { fullName, shownCatalog } from "@bergscope/core/pure";
import type { HealthCode, HealthFinding, InventoryTable } from "@bergscope/core/shapes";
import { byName } from "../../lib/natural-order.ts";

type Figure = (summary: NonNullable<InventoryTable["summary"]>) => number | null;

const FIGURES = {
  findings: ({ findings }) => findings[0]?.severity ?? 0,
  rows: ({ totals }) => totals.records,
  size: ({ totals }) => totals.bytes,
  files: ({ totals }) => totals.dataFiles,
  commit: ({ lastCommitMs }) => lastCommitMs,
  format: ({ formatVersion }) => formatVersion,
} satisfies Record<string, Figure>;

export const COLUMNS = ["name", "findings", "rows", "size", "files", "commit", "format"] as const;
export type Column = (typeof COLUMNS)[number];

export interface Order {
  column: Column;
  isDescending: boolean;
}

export function orderOf(sort = ""): Order {
  const column = COLUMNS.find((each) => sort === each || sort === `-${each}`);
  return { column: column ?? "size", isDescending: !column || sort.startsWith("-") };
}

/** The `sort` after a click on a header: the other way round, or else A to Z and largest first. */
export function sortAfter({ column, isDescending }: Order, clicked: Column): string {
  return (clicked === column ? isDescending : clicked === "name") ? clicked : `-${clicked}`;
}

/** A figure that is unknown comes last either way, and a table that is not read after that. */
export function sortTables(tables: InventoryTable[], { column, isDescending }: Order) {
  const sign = isDescending ? -1 : 1;
  const keyed = tables.map((table) => {
    const figure = column === "name" ? 0 : table.summary && FIGURES[column](table.summary);
    const tier = figure !== null ? 0 : table.summary || table.problem ? 1 : 2;
    return { table, name: fullName(table), figure: figure ?? 0, tier };
  });
  const nameSign = column === "name" ? sign : 1;
  keyed.sort(
    (a, b) => a.tier - b.tier || sign * (a.figure - b.figure) || nameSign * byName(a.name, b.name),
  );
  return keyed.map(({ table }) => table);
}

/** Two catalogs may have one name. */
export const catalogKey = ({ catalog, catalogLocation }: InventoryTable): string =>
  `${catalog} ${catalogLocation}`;

/** Each catalog's key and name, the sandbox last. Those that share a name go by their places. */
export function catalogLabels(tables: InventoryTable[]): [string, string][] {
  const members = [...new Map(tables.map((table) => [catalogKey(table), table]))];
  const isLast = ({ source }: InventoryTable) => Number(source === "sandbox");
  members.sort(([, a], [, b]) => isLast(a) - isLast(b) || byName(a.catalog, b.catalog));
  return members.map(([key, { catalog, catalogLocation }]) => {
    const isShared = members.some(([other, each]) => other !== key && each.catalog === catalog);
    return [key, shownCatalog(isShared ? catalogLocation : catalog)];
  });
}

/** `unreadable` stands beside the findings' codes. */
export const hasFinding = ({ summary, problem }: InventoryTable, code: string): boolean =>
  code === "unreadable"
    ? problem !== null
    : Boolean(summary?.findings.some((each) => each.code === code));

export interface FindingGroup {
  code: HealthCode;
  found: { table: InventoryTable; finding: HealthFinding }[];
}

/** The findings of all tables by their code, with the worst first among the groups and in each. */
export function groupFindings(tables: InventoryTable[]): FindingGroup[] {
  const groups = new Map<HealthCode, FindingGroup["found"]>();
  const all = tables.flatMap(
    (table) => table.summary?.findings.map((finding) => ({ table, finding })) ?? [],
  );
  for (const each of all.sort((a, b) => b.finding.severity - a.finding.severity))
    if (!groups.get(each.finding.code)?.push(each)) groups.set(each.finding.code, [each]);
  return [...groups].map(([code, found]) => ({ code, found }));
}
