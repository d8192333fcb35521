import { type ChangeRequest, fail } from "@bergscope/core";
import { changeShape } from "@bergscope/core/shapes";
import { z } from "@hono/zod-openapi";

export const edit = z.object({
  sql: z.string().optional(),
  changes: z.array(changeShape).optional(),
});

export function requestOf({ sql, changes }: z.infer<typeof edit>): ChangeRequest {
  if (sql !== undefined && !changes) return { sql };
  if (changes && sql === undefined) return { changes };
  return fail("sql_or_changes", {});
}
