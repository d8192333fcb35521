import type { TableMetadata } from "../metadata/model.ts";

/** What a history needs of one metadata file: little enough to hold for hundreds of them. */
export interface VersionState {
  schemaId: number;
  snapshotId: string | null;
  specId: number;
  sortOrderId: number;
  formatVersion: number;
  /** Each snapshot's operation, by its id, in the order of their making. */
  snapshots: Map<string, string>;
  refs: TableMetadata["refs"];
  properties: string;
  log: TableMetadata["metadataLog"];
}

export const stateOf = (metadata: TableMetadata): VersionState => ({
  schemaId: metadata.schema["schema-id"],
  snapshotId: metadata.currentSnapshotId,
  specId: metadata.defaultSpecId,
  sortOrderId: metadata.defaultSortOrderId,
  formatVersion: metadata.formatVersion,
  snapshots: new Map(
    metadata.snapshots
      .toSorted((a, b) => a.sequenceNumber - b.sequenceNumber || a.timestampMs - b.timestampMs)
      .map(({ id, summary }) => [id, summary.operation ?? "unknown"]),
  ),
  refs: metadata.refs,
  properties: JSON.stringify(Object.entries(metadata.properties).sort()),
  log: metadata.metadataLog,
});

/** A commit that made a snapshot and moved the main branch to it. */
export interface DataCommit {
  snapshotId: string;
  schemaId: number;
  operation: string;
}

/** By their snapshot's time, through which a log entry can be matched to one. */
export function dataCommitsOf({ snapshots, snapshotLog }: TableMetadata): [number, DataCommit][] {
  const lastAt = new Map(snapshotLog.map((entry) => [entry.timestampMs, entry.snapshotId]));
  return snapshots.flatMap(({ id, timestampMs, schemaId, summary: { operation } }) =>
    schemaId !== null && operation && lastAt.get(timestampMs) === id
      ? [[timestampMs, { snapshotId: id, schemaId, operation }]]
      : [],
  );
}

const otherRefs = ({ refs }: VersionState, ignored: Set<string>) =>
  JSON.stringify([...refs].filter(([name]) => name !== "main" && !ignored.has(name)).sort());

/** What a commit did, the chief thing first. */
export function operationsBetween(before: VersionState, after: VersionState): string[] {
  const added = [...after.snapshots].filter(([id]) => !before.snapshots.has(id));
  const isNew = (id: string | null) => id !== null && !before.snapshots.has(id);
  const advanced = new Set(
    [...after.refs].flatMap(([name, ref]) => (isNew(ref.snapshotId) ? name : [])),
  );
  const order = [...after.snapshots.keys()];
  const rank = ({ snapshotId }: VersionState) => order.indexOf(snapshotId ?? "");
  const repointed = before.snapshotId !== after.snapshotId && !isNew(after.snapshotId);
  const isRollback = repointed && rank(after) < rank(before);
  const did = {
    schema: before.schemaId !== after.schemaId,
    rollback: isRollback,
    spec: before.specId !== after.specId,
    sort: before.sortOrderId !== after.sortOrderId,
    expire: before.snapshots.size + added.length > after.snapshots.size,
    refs: (repointed && !isRollback) || otherRefs(before, advanced) !== otherRefs(after, advanced),
    upgrade: before.formatVersion !== after.formatVersion,
    properties: before.properties !== after.properties,
  };
  const written = added.map(([, operation]) => operation).reverse();
  return [
    ...new Set([...written, ...Object.entries(did).flatMap(([name, so]) => (so ? name : []))]),
  ];
}
