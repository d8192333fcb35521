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
    op("insert", { rows: z.array(z.record(z.string(), cellShape)).min(1) }),
  ])
  .meta({ id: "Change" });
export type Change = z.infer<typeof changeShape>;
export type ChangeOf<Op extends Change["op"]> = Extract<Change, { op: Op }>;

export const dialectShape = z.enum(["spark", "trino", "pyiceberg"]);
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
