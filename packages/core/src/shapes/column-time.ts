import { z } from "zod";
import { problemShape } from "./problem.ts";
import { cellShape, snapshotIdShape } from "./schema.ts";

const sum = z.number().nullable();

/** A figure is null unless it is known for every data file that the commit added. */
export const columnCommitShape = z
  .object({
    snapshotId: snapshotIdShape,
    sequenceNumber: z.number(),
    timestampMs: z.number(),
    operation: z.string().nullable(),
    writer: z.string().nullable(),
    onMain: z.boolean(),
    /** Whether the table's schema had the field at this commit. */
    inSchema: z.boolean().nullable(),
    files: sum,
    /** Before any delete file is applied. */
    records: sum,
    /** The records of the data files that it removed, by its summary. */
    removedRecords: sum,
    /** What `nulls` is a share of: the records, or in a list or map the values, NULLs included. */
    values: sum,
    nulls: sum,
    nans: sum,
    /** The field's size on disk, with that of all the fields in it. */
    bytes: sum,
    /** In the reply's `type`. Also null where there is no value but NULL and NaN. */
    lower: cellShape,
    upper: cellShape,
    /** Why its manifests could not be read. */
    problem: problemShape.nullable(),
  })
  .meta({ id: "ColumnCommit" });
export type ColumnCommit = z.infer<typeof columnCommitShape>;

export const commitOrderShape = z.enum(["oldest", "newest"]);
export type CommitOrder = z.infer<typeof commitOrderShape>;

export const columnCommitsShape = z
  .object({
    /** The widest type that the field has had. */
    type: z.string(),
    /** Whether it lies in a list or a map, so that a row has any number of its values. */
    isRepeated: z.boolean(),
    commits: z.array(columnCommitShape),
    next: z.string().nullable(),
  })
  .meta({ id: "ColumnCommits" });
export type ColumnCommits = z.infer<typeof columnCommitsShape>;

/** How the statistics of a commit's files differ from the schema that the table then had. */
export const oldSchemaShape = z
  .object({
    /** Field ids that had been dropped, and that the files hold. */
    dropped: z.array(z.int()),
    /** Field ids that had been widened, and whose bounds have the narrow type. */
    narrow: z.array(z.int()),
    /** Field ids that an earlier schema lacks, and that have no statistics. */
    missing: z.array(z.int()),
    /** A file whose footer lacks those too. Without one, statistics may merely be switched off. */
    missingIn: z.object({ path: z.string(), manifest: z.string() }).nullable(),
    /** The latest earlier schema that explains all of it, if one does. */
    fitsSchemaId: z.int().nullable(),
  })
  .meta({ id: "OldSchema" });
export type OldSchema = z.infer<typeof oldSchemaShape>;

export const writerShape = z
  .object({
    /** Null for the commits whose summaries name no engine. */
    writer: z.string().nullable(),
    commits: z.int(),
    /** Its latest commit of new rows: not a compaction, a cherry-pick or a mere delete. */
    latestWrite: z.object({ snapshotId: snapshotIdShape, timestampMs: z.number() }).nullable(),
    /** Set if the files of that commit show an old schema. */
    oldSchema: oldSchemaShape.nullable(),
    /** Why that could not be checked. */
    problem: problemShape.nullable(),
  })
  .meta({ id: "Writer" });
export type Writer = z.infer<typeof writerShape>;

export const writersShape = z.object({ writers: z.array(writerShape) }).meta({ id: "Writers" });
