import { type AvroRecord, asBuffer } from "../formats/avro/codec.ts";
import { writeAvro } from "../formats/avro/container.ts";
import { avroName, avroPrimitive, avroValue } from "../formats/avro/iceberg-types.ts";
import { keyOf } from "../formats/avro/schema.ts";
import { printJson } from "../formats/json.ts";
import type { Snapshot, TableMetadata } from "../metadata/model.ts";
import { printSpecFields } from "../metadata/print.ts";
import { printSchema } from "../metadata/schema-json.ts";
import { defaultSpec } from "../metadata/specs.ts";
import type { Value } from "../schema/values.ts";
import { entryNeedsBigInt } from "./manifest.ts";
import { listNeedsBigInt } from "./manifest-list.ts";
import type { ManifestFile, PartitionSummary } from "./model.ts";
import { BOUND_MAPS, COUNT_MAPS, type ColumnStatistics } from "./statistics.ts";

/** An Avro field with the way to fill it, so that a schema and its records cannot drift apart. */
interface Column<Row> {
  id: number;
  name: string;
  type: unknown;
  optional?: boolean;
  of(row: Row): unknown;
}

const required = <Row>(id: number, name: string, type: unknown, of: (row: Row) => unknown) =>
  ({ id, name, type, of }) satisfies Column<Row>;
const optional = <Row>(id: number, name: string, type: unknown, of: (row: Row) => unknown) =>
  ({ id, name, type, of, optional: true }) satisfies Column<Row>;

function recordOf<Row>(name: string, columns: Column<Row>[]) {
  const fields = columns.map(({ id, name, type, optional }) => ({
    name,
    ...(optional ? { type: ["null", type], default: null } : { type }),
    "field-id": id,
  }));
  const keyed = columns.map(({ id, of }) => ({ key: keyOf(id), of }));
  const fill = (row: Row): AvroRecord => {
    const record: AvroRecord = {};
    for (const { key, of } of keyed) record[key] = buffered(of(row) ?? null);
    return record;
  };
  return { schema: { type: "record", name, fields }, fill };
}

const buffered = (value: unknown) => (value instanceof Uint8Array ? asBuffer(value) : value);

export interface NewDataFile {
  path: string;
  /** In the order of the default spec's fields. */
  partition: (Value | null)[];
  records: number;
  bytes: number;
  statistics: Map<number, ColumnStatistics>;
  /** For a file that is carried over from an earlier manifest: what it inherited there. */
  existing?: { snapshotId: string; sequenceNumber: number; firstRowId: bigint | null };
}

function statisticColumn(name: string, statistic: keyof ColumnStatistics): Column<NewDataFile> {
  const [id, keyId, valueId] = { ...COUNT_MAPS, ...BOUND_MAPS }[statistic];
  const pair = recordOf<[number, ColumnStatistics]>(`k${keyId}_v${valueId}`, [
    required(keyId, "key", "int", ([fieldId]) => fieldId),
    required(
      valueId,
      "value",
      statistic in BOUND_MAPS ? "bytes" : "long",
      ([, of]) => of[statistic],
    ),
  ]);
  return optional(id, name, { type: "array", items: pair.schema, logicalType: "map" }, (file) =>
    [...file.statistics].filter(([, of]) => of[statistic] !== undefined).map(pair.fill),
  );
}

const V1_BLOCK_SIZE = 64 * 1024 * 1024;

const sequenceNumberOf = ({ existing }: NewDataFile) => existing?.sequenceNumber;
const firstRowIdOf = ({ existing }: NewDataFile) => existing?.firstRowId;

/** A manifest of data files. Added ones inherit their sequence numbers and row ids from the list. */
export function writeManifest(
  metadata: TableMetadata,
  snapshotId: string,
  partitionTypes: string[],
  files: NewDataFile[],
): Uint8Array {
  const isV1 = metadata.formatVersion === 1;
  const spec = defaultSpec(metadata);
  const partition = recordOf<NewDataFile>(
    "r102",
    spec.fields.map(({ fieldId, name }, index) => {
      const type = partitionTypes[index] ?? "int";
      const of = (file: NewDataFile) => avroValue(type, file.partition[index] ?? null);
      return optional(fieldId, avroName(name), avroPrimitive(type, fieldId), of);
    }),
  );
  const dataFile = recordOf<NewDataFile>("r2", [
    ...(isV1 ? [] : [required(134, "content", "int", () => 0)]),
    required(100, "file_path", "string", (file) => file.path),
    required(101, "file_format", "string", () => "PARQUET"),
    required(102, "partition", partition.schema, partition.fill),
    required(103, "record_count", "long", (file) => file.records),
    required(104, "file_size_in_bytes", "long", (file) => file.bytes),
    ...(isV1 ? [required(105, "block_size_in_bytes", "long", () => V1_BLOCK_SIZE)] : []),
    statisticColumn("column_sizes", "bytes"),
    statisticColumn("value_counts", "values"),
    statisticColumn("null_value_counts", "nulls"),
    statisticColumn("nan_value_counts", "nans"),
    statisticColumn("lower_bounds", "lower"),
    statisticColumn("upper_bounds", "upper"),
    ...(metadata.formatVersion > 2 ? [optional(142, "first_row_id", "long", firstRowIdOf)] : []),
  ]);
  const inherited = [
    optional(3, "sequence_number", "long", sequenceNumberOf),
    optional(4, "file_sequence_number", "long", sequenceNumberOf),
  ];
  const entry = recordOf<NewDataFile>("manifest_entry", [
    required(0, "status", "int", (file) => (file.existing ? 0 : 1)),
    (isV1 ? required : optional)(1, "snapshot_id", "long", (file: NewDataFile) =>
      BigInt(file.existing?.snapshotId ?? snapshotId),
    ),
    ...(isV1 ? [] : inherited),
    required(2, "data_file", dataFile.schema, dataFile.fill),
  ]);
  const header = {
    schema: printJson(printSchema(metadata.schema)),
    "schema-id": String(metadata.schema["schema-id"]),
    "partition-spec": printJson(printSpecFields(spec)),
    "partition-spec-id": String(spec.id),
    "format-version": String(metadata.formatVersion),
    ...(isV1 ? {} : { content: "data" }),
  };
  return writeAvro(entry.schema, files.map(entry.fill), header, entryNeedsBigInt);
}

const summary = recordOf<PartitionSummary>("r508", [
  required(509, "contains_null", "boolean", (of) => of.containsNull),
  optional(518, "contains_nan", "boolean", (of) => of.containsNan),
  optional(510, "lower_bound", "bytes", (of) => of.lower),
  optional(511, "upper_bound", "bytes", (of) => of.upper),
]);

/** Every manifest must have its counts and the snapshot that added it. */
export function writeManifestList(version: number, snapshot: Snapshot, manifests: ManifestFile[]) {
  const since = (first: number, ...columns: Column<ManifestFile>[]) =>
    version >= first ? columns : [];
  const counts = (firstId: number, unit: "files" | "rows", type: string) =>
    (["added", "existing", "deleted"] as const).map((status, index) =>
      (version === 1 ? optional : required)(
        firstId + index,
        `${status}_${unit}_count`,
        type,
        (of: ManifestFile) => of[unit][status],
      ),
    );
  const summaries = { type: "array", items: summary.schema, "element-id": 508 };
  const row = recordOf<ManifestFile>("manifest_file", [
    required(500, "manifest_path", "string", (of) => of.path),
    required(501, "manifest_length", "long", (of) => of.length),
    required(502, "partition_spec_id", "int", (of) => of.specId),
    ...since(
      2,
      required(517, "content", "int", (of) => Number(of.content === "deletes")),
      required(515, "sequence_number", "long", (of) => of.sequenceNumber),
      required(516, "min_sequence_number", "long", (of) => of.minSequenceNumber),
    ),
    required(503, "added_snapshot_id", "long", (of) => BigInt(of.addedSnapshotId ?? snapshot.id)),
    ...counts(504, "files", "int"),
    ...counts(512, "rows", "long"),
    optional(507, "partitions", summaries, (of) => of.partitions?.map(summary.fill)),
    optional(519, "key_metadata", "bytes", (of) => of.keyMetadata),
    ...since(
      3,
      optional(520, "first_row_id", "long", (of) => of.firstRowId),
    ),
  ]);
  const header = {
    "snapshot-id": snapshot.id,
    "parent-snapshot-id": String(snapshot.parentId),
    "format-version": String(version),
    ...(version > 1 && { "sequence-number": String(snapshot.sequenceNumber) }),
    ...(version > 2 && { "first-row-id": String(snapshot.firstRowId) }),
  };
  return writeAvro(row.schema, manifests.map(row.fill), header, listNeedsBigInt);
}
