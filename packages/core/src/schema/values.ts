import type { Cell, MapCell, StructCell } from "../shapes/schema.ts";
import { fromHex, toHex } from "./bytes.ts";
import { fitsPrecision, formatDecimal, parseDecimal } from "./decimal.ts";
import {
  type Digits,
  formatDate,
  formatTime,
  formatTimestamp,
  parseDate,
  parseTime,
  parseTimestamp,
} from "./temporal.ts";
import { type Primitive, primitiveOf } from "./types.ts";

/**
 * A primitive value as Iceberg defines it: int, float, double and date (days) are numbers; long,
 * time, timestamps (ticks) and decimals (unscaled) are bigints; uuid, fixed and binary are bytes.
 */
export type Value = boolean | number | bigint | string | Uint8Array;

export const isTimestamp = ({ kind }: Primitive): boolean => kind.startsWith("timestamp");
export const digitsOf = ({ kind }: Primitive): Digits => (kind.endsWith("_ns") ? 9 : 6);

export const isStructCell = (cell: Cell | undefined): cell is StructCell =>
  typeof cell === "object" && cell !== null && !Array.isArray(cell);

export const isMapCell = (cell: Cell | undefined): cell is MapCell =>
  isStructCell(cell) && Array.isArray(cell.keys) && Array.isArray(cell.values);

export function toCell(type: Primitive, value: Value): Cell {
  if (value instanceof Uint8Array) {
    const hex = toHex(value);
    return type.kind === "uuid" ? hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-") : hex;
  }
  if (typeof value === "number") {
    if (type.kind === "date") return formatDate(value);
    return Number.isFinite(value) ? value : String(value);
  }
  if (typeof value !== "bigint") return value;
  if (type.kind === "decimal") return formatDecimal(value, type.scale);
  if (type.kind === "time") return formatTime(value, 6);
  if (!isTimestamp(type)) return String(value);
  const zone = type.kind.startsWith("timestamptz") ? "+00:00" : "";
  return formatTimestamp(value, digitsOf(type)) + zone;
}

function inBits(value: bigint | undefined, bits: number): bigint | undefined {
  return value !== undefined && BigInt.asIntN(bits, value) === value ? value : undefined;
}

function exactNumber(cell: number | string, scale: number): bigint | undefined {
  // Beyond 2^53 a JSON number has already lost digits on its way here.
  if (typeof cell === "number" && Math.abs(cell) > Number.MAX_SAFE_INTEGER) return undefined;
  return parseDecimal(String(cell), scale);
}

function floatingNumber(cell: number | string, round: (n: number) => number): number | undefined {
  if (cell === "NaN" || cell === "Infinity" || cell === "-Infinity") return Number(cell);
  if (typeof cell === "string" && !/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(cell)) return;
  const value = round(Number(cell));
  return Number.isFinite(value) ? value : undefined;
}

function fromText(type: Primitive, text: string): Value | undefined {
  if (isTimestamp(type)) return inBits(parseTimestamp(text, digitsOf(type)), 64);
  switch (type.kind) {
    case "string":
      // Half a surrogate pair has no UTF-8 form, and would be stored as U+FFFD.
      return /\p{Surrogate}/u.test(text) ? undefined : text;
    case "date": {
      const days = parseDate(text);
      return days !== undefined && (days | 0) === days ? days : undefined;
    }
    case "time":
      return parseTime(text, 6);
    case "uuid":
      return /^[^-]{8}(-[^-]{4}){3}-[^-]{12}$/.test(text)
        ? fromHex(text.replaceAll("-", ""))
        : undefined;
    case "fixed":
      return text.length === type.length * 2 ? fromHex(text) : undefined;
    case "binary":
      return fromHex(text);
    default:
      return undefined;
  }
}

/** The value that a cell spells, or undefined if the type cannot hold it exactly. */
export function fromCell(type: Primitive, cell: Cell): Value | undefined {
  if (typeof cell === "boolean") return type.kind === "boolean" ? cell : undefined;
  if (typeof cell === "object") return undefined;
  switch (type.kind) {
    case "int": {
      const value = inBits(exactNumber(cell, 0), 32);
      return value === undefined ? undefined : Number(value);
    }
    case "long":
      return inBits(exactNumber(cell, 0), 64);
    case "float":
      return floatingNumber(cell, Math.fround);
    case "double":
      return floatingNumber(cell, Number);
    case "decimal": {
      const value = exactNumber(cell, type.scale);
      return value !== undefined && fitsPrecision(value, type.precision) ? value : undefined;
    }
    default:
      return typeof cell === "string" ? fromText(type, cell) : undefined;
  }
}

/** The one spelling of a cell's value in this type, or undefined if it does not fit. */
export function normalCell(type: string, cell: Cell): Cell | undefined {
  const primitive = primitiveOf(type);
  const value = fromCell(primitive, cell);
  return value === undefined ? undefined : toCell(primitive, value);
}

/** A cell as short text for a message or a label. */
export function cellText(cell: Cell): string {
  if (Object.is(cell, -0)) return "-0.0";
  return typeof cell === "string" ? cell : JSON.stringify(cell);
}
