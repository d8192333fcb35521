import {
  compareKeys,
  complementOf,
  type Intervals,
  type Key,
  pointsOf,
} from "../../expressions/intervals.ts";
import { type FilterRow, keyReader } from "../../expressions/predicate.ts";
import { isFloating } from "../../expressions/prune.ts";
import { fail } from "../../problems/problem.ts";
import { ticksPerDay } from "../../schema/temporal.ts";
import { hasLiterals, primitiveOf } from "../../schema/types.ts";
import { digitsOf, isTimestamp } from "../../schema/values.ts";
import type { Comparator } from "../ast.ts";
import type { Constant } from "./constants.ts";
import type { Operand } from "./operands.ts";

/** The operator that holds once the two sides change places. */
export const MIRRORED = {
  "=": "=",
  "!=": "!=",
  "<": ">",
  "<=": ">=",
  ">": "<",
  ">=": "<=",
} as const;

/** The values that stand to a constant as the operator says. */
export function intervalsOf(operator: Comparator, { key, isExact }: Constant): Intervals {
  const equal = pointsOf(isExact ? [key] : []);
  const atMost = [{ high: { key, isOpen: false } }];
  const below = isExact ? [{ high: { key, isOpen: true } }] : atMost;
  const by = { "=": equal, "<": below, "<=": atMost };
  return operator === "!="
    ? complementOf(equal)
    : operator === ">"
      ? complementOf(atMost)
      : operator === ">="
        ? complementOf(below)
        : by[operator];
}

/** The types that compare with each other, and what makes a whole number of one's keys comparable. */
function familyOf(type: string): { family: string; factor?: bigint } {
  const primitive = primitiveOf(type);
  const { kind } = primitive;
  if (primitive.kind === "decimal")
    return { family: "number", factor: 10n ** BigInt(38 - primitive.scale) };
  if (kind === "int" || kind === "long") return { family: "number", factor: 10n ** 38n };
  if (isFloating(kind)) return { family: "number" };
  if (kind === "date") return { family: "time point", factor: ticksPerDay(9) };
  if (isTimestamp(primitive))
    return { family: "time point", factor: digitsOf(primitive) === 9 ? 1n : 1000n };
  return { family: kind === "fixed" ? "binary" : kind };
}

/** The order of two values of a row, or null if either is NULL. */
export function rowOrder(left: Operand, right: Operand): (row: FilterRow) => number | null {
  const types = [left.type, right.type];
  const isComparable =
    types.every((type) => hasLiterals(type)) &&
    familyOf(left.type).family === familyOf(right.type).family;
  if (!isComparable)
    fail("columns_incomparable", {
      column: left.label,
      type: left.type,
      other: right.label,
      otherType: right.type,
    });
  const reader = ({ type, cellOf }: Operand) => {
    const [keyIn, { factor }] = [keyReader(type), familyOf(type)];
    return (row: FilterRow): Key | null => {
      const cell = cellOf(row);
      if (cell === null) return null;
      if (types.some(isFloating)) return Number(cell);
      return factor ? BigInt(keyIn(cell) as bigint) * factor : keyIn(cell);
    };
  };
  const [one, other] = [reader(left), reader(right)];
  return (row) => {
    const [a, b] = [one(row), other(row)];
    return a === null || b === null ? null : compareKeys(a, b);
  };
}
