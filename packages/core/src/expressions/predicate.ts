import { fromUtf8, toUtf8 } from "../schema/bytes.ts";
import { primitiveOf } from "../schema/types.ts";
import { fromCell, toCell, type Value } from "../schema/values.ts";
import type { Located } from "../schema/walk.ts";
import type { Cell, Field } from "../shapes/schema.ts";
import { contains, type Intervals, type Key } from "./intervals.ts";

/** A row's cells, in the order of a filter's `columns`. */
export type FilterRow = Cell[];

/** A condition on one value, and the values for which it is true. */
export interface Term {
  kind: "term";
  /** As it was written, with any NOT before it. */
  text: string;
  /** The field whose statistics speak of the value. None for an item of a list or map. */
  field: Located | undefined;
  type: string;
  cellOf(row: FilterRow): Cell;
  acceptsNull: boolean;
  intervals: Intervals;
  /** A further test of a string, which the intervals only narrow down. */
  accepts?(text: string): boolean;
}

/** NOT is pushed into the terms, so a row either matches or does not: nothing is unknown. */
export type Predicate =
  | Term
  | { kind: "and" | "or"; operands: Predicate[] }
  /** One of which statistics tell nothing. */
  | { kind: "opaque"; test(row: FilterRow): boolean };

export interface Filter {
  predicate: Predicate;
  /** The top-level columns that it reads. */
  columns: Field[];
}

export const ALWAYS: Predicate = { kind: "and", operands: [] };
export const NO_FILTER: Filter = { predicate: ALWAYS, columns: [] };
export const NEVER: Predicate = { kind: "or", operands: [] };

export function keyOf(value: Value): Key {
  if (typeof value === "string") return toUtf8(value);
  return typeof value === "boolean" ? Number(value) : value;
}

export function keyReader(type: string): (cell: Cell) => Key {
  const primitive = primitiveOf(type);
  if (primitive.kind === "long") return (cell) => BigInt(cell as string);
  if (["int", "float", "double", "boolean"].includes(primitive.kind)) return Number;
  if (primitive.kind === "string") return (cell) => toUtf8(cell as string);
  // A stored decimal may have more digits than its type allows.
  const widest = primitive.kind === "decimal" ? { ...primitive, precision: 80 } : primitive;
  return (cell) => keyOf(fromCell(widest, cell) ?? 0);
}

export function cellOfKey(type: string, key: Key): Cell {
  const primitive = primitiveOf(type);
  if (primitive.kind === "string") return fromUtf8(key as Uint8Array);
  return primitive.kind === "boolean" ? Boolean(key) : toCell(primitive, key);
}

export const termsOf = (predicate: Predicate): Term[] =>
  "operands" in predicate
    ? predicate.operands.flatMap(termsOf)
    : predicate.kind === "term"
      ? [predicate]
      : [];

export function cellTest({ type, acceptsNull, intervals, accepts }: Term): (cell: Cell) => boolean {
  const keyIn = keyReader(type);
  const [first] = intervals;
  // IS NULL takes any type, also one whose values have no order.
  const always = first && (first.low ?? first.high) ? undefined : first !== undefined;
  return (cell) =>
    cell === null
      ? acceptsNull
      : (always ?? contains(intervals, keyIn(cell))) && (accepts?.(cell as string) ?? true);
}

export function rowTest(predicate: Predicate): (row: FilterRow) => boolean {
  if (predicate.kind === "opaque") return predicate.test;
  if (predicate.kind === "term") {
    const test = cellTest(predicate);
    return (row) => test(predicate.cellOf(row));
  }
  const tests = predicate.operands.map(rowTest);
  return predicate.kind === "and"
    ? (row) => tests.every((test) => test(row))
    : (row) => tests.some((test) => test(row));
}
