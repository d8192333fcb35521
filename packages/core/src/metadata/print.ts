import { isJsonObject, type JsonObject } from "../formats/json.ts";
import type { PartitionSpec, Snapshot, TableMetadata } from "./model.ts";
import { printSchema } from "./schema-json.ts";

export const printSpecFields = (spec: PartitionSpec): JsonObject[] =>
  spec.fields.map(({ name, transform, sourceIds, fieldId }) => ({
    name,
    transform,
    ...(sourceIds.length === 1 ? { "source-id": sourceIds[0] } : { "source-ids": sourceIds }),
    "field-id": fieldId,
  }));

export function printSnapshot(snapshot: Snapshot, formatVersion: number): JsonObject {
  return {
    "sequence-number": formatVersion > 1 ? snapshot.sequenceNumber : undefined,
    "snapshot-id": BigInt(snapshot.id),
    "parent-snapshot-id": snapshot.parentId === null ? undefined : BigInt(snapshot.parentId),
    "timestamp-ms": snapshot.timestampMs,
    summary: snapshot.summary,
    "manifest-list": snapshot.manifestList,
    "schema-id": snapshot.schemaId,
    "first-row-id": snapshot.firstRowId,
    "added-rows": snapshot.addedRows,
  };
}

const listIn = (json: unknown): unknown[] => (Array.isArray(json) ? json : []);
const objectIn = (json: unknown): JsonObject => (isJsonObject(json) ? json : {});

/** The stored items as they were read, then the new ones: these lists only grow. */
function extended<Item>(stored: unknown[], items: Item[], print: (item: Item) => unknown) {
  return [...stored, ...items.slice(stored.length).map(print)];
}

/** The metadata as Iceberg's JSON. Keys and numbers that Bergscope did not change stay as read. */
export function metadataToJson(metadata: TableMetadata): JsonObject {
  const { document, formatVersion, currentSnapshotId, schema } = metadata;
  const storedSchemas = document.schemas
    ? listIn(document.schemas)
    : [{ "schema-id": 0, ...objectIn(document.schema) }];
  const schemas = extended(storedSchemas, metadata.schemas, printSchema);
  const storedRefs = objectIn(document.refs);
  const storedLog = new Map(
    listIn(document["metadata-log"]).map((entry) => [objectIn(entry)["metadata-file"], entry]),
  );
  const json: JsonObject = {
    ...document,
    "table-uuid": metadata.uuid ?? undefined,
    location: metadata.location,
    "last-updated-ms": metadata.lastUpdatedMs,
    "last-column-id": metadata.lastColumnId,
    "current-schema-id": schema["schema-id"],
    schemas,
    properties: metadata.properties,
    refs: Object.fromEntries(
      [...metadata.refs].map(([name, { type, snapshotId }]) => [
        name,
        { ...objectIn(storedRefs[name]), "snapshot-id": BigInt(snapshotId), type },
      ]),
    ),
    snapshots: extended(listIn(document.snapshots), metadata.snapshots, (snapshot) =>
      printSnapshot(snapshot, formatVersion),
    ),
    "snapshot-log": extended(listIn(document["snapshot-log"]), metadata.snapshotLog, (entry) => ({
      "timestamp-ms": entry.timestampMs,
      "snapshot-id": BigInt(entry.snapshotId),
    })),
    "metadata-log": metadata.metadataLog.map(({ file, timestampMs }) => ({
      ...objectIn(storedLog.get(file)),
      "timestamp-ms": timestampMs,
      "metadata-file": file,
    })),
  };
  if (currentSnapshotId !== null) json["current-snapshot-id"] = BigInt(currentSnapshotId);
  if (formatVersion === 1 || document.schema)
    json.schema = schemas[metadata.schemas.indexOf(schema)];
  if (formatVersion > 1) json["last-sequence-number"] = metadata.lastSequenceNumber;
  if (formatVersion > 2) json["next-row-id"] = metadata.nextRowId;
  return json;
}
