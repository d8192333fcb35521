import { LIMITS } from "../problems/limits.ts";
import { BergscopeError, fail } from "../problems/problem.ts";
import type { Statement } from "./ast.ts";
import { type ParseFailure, parse } from "./grammar.generated.js";
import { foreignPunctuation } from "./punctuation.ts";

/** Lines and columns count from 1. */
function placeOf(sql: string, offset: number) {
  const lines = sql
    .slice(0, offset)
    .replace(/^\uFEFF/, "")
    .split(/\r\n|\r|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, offset };
}

function explain(sql: string, { expected, location }: ParseFailure): never {
  const rest = sql.slice(location.start.offset);
  const place = placeOf(sql, location.start.offset);
  if (/^(?:'(?:[^'\\]|\\[\s\S])*|"[^"]*|`[^`]*|\/\*(?:(?!\*\/)[\s\S])*)$/.test(rest)) {
    fail("sql_unclosed", { ...place, opening: rest.startsWith("/") ? "/*" : rest.charAt(0) });
  }
  const words = expected.flatMap(({ text, description }) => description ?? text ?? []);
  const list = [...new Set(words)].filter((word) => word !== "<quiet>").join("  ");
  const found = /^([\p{L}\p{N}_]{1,40}|\S)/u.exec(rest)?.[0];
  if (found === undefined) return fail("sql_incomplete", { ...place, expected: list });
  // A control character would be invisible in the message.
  const visible = found.replace(
    /\p{Cc}/u,
    (unit) => `U+${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`,
  );
  return fail("sql_syntax", { ...place, expected: list, found: visible });
}

export function parseSql(sql: string): Statement[] {
  const foreign = foreignPunctuation(sql);
  if (foreign[0]) {
    const characters = [...new Set(foreign.map(({ character }) => character))].join(" ");
    fail("sql_punctuation", { ...placeOf(sql, foreign[0].offset), characters });
  }
  try {
    return parse(sql, {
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
