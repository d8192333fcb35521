import { choicesText } from "../problems/choices.ts";
import { LIMITS } from "../problems/limits.ts";
import { BergscopeError, fail } from "../problems/problem.ts";
import type { Span, Statement } from "./ast.ts";
import { type ParseFailure, parse } from "./grammar.generated.js";
import { isCode, isQuoted, nameIn, stringIn, tokensOf } from "./lexer.ts";
import { foreignPunctuation } from "./punctuation.ts";
import { placeOf } from "./script.ts";

/** The script with the same offsets, and nothing left in it for the grammar to lex. */
function masked(sql: string): string {
  let code = "";
  let [statements, isBetween] = [0, true];
  for (const token of tokensOf(sql)) {
    const { text, isClosed } = token;
    if (isCode(token)) {
      if (isBetween && text !== ";" && ++statements > LIMITS.statements)
        fail("script_too_long", { max: LIMITS.statements });
      isBetween = text === ";";
    }
    const quote = text.charAt(0);
    if (!isClosed) code += quote.padEnd(text.length, "?");
    else if (isQuoted(token)) code += quote.padEnd(text.length - 1, "_") + quote;
    else code += isCode(token) ? text : " ".repeat(text.length);
  }
  return code;
}

function explain(sql: string, { expected, location }: ParseFailure): never {
  const rest = sql.slice(location.start.offset);
  const place = placeOf(sql, location.start.offset);
  const [token] = tokensOf(rest);
  if (token && !token.isClosed)
    fail("sql_unclosed", { ...place, opening: token.kind === "comment" ? "/*" : rest.charAt(0) });
  const words = expected.flatMap(({ text, description }) => description ?? text ?? []);
  const list = [...new Set(words)].filter((word) => word !== "<quiet>").join("  ");
  const found = /^([\p{L}\p{N}_]{1,40}|\S)/u.exec(rest)?.[0];
  const params = { ...place, expected: list, choices: choicesText(list) };
  if (found === undefined) return fail("sql_incomplete", params);
  // A control character would be invisible in the message.
  const visible = found.replace(
    /\p{Cc}/u,
    (unit) => `U+${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`,
  );
  return fail("sql_syntax", { ...params, found: visible });
}

export function parseSql(sql: string): Statement[] {
  const code = masked(sql);
  const foreign = foreignPunctuation(sql);
  if (foreign[0]) {
    const characters = [...new Set(foreign.map(({ character }) => character))].join(" ");
    fail("sql_punctuation", { ...placeOf(sql, foreign[0].offset), characters });
  }
  const written = ({ start, end }: Span) => sql.slice(start, end);
  try {
    return parse(code, {
      written,
      string: (at) => stringIn(written(at)),
      name: (at) => nameIn(written(at)),
      unsupported: (words, at) =>
        fail("sql_unsupported", {
          ...placeOf(sql, at.offset),
          statement: words.replace(/\s+/g, " "),
        }),
    });
  } catch (error) {
    if (error instanceof RangeError) fail("type_too_deep", { max: LIMITS.typeDepth });
    if (error instanceof BergscopeError || !(error instanceof Error && "expected" in error))
      throw error;
    return explain(sql, error as ParseFailure);
  }
}
