import { z } from "zod";
import { problemShape } from "./problem.ts";

/** SQL that names both a table and one of its columns. It is not known to read that column. */
export const mentionShape = z
  .object({
    kind: z.enum(["view", "dbt-model", "sql-file"]),
    /** A view's whole name, a model's name, or a file's path. */
    name: z.string(),
    /** A view's catalog, namespace and name, any of which may hold a dot. */
    parts: z.array(z.string()).optional(),
    /** Null for a view, whose lines are those of its SQL. */
    file: z.string().nullable(),
    /** The first line that has the name, or null if only generated SQL has it. */
    line: z.int().nullable(),
  })
  .meta({ id: "Mention" });
export type Mention = z.infer<typeof mentionShape>;

/** How many readers were searched, and why others were not. */
export const searchedReadersShape = z.object({
  views: z.int(),
  dbtModels: z.int(),
  sqlFiles: z.int(),
  problems: z.array(problemShape),
});
export type SearchedReaders = z.infer<typeof searchedReadersShape>;

export const columnMentionsShape = z.object({
  mentions: z.array(mentionShape),
  searched: searchedReadersShape,
});
export type ColumnMentions = z.infer<typeof columnMentionsShape>;
