import type { SqlDialect } from "../shapes/change.ts";
import type { Span } from "./ast.ts";
import { tokensOf } from "./lexer.ts";
import { withoutComments } from "./script.ts";

/** As Spark, Flyway and Liquibase write them, and as Jinja does. */
const PLACEHOLDER = /\$\{\s*([^\s{}$]{1,200})\s*\}|\{\{\s*([\w.]{1,200})\s*\}\}/g;

/** Spark has several spellings for one variable. */
export const variableName = (written: string): string =>
  written.replace(/^(hivevar|hiveconf|spark|sparkconf):/, "");

export interface Placeholder extends Span {
  name: string;
  value: string | undefined;
}

/** Those outside comments. In a string, double braces with no value are taken for text. */
export function placeholdersIn(
  sql: string,
  dialect: SqlDialect,
  valueFor: (name: string) => string | undefined,
): Placeholder[] {
  if (!sql.includes("{")) return [];
  const strings = [...tokensOf(sql, dialect)].filter(({ kind }) => kind === "string").reverse();
  return [...withoutComments(sql, dialect).matchAll(PLACEHOLDER)].flatMap((match) => {
    const { 0: whole, 1: dollar, 2: braces, index: start } = match;
    const name = variableName(dollar ?? braces ?? "");
    const value = valueFor(name);
    while ((strings.at(-1)?.end ?? Infinity) <= start) strings.pop();
    const isText = braces && value === undefined && (strings.at(-1)?.start ?? Infinity) < start;
    return isText ? [] : { name, value, start, end: start + whole.length };
  });
}

export function withValues(sql: string, placeholders: Placeholder[]): string {
  const pieces = placeholders.map(
    ({ start, value }, at) => sql.slice(placeholders[at - 1]?.end ?? 0, start) + value,
  );
  return pieces.join("") + sql.slice(placeholders.at(-1)?.end ?? 0);
}

/** Where an offset into the text with its values lies in the text as it was written. */
export function writtenOffset(offset: number, placeholders: Placeholder[]): number {
  let written = offset;
  for (const { start, end, value = "" } of placeholders) {
    if (written < start + value.length) return Math.min(written, start);
    written += end - start - value.length;
  }
  return written;
}
