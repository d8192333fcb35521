import { fullName } from "../../catalog/names.ts";
import type { Stage } from "../../shapes/history.ts";
import type { InventoryTable, RecentChange } from "../../shapes/inventory.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { TableEntry } from "../../shapes/table.ts";
import { folded } from "./column-names.ts";
import type { TableDigest } from "./digest.ts";

/** What the older metadata files of a table tell. */
export interface DatedChanges {
  changes: RecentChange[];
  stages: Stage[];
  problem?: Problem;
}

export interface Row {
  table: InventoryTable;
  /** Its full name, folded. */
  name: string;
  /** When it was made. */
  revision: number;
  digest: TableDigest | undefined;
  dated: DatedChanges | undefined;
}

/** A table that is yet to be read, or that could not be. */
export const emptyRow = (
  entry: TableEntry,
  revision: number,
  problem: Problem | null = null,
): Row => ({
  table: { ...entry, summary: null, problem },
  name: folded(fullName(entry)),
  revision,
  digest: undefined,
  dated: undefined,
});

export const readRow = (last: Row, digest: TableDigest, revision: number): Row => ({
  table: { ...last.table, summary: digest.summary, problem: null },
  name: last.name,
  revision,
  digest,
  dated: digest.version === last.digest?.version && !last.dated?.problem ? last.dated : undefined,
});
