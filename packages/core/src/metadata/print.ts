import { isJsonObject, type JsonObject } from "../formats/json.ts";
import type { PartitionSpec, Snapshot, SnapshotRef, SortOrder, TableMetadata } from "./model.ts";
import { printSchema } from "./schema-json.ts";
import { defaultSortOrder, defaultSpec } from "./specs.ts";

const printSources = (ids: number[]) =>
  ids.length === 1 ? { "source-id": ids[0] } : { "source-ids": ids };

export const printSpecFields = (spec: PartitionSpec): JsonObject[] =>
  spec.fields.map(({ name, transform, sourceIds, fieldId }) => ({
    name,
    transform,
    ...printSources(sourceIds),
    "field-id": fieldId,
  }));

export const printSpec = (spec: PartitionSpec): JsonObject => ({
  "spec-id": spec.id,
  fields: printSpecFields(spec),
});

export const printSortOrder = ({ id, fields }: SortOrder): JsonObject => ({
  "order-id": id,
  fields: fields.map(({ transform, sourceIds, direction, nullOrder }) => ({
    transform,
    ...printSources(sourceIds),
    direction,
    "null-order": nullOrder,
  })),
});

const printLong = (digits: string | undefined) => (digits === undefined ? digits : BigInt(digits));

export const printRef = (ref: SnapshotRef): JsonObject => ({
  "snapshot-id": BigInt(ref.snapshotId),
  type: ref.type,
  "max-ref-age-ms": printLong(ref.maxRefAgeMs),
  "max-snapshot-age-ms": printLong(ref.maxSnapshotAgeMs),
  "min-snapshots-to-keep": ref.minSnapshotsToKeep,
});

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

/** The members that old v1 files may lack are written only once they have to be. */
function changedLayout(metadata: TableMetadata): JsonObject {
  const { document, formatVersion, specs, sortOrders, defaultSpecId, defaultSortOrderId } =
    metadata;
  const isUpgraded = formatVersion !== document["format-version"];
  const [storedSpecs, storedOrders] = [
    listIn(document["partition-specs"]),
    listIn(document["sort-orders"]),
  ];
  const hasSameSpecs =
    specs.length === (storedSpecs.length || 1) &&
    defaultSpecId === (document["default-spec-id"] ?? defaultSpecId);
  const hasSameOrders =
    sortOrders.length === storedOrders.length &&
    defaultSortOrderId === (document["default-sort-order-id"] ?? 0);
  if (!isUpgraded && hasSameSpecs && hasSameOrders) return {};
  const isV1 = formatVersion === 1;
  return {
    "format-version": formatVersion,
    "partition-spec": isV1 ? printSpecFields(defaultSpec(metadata)) : undefined,
    "default-spec-id": defaultSpecId,
    // A v1 spec need not state its fields' ids.
    "partition-specs": extended(
      document["format-version"] === 1 ? [] : storedSpecs,
      specs,
      printSpec,
    ),
    "last-partition-id": metadata.lastPartitionId,
    "default-sort-order-id": defaultSortOrderId,
    "sort-orders": extended(
      storedOrders,
      sortOrders.length ? sortOrders : [defaultSortOrder(metadata)],
      printSortOrder,
    ),
    ...(!isV1 && { schema: undefined }),
    ...(formatVersion > 2 &&
      metadata.currentSnapshotId === null && { "current-snapshot-id": null }),
  };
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
    ...changedLayout(metadata),
    "table-uuid": metadata.uuid ?? undefined,
    location: metadata.location,
    "last-updated-ms": metadata.lastUpdatedMs,
    "last-column-id": metadata.lastColumnId,
    "current-schema-id": schema["schema-id"],
    schemas,
    properties: metadata.properties,
    refs: Object.fromEntries(
      [...metadata.refs].map(([name, ref]) => [
        name,
        { ...objectIn(storedRefs[name]), ...printRef(ref) },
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
  if (formatVersion === 1 || json.schema) json.schema = schemas[metadata.schemas.indexOf(schema)];
  if (formatVersion > 1) json["last-sequence-number"] = metadata.lastSequenceNumber;
  if (formatVersion > 2) json["next-row-id"] = metadata.nextRowId;
  return json;
}
