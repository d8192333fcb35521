import { compareBytes, fromSigned, fromUtf8, toSigned, toUtf8, viewOf } from "../schema/bytes.ts";
import { conversion } from "../schema/conversion.ts";
import { hasLiterals, primitiveOf } from "../schema/types.ts";
import { isTimestamp, type Value } from "../schema/values.ts";

/** A value in Iceberg's single-value binary form. */
export function encodeBound(type: string, value: Value): Uint8Array {
  if (value instanceof Uint8Array) return value;
  if (typeof value === "string") return toUtf8(value);
  if (typeof value === "boolean") return Uint8Array.of(Number(value));
  const { kind } = primitiveOf(type);
  if (typeof value === "bigint" && kind === "decimal") return fromSigned(value);
  const bytes = new Uint8Array(typeof value === "bigint" || kind === "double" ? 8 : 4);
  if (typeof value === "bigint") viewOf(bytes).setBigInt64(0, value, true);
  else if (kind === "double") viewOf(bytes).setFloat64(0, value, true);
  else if (kind === "float") viewOf(bytes).setFloat32(0, value, true);
  else viewOf(bytes).setInt32(0, value, true);
  return bytes;
}

/** The type that a bound was written as: widening a column leaves its old bounds alone. */
export function boundType(type: string, bytes: Uint8Array): string {
  if (type === "int" || type === "long") return bytes.length === 4 ? "int" : "long";
  if (type === "float" || type === "double") return bytes.length === 4 ? "float" : "double";
  return isTimestamp(primitiveOf(type)) && bytes.length === 4 ? "date" : type;
}

function decodeAs(type: string, bytes: Uint8Array): Value | undefined {
  const primitive = primitiveOf(type);
  const view = viewOf(bytes);
  if (isTimestamp(primitive) || type === "long" || type === "time") {
    return bytes.length === 8 ? view.getBigInt64(0, true) : undefined;
  }
  switch (primitive.kind) {
    case "int":
    case "date":
      return bytes.length === 4 ? view.getInt32(0, true) : undefined;
    case "float":
      return view.getFloat32(0, true);
    case "double":
      return bytes.length === 8 ? view.getFloat64(0, true) : undefined;
    case "boolean":
      return bytes[0] !== 0;
    case "decimal":
      return toSigned(bytes);
    case "string":
      return fromUtf8(bytes);
    default:
      return hasLiterals(type) ? bytes : undefined;
  }
}

/** A bound as a value of the column's type, or undefined if it is none. */
export function decodeBound(type: string, bytes: Uint8Array): Value | undefined {
  const stored = boundType(type, bytes);
  const value = decodeAs(stored, bytes);
  return value === undefined ? undefined : (conversion(stored, type)?.(value) ?? undefined);
}

export function compareValues(left: Value, right: Value): number {
  if (typeof left === "string" && typeof right === "string") {
    return compareBytes(toUtf8(left), toUtf8(right));
  }
  if (left instanceof Uint8Array && right instanceof Uint8Array) return compareBytes(left, right);
  return (
    Number(left > right) - Number(left < right) ||
    Number(Object.is(right, -0)) - Number(Object.is(left, -0))
  );
}

/** Counts nulls and NaNs, and finds the least and greatest of the other values. */
export function summarize(values: readonly (Value | null)[]) {
  const ordered = values.filter((value): value is Value => value !== null && !Number.isNaN(value));
  const extreme = (sign: number) =>
    ordered.reduce<Value | undefined>(
      (best, value) => (best === undefined || compareValues(value, best) * sign > 0 ? value : best),
      undefined,
    );
  const nulls = values.filter((value) => value === null).length;
  return {
    nulls,
    nans: values.length - nulls - ordered.length,
    least: extreme(-1),
    greatest: extreme(1),
  };
}
