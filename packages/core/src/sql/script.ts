import type { SqlDialect } from "../shapes/change.ts";
import type { Path, Span } from "./ast.ts";
import { isCode, isQuoted, nameIn, stringIn, type Token, tokensOf } from "./lexer.ts";

/** What can be told about a script without parsing it, and so also while it is being typed. */

/** A statement's code, without the comments around it and without its semicolon. */
export interface WrittenStatement extends Span {
  tokens: Token[];
  /** Where the text after its semicolon begins. */
  next: number;
}

export function statementsOf(sql: string, dialect?: SqlDialect): WrittenStatement[] {
  const statements: WrittenStatement[] = [];
  let tokens: Token[] = [];
  function close(next?: number) {
    const [first, last] = [tokens[0], tokens.at(-1)];
    if (first && last)
      statements.push({ tokens, start: first.start, end: last.end, next: next ?? last.end });
    tokens = [];
  }
  for (const token of tokensOf(sql, dialect)) {
    if (token.text === ";") close(token.end);
    else if (isCode(token)) tokens.push(token);
  }
  close();
  return statements;
}

/** Lines and columns count from 1. */
export function placeOf(sql: string, offset: number) {
  const lines = sql
    .slice(0, offset)
    .replace(/^\uFEFF/, "")
    .split(/\r\n|\r|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, offset };
}

/** Whether a statement starts with these words, given in lower case. */
export const startsWith = ({ tokens }: WrittenStatement, words: string): boolean =>
  words.split(" ").every((word, index) => tokens[index]?.text.toLowerCase() === word);

/** Each statement with the comments before it, without its semicolon. */
export function splitStatements(sql: string): string[] {
  const pieces: string[] = [];
  let [start, hasCode] = [0, false];
  for (const token of tokensOf(`${sql}\n;`)) {
    if (token.text !== ";") {
      hasCode ||= isCode(token) || !token.isClosed;
      continue;
    }
    if (hasCode) pieces.push(sql.slice(start, token.start));
    [start, hasCode] = [token.end, false];
  }
  return hasCode ? [...pieces, sql.slice(start)] : pieces;
}

/** The script with its comments turned into spaces, so that offsets stay as they are. */
export const withoutComments = (sql: string, dialect?: SqlDialect): string =>
  Array.from(tokensOf(sql, dialect), ({ kind, text }) =>
    kind === "comment" ? " ".repeat(text.length) : text,
  ).join("");

/** Whether what is typed next would be part of a string or a comment. */
export function endsInProse(sql: string, dialect?: SqlDialect): boolean {
  const kind = [...tokensOf(`${sql}x`, dialect)].at(-1)?.kind;
  return (
    kind === "comment" || kind === "string" || (kind === "double-quoted" && dialect !== "trino")
  );
}

const textOf = (token: Token) => (isQuoted(token) ? nameIn(token.text) : token.text);

/** The parts of a dotted name that is given as text, as to a procedure. */
export function partsOfName(name: string): Path {
  const parts = [""];
  for (const token of tokensOf(name)) {
    if (token.text === ".") parts.push("");
    else parts.push(parts.pop() + (token.isClosed ? textOf(token) : token.text));
  }
  return parts;
}

/** The table that a procedure is given. `CALL prod.system.…` looks for it in the catalog `prod`. */
export function calledName(procedure: Path, argument: string): Path {
  const parts = partsOfName(argument);
  const [catalog] = procedure.length > 2 ? procedure : [];
  if (catalog === undefined) return parts;
  const isNamed = parts.length > 1 && parts[0]?.toLowerCase() === catalog.toLowerCase();
  return isNamed ? parts : [catalog, ...parts];
}

const WORDS_BEFORE_NAME = [
  "create table if not exists",
  "create table",
  "alter table if exists",
  "alter table",
  "comment on column",
  "comment on table",
  "insert into table",
  "insert into",
];

/** Where a statement names its table. A procedure's is in a string, and has no span. */
export function tableNameOf(statement: WrittenStatement): { parts: Path; span?: Span } | undefined {
  const { tokens } = statement;
  if (startsWith(statement, "call")) {
    const named = tokens.findIndex(({ text }) => text.toLowerCase() === "table");
    const given = tokens.slice(Math.max(named, 0)).find(({ kind }) => kind === "string");
    const procedure = tokens.slice(
      1,
      tokens.findIndex(({ text }) => text === "("),
    );
    const path = procedure.filter(({ text }) => text !== ".").map(textOf);
    return given && { parts: calledName(path, stringIn(given.text)) };
  }
  const first = startsWith(statement, "select")
    ? tokens.findIndex(({ text }) => text.toLowerCase() === "from") + 1
    : WORDS_BEFORE_NAME.find((words) => startsWith(statement, words))?.split(" ").length;
  const names: Token[] = [];
  for (let at = first || tokens.length; ; at += 2) {
    const token = tokens[at];
    if (!token || token.kind === "symbol" || !token.isClosed) return undefined;
    names.push(token);
    // COMMENT ON COLUMN ends the name with the column's.
    const following = startsWith(statement, "comment on column") ? 3 : 1;
    if (tokens[at + following]?.text !== ".")
      return { parts: names.map(textOf), span: { start: names[0]?.start ?? 0, end: token.end } };
  }
}

/** Adds statements at the end, closing the last one if its semicolon is missing. */
export function appendStatements(
  sql: string,
  statements: readonly string[],
  dialect?: SqlDialect,
): string {
  if (!statements.length) return sql;
  const last = statementsOf(sql, dialect).at(-1);
  const isOpen = last && last.next === last.end;
  const closed = isOpen ? `${sql.slice(0, last.end)};${sql.slice(last.end)}` : sql;
  return [closed.trimEnd(), ...statements].filter(Boolean).join("\n");
}

/** A script as two: the statements that pass a test, and the others. Each takes its comments along. */
export function partitionScript(
  sql: string,
  test: (statement: WrittenStatement) => boolean,
  dialect?: SqlDialect,
) {
  const parts = { passing: "", others: "" };
  const statements = statementsOf(sql, dialect);
  let start = 0;
  for (const [index, statement] of statements.entries()) {
    const gap = sql.slice(statement.next, statements[index + 1]?.start);
    // A comment on a statement's last line is about that statement.
    const own = index === statements.length - 1 ? gap : /^[ \t]*(--.*)?\r?\n?/.exec(gap)?.[0];
    const end = statement.next + (own?.length ?? 0);
    parts[test(statement) ? "passing" : "others"] += sql.slice(start, end);
    start = end;
  }
  return { passing: parts.passing.trim(), others: (parts.others + sql.slice(start)).trim() };
}
