import { z } from "zod";
import { sqlDialectShape } from "./change.ts";
import { mentionShape, searchedReadersShape } from "./mentions.ts";
import { stepShape, verdictShape } from "./preview.ts";
import { problemShape } from "./problem.ts";
import { cellShape, fieldShape } from "./schema.ts";
import { tableEntryShape } from "./table.ts";

export const reviewRequestShape = z.object({
  sql: z.string(),
  sqlDialect: sqlDialectShape.optional(),
  variables: z.record(z.string(), z.string()).optional().describe("The values of placeholders"),
  showRows: z.boolean().optional().describe("Give a few real rows with each values_lost"),
  tableId: z
    .string()
    .optional()
    .describe(
      "Judge as if only this table were open. It is read afresh, and no reader is searched",
    ),
  basis: z
    .string()
    .optional()
    .describe("That of an earlier reply. What it read is used again, as long as it is kept"),
});
export type ReviewRequest = z.infer<typeof reviewRequestShape>;

const reviewVerdictShape = z.enum([...verdictShape.options, "unjudged"]);
export type ReviewVerdict = z.infer<typeof reviewVerdictShape>;

/** Lines and columns count from 1, and offsets from 0, all in UTF-16 code units of the script as sent. */
const place = {
  line: z.int(),
  column: z.int(),
  span: z.object({ start: z.int(), end: z.int() }),
};

const lostRowsShape = z.object({
  /** A column that tells the rows apart, if the table has another. */
  key: fieldShape.nullable(),
  before: fieldShape,
  after: fieldShape,
  rows: z.array(z.object({ key: cellShape, before: cellShape, after: cellShape })),
});
export type LostRows = z.infer<typeof lostRowsShape>;

const wayRoundShape = z.object({
  advice: problemShape,
  sql: z.string(),
  /** The index of the statement after which it belongs. Null if it takes the place of others. */
  after: z.int().nullable(),
});
export type WayRound = z.infer<typeof wayRoundShape>;

export const reviewFindingShape = z
  .object({
    ...problemShape.shape,
    verdict: reviewVerdictShape,
    /** An index into its statement's steps, if it is about one. */
    change: z.int().optional(),
    /** Where in its statement, for bad syntax or a placeholder. */
    at: z.object(place).optional(),
    losesData: z.boolean().optional(),
    /** Accepted by a `bergscope-ignore` comment. */
    ignored: z.boolean().optional(),
    /** More sentences, such as how much would be lost. */
    details: z.array(problemShape).optional(),
    /** For a finding that several statements make together, the indexes of them all. */
    statements: z.array(z.int()).optional(),
    /** The index of the statement that has such a finding, which stands for this one. */
    partOf: z.int().optional(),
    wayRound: wayRoundShape.optional(),
    mentions: z.array(mentionShape).optional(),
    rows: lostRowsShape.optional(),
  })
  .meta({ id: "ReviewFinding" });
export type ReviewFinding = z.infer<typeof reviewFindingShape>;

export const reviewedStatementShape = z
  .object({
    /** Given by `bergscope check`. */
    file: z.string().optional(),
    ...place,
    endLine: z.int(),
    /** As written, without its semicolon. */
    sql: z.string(),
    /** Its first words in capitals, such as `DROP TABLE` or `UPDATE`. */
    keyword: z.string(),
    /** Null unless it is about an open table. */
    tableId: z.string().nullable(),
    /** An index into the review's tables. */
    table: z.int().nullable(),
    verdict: reviewVerdictShape,
    steps: z.array(stepShape),
    findings: z.array(reviewFindingShape),
  })
  .meta({ id: "ReviewedStatement" });
export type ReviewedStatement = z.infer<typeof reviewedStatementShape>;

export const reviewShape = z
  .object({
    statements: z.array(reviewedStatementShape),
    tables: z.array(
      z.object({
        /** Null for one that the script creates. */
        id: z.string().nullable(),
        /** Its catalog, namespace and name when the script first names it. */
        name: z.array(z.string()),
        /** Its columns after the script. Null if it is dropped, or if they are not known. */
        fields: z.array(fieldShape).nullable(),
      }),
    ),
    /** Statements by their worst finding. Those that share one count once, and a USE that is safe does not. */
    summary: z.object({
      refused: z.int(),
      losesData: z.int(),
      breaking: z.int(),
      safe: z.int(),
      unjudged: z.int(),
      /** Those of the above whose findings are all accepted. */
      ignored: z.int(),
    }),
    /** The names of the script's placeholders, but for those that it sets itself. */
    variables: z.array(z.string()),
    /** Null if no finding called for a search. */
    readers: searchedReadersShape.nullable(),
    /** Sources and tables that could not be read, so that statements were not judged. */
    problems: z.array(problemShape),
    /** Stands for what was read of the tables, from `readAtMs` on. */
    basis: z.string(),
    readAtMs: z.number(),
  })
  .meta({ id: "Review" });
export type Review = z.infer<typeof reviewShape>;

export const reviewRehearsalShape = z.object({
  /** The new sandbox tables, each with the number of statements that were committed to it. */
  copies: z.array(
    z.object({ table: tableEntryShape, of: z.array(z.string()), statements: z.int() }),
  ),
  /** The statements that were not run, each with its line and the reason. */
  skipped: z.array(z.object({ line: z.int(), reason: problemShape })),
});
export type ReviewRehearsal = z.infer<typeof reviewRehearsalShape>;
