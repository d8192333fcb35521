import { type ChangeRequest, fail } from "@bergscope/core";
import { changeShape, sqlDialectShape } from "@bergscope/core/shapes";
import { z } from "@hono/zod-openapi";

export const edit = z.object({
  sql: z.string().optional(),
  sqlDialect: sqlDialectShape
    .optional()
    .describe("That of `sql`, and of each step's SQL. Spark's if absent"),
  changes: z.array(changeShape).optional(),
});

export function requestOf({ sql, changes, sqlDialect }: z.infer<typeof edit>): ChangeRequest {
  // A request has one form, since a commit id is held to its digest.
  const dialect = sqlDialect && sqlDialect !== "spark" ? { sqlDialect } : {};
  if (sql !== undefined && !changes) return { sql, ...dialect };
  if (changes && sql === undefined) return { changes, ...dialect };
  return fail("sql_or_changes", {});
}
