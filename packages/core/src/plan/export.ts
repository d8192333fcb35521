import type { Table } from "../catalog/table.ts";
import { problem } from "../problems/problem.ts";
import type { Dialect, Script } from "../shapes/change.ts";
import { commentsOf, countCommentedOut } from "../sql/comments.ts";
import { type ScriptPart, scriptOf } from "../sql/export/script.ts";
import { statementsOf } from "../sql/script.ts";
import { checkAccepted } from "./commit.ts";
import { type ChangeRequest, type Plan, planChanges } from "./plan.ts";

/** A plan's steps among the script's comments. A statement that has no step becomes a comment too. */
function withComments(
  { sql, sqlDialect }: ChangeRequest & { sql: string },
  { steps, exportSteps }: Plan,
): ScriptPart[] {
  const byStart = new Map<number | undefined, ScriptPart[]>();
  for (const [index, { span }] of steps.entries()) {
    const own = byStart.get(span?.start) ?? [];
    own.push(...(exportSteps[index] ?? []));
    byStart.set(span?.start, own);
  }
  const comments = commentsOf(sql, sqlDialect).reverse();
  const comment = ({ text }: { text: string }): ScriptPart => ({ op: "comment", text });
  const statements = statementsOf(sql, sqlDialect);
  const parts = statements.flatMap(({ start, end, next }, index) => {
    // A comment on a statement's last line is about that statement.
    const gap = sql.slice(next, statements[index + 1]?.start);
    const lineEnd = next + gap.search(/[\r\n]|$/);
    const before = comments.splice(comments.findLastIndex((each) => each.start >= lineEnd) + 1);
    const own = byStart.get(start);
    const text = `This changes nothing:\n${sql.slice(start, end)};`;
    return [...before.reverse().map(comment), ...(own?.length ? own : [comment({ text })])];
  });
  return [...parts, ...comments.reverse().map(comment)];
}

export async function exportChanges(
  table: Table,
  request: ChangeRequest,
  dialect: Dialect,
): Promise<Script> {
  const plan = await planChanges(table, request);
  checkAccepted(plan);
  if (!("sql" in request)) return scriptOf(plan.exportSteps.flat(), plan.exportName, dialect);
  const count = countCommentedOut(request.sql, request.sqlDialect);
  const warnings = count ? [problem("export_commented_out", { count })] : [];
  return scriptOf(withComments(request, plan), plan.exportName, dialect, warnings);
}
