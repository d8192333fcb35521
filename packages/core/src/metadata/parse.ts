import { z } from "zod";
import { gunzip, isGzip } from "../formats/compression.ts";
import { ExactNumber, isJsonObject, type JsonObject, parseJson } from "../formats/json.ts";
import { checkLimit } from "../problems/limits.ts";
import { BergscopeError, causeOf, fail } from "../problems/problem.ts";
import { MAIN, type PartitionSpec, type Snapshot, type TableMetadata } from "./model.ts";
import { parseSchema } from "./schema-json.ts";

const FIRST_PARTITION_FIELD_ID = 1000;

// Shapes that occur for each snapshot only check. zod's transforms would take most of the time.
const long = z.custom<number | ExactNumber>(
  (value) =>
    Number.isInteger(value) || (value instanceof ExactNumber && /^-?\d+$/.test(value.value)),
  "expected an integer",
);
const digitsOf = (value: z.infer<typeof long> | null | undefined) => value?.toString() ?? null;
const numberOf = (value: z.infer<typeof long> | null | undefined) => Number(value?.toString() ?? 0);
const list = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
// Not z.record, which drops a key named __proto__.
const entries = z.custom<JsonObject>(isJsonObject, "expected an object").nullish();

const areTexts = (object: JsonObject): object is Record<string, string> =>
  Object.values(object).every((value) => typeof value === "string");

function textsOf(given: z.infer<typeof entries>): Record<string, string> {
  const object = given ?? {};
  if (areTexts(object)) return object;
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, String(value)]));
}

const sourced = {
  transform: z.string(),
  "source-id": z.int().nullish(),
  "source-ids": z.array(z.int()).nullish(),
};
const sourcesOf = (field: z.infer<z.ZodObject<typeof sourced>>) =>
  field["source-ids"] ?? [z.int().parse(field["source-id"])];

const specFields = z
  .array(z.object({ ...sourced, name: z.string(), "field-id": z.int().nullish() }))
  .transform((fields): PartitionSpec["fields"] =>
    fields.map((field, index) => ({
      fieldId: field["field-id"] ?? FIRST_PARTITION_FIELD_ID + index,
      name: field.name,
      transform: field.transform,
      sourceIds: sourcesOf(field),
    })),
  );

const sortField = z
  .object({ ...sourced, direction: z.string(), "null-order": z.string() })
  .transform((field) => ({
    transform: field.transform,
    sourceIds: sourcesOf(field),
    direction: field.direction,
    nullOrder: field["null-order"],
  }));

const snapshotJson = z
  .object({
    "snapshot-id": long,
    "parent-snapshot-id": long.nullish(),
    "sequence-number": long.nullish(),
    "timestamp-ms": long,
    "schema-id": z.int().nullish(),
    "manifest-list": z.string().nullish(),
    manifests: z.array(z.string()).nullish(),
    summary: entries,
  })
  .refine((json) => json["manifest-list"] || json.manifests, "it has no manifest-list");

const snapshotOf = (json: z.infer<typeof snapshotJson>): Snapshot => ({
  id: json["snapshot-id"].toString(),
  parentId: digitsOf(json["parent-snapshot-id"]),
  sequenceNumber: numberOf(json["sequence-number"]),
  timestampMs: numberOf(json["timestamp-ms"]),
  schemaId: json["schema-id"] ?? null,
  manifestList: json["manifest-list"] ?? null,
  manifests: json.manifests ?? [],
  summary: textsOf(json.summary),
});

const refJson = z.object({
  "snapshot-id": long,
  type: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["branch", "tag"])),
});

const metadataJson = z.object({
  "table-uuid": z.string().nullish(),
  location: z.string(),
  "last-updated-ms": long,
  "last-column-id": z.int(),
  "last-sequence-number": long.nullish(),
  "next-row-id": long.nullish(),
  schemas: z.array(z.unknown()).nullish(),
  "current-schema-id": z.int().nullish(),
  "partition-spec": specFields.nullish(),
  "partition-specs": z.array(z.object({ "spec-id": z.int(), fields: specFields })).nullish(),
  "default-spec-id": z.int().nullish(),
  "sort-orders": list(z.object({ "order-id": z.int(), fields: z.array(sortField) })),
  "default-sort-order-id": z.int().nullish(),
  properties: entries,
  snapshots: list(snapshotJson),
  "current-snapshot-id": long.nullish(),
  refs: entries,
  "snapshot-log": list(z.object({ "snapshot-id": long, "timestamp-ms": long })),
  "metadata-log": list(z.object({ "metadata-file": z.string(), "timestamp-ms": long })),
});

export function metadataFromJson(document: JsonObject): TableMetadata {
  const json = metadataJson.parse(document);
  const schemas = (json.schemas ?? [document.schema]).map(parseSchema);
  const schemaId = json.schemas ? json["current-schema-id"] : schemas[0]?.["schema-id"];
  const schema = schemas.find((candidate) => candidate["schema-id"] === schemaId);
  if (!schema) throw new Error(`its current schema, ${schemaId}, is not among its schemas`);

  const refs: TableMetadata["refs"] = new Map();
  for (const [name, value] of Object.entries(json.refs ?? {})) {
    const ref = refJson.parse(value);
    refs.set(name, { type: ref.type, snapshotId: ref["snapshot-id"].toString() });
  }
  const snapshots = json.snapshots.map(snapshotOf);
  const stated = digitsOf(json["current-snapshot-id"]);
  const current = (stated === "-1" ? null : stated) ?? refs.get(MAIN)?.snapshotId ?? null;
  if (current !== null) {
    if (!snapshots.some((snapshot) => snapshot.id === current)) {
      throw new Error(`its current snapshot, ${current}, is not among its snapshots`);
    }
    if ((refs.get(MAIN)?.snapshotId ?? current) !== current) {
      throw new Error("its current snapshot and its main branch disagree");
    }
    refs.set(MAIN, { type: "branch", snapshotId: current });
  }

  return {
    formatVersion: Number(document["format-version"]),
    uuid: json["table-uuid"] ?? null,
    location: json.location,
    lastUpdatedMs: numberOf(json["last-updated-ms"]),
    lastColumnId: json["last-column-id"],
    lastSequenceNumber: numberOf(json["last-sequence-number"]),
    nextRowId: BigInt(digitsOf(json["next-row-id"]) ?? 0),
    schema,
    schemas,
    specs: json["partition-specs"]?.map(({ "spec-id": id, fields }) => ({ id, fields })) ?? [
      { id: 0, fields: json["partition-spec"] ?? [] },
    ],
    defaultSpecId: json["default-spec-id"] ?? 0,
    sortOrders: json["sort-orders"].map(({ "order-id": id, fields }) => ({ id, fields })),
    defaultSortOrderId: json["default-sort-order-id"] ?? 0,
    properties: textsOf(json.properties),
    snapshots,
    currentSnapshotId: current,
    refs,
    snapshotLog: json["snapshot-log"].map((entry) => ({
      snapshotId: entry["snapshot-id"].toString(),
      timestampMs: numberOf(entry["timestamp-ms"]),
    })),
    metadataLog: json["metadata-log"].map((entry) => ({
      file: entry["metadata-file"],
      timestampMs: numberOf(entry["timestamp-ms"]),
    })),
    document,
  };
}

/** Parses a metadata file. Gzip is told by its first bytes, since writers disagree on the name. */
export function parseMetadata(bytes: Uint8Array, file: string): TableMetadata {
  if (!bytes.length) fail("file_cut", { file, size: 0 });
  try {
    const guard = (size: number) => checkLimit("metadataBytes", size, file);
    const plain = isGzip(bytes) ? gunzip(bytes, guard) : bytes;
    const document = parseJson(new TextDecoder("utf-8", { fatal: true }).decode(plain));
    if (!isJsonObject(document) || typeof document["format-version"] !== "number") {
      throw new Error("it has no whole number as its format-version");
    }
    const version = document["format-version"];
    if (![1, 2, 3].includes(version)) fail("format_version_unsupported", { file, version });
    if ("view-uuid" in document) fail("view_unsupported", { file });
    return metadataFromJson(document);
  } catch (error) {
    if (error instanceof BergscopeError) throw error;
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const cause = issue ? `${issue.path.join(".") || "schema"}: ${issue.message}` : causeOf(error);
    return fail("metadata_invalid", { file, cause });
  }
}
