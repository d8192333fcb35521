import { fail } from "../problems/problem.ts";
import { parseTimestamp } from "../schema/temporal.ts";
import type { Schema } from "../shapes/schema.ts";
import type { SnapshotInfo, Totals } from "../shapes/table.ts";
import type { Snapshot, TableMetadata } from "./model.ts";
import { writerOf } from "./writer.ts";

const indexes = new WeakMap<Snapshot[], Map<string, Snapshot>>();

export function findSnapshot(
  { snapshots }: TableMetadata,
  id: string | null,
): Snapshot | undefined {
  // A script's inserts each make a new list, which is not worth an index.
  if (id === null || id === snapshots.at(-1)?.id) return id === null ? undefined : snapshots.at(-1);
  const byId = indexes.get(snapshots) ?? new Map(snapshots.map((each) => [each.id, each]));
  indexes.set(snapshots, byId);
  return byId.get(id);
}

export const snapshotById = (metadata: TableMetadata, id: string): Snapshot =>
  findSnapshot(metadata, id) ?? fail("snapshot_not_found", { snapshotId: id });

export const currentSnapshot = (metadata: TableMetadata): Snapshot | undefined =>
  findSnapshot(metadata, metadata.currentSnapshotId);

export const findSchema = (metadata: TableMetadata, id: number | null): Schema | undefined =>
  metadata.schemas.find((schema) => schema["schema-id"] === id);

export const schemaById = (metadata: TableMetadata, id: number): Schema =>
  findSchema(metadata, id) ?? fail("schema_not_found", { schemaId: id });

const bySequence = new WeakMap<TableMetadata["snapshots"], Map<number, number | null>>();

/** The schema of the commit with this snapshot id or sequence number, if that is still retained. */
export function schemaAtCommit(
  metadata: TableMetadata,
  { snapshotId, sequenceNumber }: { snapshotId: string | null; sequenceNumber: number },
): number | null {
  const { snapshots } = metadata;
  const schemaIds =
    bySequence.get(snapshots) ??
    new Map(snapshots.map((each) => [each.sequenceNumber, each.schemaId]));
  bySequence.set(snapshots, schemaIds);
  const added = findSnapshot(metadata, snapshotId)?.schemaId;
  return added ?? (sequenceNumber > 0 ? schemaIds.get(sequenceNumber) : null) ?? null;
}

/** The current snapshot and its retained ancestors, newest first. */
export function mainAncestry(metadata: TableMetadata): Snapshot[] {
  const line = new Set<Snapshot>();
  let snapshot = currentSnapshot(metadata);
  while (snapshot && !line.has(snapshot)) {
    line.add(snapshot);
    snapshot = findSnapshot(metadata, snapshot.parentId);
  }
  return [...line];
}

/** The snapshots that are read under the current schema. */
export function branchHeads(metadata: TableMetadata): Snapshot[] {
  const branches = [...metadata.refs.values()].filter((ref) => ref.type === "branch");
  return [...new Set(branches.flatMap((ref) => findSnapshot(metadata, ref.snapshotId) ?? []))];
}

export interface TimeTravel {
  snapshotId?: string;
  /** A branch or a tag. */
  ref?: string;
  /** An ISO time, or milliseconds since 1970. */
  asOf?: string;
  /** Read under this schema instead of the one that Iceberg would use. */
  schemaId?: number;
}

function snapshotAsOf(metadata: TableMetadata, time: string): Snapshot {
  const micros = /^\d{10,}$/.test(time) ? BigInt(time) * 1000n : parseTimestamp(time, 6);
  if (micros === undefined) return fail("time_invalid", { time });
  const entry = metadata.snapshotLog.findLast((each) => each.timestampMs * 1000 <= micros);
  return entry ? snapshotById(metadata, entry.snapshotId) : fail("no_snapshot_at_time", { time });
}

/** A branch is read under the current schema; a snapshot, tag or time under the snapshot's own. */
export function resolveRead(
  metadata: TableMetadata,
  { snapshotId, ref, asOf, schemaId }: TimeTravel,
) {
  if ([snapshotId, ref, asOf].filter((given) => given !== undefined).length > 1) {
    fail("time_travel_ambiguous", {});
  }
  const named = ref === undefined ? undefined : metadata.refs.get(ref);
  if (ref !== undefined && ref !== "main" && !named) fail("ref_not_found", { ref });
  const id = snapshotId ?? named?.snapshotId;
  const pinned =
    asOf === undefined ? id && snapshotById(metadata, id) : snapshotAsOf(metadata, asOf);
  const snapshot = pinned || currentSnapshot(metadata);
  const ownId = pinned && named?.type !== "branch" ? pinned.schemaId : null;
  const wanted = schemaId ?? ownId;
  return { snapshot, schema: wanted === null ? metadata.schema : schemaById(metadata, wanted) };
}

export function totalsOf(snapshot: Snapshot | undefined): Totals {
  if (!snapshot) return { dataFiles: 0, deleteFiles: 0, records: 0, bytes: 0 };
  const totals = summaryCounts(
    snapshot,
    ["total-data-files", "total-delete-files", "total-records", "total-files-size"],
    null,
  );
  // Iceberg Java adds no size for a manifest that is appended whole, as in an import.
  return totals.dataFiles && totals.bytes === 0 ? { ...totals, bytes: null } : totals;
}

function summaryCounts({ summary }: Snapshot, keys: string[], absent: number | null): Totals {
  const [dataFiles = null, deleteFiles = null, records = null, bytes = null] = keys.map((key) =>
    /^\d+$/.test(summary[key] ?? "") ? Number(summary[key]) : absent,
  );
  return { dataFiles, deleteFiles, records, bytes };
}

const ADDED_KEYS = ["added-data-files", "added-delete-files", "added-records", "added-files-size"];
const REMOVED_KEYS = [
  "deleted-data-files",
  "removed-delete-files",
  "deleted-records",
  "removed-files-size",
];

type Dated = Pick<Snapshot, "sequenceNumber" | "timestampMs">;

export const inCommitOrder = (a: Dated, b: Dated): number =>
  a.sequenceNumber - b.sequenceNumber || a.timestampMs - b.timestampMs;

/** What a commit added and removed, by its summary. */
export function changedBy(snapshot: Snapshot): { added: Totals; removed: Totals } {
  // Writers leave out counts of zero, so only a summary with no counts at all is unknown.
  const absent = [...ADDED_KEYS, ...REMOVED_KEYS].some((key) => key in snapshot.summary) ? 0 : null;
  return {
    added: summaryCounts(snapshot, ADDED_KEYS, absent),
    removed: summaryCounts(snapshot, REMOVED_KEYS, absent),
  };
}

/** Every retained snapshot, oldest first. */
export function describeSnapshots(metadata: TableMetadata): SnapshotInfo[] {
  const main = new Set(mainAncestry(metadata));
  return metadata.snapshots.toSorted(inCommitOrder).map((snapshot) => {
    const { id, parentId, sequenceNumber, timestampMs, schemaId, summary } = snapshot;
    return {
      id,
      parentId,
      sequenceNumber,
      timestampMs,
      schemaId,
      operation: summary.operation ?? null,
      writer: writerOf(snapshot),
      onMain: main.has(snapshot),
      ...changedBy(snapshot),
      totals: totalsOf(snapshot),
    };
  });
}
