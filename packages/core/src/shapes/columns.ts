import { z } from "zod";
import { problemShape } from "./problem.ts";
import { snapshotIdShape } from "./schema.ts";

const sum = z.number().nullable();

export const columnCensusShape = z
  .object({
    id: z.int(),
    /** Files with a statistic for this very id. Writers keep none for a struct, list or map. */
    files: z.number(),
    /** Sums over the files that state the figure; null where none does. */
    bytes: sum,
    nulls: sum,
    /** All the other files: statistics say nothing of them. */
    filesUnknown: z.number(),
    /**
     * What follows when the schemas are considered too. A field is stored where it or anything in
     * it has statistics, and a file that was committed under a schema without it is not unknown.
     */
    stored: z.object({ files: z.number(), bytes: sum, filesUnknown: z.number() }),
  })
  .meta({ id: "ColumnCensus" });
export type ColumnCensus = z.infer<typeof columnCensusShape>;

export const censusShape = z
  .object({
    snapshotId: snapshotIdShape.nullable(),
    /** How far the count has come. `read` includes those that proved unreadable. */
    manifests: z.object({ read: z.number(), total: z.number() }),
    dataFiles: z.number(),
    /** Before any delete file is applied. */
    records: z.number(),
    columns: z.array(columnCensusShape),
    /** Some live files are left out, so every figure is a lower bound. */
    isPartial: z.boolean(),
    /** One for each manifest that could not be read. */
    unreadable: z.array(problemShape),
    notices: z.array(problemShape),
  })
  .meta({ id: "Census" });
export type Census = z.infer<typeof censusShape>;

/** The current snapshot's data files, or those that only other snapshots keep. */
export const fileScopeShape = z.enum(["live", "older"]);
export type FileScope = z.infer<typeof fileScopeShape>;

export const columnFileShape = z.object({
  path: z.string(),
  manifest: z.string(),
  records: z.number(),
  /** True if statistics show the field; false if the file merely may hold it. */
  certain: z.boolean(),
  /** The newest snapshot that has the file, and the tags and branches that point at one. */
  snapshotId: snapshotIdShape,
  refs: z.array(z.string()),
});
export type ColumnFile = z.infer<typeof columnFileShape>;

export const columnFilesShape = z
  .object({
    /** Up to the limit, of `filesHolding` and `filesUnknown` together. */
    files: z.array(columnFileShape),
    filesHolding: z.number(),
    filesUnknown: z.number(),
    checked: z.object({ snapshots: z.number(), dataFiles: z.number() }),
    /** Manifests and manifest lists that could not be checked. */
    problems: z.array(problemShape),
  })
  .meta({ id: "ColumnFiles" });
export type ColumnFiles = z.infer<typeof columnFilesShape>;
