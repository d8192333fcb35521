import type { SqlDialect } from "../shapes/change.ts";
import type { Path } from "./ast.ts";
import { isCode, isQuoted, nameIn, type Token, tokensOf } from "./lexer.ts";

/** What the tokens of a query or an expression tell about the names that it uses. */

export const codeOf = (sql: string, dialect: SqlDialect): Token[] =>
  [...tokensOf(sql, dialect)].filter(isCode);

const is = (token: Token | undefined, word: string) => token?.text.toLowerCase() === word;

const CONSTANT = /^(\d.*|null|true|false|default|current_\w+|as|date|time|timestamp|interval)$/i;

function nameOf(token: Token, dialect: SqlDialect): string | undefined {
  if (token.kind === "word") return token.text;
  const isName = token.kind === "quoted-name" || (dialect === "trino" && token.text[0] === '"');
  return isQuoted(token) && isName ? nameIn(token.text) : undefined;
}

/** Each dotted name, but for functions, the types of casts, and aliases after AS. */
export function pathsIn(tokens: Token[], dialect: SqlDialect): Path[] {
  const paths: Path[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const [before, first] = [tokens[at - 1], tokens[at]];
    const path: string[] = [];
    for (let token = first; token; token = tokens[at]) {
      const name = nameOf(token, dialect);
      if (name === undefined) break;
      path.push(name);
      if (!is(tokens[at + 1], ".")) break;
      at += 2;
    }
    // A column may be called like a type, whose literal a string follows.
    const isTypeName = /^(date|time|timestamp|interval)$/i.test(first?.text ?? "");
    const isConstant =
      path.length === 1 &&
      CONSTANT.test(first?.text ?? "") &&
      (!isTypeName || tokens[at + 1]?.kind === "string");
    if (path.length && !isConstant && !is(before, "as") && !is(tokens[at + 1], "("))
      paths.push(path);
  }
  return paths;
}

/** The items of each SELECT, the first one's first. */
export function selectListsIn(tokens: Token[]): Token[][][] {
  const lists: Token[][][] = [];
  /** The lists that are being read, each with the depth of its brackets. */
  const open: { items: Token[][]; depth: number }[] = [];
  let depth = 0;
  for (const token of tokens) {
    const list = open.at(-1);
    const isOwn = list?.depth === depth;
    if (isOwn && (is(token, "from") || is(token, ")"))) open.pop();
    else if (isOwn && is(token, ",")) list.items.push([]);
    else if (is(token, "select")) {
      const items = [[]];
      list?.items.at(-1)?.push(token);
      lists.push(items);
      open.push({ items, depth });
    } else list?.items.at(-1)?.push(token);
    if (is(token, "(") || is(token, "[")) depth++;
    else if (is(token, ")") || is(token, "]")) depth--;
  }
  return lists;
}

/** Whether a selected item is `*` or `t.*`. */
export const isStar = (item: Token[]): boolean => is(item.at(-1), "*");

/** The names that may be of tables that a statement reads. */
export const tablesReadIn = (tokens: Token[], dialect: SqlDialect): Path[] =>
  tokens.flatMap((token, at) => {
    if (!["from", "join", "using"].some((word) => is(token, word))) return [];
    let end = at + 2;
    while (is(tokens[end], ".")) end += 2;
    return pathsIn(tokens.slice(at + 1, end), dialect);
  });

export const hasSubquery = (tokens: Token[]): boolean =>
  tokens.some((token) => is(token, "select"));
