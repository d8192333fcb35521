import { z } from "zod";
import { uncompressed } from "../formats/compression.ts";
import { ExactNumber, isJsonObject, type JsonObject } from "../formats/json.ts";
import { parseJsonInSteps } from "../formats/large-json.ts";
import { checkLimit } from "../problems/limits.ts";
import { BergscopeError, causeOf, fail, isBug } from "../problems/problem.ts";
import { atOnce, paced, type Steps } from "../problems/steps.ts";
import { isSameSchema } from "../schema/diff.ts";
import type { Schema } from "../shapes/schema.ts";
import {
  MAIN,
  type PartitionSpec,
  type Snapshot,
  type SnapshotRef,
  type TableMetadata,
} from "./model.ts";
import { parseSchema } from "./schema-json.ts";

const FIRST_PARTITION_FIELD_ID = 1000;

// Shapes that occur for each snapshot only check. zod's transforms would take most of the time.
const isLong = (value: unknown): value is number | ExactNumber =>
  Number.isInteger(value) || (value instanceof ExactNumber && /^-?\d+$/.test(value.value));
const long = z.custom<number | ExactNumber>(isLong, "expected an integer");
const digitsOf = (value: z.infer<typeof long> | null | undefined) => value?.toString() ?? null;
const numberOf = (value: z.infer<typeof long> | null | undefined) =>
  typeof value === "number" ? value : Number(value?.toString() ?? 0);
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

/** The usual snapshot, which need not go through zod: a warehouse has millions. */
const isUsualSnapshot = (json: unknown): json is z.infer<typeof snapshotJson> =>
  isJsonObject(json) &&
  isLong(json["snapshot-id"]) &&
  isLong(json["parent-snapshot-id"] ?? 0) &&
  isLong(json["sequence-number"] ?? 0) &&
  isLong(json["timestamp-ms"]) &&
  Number.isSafeInteger(json["schema-id"]) &&
  typeof json["manifest-list"] === "string" &&
  json["manifest-list"] !== "" &&
  json.manifests === undefined &&
  isJsonObject(json.summary);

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
  "max-ref-age-ms": long.nullish(),
  "max-snapshot-age-ms": long.nullish(),
  "min-snapshots-to-keep": long.nullish(),
});

function refOf(value: unknown): SnapshotRef {
  const json = refJson.parse(value);
  const maxRefAgeMs = digitsOf(json["max-ref-age-ms"]);
  const maxSnapshotAgeMs = digitsOf(json["max-snapshot-age-ms"]);
  const minSnapshotsToKeep = digitsOf(json["min-snapshots-to-keep"]);
  return {
    type: json.type,
    snapshotId: json["snapshot-id"].toString(),
    ...(maxRefAgeMs && { maxRefAgeMs }),
    ...(maxSnapshotAgeMs && { maxSnapshotAgeMs }),
    ...(minSnapshotsToKeep && { minSnapshotsToKeep: Number(minSnapshotsToKeep) }),
  };
}

const loggedJson = z.object({ "snapshot-id": long, "timestamp-ms": long });
const isUsualLogEntry = (json: unknown): json is z.infer<typeof loggedJson> =>
  isJsonObject(json) && isLong(json["snapshot-id"]) && isLong(json["timestamp-ms"]);
const anyList = z.custom<unknown[]>(Array.isArray, "expected a list").nullish();

/** The lists that make a file large are checked item by item. */
function* mapInSteps<Item>(
  items: unknown[] | null | undefined,
  key: string,
  make: (json: unknown) => Item,
) {
  const made: Item[] = [];
  try {
    for (const item of items ?? []) {
      made.push(make(item));
      yield;
    }
  } catch (error) {
    if (error instanceof z.ZodError) error.issues[0]?.path.unshift(key, made.length);
    throw error;
  }
  return made;
}

const metadataJson = z.object({
  "table-uuid": z.string().nullish(),
  location: z.string(),
  "last-updated-ms": long,
  "last-column-id": z.int(),
  "last-sequence-number": long.nullish(),
  "next-row-id": long.nullish(),
  schemas: anyList,
  "current-schema-id": z.int().nullish(),
  "partition-spec": specFields.nullish(),
  "partition-specs": z.array(z.object({ "spec-id": z.int(), fields: specFields })).nullish(),
  "default-spec-id": z.int().nullish(),
  "last-partition-id": z.int().nullish(),
  "sort-orders": list(z.object({ "order-id": z.int(), fields: z.array(sortField) })),
  "default-sort-order-id": z.int().nullish(),
  properties: entries,
  snapshots: anyList,
  "current-snapshot-id": long.nullish(),
  refs: entries,
  "snapshot-log": anyList,
  "metadata-log": list(z.object({ "metadata-file": z.string(), "timestamp-ms": long })),
});

/** Format v1 need not say which schema is current, if it has the lone `schema`. */
function loneSchemaId(document: JsonObject, schemas: Schema[]): number | undefined {
  if (document["format-version"] !== 1 || !document.schema) return undefined;
  const lone = parseSchema(document.schema);
  return schemas.findLast((schema) => isSameSchema(schema, lone))?.["schema-id"];
}

function* fromJsonInSteps(document: JsonObject): Steps<TableMetadata> {
  const json = metadataJson.parse(document);
  const schemas = yield* mapInSteps(json.schemas ?? [document.schema], "schemas", parseSchema);
  const schemaId = json.schemas
    ? (json["current-schema-id"] ?? loneSchemaId(document, schemas))
    : schemas[0]?.["schema-id"];
  const schema = schemas.find((candidate) => candidate["schema-id"] === schemaId);
  if (!schema) throw new Error(`its current schema, ${schemaId}, is not among its schemas`);

  const refs: TableMetadata["refs"] = new Map();
  for (const [name, value] of Object.entries(json.refs ?? {})) refs.set(name, refOf(value));
  const snapshots = yield* mapInSteps(json.snapshots, "snapshots", (item) =>
    snapshotOf(isUsualSnapshot(item) ? item : snapshotJson.parse(item)),
  );
  const snapshotLog = yield* mapInSteps(json["snapshot-log"], "snapshot-log", (item) => {
    const entry = isUsualLogEntry(item) ? item : loggedJson.parse(item);
    return {
      snapshotId: entry["snapshot-id"].toString(),
      timestampMs: numberOf(entry["timestamp-ms"]),
    };
  });
  const specs = json["partition-specs"]?.map(({ "spec-id": id, fields }) => ({ id, fields })) ?? [
    { id: 0, fields: json["partition-spec"] ?? [] },
  ];
  const newestSpecId = specs.reduce((most, { id }) => Math.max(most, id), 0);
  const stated = digitsOf(json["current-snapshot-id"]);
  const current = (stated === "-1" ? null : stated) ?? refs.get(MAIN)?.snapshotId ?? null;
  if (current !== null) {
    if (!snapshots.some((snapshot) => snapshot.id === current)) {
      throw new Error(`its current snapshot, ${current}, is not among its snapshots`);
    }
    if ((refs.get(MAIN)?.snapshotId ?? current) !== current) {
      throw new Error("its current snapshot and its main branch disagree");
    }
    refs.set(MAIN, { ...refs.get(MAIN), type: "branch", snapshotId: current });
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
    specs,
    defaultSpecId: json["default-spec-id"] ?? newestSpecId,
    lastPartitionId: specs
      .flatMap(({ fields }) => fields)
      .reduce(
        (most, { fieldId }) => Math.max(most, fieldId),
        json["last-partition-id"] ?? FIRST_PARTITION_FIELD_ID - 1,
      ),
    sortOrders: json["sort-orders"].map(({ "order-id": id, fields }) => ({ id, fields })),
    defaultSortOrderId: json["default-sort-order-id"] ?? 0,
    properties: textsOf(json.properties),
    snapshots,
    currentSnapshotId: current,
    refs,
    snapshotLog,
    metadataLog: json["metadata-log"].map((entry) => ({
      file: entry["metadata-file"],
      timestampMs: numberOf(entry["timestamp-ms"]),
    })),
    document,
  };
}

export const metadataFromJson = (document: JsonObject): TableMetadata =>
  atOnce(fromJsonInSteps(document));

function* documentIn(bytes: Uint8Array, file: string, onSize?: (bytes: number) => void) {
  if (!bytes.length) fail("file_cut", { file, size: 0 });
  const plain = yield* uncompressed(bytes, (size) => checkLimit("metadataBytes", size, file));
  onSize?.(plain.length);
  return yield* parseJsonInSteps(plain);
}

/** `given` is a file's bytes, or JSON that is parsed already. `onSize` is told the size of its text. */
function* parseInSteps(given: unknown, file: string, onSize?: (bytes: number) => void) {
  try {
    const document = given instanceof Uint8Array ? yield* documentIn(given, file, onSize) : given;
    if (!isJsonObject(document) || typeof document["format-version"] !== "number") {
      throw new Error("it has no whole number as its format-version");
    }
    const version = document["format-version"];
    if ("view-uuid" in document) fail("view_unsupported", { file });
    if (![1, 2, 3].includes(version)) fail("format_version_unsupported", { file, version });
    return yield* fromJsonInSteps(document);
  } catch (error) {
    if (error instanceof BergscopeError || isBug(error)) throw error;
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const cause = issue ? `${issue.path.join(".") || "schema"}: ${issue.message}` : causeOf(error);
    return fail("metadata_invalid", { file, cause });
  }
}

export const parseMetadata = (bytes: Uint8Array, file: string): TableMetadata =>
  atOnce(parseInSteps(bytes, file));

/** Other requests are answered meanwhile. */
export const parseMetadataPaced = (
  ...given: Parameters<typeof parseInSteps>
): Promise<TableMetadata> => paced(parseInSteps(...given));
