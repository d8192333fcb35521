import { z } from "zod";
import { changeShape } from "./change.ts";
import { differenceShape } from "./difference.ts";
import { hiveShape } from "./hive.ts";
import { problemShape } from "./problem.ts";
import { rowsShape } from "./rows.ts";
import { schemaShape } from "./schema.ts";
import { refShape, snapshotShape } from "./table.ts";

export const verdictShape = z.enum(["safe", "breaking", "refused"]);
export type Verdict = z.infer<typeof verdictShape>;

export const findingShape = z
  .object({ change: z.int(), verdict: verdictShape, ...problemShape.shape })
  .meta({ id: "Finding" });
export type Finding = z.infer<typeof findingShape>;

/** One change, as it was understood. A finding's `change` is an index into these. */
export const stepShape = z
  .object({
    /** Null for SQL that names something the table does not have. */
    change: changeShape.nullable(),
    op: z.string(),
    verdict: verdictShape,
    /** The field it changes or adds, and that field's names before the change. */
    fieldId: z.int().nullable(),
    path: z.array(z.string()),
    from: z.string().nullable(),
    to: z.string().nullable(),
    /**
     * The change as SQL that Bergscope reads back, in the request's dialect. A comment where Trino or
     * Flink cannot make it, and null where there is nothing to write.
     */
    sql: z.string().nullable(),
    /** Where it stands in the SQL that was sent, in UTF-16 code units. */
    span: z.object({ start: z.int(), end: z.int() }).nullable(),
  })
  .meta({ id: "Step" });
export type Step = z.infer<typeof stepShape>;

/** What a commit would write, counted from the files that it would write. */
export const costShape = z.object({
  metadataFiles: z.int(),
  /** Null if nothing changes, or if a catalog chooses the name. */
  metadataFile: z.string().nullable(),
  snapshots: z.int(),
  manifests: z.int(),
  dataFiles: z.int(),
  bytes: z.number(),
});
export type Cost = z.infer<typeof costShape>;

const term = { fieldId: z.int(), transform: z.string() };

/** All that can be changed of a table but its columns and rows. A `fieldId` is that of a column. */
export const settingsShape = z
  .object({
    formatVersion: z.int(),
    specId: z.int(),
    partitionFields: z.array(z.object({ ...term, name: z.string() })),
    sortOrderId: z.int(),
    sortFields: z.array(z.object({ ...term, direction: z.string(), nullOrder: z.string() })),
    properties: z.array(z.object({ key: z.string(), value: z.string() })),
    refs: z.array(refShape),
  })
  .meta({ id: "Settings" });
export type Settings = z.infer<typeof settingsShape>;

const partitionsShape = z.object({
  /** For each row of `after`, its value for each field of the new spec, as in a folder's name. */
  rows: z.array(z.array(z.string().nullable())),
  /** For each file of `after`, the partition that it is stored in and stays in. */
  files: z.array(z.object({ specId: z.int(), partition: z.string() })),
  /** The specs in use after the commit, with their data files on main; null where not counted. */
  specs: z.array(
    z.object({ specId: z.int(), fields: z.array(z.string()), files: z.int().nullable() }),
  ),
});
export type Partitions = z.infer<typeof partitionsShape>;

export const previewShape = z
  .object({
    base: z.string(),
    verdict: verdictShape,
    findings: z.array(findingShape),
    steps: z.array(stepShape),
    /** The result; null if refused. */
    schema: schemaShape.nullable(),
    /** The result of the changes that were not refused, and its differences from today. */
    acceptedSchema: schemaShape,
    differences: z.array(differenceShape),
    lastColumnId: z.int(),
    /** Today's, and those after the changes that were not refused. */
    settings: z.object({ before: settingsShape, after: settingsShape }),
    /** If the partitioning changes, and the changes are not refused. */
    partitions: partitionsShape.optional(),
    before: rowsShape,
    after: rowsShape.nullable(),
    /** With `include: ["hive"]`, unless refused. */
    hive: hiveShape.optional(),
    /** The rows of each SELECT, at its place among the changes. */
    results: z.array(rowsShape),
    /** How many statements stand in the SQL's comments, and so are not judged. */
    commentedOut: z.int(),
    /** The commits that a rollback takes off the main branch, newest first. */
    leftBehind: z.array(snapshotShape),
    cost: costShape,
  })
  .meta({ id: "Preview" });
export type Preview = z.infer<typeof previewShape>;
