import { murmur32 } from "../formats/hash.ts";
import { civilDate, floorDivide, ticksPerDay, ticksPerSecond } from "../schema/temporal.ts";
import { hasLiterals, type Primitive, primitiveOf } from "../schema/types.ts";
import { digitsOf, isTimestamp, type Value } from "../schema/values.ts";
import { encodeBound } from "./bounds.ts";

export interface Transform {
  resultType: string;
  apply(value: Value): Value | null;
}

function bucket(count: number, type: string): Transform | undefined {
  if (["boolean", "float", "double"].includes(type)) return undefined;
  const hashed = (value: Value) => {
    // So that widening int to long, or microseconds to nanoseconds, keeps every bucket.
    if (typeof value === "number") return encodeBound("long", BigInt(value));
    return encodeBound(type, type.endsWith("_ns") ? floorDivide(value as bigint, 1000n) : value);
  };
  return { resultType: "int", apply: (value) => (murmur32(hashed(value)) & 0x7fffffff) % count };
}

function truncate(width: number, type: string): Transform | undefined {
  const floor = (value: bigint) => floorDivide(value, BigInt(width)) * BigInt(width);
  const byKind: Partial<Record<Primitive["kind"], (value: never) => Value>> = {
    int: (value: number) => Number(BigInt.asIntN(32, floor(BigInt(value)))),
    long: (value: bigint) => BigInt.asIntN(64, floor(value)),
    decimal: floor,
    string: (value: string) => [...value].slice(0, width).join(""),
    binary: (value: Uint8Array) => value.subarray(0, width),
  };
  const apply = byKind[primitiveOf(type).kind];
  return apply && { resultType: type, apply: (value) => apply(value as never) };
}

function calendar(unit: string, type: Primitive): Transform | undefined {
  if (!isTimestamp(type) && (type.kind !== "date" || unit === "hour")) return undefined;
  const count = (value: Value, ticks: bigint) => Number(floorDivide(value as bigint, ticks));
  const days = (value: Value) =>
    typeof value === "number" ? value : count(value, ticksPerDay(digitsOf(type)));
  if (unit === "day") return { resultType: "date", apply: days };
  const apply = (value: Value) => {
    if (unit === "hour") return count(value, 3600n * ticksPerSecond(digitsOf(type))) | 0;
    const { year, month } = civilDate(days(value));
    return unit === "year" ? year - 1970 : (year - 1970) * 12 + month - 1;
  };
  return { resultType: "int", apply };
}

/** A partition transform for a source of this type, or undefined if there is no such thing. */
export function transformOf(name: string, type: string): Transform | undefined {
  if (name === "void") return { resultType: type, apply: () => null };
  if (!hasLiterals(type)) return undefined;
  if (name === "identity") return { resultType: type, apply: (value) => value };
  if (["year", "month", "day", "hour"].includes(name)) return calendar(name, primitiveOf(type));
  const [, kind, digits] = /^(bucket|truncate)\[(\d+)\]$/.exec(name) ?? [];
  const argument = Number(digits);
  if (!(argument > 0 && argument < 2 ** 31)) return undefined;
  return kind === "bucket" ? bucket(argument, type) : truncate(argument, type);
}
