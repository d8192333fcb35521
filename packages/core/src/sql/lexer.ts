import type { SqlDialect } from "../shapes/change.ts";
import type { Span } from "./ast.ts";

export type TokenKind =
  | "space"
  | "comment"
  | "string"
  /** A string, or a name where one is due. */
  | "double-quoted"
  | "quoted-name"
  /** A string between full-width or curly quotes. */
  | "curly-quoted"
  | "word"
  | "symbol";

export interface Token extends Span {
  kind: TokenKind;
  text: string;
  /** False for a string, name or comment that the script ends in. */
  isClosed: boolean;
}

const SPACE =
  " \\t\\r\\n\\f\\v\\u00A0\\u1680\\u2000-\\u200B\\u2028\\u2029\\u202F\\u205F\\u3000\\uFEFF";

/** What Chinese input methods and word processors put where SQL needs ASCII. */
const FOREIGN = "！-／：-＠［-｀｛-～、。《》〈〉【】‘’“”";

/** The first that matches counts. A pattern's group is its closing quote. */
const patternsWith = (string: RegExp, doubleQuoted: RegExp): [TokenKind, RegExp][] => [
  ["word", new RegExp(`(?:\\w|[^\\0-\\x7F${SPACE}${FOREIGN}])+`, "y")],
  ["space", new RegExp(`[${SPACE}]+`, "y")],
  ["comment", /--[^\r\n]*/y],
  ["string", string],
  ["double-quoted", doubleQuoted],
  ["quoted-name", /`[^`]*(?:``[^`]*)*(`)?/y],
  ["curly-quoted", /[‘’＇][^‘’＇'\r\n]*[‘’＇']|[“”＂][^“”＂"\r\n]*[“”＂"]/y],
];

/** Only Spark has backslash escapes. */
const SPARK = patternsWith(
  /'[^'\\]*(?:(?:\\[\s\S]?|'')[^'\\]*)*(')?/y,
  /"[^"\\]*(?:(?:\\[\s\S]?|"")[^"\\]*)*(")?/y,
);
const STANDARD = patternsWith(/'[^']*(?:''[^']*)*(')?/y, /"[^"]*(?:""[^"]*)*(")?/y);

const COMMENT_MARK = /\/\*|\*\//g;

/** Block comments nest only in Spark. */
function blockCommentEnd(sql: string, start: number, dialect: SqlDialect): number | undefined {
  if (dialect !== "spark") {
    const close = sql.indexOf("*/", start + 2);
    return close < 0 ? undefined : close + 2;
  }
  COMMENT_MARK.lastIndex = start;
  let depth = 0;
  for (let mark = COMMENT_MARK.exec(sql); mark; mark = COMMENT_MARK.exec(sql)) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return COMMENT_MARK.lastIndex;
  }
  return undefined;
}

function tokenAt(sql: string, start: number, dialect: SqlDialect): Token {
  const token = (kind: TokenKind, end: number, isClosed = true) => {
    return { kind, start, end, isClosed, text: sql.slice(start, end) };
  };
  if (sql.startsWith("/*", start)) {
    const end = blockCommentEnd(sql, start, dialect);
    return token("comment", end ?? sql.length, end !== undefined);
  }
  for (const [kind, pattern] of dialect === "spark" ? SPARK : STANDARD) {
    pattern.lastIndex = start;
    const match = pattern.exec(sql);
    if (match) return token(kind, pattern.lastIndex, match.length === 1 || match[1] !== undefined);
  }
  return token("symbol", start + 1);
}

/** The one place that tells code from strings and comments. The tokens add up to the script. */
export function* tokensOf(sql: string, dialect: SqlDialect = "spark"): Generator<Token> {
  for (let start = 0; start < sql.length; ) {
    const token = tokenAt(sql, start, dialect);
    yield token;
    start = token.end;
  }
}

export const isCode = ({ kind }: Token): boolean => kind !== "space" && kind !== "comment";

export const isQuoted = ({ kind }: Token): boolean =>
  kind === "string" || kind === "double-quoted" || kind === "quoted-name";

/** The name between a pair of quotes. */
export function nameIn(quoted: string): string {
  const quote = quoted.charAt(0);
  return quoted.slice(1, -1).replaceAll(quote + quote, quote);
}

const ESCAPES = new Map(
  Object.entries({ 0: "\0", b: "\b", n: "\n", r: "\r", t: "\t", Z: "\x1a", "%": "\\%", _: "\\_" }),
);
const ESCAPE =
  /\\(?:u([\da-fA-F]{4})|U(00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|([01][0-7]{2})|([\s\S]))|''|""/g;

/** The string between a pair of quotes, with Spark's escapes. */
export function stringIn(quoted: string): string {
  const quote = quoted.charAt(0);
  return quoted.slice(1, -1).replace(ESCAPE, (whole, unit, point, octal, other) => {
    if (other !== undefined) return ESCAPES.get(other) ?? other;
    if (octal) return String.fromCharCode(Number.parseInt(octal, 8));
    if (unit ?? point) return String.fromCodePoint(Number.parseInt(unit ?? point, 16));
    return whole === quote + quote ? quote : whole;
  });
}

/** The string of `U&'…'`, in which a backslash starts a code point. */
export const unicodeStringIn = (quoted: string): string =>
  nameIn(quoted).replace(
    /\\(?:([\da-f]{4})|\+((?:0[\da-f]|10)[\da-f]{4})|\\)/gi,
    (_, unit, point) =>
      (unit ?? point) ? String.fromCodePoint(Number.parseInt(unit ?? point, 16)) : "\\",
  );
