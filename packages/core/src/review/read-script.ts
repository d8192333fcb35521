import { LIMITS } from "../problems/limits.ts";
import { fail, hasCode, problemOf } from "../problems/problem.ts";
import type { SqlDialect } from "../shapes/change.ts";
import type { Problem } from "../shapes/problem.ts";
import type { ReviewedStatement, ReviewFinding } from "../shapes/review.ts";
import type { Span, Statement } from "../sql/ast.ts";
import type { Command } from "../sql/commands.ts";
import { commentsOf } from "../sql/comments.ts";
import { tokensOf } from "../sql/lexer.ts";
import { parseCommand, parseSql } from "../sql/parse.ts";
import { placeholdersIn, variableName, withValues, writtenOffset } from "../sql/placeholders.ts";
import { statementsOf, type WrittenStatement } from "../sql/script.ts";
import { ignoredCodes } from "./ignores.ts";

export interface ReviewScript {
  file?: string;
  sql: string;
}

/** What a statement was understood as. With none of these, it is SQL that a review does not know. */
export interface Reading {
  command?: Command;
  /** As Bergscope runs it. An INSERT or a CREATE TABLE may have both this and a command. */
  parsed?: Statement;
  /** The words by which it is known as something that Bergscope does not run. */
  unsupported?: string;
  isSetting?: boolean;
  refusal?: ReviewFinding;
}

export interface ScriptStatement extends Reading {
  /** It is filled in as the statement is judged. */
  reviewed: ReviewedStatement;
  /** With the values of its placeholders. */
  text: string;
  /** What each `bergscope-ignore` comment names. */
  ignores: string[][];
}

/** Finds lines and columns in time that does not grow with the script. */
function placesIn(sql: string) {
  const breaks = Array.from(sql.matchAll(/\r\n|\r|\n/g), ({ 0: end, index }) => index + end.length);
  const starts = [sql.startsWith("\uFEFF") ? 1 : 0, ...breaks];
  let at = 0;
  return (span: Span) => {
    while (at && (starts[at] ?? 0) > span.start) at--;
    while ((starts[at + 1] ?? Infinity) <= span.start) at++;
    return { line: at + 1, column: span.start - (starts[at] ?? 0) + 1, span };
  };
}

/** A comment that is never closed hides the rest of the script, so it counts as a statement. */
function writtenStatements(sql: string, dialect: SqlDialect): WrittenStatement[] {
  const statements = statementsOf(sql, dialect);
  const from = statements.at(-1)?.next ?? 0;
  const last = [...tokensOf(sql.slice(from), dialect)].at(-1);
  if (!last || last.isClosed) return statements;
  return [
    ...statements,
    { tokens: [last], start: from + last.start, end: sql.length, next: sql.length },
  ];
}

const KEYWORD =
  /^(?:(?:CREATE|ALTER|DROP|REPLACE|TRUNCATE)(?: OR \w+)?(?: (?:GLOBAL|TEMP|TEMPORARY|EXTERNAL|MATERIALIZED))* \w+|INSERT OVERWRITE|\S{1,30})/;

function keywordOf({ tokens }: WrittenStatement): string {
  const words = tokens.slice(0, 6).map(({ text }) => text.toUpperCase());
  return KEYWORD.exec(words.join(" "))?.[0] ?? "";
}

function parsed(text: string, dialect: SqlDialect): Reading {
  try {
    const [statement] = parseSql(text, dialect);
    return statement ? { parsed: statement } : { isSetting: true };
  } catch (error) {
    const { code, params } = problemOf(error);
    if (code === "sql_unsupported") return { unsupported: `${params.statement}` };
    throw error;
  }
}

function read(text: string, dialect: SqlDialect): Reading {
  // Bergscope's own SELECT is far smaller than an engine's.
  if (/^(select\b|from\b|\()/i.test(text)) return {};
  // Spark makes names of expressions with this.
  if (/^\w+\s+\w+\s+(if\s+(not\s+)?exists\s+)?identifier\s*\(/i.test(text)) return {};
  const command = parseCommand(text, dialect);
  if (!command) return parsed(text, dialect);
  if (command.kind === "create-table" && command.isDeclared)
    return {
      command,
      ...parsed("CREATE".padEnd(command.verbEnd) + text.slice(command.verbEnd), dialect),
    };
  if (command.kind !== "write" || !command.inserts) return { command };
  try {
    return { command, ...parsed(text, dialect) };
  } catch (error) {
    // Its values may be expressions, which only an engine can work out.
    if (hasCode(error, "sql_syntax") && /\bvalues\b/i.test(text)) return { command };
    throw error;
  }
}

/** Reads the statements of scripts one by one, so that bad syntax refuses only its own. */
export class ScriptReader {
  /** The placeholders that the scripts do not set themselves. */
  readonly variables = new Set<string>();
  readonly #dialect: SqlDialect;
  readonly #given: Map<string, string>;
  readonly #set = new Map<string, string>();
  #count = 0;

  constructor(dialect: SqlDialect, variables: Record<string, string>) {
    this.#dialect = dialect;
    this.#given = new Map(
      Object.entries(variables).map(([name, value]) => [variableName(name), value]),
    );
  }

  #placeholders(sql: string) {
    if (this.#set.get("spark.sql.variable.substitute")?.toLowerCase() === "false") return [];
    const found = placeholdersIn(
      sql,
      this.#dialect,
      (name) => this.#set.get(name) ?? this.#given.get(name),
    );
    for (const { name } of found) if (!this.#set.has(name)) this.variables.add(name);
    return found;
  }

  /** `placeOf` takes offsets into the statement. */
  #understand(sql: string, placeOf: (span: Span) => NonNullable<ReviewFinding["at"]>) {
    const placeholders = this.#placeholders(sql);
    const missing = placeholders.find(({ value }) => value === undefined);
    const text = missing ? sql : withValues(sql, placeholders);
    try {
      if (missing) fail("variable_missing", { name: missing.name });
      if (placeholders.length && statementsOf(`${text};x`, this.#dialect).length !== 2)
        fail("variable_splits", {});
      const reading = read(text, this.#dialect);
      if (reading.command?.kind === "set")
        this.#set.set(variableName(reading.command.name), reading.command.value);
      return { text, ...reading };
    } catch (error) {
      const cause = problemOf(error);
      const { offset, found = " " } = cause.params;
      const start = typeof offset === "number" ? writtenOffset(offset, placeholders) : undefined;
      const span = start === undefined ? missing : { start, end: start + `${found}`.length };
      const at = span && placeOf({ start: span.start, end: Math.min(span.end, sql.length) });
      const refusal = at && !missing ? relocated(cause, at) : cause;
      return { text, refusal: { ...refusal, verdict: "refused" as const, at } };
    }
  }

  *statementsOf({ file, sql }: ReviewScript): Generator<ScriptStatement> {
    const written = writtenStatements(sql, this.#dialect);
    this.#count += written.length;
    if (this.#count > LIMITS.statements) fail("script_too_long", { max: LIMITS.statements });
    const comments = commentsOf(sql, this.#dialect).reverse();
    const placeOf = placesIn(sql);
    for (const [index, statement] of written.entries()) {
      const { start, end, next } = statement;
      // A comment on a statement's last line is about that statement.
      const lineEnd = next + sql.slice(next, written[index + 1]?.start).search(/[\r\n]|$/);
      const own = [];
      while ((comments.at(-1)?.start ?? Infinity) < lineEnd) own.push(comments.pop()?.text ?? "");
      const reviewed: ReviewedStatement = {
        ...(file !== undefined && { file }),
        ...placeOf({ start, end }),
        endLine: placeOf({ start: end - 1, end }).line,
        sql: sql.slice(start, end),
        keyword: keywordOf(statement),
        tableId: null,
        table: null,
        verdict: "safe",
        steps: [],
        findings: [],
      };
      const inScript = (span: Span) =>
        placeOf({ start: start + span.start, end: start + span.end });
      yield { reviewed, ignores: ignoredCodes(own), ...this.#understand(reviewed.sql, inScript) };
    }
  }
}

/** A syntax error of one statement, with its place in the script. */
function relocated(
  cause: Problem,
  { line, column, span }: NonNullable<ReviewFinding["at"]>,
): Problem {
  return {
    code: cause.code,
    params: { ...cause.params, line, column, offset: span.start },
    message: cause.message.replace(/^Line \d+, column \d+/, `Line ${line}, column ${column}`),
  };
}
