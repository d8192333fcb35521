import { fullName } from "../../catalog/names.ts";
import { healthFromMetadata } from "../../inspect/health/from-metadata.ts";
import type { TableMetadata } from "../../metadata/model.ts";
import { currentSnapshot, totalsOf } from "../../metadata/snapshots.ts";
import type { InventoryTable, RecentChange } from "../../shapes/inventory.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { TableEntry } from "../../shapes/table.ts";
import { columnNames, folded, type NamedColumn } from "./column-names.ts";

/** What the older metadata files of a table tell. */
export interface DatedChanges {
  changes: RecentChange[];
  problem?: Problem;
}

/** All that is kept of one table. Its metadata is not. */
export interface Row {
  table: InventoryTable;
  /** Its full name, folded. */
  name: string;
  /** When `table` was last set. */
  revision: number;
  /** Differs for each version of the table. */
  version?: string;
  columns?: NamedColumn[];
  /** No change of its schema or layout is later. Undefined if it retains none. */
  changedByMs?: number;
  dated?: DatedChanges;
}

function changedBy(metadata: TableMetadata): number | undefined {
  const { schemas, snapshots, lastUpdatedMs } = metadata;
  // A snapshot names its schema, but neither the default spec nor the sort order.
  const mayBeResorted = metadata.sortOrders.length > 1 || metadata.defaultSortOrderId > 1;
  if (metadata.specs.length > 1 || mayBeResorted) return lastUpdatedMs;
  if (schemas.length < 2) return undefined;
  const current = metadata.schema["schema-id"];
  let [firstUse, lastOther] = [lastUpdatedMs, 0];
  for (const { schemaId, timestampMs } of snapshots) {
    if (schemaId === current) firstUse = Math.min(firstUse, timestampMs);
    else lastOther = Math.max(lastOther, timestampMs);
  }
  const hasReturned = lastOther > firstUse || schemas.some((each) => each["schema-id"] > current);
  return hasReturned ? lastUpdatedMs : firstUse;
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
});

export function readRow(last: Row, metadata: TableMetadata, revision: number): Row {
  const { formatVersion, lastUpdatedMs: lastCommitMs, uuid, metadataLog } = metadata;
  const totals = totalsOf(currentSnapshot(metadata));
  const findings = healthFromMetadata(metadata, Date.now());
  const summary = { formatVersion, lastCommitMs, totals, findings };
  const version = [uuid, lastCommitMs, metadataLog.at(-1)?.file].join();
  return {
    table: { ...last.table, summary, problem: null },
    name: last.name,
    revision,
    version,
    columns: columnNames(metadata),
    changedByMs: changedBy(metadata),
    dated: version === last.version && !last.dated?.problem ? last.dated : undefined,
  };
}
