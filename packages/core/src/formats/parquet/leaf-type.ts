import type { SchemaElement } from "hyparquet";
import { parseFloat16 } from "hyparquet/src/convert.js";
import { fromUtf8, toSigned, viewOf } from "../../schema/bytes.ts";
import { UNSIGNED_LONG } from "../../schema/conversion.ts";
import { ticksPerDay } from "../../schema/temporal.ts";
import type { Value } from "../../schema/values.ts";

/** Turns a physical value into the Iceberg value that it stands for. */
export type Convert = (physical: never) => Value;

const JULIAN_EPOCH_DAY = 2_440_588n;

const asIs: Convert = (physical) => physical;
const fromMillis: Convert = (millis: number | bigint) => BigInt(millis) * 1000n;
const unscaled: Convert = (physical: number | bigint | Uint8Array) =>
  physical instanceof Uint8Array ? toSigned(physical) : BigInt(physical);

/** Spark counts microseconds from Julian day 0 in 64 bits, which wrap around in the far future. */
const fromInt96: Convert = (bytes: Uint8Array) => {
  const [nanos, day] = [viewOf(bytes).getBigInt64(0, true), viewOf(bytes).getInt32(8, true)];
  const micros = (BigInt(day) - JULIAN_EPOCH_DAY) * ticksPerDay(6) + nanos / 1000n;
  return BigInt.asIntN(64, micros) * 1000n + (nanos % 1000n);
};

function temporal({ logical_type: logical, converted_type: converted }: SchemaElement) {
  if (logical?.type === "TIMESTAMP" || logical?.type === "TIME") {
    return { kind: logical.type, unit: logical.unit, utc: logical.isAdjustedToUTC };
  }
  const [kind, unit] = converted?.startsWith("TIME") ? converted.split("_") : [];
  return kind ? { kind, unit, utc: true } : undefined;
}

/**
 * The Iceberg type that a Parquet leaf holds, with Parquet's name for it if Iceberg has no such
 * type. hyparquet's own conversions would round.
 */
export function leafType(
  element: SchemaElement,
): [type: string, convert: Convert, foreign?: string] {
  const { type, logical_type: logical, converted_type: converted } = element;
  const annotation = logical?.type ?? converted;
  const isInteger = type === "INT32" || type === "INT64";
  if (annotation === "DECIMAL") {
    const { precision, scale = 0 } = logical?.type === "DECIMAL" ? logical : element;
    return [`decimal(${precision}, ${scale})`, unscaled];
  }
  const clock = isInteger ? temporal(element) : undefined;
  if (clock?.kind === "TIME") {
    if (clock.unit === "NANOS") return ["time", (nanos: bigint) => nanos / 1000n];
    return ["time", clock.unit === "MILLIS" ? fromMillis : asIs];
  }
  if (clock) {
    const name = clock.utc ? "timestamptz" : "timestamp";
    if (clock.unit === "NANOS") return [`${name}_ns`, asIs];
    return [name, clock.unit === "MILLIS" ? fromMillis : asIs];
  }
  const isUnsigned =
    logical?.type === "INTEGER" ? !logical.isSigned : converted?.startsWith("UINT");
  switch (type) {
    case "INT32": {
      const bits = logical?.type === "INTEGER" ? logical.bitWidth : Number(converted?.slice(5));
      if (isUnsigned && bits === 32) return ["long", (value: number) => BigInt(value >>> 0)];
      return [annotation === "DATE" ? "date" : annotation === "NULL" ? "unknown" : "int", asIs];
    }
    case "INT64":
      return isUnsigned
        ? [UNSIGNED_LONG, (value: bigint) => BigInt.asUintN(64, value), "UINT_64"]
        : ["long", asIs];
    case "INT96":
      return ["timestamptz_ns", fromInt96];
    case "BYTE_ARRAY":
      return ["STRING", "UTF8", "ENUM", "JSON"].includes(annotation ?? "")
        ? ["string", fromUtf8]
        : ["binary", copied];
    case "FIXED_LEN_BYTE_ARRAY":
      if (annotation === "FLOAT16" && element.type_length === 2)
        return ["float", (bytes: Uint8Array) => parseFloat16(bytes) ?? Number.NaN, annotation];
      return [annotation === "UUID" ? "uuid" : `fixed[${element.type_length}]`, copied];
    case undefined:
      throw new Error(`the column ${element.name} has no type`);
    default:
      return [type.toLowerCase(), asIs];
  }
}

// A view would keep its whole page alive for as long as the value is cached.
function copied(bytes: Uint8Array): Uint8Array {
  return new Uint8Array(bytes);
}
