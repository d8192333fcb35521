import { z } from "zod";
import { problemShape } from "./problem.ts";
import { cellShape, snapshotIdShape, typeShape } from "./schema.ts";

const fieldId = z.int();

const positionShape = z.union([
  z.enum(["first", "last"]),
  z.object({ after: fieldId }),
  z.object({ before: fieldId }),
]);
export type Position = z.infer<typeof positionShape>;

// Strict, because a misspelt member would otherwise commit something else than was meant.
const op = <Name extends string, Members extends z.ZodRawShape>(name: Name, members: Members) =>
  z.strictObject({ op: z.literal(name), ...members });

/** A column under a transform in Iceberg's spelling: `identity`, `day`, `bucket[16]`. */
const term = { fieldId, transform: z.string() };

const sortFieldShape = z.strictObject({
  ...term,
  direction: z.enum(["asc", "desc"]),
  nullOrder: z.enum(["nulls-first", "nulls-last"]),
});

const ref = {
  name: z.string(),
  type: z.enum(["branch", "tag"]),
};

/** Without a snapshot, the main branch's newest is meant. */
const refSettings = {
  snapshotId: snapshotIdShape.optional(),
  // SQL counts retention in minutes at the finest.
  maxRefAgeMs: z.int().multipleOf(60_000).optional(),
  maxSnapshotAgeMs: z.int().multipleOf(60_000).optional(),
  minSnapshotsToKeep: z.int().optional(),
};

export const changeShape = z
  .discriminatedUnion("op", [
    op("add", {
      /** The struct to add to: a column, a list's element or a map's value. Absent for the table. */
      parentId: fieldId.nullish(),
      name: z.string(),
      type: typeShape,
      required: z.boolean().optional(),
      doc: z.string().optional(),
      /** Becomes both the initial and the write default. */
      default: cellShape.optional(),
      position: positionShape.optional(),
    }),
    op("drop", { fieldId }),
    op("rename", { fieldId, name: z.string() }),
    op("widen", { fieldId, type: z.string() }),
    op("move", { fieldId, position: positionShape }),
    op("make-optional", { fieldId }),
    op("make-required", { fieldId }),
    op("set-doc", { fieldId, doc: z.string().nullable() }),
    /** Sets the write default; null clears it. */
    op("set-default", { fieldId, value: cellShape }),
    op("set-identifiers", { fieldIds: z.array(fieldId) }),
    /** Brings a dropped column back under its old id; `name` defaults to the last it had. */
    op("undrop", { fieldId, name: z.string().optional() }),
    op("restore", { schemaId: z.int() }),
    op("rollback", { snapshotId: snapshotIdShape }),
    /** Each row is keyed by field id. A column that is left out takes its write default. */
    op("insert", {
      rows: z.array(z.record(z.string(), cellShape)).min(1),
      branch: z.string().optional(),
    }),
    op("add-partition-field", { ...term, name: z.string().optional() }),
    /** `name` tells apart several fields with the transform `void`. */
    op("drop-partition-field", { ...term, name: z.string().optional() }),
    /** With the same column and transform, it renames the field. */
    op("replace-partition-field", {
      from: z.strictObject(term),
      ...term,
      name: z.string().optional(),
    }),
    /** Without `distribution` the write distribution stays, or with no fields becomes `none`. */
    op("set-sort-order", {
      fields: z.array(sortFieldShape),
      distribution: z.enum(["range", "hash", "unchanged"]).optional(),
    }),
    /** Null removes the property. */
    op("set-property", { key: z.string(), value: z.string().nullable() }),
    op("upgrade-format", { version: z.int() }),
    op("create-ref", { ...ref, ...refSettings, ifAbsent: z.boolean().optional() }),
    /** Retention that it does not give stays as it is. */
    op("replace-ref", { ...ref, ...refSettings, orCreate: z.boolean().optional() }),
    op("drop-ref", { ...ref, ifPresent: z.boolean().optional() }),
    op("fast-forward", { branch: z.string(), to: z.string() }),
  ])
  .meta({ id: "Change" });
export type Change = z.infer<typeof changeShape>;
export type ChangeOf<Op extends Change["op"]> = Extract<Change, { op: Op }>;

/** The SQL that a request holds. */
export const sqlDialectShape = z.enum(["spark", "trino", "flink"]);
export type SqlDialect = z.infer<typeof sqlDialectShape>;

/** The language of an export. */
export const dialectShape = z.enum([...sqlDialectShape.options, "pyiceberg"]);
export type Dialect = z.infer<typeof dialectShape>;

export const scriptShape = z
  .object({
    dialect: dialectShape,
    /** The whole script, ready to run, with the warnings at its top and the user's comments. */
    text: z.string(),
    /** Where the script does not do all that was previewed. */
    warnings: z.array(problemShape),
    /** Its statements. One that the engine cannot express is a comment. */
    statements: z.array(
      z.object({ text: z.string(), fieldId: fieldId.nullable(), expressible: z.boolean() }),
    ),
  })
  .meta({ id: "Script" });
export type Script = z.infer<typeof scriptShape>;
