import { z } from "zod";
import { problemShape } from "./problem.ts";
import { cellShape, snapshotIdShape } from "./schema.ts";

/** What statistics or partition values tell of a column's values. */
const valueRangeShape = z
  .object({
    /** That of the bounds, which for a partition is its transform's. */
    type: z.string(),
    /** Null where none is stated. A string's may be cut short. */
    lower: cellShape,
    upper: cellShape,
    mayHoldNull: z.boolean(),
    mayHoldValues: z.boolean(),
  })
  .meta({ id: "ValueRange" });
export type ValueRange = z.infer<typeof valueRangeShape>;

const skipReasonShape = z
  .object({
    /** With `constant` a file does not store the column, and with `never` no row at all can match. */
    by: z.enum([
      "partition",
      "statistics",
      "bloom-filter",
      "page-index",
      "row-index",
      "constant",
      "never",
    ]),
    /** The part of the condition that cannot be true. Of an OR, whose parts all cannot, its first. */
    condition: z.string(),
    fieldId: z.int().nullable(),
    partitionField: z.object({ name: z.string(), transform: z.string() }).optional(),
  })
  .meta({ id: "SkipReason" });
export type SkipReason = z.infer<typeof skipReasonShape>;

const kept = { total: z.number(), matched: z.number() };

export const scanShape = z
  .object({
    snapshotId: snapshotIdShape.nullable(),
    schemaId: z.int(),
    manifests: z.object(kept),
    /** Of the files in the kept manifests, those in partitions that may match, and of those `matched`. */
    files: z.object({ ...kept, inManifests: z.number(), inPartitions: z.number() }),
    /** In the files that are kept, deleted rows included. */
    records: z.number(),
    bytes: z.number(),
    skipped: z.array(
      z.object({
        level: z.enum(["manifest", "file"]),
        reason: skipReasonShape,
        count: z.number(),
        /** For manifests, the live files in them. */
        files: z.number(),
        /** The first few, each with what decided it. */
        examples: z.array(z.object({ path: z.string(), range: valueRangeShape.nullable() })),
      }),
    ),
    /** The first of the files that are kept, with what is known of each column in the condition. */
    kept: z.array(
      z.object({
        path: z.string(),
        manifest: z.string(),
        records: z.number(),
        bytes: z.number(),
        ranges: z.array(z.object({ fieldId: z.int(), range: valueRangeShape })),
      }),
    ),
    notices: z.array(problemShape),
  })
  .meta({ id: "Scan" });
export type Scan = z.infer<typeof scanShape>;

/** Each number is that of one page. Their sums over all pages are the whole. */
export const rowCountShape = z
  .object({
    snapshotId: snapshotIdShape.nullable(),
    schemaId: z.int(),
    /** The rows that match and are not deleted. */
    count: z.number(),
    /** The rows that were read to find them. */
    examined: z.number(),
    /** The files that were gone through to their end. */
    filesDone: z.number(),
    /** An Avro file counts as one, and so does each stripe of an ORC file. */
    rowGroups: z.object(kept),
    /** How many of their total are stripes. */
    stripes: z.number(),
    /** The first of the files that this page opened. One may go on in the next page. */
    files: z.array(
      z.object({
        path: z.string(),
        format: z.string(),
        count: z.number(),
        rowGroups: z.array(
          z.object({
            rows: z.number(),
            /** Those in the pages that may match. */
            rowsKept: z.number(),
            reason: skipReasonShape.nullable(),
            range: valueRangeShape.nullable(),
          }),
        ),
      }),
    ),
    /** Files that could not be read, so that their rows are not counted. */
    unreadable: z.array(problemShape),
    next: z.string().nullable(),
  })
  .meta({ id: "RowCount" });
export type RowCount = z.infer<typeof rowCountShape>;
