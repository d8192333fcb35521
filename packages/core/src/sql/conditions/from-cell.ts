import { shortestFloat } from "../../schema/floats.ts";
import { hasLiterals } from "../../schema/types.ts";
import type { Located } from "../../schema/walk.ts";
import type { Cell } from "../../shapes/schema.ts";
import { sparkPath, sparkValue } from "../dialects/spark/text.ts";
import { isCode, tokensOf } from "../lexer.ts";

const COMPARISONS = ["=", "<>", "<", "<=", ">", ">="] as const;
const NULL_TESTS = ["IS NULL", "IS NOT NULL"] as const;

export interface CellCondition {
  operator: (typeof COMPARISONS | typeof NULL_TESTS)[number];
  text: string;
}

// Without its suffix the number would be a double, which few floats are equal to.
const constantOf = (type: string, cell: Cell) =>
  type === "float" && typeof cell === "number" && cell !== 0
    ? `${shortestFloat(cell)}F`
    : sparkValue(type, cell);

/** The conditions on a field, with only structs above it, that one of its values suggests. */
export function cellConditions({ field: { type }, path }: Located, cell: Cell): CellCondition[] {
  const name = sparkPath(path);
  const nullTests = NULL_TESTS.map((operator) => ({ operator, text: `${name} ${operator}` }));
  if (cell === null || !hasLiterals(type)) return nullTests;
  const constant = constantOf(type, cell);
  const comparisons = COMPARISONS.slice(0, type === "boolean" ? 2 : undefined).map((operator) => ({
    operator,
    text: `${name} ${operator} ${constant}`,
  }));
  return [...comparisons, ...nullTests];
}

/** A condition that holds where both do. */
export function withCondition(where: string | undefined, added: string): string {
  const code = [...tokensOf(where ?? "")].filter(isCode);
  // Neither a leading WHERE, nor a semicolon or comment at the end, can stand inside a condition.
  if (code[0]?.text.toUpperCase() === "WHERE") code.shift();
  if (code.at(-1)?.text === ";") code.pop();
  const bare = code.length ? where?.slice(code[0]?.start, code.at(-1)?.end) : undefined;
  if (!bare || bare === added) return added;
  let depth = 0;
  const isChoice = code.some(({ text }) => {
    depth += Number(text === "(") - Number(text === ")");
    return depth === 0 && text.toUpperCase() === "OR";
  });
  return `${isChoice ? `(${bare})` : bare} AND ${added}`;
}
