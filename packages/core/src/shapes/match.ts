import { z } from "zod";
import { changeShape, sqlDialectShape } from "./change.ts";
import { problemShape } from "./problem.ts";

const TEXT_FORMATS = ["avro", "json-schema", "iceberg", "sql"] as const;
export type TextFormat = (typeof TEXT_FORMATS)[number];

const targetShape = z.union(
  [
    z.strictObject({ tableId: z.string() }),
    z.strictObject({ format: z.enum([...TEXT_FORMATS, "detect"]), text: z.string() }),
    z.strictObject({
      format: z.literal("parquet"),
      footer: z.base64().describe("The end of the file, from the start of its footer or earlier"),
    }),
  ],
  `expected {tableId}, {format, text} with the format ${TEXT_FORMATS.join(", ")} or detect, or {format: parquet, footer}`,
);
export type MatchTarget = z.infer<typeof targetShape>;

const renameShape = z.object({ fieldId: z.int(), name: z.string() });
export type Rename = z.infer<typeof renameShape>;

export const matchRequestShape = z.strictObject({
  target: targetShape,
  sqlDialect: sqlDialectShape.optional(),
  renames: z
    .array(renameShape)
    .optional()
    .describe("Each says that a field is the target's field of this name, in the same struct"),
  onlyAddAndWiden: z.boolean().optional(),
  pending: z
    .array(changeShape)
    .optional()
    .describe("Changes that come first. The reply has those that follow them"),
});
export type MatchRequest = z.infer<typeof matchRequestShape>;

const suggestionShape = renameShape.extend({ path: z.array(z.string()), reason: problemShape });
export type RenameSuggestion = z.infer<typeof suggestionShape>;

export const matchShape = z
  .object({
    base: z.string(),
    /** What the target was read as. */
    format: z.enum([...TEXT_FORMATS, "parquet", "table"]),
    /** Those that cannot be made are among them, and a preview refuses them. */
    changes: z.array(changeShape),
    /** Likely renames. None is in `changes` until it is sent in `renames`. */
    suggestions: z.array(suggestionShape),
    /** What the changes do not carry over from the target. */
    notes: z.array(problemShape),
  })
  .meta({ id: "Match" });
export type Match = z.infer<typeof matchShape>;
