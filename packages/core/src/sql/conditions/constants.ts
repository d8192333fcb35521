import type { Key } from "../../expressions/intervals.ts";
import { keyOf } from "../../expressions/predicate.ts";
import { isFloating } from "../../expressions/prune.ts";
import { fromHex, toUtf8 } from "../../schema/bytes.ts";
import { floorDivide, parseTime, parseTimestamp, ticksPerDay } from "../../schema/temporal.ts";
import { type Primitive, primitiveOf } from "../../schema/types.ts";
import { cellText, digitsOf, fromCell, isTimestamp } from "../../schema/values.ts";
import type { ValueNode } from "../ast.ts";
import { primitiveFrom } from "../types.ts";
import { cellFrom, literalOf, ZONE } from "../values.ts";

/** A constant among a type's values. If it is not exact, it lies between `key` and the next value. */
export interface Constant {
  key: Key;
  isExact: boolean;
}

const exactly = (key: Key | undefined) => (key === undefined ? undefined : { key, isExact: true });

const divided = (value: bigint | undefined, by: bigint) =>
  value === undefined ? undefined : { key: floorDivide(value, by), isExact: value % by === 0n };

function inScale(text: string, scale: number): Constant | undefined {
  const match = /^([+-]?(?=\.?\d)\d*)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i.exec(text);
  if (!match) return undefined;
  const [, whole = "", fraction = "", exponent = 0] = match;
  const shift = BigInt(scale - fraction.length + Number(exponent));
  const digits = BigInt(whole + fraction);
  return shift < 0 ? divided(digits, 10n ** -shift) : exactly(digits * 10n ** shift);
}

function floating(text: string): number | undefined {
  if (/^nan$/i.test(text)) return Number.NaN;
  if (/^[+-]?inf(inity)?$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  return inScale(text, 0) && Number(text);
}

/** As in Spark: a year or month means its start, and text is cut to a date or loses its zone to fit. */
function inTime(node: ValueNode & { text: string }, type: Primitive): Constant | undefined {
  const name =
    node.kind === "typed"
      ? node.name
      : type.kind === "timestamp" || type.kind === "timestamp_ns"
        ? "timestamp_ntz"
        : type.kind;
  const whole = node.text
    .trim()
    .replace(/^\d{4}$/, "$&-01")
    .replace(/^\d{4}-\d\d?$/, "$&-01")
    .replace(/[ T]\d\d?$/, "$&:00");
  const local = name === "timestamp_ntz" || name === "date" ? whole.replace(ZONE, "$1") : whole;
  const given = parseTimestamp(local, 9);
  const day = ticksPerDay(9);
  const nanos = given !== undefined && name === "date" ? floorDivide(given, day) * day : given;
  return divided(nanos, type.kind === "date" ? day : digitsOf(type) === 9 ? 1n : 1000n);
}

/** Null for NULL, and undefined if the constant cannot be compared with this type. */
export function constantIn(
  node: ValueNode,
  type: string,
  now: number,
): Constant | null | undefined {
  const primitive = primitiveOf(type);
  const { kind } = primitive;
  if (node.kind === "null") return null;
  if (node.kind === "cast") {
    if (node.type.kind !== "primitive") return undefined;
    const cast = primitiveFrom(node.type);
    const cell = cellFrom(node.value, cast, { path: ["CAST"], now });
    if (cell === null) return null;
    const isTime = cast === "date" || isTimestamp(primitiveOf(cast));
    const literal: ValueNode = isTime
      ? { kind: "typed", name: "timestamp", text: cellText(cell) }
      : literalOf(cast, cell);
    return constantIn(literal, type, now);
  }
  if (node.kind === "now" || node.kind === "today") {
    const name = node.kind === "now" ? "timestamp" : "date";
    return constantIn({ kind: "typed", name, text: new Date(now).toISOString() }, type, now);
  }
  const isBytes = kind === "binary" || kind === "fixed";
  if (node.kind === "boolean") return kind === "boolean" ? exactly(Number(node.value)) : undefined;
  if (node.kind === "bytes")
    return isBytes
      ? exactly(fromHex(node.hex.padStart(Math.ceil(node.hex.length / 2) * 2, "0")))
      : undefined;
  if (!("text" in node)) return undefined;
  const text = node.text.trim();
  if (node.kind !== "typed") {
    if (isFloating(kind)) return exactly(floating(text));
    if (kind === "int" || kind === "long") return inScale(text, 0);
    if (primitive.kind === "decimal") return inScale(text, primitive.scale);
  }
  if (node.kind === "number") return undefined;
  if (kind === "date" || isTimestamp(primitive)) return inTime(node, primitive);
  if (kind === "time") return divided(parseTime(text, 9), 1000n);
  if (node.kind === "typed") return undefined;
  if (kind === "string" || isBytes) return exactly(toUtf8(node.text));
  const value = fromCell(
    primitive,
    kind === "boolean" && /^(true|false)$/i.test(text) ? /^t/i.test(text) : text,
  );
  return exactly(value === undefined ? undefined : keyOf(value));
}

/** The type that two constants are compared in. */
export function typeOfConstant(node: ValueNode): string {
  if (node.kind === "cast" && node.type.kind === "primitive") return primitiveFrom(node.type);
  if (node.kind === "number") return "decimal(76, 38)";
  if (node.kind === "boolean" || node.kind === "null") return "boolean";
  return node.kind === "text" ? "string" : node.kind === "bytes" ? "binary" : "timestamptz_ns";
}
