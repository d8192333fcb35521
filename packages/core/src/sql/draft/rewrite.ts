import type { SqlDialect } from "../../shapes/change.ts";
import type { Step } from "../../shapes/preview.ts";
import { asComment } from "../comments.ts";
import { statementsOf, tableNameOf, withoutComments } from "../script.ts";

/** A script with the steps that a preview made of it. */
export interface PlannedScript {
  sql: string;
  sqlDialect?: SqlDialect;
  steps: Step[];
}

/** What becomes of one step: its new statement, none, or the text that it has. */
export type StatementRewrite = { sql: string | null } | "removed" | "refused" | "untouched";

/** The steps of each statement. `ADD COLUMNS (a int, b int)` has two. */
function byStatement(steps: readonly Step[], rewrites: readonly StatementRewrite[]) {
  const byStart = new Map<
    number,
    { start: number; end: number; parts: [Step, StatementRewrite][] }
  >();
  for (const [index, step] of steps.entries()) {
    if (!step.span) continue;
    const statement = byStart.get(step.span.start) ?? { ...step.span, parts: [] };
    statement.parts.push([step, rewrites[index] ?? "untouched"]);
    byStart.set(step.span.start, statement);
  }
  return [...byStart.values()];
}

/** Where a statement stands in a script that was edited since, if it is still there. */
function find(code: string, statement: string, from: number): number {
  for (let at = code.indexOf(statement, from); at >= 0; at = code.indexOf(statement, at + 1)) {
    if (/^\s*(;|$)/.test(code.slice(at + statement.length))) return at;
  }
  return -1;
}

/** Statements that are written anew keep the table's name as the user qualified it. */
function namingTableAs(written: string, sql: string, dialect?: SqlDialect): string {
  const typed = statementsOf(written, dialect).map(tableNameOf)[0];
  if (!typed?.span || typed.parts.length === 1) return sql;
  const name = written.slice(typed.span.start, typed.span.end);
  return statementsOf(sql, dialect)
    .flatMap((statement) => tableNameOf(statement)?.span ?? [])
    .reduceRight((text, { start, end }) => text.slice(0, start) + name + text.slice(end), sql);
}

function replacementOf(
  written: string,
  parts: [Step, StatementRewrite][],
  dialect?: SqlDialect,
): string | undefined {
  const isSame = ([step, rewrite]: [Step, StatementRewrite]) =>
    rewrite === "untouched" || (typeof rewrite === "object" && rewrite.sql === step.sql);
  if (parts.every(isSame)) return undefined;
  // What cannot be written anew stays as a comment: left in, its names might mean other fields.
  const isLost = parts.some(
    ([{ verdict }, rewrite]) =>
      rewrite === "refused" || (rewrite === "untouched" && verdict === "refused"),
  );
  const statements = parts.flatMap(
    ([, rewrite]) => (typeof rewrite === "object" && rewrite.sql) || [],
  );
  const named = (sql: string) => namingTableAs(written, sql, dialect);
  return [...(isLost ? [asComment(`${written};`)] : []), ...statements.map(named)].join("\n");
}

/** Replaces the statements whose meaning changes, and keeps all else as the user wrote it. */
export function rewrite(
  sql: string,
  bound: PlannedScript,
  rewrites: readonly StatementRewrite[],
): string {
  const [code = "", boundCode = ""] = [sql, bound.sql].map((text) =>
    withoutComments(text, bound.sqlDialect),
  );
  let result = "";
  let done = 0;
  for (const { start, end, parts } of byStatement(bound.steps, rewrites)) {
    const at = sql === bound.sql ? start : find(code, boundCode.slice(start, end), done);
    if (at < 0) continue;
    const stop = at + end - start;
    const replacement = replacementOf(sql.slice(at, stop), parts, bound.sqlDialect);
    result += sql.slice(done, replacement === undefined ? stop : at);
    done = stop;
    if (replacement === undefined) continue;
    done += /^\s*;/.exec(sql.slice(stop))?.[0].length ?? 0;
    const gap = /^[ \t]*\n?/.exec(sql.slice(done))?.[0] ?? "";
    const endsLine = gap.endsWith("\n") || done + gap.length === sql.length;
    const isLineStart = result === "" || result.endsWith("\n");
    result += replacement;
    // A comment must not swallow what follows on its line, and a removal leaves no empty line.
    if (replacement.split("\n").at(-1)?.startsWith("--") && !endsLine) result += "\n";
    else if (!replacement && isLineStart) done += gap.length;
  }
  const whole = result + sql.slice(done);
  return sql.endsWith("\n") ? whole : whole.replace(/\n$/, "");
}
