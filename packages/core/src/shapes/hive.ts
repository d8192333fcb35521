import { z } from "zod";
import { problemShape } from "./problem.ts";
import { rowsShape } from "./rows.ts";

const row = rowsShape.shape.rows.element;

export const hiveWireShape = z.object({
  /** A field of the table, at any depth. One below a parent that is not read has no wire. */
  fieldId: z.int(),
  /** An index into the file's `columns`; null if none is read. */
  column: z.int().nullable(),
  /** default: Hive reads NULL where Iceberg reads the column's default. */
  outcome: z.enum(["correct", "wrong", "default", "fails"]),
  /** Why, unless the column is simply found where it always was. */
  reason: problemShape.nullable(),
});
export type HiveWire = z.infer<typeof hiveWireShape>;

const fileReading = z.object({
  wires: z.array(hiveWireShape),
  /** The file's sampled rows; null if the query fails. */
  rows: z.array(row).nullable(),
  error: problemShape.nullable(),
});
export type HiveFileReading = z.infer<typeof fileReading>;

export const hiveFileShape = z.object({
  path: z.string(),
  /** Whatever it is, the simulation applies the rules of Hive's Parquet reader. */
  format: z.string(),
  /** The file's own columns, each before its children. `position` counts from 1 among siblings. */
  columns: z.array(
    z.object({
      id: z.int().nullable(),
      path: z.array(z.string()),
      type: z.string(),
      position: z.int(),
    }),
  ),
  /** The ids of the file's partition columns, which Hive takes from the path and does not number. */
  partitionIds: z.array(z.int()),
  iceberg: fileReading,
  byName: fileReading,
  byPosition: fileReading,
});
export type HiveFile = z.infer<typeof hiveFileShape>;

const reading = z.union([
  z.object({ metastoreAccepts: z.boolean(), rows: z.array(row) }),
  z.object({ metastoreAccepts: z.boolean(), error: problemShape }),
]);

/** A simulation of Hive 2.3 reading the same files. */
export const hiveShape = z
  .object({
    byName: reading,
    byPosition: reading,
    /** Why the metastore refuses. The rows are then those read with its check switched off. */
    refusal: problemShape.nullable(),
    /** Which step it refuses, from 1. */
    refusedStep: z.int().nullable(),
    /** Between two schemas: the first, and then the one after each step. */
    schemaIds: z.array(z.int()).optional(),
    /** File by file, in the order of the compared rows' `files`. */
    files: z.array(hiveFileShape),
  })
  .meta({ id: "Hive" });
export type Hive = z.infer<typeof hiveShape>;

export const hiveComparisonShape = z.object({ rows: rowsShape, hive: hiveShape });
export type HiveComparison = z.infer<typeof hiveComparisonShape>;

const amount = z.object({ files: z.int(), bytes: z.number() });

/** The live data files that Hive would have to rewrite to read what Iceberg reads. */
export const hiveRewritesShape = z.object({
  all: amount,
  byName: amount,
  byPosition: amount,
  /** Files whose columns could not be read, which are in neither count. */
  unknown: amount,
  /** Whether one file's columns stood for all files of the same schema and statistics. */
  sampled: z.boolean(),
  /** The schema id of the snapshot whose files were counted, if it states one. */
  writtenUnder: z.int().nullable(),
});
export type HiveRewrites = z.infer<typeof hiveRewritesShape>;
