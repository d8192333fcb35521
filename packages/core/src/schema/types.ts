import type { Type } from "../shapes/schema.ts";
import { childrenOf, isPrimitive } from "./walk.ts";

const PLAIN_KINDS = [
  "boolean",
  "int",
  "long",
  "float",
  "double",
  "date",
  "time",
  "timestamp",
  "timestamptz",
  "timestamp_ns",
  "timestamptz_ns",
  "string",
  "uuid",
  "binary",
  "unknown",
  "variant",
] as const;

export type Primitive =
  | { kind: (typeof PLAIN_KINDS)[number] | "geometry" | "geography" | "unrecognized" }
  | { kind: "decimal"; precision: number; scale: number }
  | { kind: "fixed"; length: number };

export const MAX_PRECISION = 38;

const PLAIN_TYPES = new Map<string, Primitive>(PLAIN_KINDS.map((kind) => [kind, { kind }]));

export function primitiveOf(type: string): Primitive {
  const text = type.trim().toLowerCase();
  const plain = PLAIN_TYPES.get(text);
  if (plain) return plain;
  const decimal = /^decimal\(\s*(\d+)\s*,\s*(\d+)\s*\)$/.exec(text);
  if (decimal) return { kind: "decimal", precision: Number(decimal[1]), scale: Number(decimal[2]) };
  const fixed = /^fixed\[\s*(\d+)\s*\]$/.exec(text);
  if (fixed) return { kind: "fixed", length: Number(fixed[1]) };
  if (/^geometry\s*(\([^)]*\))?$/.test(text)) return { kind: "geometry" };
  if (/^geography\s*(\([^)]*\))?$/.test(text)) return { kind: "geography" };
  return { kind: "unrecognized" };
}

/** The spelling that Iceberg Java writes, so that equal types are equal strings. */
export function canonicalType(type: string): string {
  const primitive = primitiveOf(type);
  switch (primitive.kind) {
    case "decimal":
      return `decimal(${primitive.precision}, ${primitive.scale})`;
    case "fixed":
      return `fixed[${primitive.length}]`;
    case "geometry":
    case "geography":
    case "unrecognized":
      return type;
    default:
      return primitive.kind;
  }
}

const V3_KINDS = ["timestamp_ns", "timestamptz_ns", "unknown", "variant", "geometry", "geography"];

export const needsFormatV3 = (type: string): boolean => V3_KINDS.includes(primitiveOf(type).kind);

/** Whether the type's values can be written down: as a default, a bound or a literal. */
export const hasLiterals = (type: Type): type is string =>
  isPrimitive(type) &&
  !["unknown", "variant", "geometry", "geography", "unrecognized"].includes(primitiveOf(type).kind);

/** The promotions that Iceberg Java commits. */
export function canWiden(from: string, to: string): boolean {
  const [narrow, wide] = [primitiveOf(from), primitiveOf(to)];
  if (narrow.kind === "decimal" && wide.kind === "decimal") {
    return narrow.scale === wide.scale && narrow.precision < wide.precision;
  }
  return (
    (narrow.kind === "int" && wide.kind === "long") ||
    (narrow.kind === "float" && wide.kind === "double")
  );
}

/** The promotions that a table may have undergone: format v3 allows more than Java commits. */
export function isPromotion(from: string, to: string): boolean {
  if (from === to || from === "unknown") return from !== to;
  return canWiden(from, to) || (from === "date" && (to === "timestamp" || to === "timestamp_ns"));
}

/** `long`, or just `struct`, `list` or `map`. */
export const typeLabel = (type: Type): string => (isPrimitive(type) ? type : type.type);

/** The whole type on one line: `map<string, struct<a: int>>`. */
export function typeText(type: Type): string {
  if (isPrimitive(type)) return type;
  const parts = childrenOf(type).map((child) =>
    type.type === "struct" ? `${child.name}: ${typeText(child.type)}` : typeText(child.type),
  );
  return `${type.type}<${parts.join(", ")}>`;
}

/** Whether Bergscope can store values of this type. Other columns are left out, and read NULL. */
export function isWritable(type: Type): boolean {
  if (isPrimitive(type)) return hasLiterals(type);
  const writable = childrenOf(type).map((child) => isWritable(child.type));
  return type.type === "struct" ? writable.includes(true) : !writable.includes(false);
}
