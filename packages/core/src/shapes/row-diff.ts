import { z } from "zod";
import { problemShape } from "./problem.ts";
import { cellShape, schemaShape, snapshotIdShape } from "./schema.ts";

export const rowChangeKindShape = z.enum(["added", "removed", "updated"]);
export type RowChangeKind = z.infer<typeof rowChangeKindShape>;

export const kindCountsShape = z.object({
  added: z.number(),
  removed: z.number(),
  updated: z.number(),
});
export type KindCounts = z.infer<typeof kindCountsShape>;

const valuesShape = z.array(cellShape).nullable();

export const rowDiffShape = z
  .object({
    /** Null is the table before its first commit. */
    fromSnapshotId: snapshotIdShape.nullable(),
    toSnapshotId: snapshotIdShape.nullable(),
    schema: schemaShape,
    /** The field ids by which rows are paired. */
    key: z.array(z.int()),
    changes: z.array(
      z.object({ kind: rowChangeKindShape, before: valuesShape, after: valuesShape }),
    ),
    /** The changes found so far, listed or not. Until `complete`, there may be more. */
    counts: kindCountsShape.extend({ complete: z.boolean() }),
    /** How many of this page's updates change each column. */
    changedColumns: z.array(z.object({ fieldId: z.int(), rows: z.number() })),
    /** Data files. Those of the first three counts are read, and no other. */
    files: z.object({
      removed: z.number(),
      added: z.number(),
      /** In both snapshots, under different deletes. */
      deletesDiffer: z.number(),
      /** Null if the manifest list does not count its files. */
      shared: z.number().nullable(),
    }),
    /** The stored rows gone through in this pass over the files, which counts from 1. */
    progress: z.object({ pass: z.int(), rows: z.number(), total: z.number() }),
    notices: z.array(problemShape),
    next: z.string().nullable(),
  })
  .meta({ id: "RowDiff" });
export type RowDiff = z.infer<typeof rowDiffShape>;
export type RowChange = RowDiff["changes"][number];

export const rowsFormatShape = z.enum(["csv", "jsonl"]);
export type RowsFormat = z.infer<typeof rowsFormatShape>;
