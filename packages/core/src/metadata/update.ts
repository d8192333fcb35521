import { diffSchemas } from "../schema/diff.ts";
import type { Schema } from "../shapes/schema.ts";
import { MAIN, type Snapshot, type TableMetadata } from "./model.ts";

const DEFAULT_LOG_LENGTH = 100;

/** Gives the working schema its id: that of an equal stored schema, else the next one. */
export function sealSchema(metadata: TableMetadata): TableMetadata {
  const { schemas, schema: working } = metadata;
  if (schemas.includes(working)) return metadata;
  const isEqual = (stored: Schema) =>
    stored.fields.length === working.fields.length && !diffSchemas(stored, working).length;
  // The schema that it started from goes first, in case an equal one is stored twice.
  const stored = [
    ...schemas.filter((each) => each["schema-id"] === working["schema-id"]),
    ...schemas,
  ];
  const equal = stored.find(isEqual);
  if (equal) return { ...metadata, schema: equal };
  const id = schemas.reduce((highest, each) => Math.max(highest, each["schema-id"]), -1) + 1;
  const schema = { ...working, "schema-id": id };
  return { ...metadata, schema, schemas: [...schemas, schema] };
}

/** Now, but later than all that the table has recorded: Java refuses logs that run backwards. */
export function commitTime(metadata: TableMetadata, now: number): number {
  const logged = metadata.snapshotLog.at(-1)?.timestampMs ?? 0;
  return Math.max(now, metadata.lastUpdatedMs + 1, logged + 1);
}

export function withMainAt(metadata: TableMetadata, snapshotId: string, timestampMs: number) {
  return {
    ...metadata,
    currentSnapshotId: snapshotId,
    refs: new Map(metadata.refs).set(MAIN, { type: "branch", snapshotId }),
    snapshotLog: [...metadata.snapshotLog, { snapshotId, timestampMs }],
  } satisfies TableMetadata;
}

export function withSnapshot(metadata: TableMetadata, snapshot: Snapshot): TableMetadata {
  return {
    ...withMainAt(metadata, snapshot.id, snapshot.timestampMs),
    snapshots: [...metadata.snapshots, snapshot],
    lastSequenceNumber: snapshot.sequenceNumber,
    nextRowId: metadata.nextRowId + BigInt(snapshot.addedRows ?? 0),
  };
}

export function hasChanged(base: TableMetadata, next: TableMetadata): boolean {
  return (
    base.schema !== next.schema ||
    base.lastColumnId !== next.lastColumnId ||
    base.snapshotLog !== next.snapshotLog ||
    JSON.stringify(base.properties) !== JSON.stringify(next.properties)
  );
}

/** The version that follows `base`, which is stored in `baseFile`. */
export function successor(base: TableMetadata, baseFile: string, next: TableMetadata, now: number) {
  const stated = Number.parseInt(next.properties["write.metadata.previous-versions-max"] ?? "", 10);
  const keep = Number.isNaN(stated) ? DEFAULT_LOG_LENGTH : Math.max(stated, 1);
  const entry = { file: baseFile, timestampMs: base.lastUpdatedMs };
  const moved = next.snapshotLog === base.snapshotLog ? undefined : next.snapshotLog.at(-1);
  return {
    ...next,
    lastUpdatedMs: moved?.timestampMs ?? commitTime(base, now),
    metadataLog: [...base.metadataLog, entry].slice(-keep),
  } satisfies TableMetadata;
}
