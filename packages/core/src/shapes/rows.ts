import { z } from "zod";
import { problemShape } from "./problem.ts";
import { cellShape, schemaShape, snapshotIdShape } from "./schema.ts";

export const originShape = z.object({
  /**
   * stored: the file's column with this id. widened: the same, stored as a narrower type.
   * partition: the file's identity partition value. mapped: found by name mapping.
   * default: the initial default. absent: the file lacks the column, so it reads NULL.
   */
  kind: z.enum(["stored", "widened", "partition", "mapped", "default", "absent"]),
  storedName: z.string().optional(),
  storedType: z.string().optional(),
});
export type Origin = z.infer<typeof originShape>;

export const sourceFileShape = z
  .object({
    path: z.string(),
    sequenceNumber: z.number(),
    records: z.number(),
    /** The schema that the file's own columns fit best, if one fits. */
    schemaId: z.int().nullable(),
    /** The schema of the commit that added it, if that is known. A file may lack columns of it. */
    commitSchemaId: z.int().nullable(),
    /**
     * By field id, at every depth. A field that is not listed is stored under its present name
     * and type, unless an ancestor is `absent` or `default`: then it shares that origin.
     */
    origins: z.record(z.string(), originShape),
    /** Holds the rows of an insert that is not committed yet. */
    pending: z.boolean(),
  })
  .meta({ id: "SourceFile" });
export type SourceFile = z.infer<typeof sourceFileShape>;

export const rowsShape = z
  .object({
    schemaId: z.int(),
    snapshotId: snapshotIdShape.nullable(),
    columns: z.array(z.object({ id: z.int(), name: z.string() })),
    /** The columns with their types. */
    schema: schemaShape,
    rows: z.array(
      z.object({
        values: z.array(cellShape),
        /** An index into `files`. */
        file: z.int(),
        /** The row's place in its file, from 0. */
        position: z.number(),
      }),
    ),
    files: z.array(sourceFileShape),
    /** Files that could not be read, so that their rows are missing here. */
    unreadable: z.array(problemShape),
    notices: z.array(problemShape),
    next: z.string().nullable(),
  })
  .meta({ id: "Rows" });
export type Rows = z.infer<typeof rowsShape>;
