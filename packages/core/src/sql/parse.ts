import { choicesText } from "../problems/choices.ts";
import { LIMITS } from "../problems/limits.ts";
import { BergscopeError, fail, problemOf } from "../problems/problem.ts";
import { type SqlDialect, sqlDialectShape } from "../shapes/change.ts";
import type { ConditionNode, Span, Statement } from "./ast.ts";
import type { Command } from "./commands.ts";
import { DIALECTS } from "./dialects/dialect.ts";
import { cannot, type Obstacle, suggesting } from "./dialects/limits.ts";
import { type ParseFailure, parse, type StartRules } from "./grammar.generated.js";
import { isCode, isQuoted, nameIn, stringIn, tokensOf, unicodeStringIn } from "./lexer.ts";
import { calledOp } from "./procedures.ts";
import { foreignPunctuation } from "./punctuation.ts";
import { placeOf, statementsOf } from "./script.ts";

/** The script with the same offsets, and nothing left in it for the grammar to lex. */
function masked(sql: string, dialect: SqlDialect): string {
  let code = "";
  let [statements, isBetween] = [0, true];
  for (const token of tokensOf(sql, dialect)) {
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

function explain(sql: string, dialect: SqlDialect, { expected, location }: ParseFailure): never {
  const rest = sql.slice(location.start.offset);
  const place = placeOf(sql, location.start.offset);
  const [token] = tokensOf(rest, dialect);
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

/** The words that start a statement in any of the dialects. */
const VERBS = new Set(
  `add alter analyze begin cache call clear comment commit compile create deallocate declare delete deny desc
  describe drop end execute explain grant insert load merge msck prepare refresh remove repair replace reset revoke
  rollback set show start stop truncate uncache unload update use values with`.split(/\s+/),
);

/** Gives each statement the obstacles that lie in it. They are by offset, as a rule may run twice. */
function withObstacles(statements: Statement[], obstacles: Map<number, Obstacle>): Statement[] {
  const left = [...obstacles].sort(([a], [b]) => b - a);
  return statements.map((statement) => {
    const own = left.splice(left.findLastIndex(([offset]) => offset > statement.span.end) + 1);
    return own.length
      ? { ...statement, obstacles: own.reverse().map(([, each]) => each) }
      : statement;
  });
}

function parseFrom<Rule extends keyof StartRules>(
  startRule: Rule,
  sql: string,
  dialect: SqlDialect,
) {
  const code = masked(sql, dialect);
  const foreign = foreignPunctuation(sql, dialect);
  if (foreign[0]) {
    const characters = [...new Set(foreign.map(({ character }) => character))].join(" ");
    fail("sql_punctuation", { ...placeOf(sql, foreign[0].offset), characters });
  }
  const written = ({ start, end }: Span) => sql.slice(start, end);
  const obstacles = new Map<number, Obstacle>();
  try {
    const result = parse(code, {
      startRule,
      dialect,
      written,
      string: (at) => (dialect === "spark" ? stringIn : nameIn)(written(at)),
      unicodeString: (at) => unicodeStringIn(written(at)),
      name: (at) => nameIn(written(at)),
      isVerb: (word) => VERBS.has(word.toLowerCase()),
      needsQuotes: DIALECTS[dialect].needsQuotes,
      beyond(limit, { start }, detail) {
        obstacles.set(start, cannot(limit, detail));
        return true;
      },
      unsupported: (words, at) =>
        fail("sql_unsupported", {
          ...placeOf(sql, at.offset),
          statement: words.replace(/\s+/g, " "),
        }),
    });
    return { result, obstacles };
  } catch (error) {
    if (error instanceof RangeError) fail("type_too_deep", { max: LIMITS.typeDepth });
    if (error instanceof BergscopeError || !(error instanceof Error && "expected" in error))
      throw error;
    return explain(sql, dialect, error as ParseFailure);
  }
}

function parseAs(sql: string, dialect: SqlDialect): Statement[] {
  const { result, obstacles } = parseFrom("Script", sql, dialect);
  return withObstacles(result, obstacles);
}

/** One statement that a review follows without running it, or null if it is none of those. */
export const parseCommand = (sql: string, dialect: SqlDialect): Command | null =>
  parseFrom("Command", sql, dialect).result;

export const parseCondition = (text: string): ConditionNode =>
  parseFrom("WholeCondition", text, "spark").result;

/** Whether a dialect reads the script, or at least up to a later statement that is not run. */
function reads(sql: string, dialect: SqlDialect, failedAt: number): boolean {
  try {
    const statements = parseAs(sql, dialect);
    return statements.every((each) =>
      each.kind === "call" ? calledOp(each) !== "call" : dialect === "spark" || !each.obstacles,
    );
  } catch (error) {
    const { code, params } = problemOf(error);
    return (
      code === "sql_unsupported" &&
      statementsOf(sql, dialect).some(
        ({ next }) => failedAt < next && next <= Number(params.offset),
      )
    );
  }
}

/** Another dialect, in which the script has nothing that its engine would not take. */
export const otherDialectOf = (sql: string, dialect: SqlDialect, failedAt = Infinity) =>
  sqlDialectShape.options.find((each) => each !== dialect && reads(sql, each, failedAt));

export function parseSql(sql: string, dialect: SqlDialect = "spark"): Statement[] {
  try {
    return parseAs(sql, dialect);
  } catch (error) {
    const failure = problemOf(error);
    const other =
      failure.code.startsWith("sql_") &&
      otherDialectOf(sql, dialect, Number(failure.params.offset));
    throw other ? new BergscopeError(suggesting(failure, other)) : error;
  }
}
