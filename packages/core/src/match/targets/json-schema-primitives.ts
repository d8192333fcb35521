import { ExactNumber, type JsonObject } from "../../formats/json.ts";
import { normalCell } from "../../schema/values.ts";
import type { Cell } from "../../shapes/schema.ts";
import { primitive, type TargetType } from "../target.ts";
import { scalarIn } from "./json-text.ts";

/** JSON has few types, so each stands for several of Iceberg's. */

const TIMESTAMPS = ["timestamp", "timestamptz", "timestamp_ns", "timestamptz_ns"] as const;

const ANY_STRING = primitive("string", [
  "uuid",
  "date",
  "time",
  ...TIMESTAMPS,
  "binary",
  "fixed",
  "decimal",
]);
const BYTES = primitive("binary", ["fixed", "string"]);

/** By type and `format`, with those that OpenAPI adds. */
const FORMATS = new Map(
  Object.entries({
    "string date": primitive("date", ["string"]),
    "string time": primitive("time", ["string"]),
    "string date-time": primitive("timestamptz", [...TIMESTAMPS, "string"]),
    "string uuid": primitive("uuid", ["string"]),
    "string byte": BYTES,
    "string binary": BYTES,
    "integer int32": primitive("int"),
    "integer int64": primitive("long"),
    "number float": primitive("float"),
    "number double": primitive("double"),
  }),
);

export const isKnownFormat = (type: string, format: unknown) => FORMATS.has(`${type} ${format}`);

const exceedsInt = (bound: unknown) =>
  (typeof bound === "number" || bound instanceof ExactNumber) &&
  (Number(`${bound}`) >= 2 ** 31 || Number(`${bound}`) < -(2 ** 31));

export function jsonPrimitive(type: string, schema: JsonObject): TargetType | undefined {
  const formatted = FORMATS.get(`${type} ${schema.format}`);
  if (formatted) return formatted;
  switch (type) {
    case "boolean":
      return primitive("boolean");
    case "integer":
      return primitive("long", [schema.minimum, schema.maximum].some(exceedsInt) ? [] : ["int"]);
    case "number":
      return primitive("double", ["float", "decimal"]);
    case "string":
      return schema.contentEncoding === "base64" ? BYTES : ANY_STRING;
    default:
      return undefined;
  }
}

/** The type of a value of `enum` or `const`. */
export function jsonTypeOf(value: unknown): string {
  if (typeof value === "number" || value instanceof ExactNumber)
    return /^-?\d+$/.test(`${value}`) ? "integer" : "number";
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

/** A default as a cell, or undefined if Iceberg can have no such default. */
export function jsonDefault(json: unknown, type: string): Cell | undefined {
  if (json === null) return null;
  const given = scalarIn(json);
  // Bytes are in base64 here, and would be misread as hex.
  return given === undefined || type === "binary" ? undefined : normalCell(type, given);
}
