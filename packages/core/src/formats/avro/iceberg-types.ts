import { fromSigned } from "../../schema/bytes.ts";
import { decimalBytes } from "../../schema/decimal.ts";
import { primitiveOf } from "../../schema/types.ts";
import { digitsOf, isTimestamp, type Value } from "../../schema/values.ts";
import { asBuffer } from "./codec.ts";

/** A legal Avro name, escaped as Iceberg Java does, also in its Parquet files: `a.b` is `a_x2Eb`. */
export function avroName(name: string, letters = /[A-Za-z\d_]/): string {
  const escaped = name.replace(/./gs, (unit) =>
    letters.test(unit) ? unit : `_x${unit.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return /^\d/.test(escaped) ? `_${escaped}` : escaped;
}

/** The Avro schema of an Iceberg primitive. `id` keeps the names of fixed types apart. */
export function avroPrimitive(type: string, id: number): unknown {
  const primitive = primitiveOf(type);
  const fixed = (size: number) => ({ type: "fixed", name: `fixed_${id}`, size });
  if (isTimestamp(primitive)) {
    const logicalType = digitsOf(primitive) === 9 ? "timestamp-nanos" : "timestamp-micros";
    return { type: "long", logicalType, "adjust-to-utc": type.startsWith("timestamptz") };
  }
  switch (primitive.kind) {
    case "date":
      return { type: "int", logicalType: "date" };
    case "time":
      return { type: "long", logicalType: "time-micros" };
    case "uuid":
      return { ...fixed(16), logicalType: "uuid" };
    case "fixed":
      return fixed(primitive.length);
    case "binary":
      return "bytes";
    case "decimal": {
      const { precision, scale } = primitive;
      return { ...fixed(decimalBytes(precision)), logicalType: "decimal", precision, scale };
    }
    default:
      return type;
  }
}

/** A value as avsc writes it under `avroPrimitive(type)`. */
export function avroValue(type: string, value: Value | null): unknown {
  const primitive = primitiveOf(type);
  if (typeof value === "bigint" && primitive.kind === "decimal") {
    return asBuffer(fromSigned(value, decimalBytes(primitive.precision)));
  }
  return value instanceof Uint8Array ? asBuffer(value) : value;
}
