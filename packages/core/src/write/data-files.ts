import { writeParquet } from "../formats/parquet/write.ts";
import { encodeBound, summarize } from "../manifests/bounds.ts";
import type { ColumnStatistics } from "../manifests/statistics.ts";
import { transformOf } from "../manifests/transforms.ts";
import type { NewDataFile } from "../manifests/write.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { defaultSpec } from "../metadata/specs.ts";
import { fail } from "../problems/problem.ts";
import { soleValueAt, widestField } from "../schema/prune.ts";
import { primitiveOf, typeLabel } from "../schema/types.ts";
import { cellText, toCell, type Value } from "../schema/values.ts";
import { ancestryOf, fieldsById, type Located, pathLabel } from "../schema/walk.ts";
import type { StructCell } from "../shapes/schema.ts";

const DEFAULT_METRICS = "truncate(16)";

const valueIn = (located: Located, row: StructCell) =>
  soleValueAt(located, row[(ancestryOf(located).at(-1) ?? located).field.id] ?? null);

function columnStatistics(located: Located, rows: StructCell[], mode: string): ColumnStatistics {
  if (ancestryOf(located).some(({ role }) => role !== "field")) return {};
  const type = typeLabel(located.field.type);
  const { nulls, nans, least, greatest } = summarize(rows.map((row) => valueIn(located, row)));
  const counts = {
    values: rows.length,
    nulls,
    ...((type === "float" || type === "double") && { nans }),
  };
  // Iceberg Java orders uuids as signed numbers and the spec as bytes, so no bounds suit both.
  if (type === "uuid") return counts;
  if (mode === "counts" || least === undefined || greatest === undefined) return counts;
  const width = /^truncate\((\d+)\)$/.exec(mode)?.[1];
  const truncate =
    width && (type === "string" || type === "binary") && transformOf(`truncate[${width}]`, type);
  const cut = (value: Value) =>
    encodeBound(type, (truncate ? truncate.apply(value) : null) ?? value);
  // A prefix is a lower bound but no upper one.
  const isWhole = cut(greatest).length === encodeBound(type, greatest).length;
  return { ...counts, lower: cut(least), ...(isWhole && { upper: cut(greatest) }) };
}

function fileStatistics(
  { schema, properties }: TableMetadata,
  rows: StructCell[],
  sizes: Map<number, number>,
) {
  const statistics = new Map<number, ColumnStatistics>();
  for (const [id, located] of fieldsById(schema)) {
    const own = properties[`write.metadata.metrics.column.${pathLabel(located.path)}`];
    const mode = (
      own ??
      properties["write.metadata.metrics.default"] ??
      DEFAULT_METRICS
    ).toLowerCase();
    const bytes = sizes.get(id);
    if (bytes !== undefined && mode !== "none")
      statistics.set(id, { bytes, ...columnStatistics(located, rows, mode) });
  }
  return statistics;
}

function partitionersOf(metadata: TableMetadata) {
  return defaultSpec(metadata).fields.map(({ name, transform: transformName, sourceIds }) => {
    const [id = 0] = sourceIds;
    // The source of a void field may have been dropped.
    const source = fieldsById(metadata.schema).get(id) ?? widestField(metadata.schemas, id);
    const transform = transformOf(transformName, source ? typeLabel(source.field.type) : "int");
    if (!transform || sourceIds.length > 1)
      return fail("transform_unknown", { transform: transformName });
    // Iceberg Java expects a length before such a value, and fails on a manifest that follows Avro.
    if (transformName === "identity" && primitiveOf(transform.resultType).kind === "fixed")
      fail("partition_fixed", { partition: name });
    const apply = (row: StructCell) => {
      const value = source ? valueIn(source, row) : null;
      return value === null ? null : transform.apply(value);
    };
    return { name, type: transform.resultType, apply };
  });
}

const MAX_FOLDER_PART = 30;

/** Folder names are for people only, so they keep just the characters that are safe everywhere. */
const folderPart = (text: string) => text.replace(/[^\w+-]/g, "_").slice(0, MAX_FOLDER_PART);

/** One Parquet file per partition that the rows fall into. */
export function writeDataFiles(
  metadata: TableMetadata,
  rows: StructCell[],
  folder: string,
  writeId: string,
) {
  // A branch of an empty table starts with no rows, whether or not its partitions can be written.
  const partitioners = rows.length ? partitionersOf(metadata) : [];
  const groups = new Map<
    string,
    { partition: (Value | null)[]; labels: string[]; rows: StructCell[] }
  >();
  for (const row of rows) {
    const partition = partitioners.map(({ apply }) => apply(row));
    const cells = partitioners.map(({ type }, index) => {
      const value = partition[index] ?? null;
      return value === null ? null : cellText(toCell(primitiveOf(type), value));
    });
    const labels = partitioners.map(
      ({ name }, index) => `${folderPart(name)}=${folderPart(String(cells[index]))}`,
    );
    const group = groups.get(JSON.stringify(cells)) ?? { partition, labels, rows: [] };
    group.rows.push(row);
    groups.set(JSON.stringify(cells), group);
  }
  const files = [...groups.values()].map(({ partition, labels, rows: own }, index) => {
    const { bytes, columnSizes } = writeParquet(metadata.schema.fields, own);
    const path = [
      folder,
      "data",
      ...labels,
      `${String(index).padStart(5, "0")}-${writeId}.parquet`,
    ].join("/");
    const statistics = fileStatistics(metadata, own, columnSizes);
    const file: NewDataFile = {
      path,
      partition,
      statistics,
      records: own.length,
      bytes: bytes.length,
    };
    return { file, bytes };
  });
  return { files, partitionTypes: partitioners.map(({ type }) => type) };
}
