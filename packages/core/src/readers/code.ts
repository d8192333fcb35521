import type { SqlDialect } from "../shapes/change.ts";
import { nameIn, type Token, tokensOf } from "../sql/lexer.ts";

/** A dotted name in lower case, or any other piece of code. */
export interface Piece {
  /** Empty if it is no name. */
  parts: { name: string; line: number }[];
  /** A lone unquoted word in lower case, a symbol, or `'` for a string. */
  text: string;
}

export interface Code {
  statements: { pieces: Piece[]; end: number }[];
  /** False if it ends inside a string, name or comment. */
  isClosed: boolean;
  /** The line of an offset, or undefined if that lies in a comment. */
  lineAt(offset: number): number | undefined;
}

export const plainText = (text: string): string =>
  text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

export const breaksIn = (text: string): number =>
  text.includes("\n") ? text.split("\n").length - 1 : 0;

const endsClosed = (tokens: Token[]) => tokens.at(-1)?.isClosed ?? true;

/** With no dialect given, the one in which the quotes come out even. */
function tokensIn(sql: string, dialect: SqlDialect | undefined): Token[] {
  if (dialect) return [...tokensOf(sql, dialect)];
  const hasLoneBackslash = /'\\'(?!')/.test(sql);
  const likely = [...tokensOf(sql, hasLoneBackslash ? "trino" : "spark")];
  return endsClosed(likely) ? likely : [...tokensOf(sql, hasLoneBackslash ? "spark" : "trino")];
}

function nameOf({ kind, text }: Token, dialect: SqlDialect | undefined): string | undefined {
  if (kind === "word") return text.toLowerCase();
  const isName = kind === "quoted-name" || (kind === "double-quoted" && dialect !== "spark");
  return isName ? nameIn(text).toLowerCase() : undefined;
}

/** Splits `plainText` into statements of names and symbols, without its comments. */
export function codeOf(sql: string, dialect: SqlDialect | undefined): Code {
  const tokens = tokensIn(sql, dialect);
  const statements: Code["statements"] = [];
  let pieces: Piece[] = [];
  let line = 1;
  for (const token of tokens) {
    const name = nameOf(token, dialect);
    const qualifier = pieces.at(-1)?.text === "." ? pieces.at(-2) : undefined;
    if (name !== undefined && qualifier?.parts.length) {
      pieces.pop();
      qualifier.parts.push({ name, line });
      qualifier.text = "";
    } else if (name !== undefined) {
      pieces.push({ parts: [{ name, line }], text: token.kind === "word" ? name : "" });
    } else if (token.text === ";") {
      statements.push({ pieces, end: token.end });
      pieces = [];
    } else if (token.kind !== "space" && token.kind !== "comment") {
      pieces.push({ parts: [], text: token.kind === "symbol" ? token.text : "'" });
    }
    line += breaksIn(token.text);
  }
  return {
    statements: [...statements, { pieces, end: sql.length }],
    isClosed: endsClosed(tokens),
    lineAt: (offset) =>
      tokens.find(({ end }) => offset < end)?.kind === "comment"
        ? undefined
        : 1 + breaksIn(sql.slice(0, offset)),
  };
}
