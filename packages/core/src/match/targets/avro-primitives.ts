import type { JsonObject } from "../../formats/json.ts";
import { toHex, toSigned } from "../../schema/bytes.ts";
import { hasLiterals, MAX_PRECISION, primitiveOf } from "../../schema/types.ts";
import { normalCell, toCell } from "../../schema/values.ts";
import type { Cell } from "../../shapes/schema.ts";
import { primitive, type TargetType } from "../target.ts";
import { scalarIn } from "./json-text.ts";

export const AVRO_PRIMITIVES = new Map<unknown, TargetType>([
  ...["boolean", "int", "long", "float", "double", "string"].map(
    (type) => [type, primitive(type)] as const,
  ),
  ["bytes", primitive("binary", ["geometry", "geography"])],
]);

function timestampOf(logicalType: string, isAdjusted: unknown): TargetType | undefined {
  const [, local, unit] = /^(local-)?timestamp-(millis|micros|nanos)$/.exec(logicalType) ?? [];
  if (!unit) return undefined;
  const [plain, zoned] =
    unit === "nanos"
      ? (["timestamp_ns", "timestamptz_ns"] as const)
      : (["timestamp", "timestamptz"] as const);
  if (local || isAdjusted === false) return primitive(plain);
  // Avro calls it an instant, but Iceberg Java takes it for local without its own `adjust-to-utc`.
  return primitive(zoned, isAdjusted ? [] : [plain]);
}

/** Undefined if Iceberg lacks the logical type, or if it does not suit the type that it is on. */
export function logicalTypeOf(schema: JsonObject): TargetType | undefined {
  const { type, logicalType, precision, scale = 0, size } = schema;
  switch (`${type} ${logicalType}`) {
    case "int date":
      return primitive("date");
    case "int time-millis":
    case "long time-micros":
      return primitive("time");
    case "string uuid":
      return primitive("uuid", ["string"]);
    case "fixed uuid":
      return size === 16 ? primitive("uuid") : undefined;
    case "record variant":
      return primitive("variant");
    case "bytes decimal":
    case "fixed decimal":
      return Number(precision) <= MAX_PRECISION
        ? primitive(`decimal(${precision}, ${scale})`)
        : undefined;
    default:
      return type === "long" ? timestampOf(`${logicalType}`, schema["adjust-to-utc"]) : undefined;
  }
}

/** Avro spells each byte as the character of that number. */
const bytesOf = (text: string) => Uint8Array.from(text, (unit) => unit.charCodeAt(0));

/** A default in Avro's JSON as a cell, or undefined if Iceberg can have no such default. */
export function avroDefault(json: unknown, type: string, logicalType: unknown): Cell | undefined {
  const given = scalarIn(json);
  if (given === undefined || !hasLiterals(type)) return undefined;
  const of = primitiveOf(type);
  if (["binary", "fixed", "decimal"].includes(of.kind)) {
    if (typeof json !== "string" || /[^\0-\xff]/.test(json)) return undefined;
    const bytes = bytesOf(json);
    return normalCell(type, of.kind === "decimal" ? toCell(of, toSigned(bytes)) : toHex(bytes));
  }
  if (!/^(date|time)/.test(type)) return normalCell(type, given);
  if (!/^-?\d{1,19}$/.test(`${given}`)) return undefined;
  const ticks = BigInt(given) * (`${logicalType}`.endsWith("millis") ? 1000n : 1n);
  return normalCell(type, toCell(of, type === "date" ? Number(ticks) : ticks));
}
