import type { SchemaElement } from "hyparquet";
import { fromUtf8, toSigned } from "../../schema/bytes.ts";
import { ticksPerDay } from "../../schema/temporal.ts";
import type { Value } from "../../schema/values.ts";

/** Turns a physical value into the Iceberg value that it stands for. */
export type Convert = (physical: never) => Value;

const JULIAN_EPOCH_DAY = 2_440_588n;

const asIs: Convert = (physical) => physical;
const fromMillis: Convert = (millis: number | bigint) => BigInt(millis) * 1000n;
const unscaled: Convert = (physical: number | bigint | Uint8Array) =>
  physical instanceof Uint8Array ? toSigned(physical) : BigInt(physical);
const fromInt96: Convert = (packed: bigint) =>
  ((packed >> 64n) - JULIAN_EPOCH_DAY) * ticksPerDay(9) + BigInt.asUintN(64, packed);

function temporal({ logical_type: logical, converted_type: converted }: SchemaElement) {
  if (logical?.type === "TIMESTAMP" || logical?.type === "TIME") {
    return { kind: logical.type, unit: logical.unit, utc: logical.isAdjustedToUTC };
  }
  const [kind, unit] = converted?.startsWith("TIME") ? converted.split("_") : [];
  return kind ? { kind, unit, utc: true } : undefined;
}

/** The Iceberg type that a Parquet leaf holds. hyparquet's own conversions would round. */
export function leafType(element: SchemaElement): [type: string, convert: Convert] {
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
        ? ["decimal(20, 0)", (value: bigint) => BigInt.asUintN(64, value)]
        : ["long", asIs];
    case "INT96":
      return ["timestamptz_ns", fromInt96];
    case "BYTE_ARRAY":
      return ["STRING", "UTF8", "ENUM", "JSON"].includes(annotation ?? "")
        ? ["string", fromUtf8]
        : ["binary", copied];
    case "FIXED_LEN_BYTE_ARRAY":
      return [annotation === "UUID" ? "uuid" : `fixed[${element.type_length}]`, copied];
    case undefined:
      throw new Error(`the column ${element.name} has no type`);
    default:
      return [type.toLowerCase(), asIs];
  }
}

// A view would keep its whole page alive for as long as the value is cached.
function copied(bytes: Uint8Array): Uint8Array {
  return Uint8Array.from(bytes);
}
