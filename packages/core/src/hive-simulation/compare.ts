import type { ManifestEntry } from "../manifests/model.ts";
import { specById } from "../metadata/specs.ts";
import { problemOf } from "../problems/problem.ts";
import { type FileScan, type Scannable, scanFile } from "../scan/file-scan.ts";
import type { Hive, HiveFile, HiveFileReading } from "../shapes/hive.ts";
import type { Rows } from "../shapes/rows.ts";
import type { Field, Schema } from "../shapes/schema.ts";
import { flatColumns, type Mode } from "./matching.ts";
import { metastoreRefusal } from "./metastore.ts";
import { type Reading, readingOf } from "./reading.ts";

export interface HiveQuestion {
  /** The table's columns before the change, then after each of its steps. */
  steps: Field[][];
  /** Read as if every file lay in a partition that still has this schema. */
  partitionSchema?: Schema;
  /** The spec that the metastore has for the table, if not the current one. */
  specId?: number;
}

async function rowsOf(
  scan: FileScan,
  { wires, error, projection }: Reading,
  rows: Rows["rows"],
): Promise<HiveFileReading> {
  if (error) return { wires, error, rows: null };
  const start = rows[0]?.position ?? 0;
  const offsets = rows.map(({ position }) => position - start);
  try {
    const cells = await scan.readWith(projection(), start, (offsets.at(-1) ?? 0) + 1, offsets);
    return {
      wires,
      error,
      rows: rows.map((row, index) => ({ ...row, values: cells[index] ?? [] })),
    };
  } catch (failure) {
    return { wires, error: problemOf(failure), rows: null };
  }
}

async function compareFile(
  table: Scannable,
  entry: ManifestEntry,
  { schema, rows }: Rows,
  question: HiveQuestion,
): Promise<HiveFile> {
  const scan = await scanFile(table, entry, []);
  const subject = { ...scan, partitionFields: question.partitionSchema?.fields };
  const read = (mode: Mode) => readingOf(schema, subject, mode);
  return {
    path: entry.path,
    format: entry.format,
    columns: flatColumns(scan.columns).map(({ column, path, position }) => ({
      id: column.id ?? null,
      type: column.type,
      path,
      position,
    })),
    partitionIds: [...scan.constants.keys()].filter((id) =>
      [...schema.fields, ...scan.columns].some((each) => each.id === id),
    ),
    iceberg: { wires: read("iceberg").wires, rows, error: null },
    byName: await rowsOf(scan, read("byName"), rows),
    byPosition: await rowsOf(scan, read("byPosition"), rows),
  };
}

/** What Hive would read where Iceberg reads these rows, which come from these files. */
export async function compareWithHive(
  table: Scannable,
  entries: ManifestEntry[],
  read: Rows,
  question: HiveQuestion,
): Promise<Hive> {
  const files = await Promise.all(
    read.files.flatMap(({ path }, index) => {
      const entry = entries.find((each) => each.path === path);
      const rows = read.rows.filter((row) => row.file === index);
      return entry ? [compareFile(table, entry, { ...read, rows }, question)] : [];
    }),
  );
  const { fields } = specById(table.metadata, question.specId ?? table.metadata.defaultSpecId);
  const partitionIds = fields.flatMap((each) =>
    each.transform === "identity" ? each.sourceIds : [],
  );
  const refused = metastoreRefusal(question.steps, new Set(partitionIds));
  const whole = (mode: "byName" | "byPosition") => {
    const error = files.map((file) => file[mode].error).find(Boolean);
    const outcome = error ? { error } : { rows: files.flatMap((file) => file[mode].rows ?? []) };
    return { metastoreAccepts: refused === null, ...outcome };
  };
  return {
    byName: whole("byName"),
    byPosition: whole("byPosition"),
    refusal: refused?.reason ?? null,
    refusedStep: refused?.step ?? null,
    files,
  };
}
