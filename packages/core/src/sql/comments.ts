import type { SqlDialect } from "../shapes/change.ts";
import type { Span } from "./ast.ts";
import { tokensOf } from "./lexer.ts";
import { statementsOf } from "./script.ts";

const LINE_BREAK = /\r\n|[\r\n\0]/;

/** Text as line comments that nothing in it can leave. */
export const asComment = (text: string, marker = "--"): string =>
  text
    .split(LINE_BREAK)
    // After a backslash, Spark's comment would go on into the next line.
    .map((line) => `${marker} ${line}`.replace(/\\$/, "\\ "))
    .join("\n");

/** Turns the statement that holds this offset into comments. */
export function commentOut(sql: string, offset: number, dialect?: SqlDialect): string {
  const statement = statementsOf(sql, dialect).find(({ next }) => offset < next);
  if (!statement) return sql;
  const { start, end, next } = statement;
  const text = sql.slice(start, next) + (next === end ? ";" : "");
  // What follows on its last line must stay code.
  const rest = sql.slice(next).replace(/^[ \t]*(?=\S)/, "\n");
  return sql.slice(0, start) + text.replace(/^|(?<=\n|\r(?!\n))/g, "-- ") + rest;
}

/** A script's comments, without their markers. */
export function commentsOf(sql: string, dialect?: SqlDialect): (Span & { text: string })[] {
  const comments = [];
  for (const { kind, text, start, end } of tokensOf(sql, dialect)) {
    if (kind !== "comment") continue;
    const inner = text.startsWith("--") ? text.replace(/^-- ?/, "") : text.slice(2, -2).trim();
    comments.push({ start, end, text: inner });
  }
  return comments;
}

const VERB =
  /^\s*(alter|call|create|delete|desc|describe|drop|insert|merge|replace|set|show|truncate|update|use|with)\s/i;
const SURELY_SQL = /^\s*((ALTER|CREATE|DROP) TABLE|(INSERT|MERGE) INTO|DELETE FROM)\s/;
const ENDS_STATEMENT = /;\s*(--.*)?$/;

/**
 * How many statements stand in comments. One starts a line with a verb of SQL and ends a line with
 * a semicolon, so "drop the old column" is none.
 */
export function countCommentedOut(sql: string, dialect?: SqlDialect): number {
  const runs: string[][] = [];
  let last = 0;
  for (const { start, end, text } of commentsOf(sql, dialect)) {
    const run = sql.slice(last, start).trim() ? undefined : runs.at(-1);
    if (run) run.push(...text.split(LINE_BREAK));
    else runs.push(text.split(LINE_BREAK));
    last = end;
  }
  let count = 0;
  for (const lines of runs) {
    let open: string[] = [];
    for (const line of lines) {
      // Prose may stand before a statement, and its apostrophes are no quotes.
      if (SURELY_SQL.test(line) && !SURELY_SQL.test(open[0] ?? "")) open = [];
      if (open.length || VERB.test(line)) open.push(line);
      if (!ENDS_STATEMENT.test(line)) continue;
      count += statementsOf(open.join("\n"), dialect).length;
      open = [];
    }
    if (SURELY_SQL.test(open[0] ?? "")) count++;
  }
  return count;
}
