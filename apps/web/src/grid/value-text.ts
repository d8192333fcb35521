import { primitiveOf, shortestFloat } from "@bergscope/core/pure";
import type { Cell } from "@bergscope/core/shapes";

function floatingText(value: number, isFloat: boolean): string {
  if (Object.is(value, -0)) return "-0.0";
  const text = String(isFloat ? shortestFloat(value) : value);
  return /^-?\d+$/.test(text) ? `${text}.0` : text;
}

const INVISIBLE = /[\p{Cc}\p{Bidi_Control}\u200b\u2028\u2029\ufeff]/gu;

const quote = (text: string) =>
  JSON.stringify(text).replace(
    INVISIBLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** Whether the bare text could be taken for something else, or hides part of itself. */
const misleads = (text: string) =>
  /^$|^null$|^["\s]|\s$/i.test(text) || text.search(INVISIBLE) >= 0;

const withoutZeroFraction = (text: string) =>
  text.replace(/\.(\d*?)0*(?=$|[+-])/, (_, kept) => (kept ? `.${kept}` : ""));

/** A primitive's exact value. Strings are quoted where they would mislead, or always if `quoted`. */
export function primitiveText(cell: Cell, type: string, quoted = false): string {
  if (cell === null) return "NULL";
  const { kind } = primitiveOf(type);
  if (typeof cell === "number" && (kind === "float" || kind === "double"))
    return floatingText(cell, kind === "float");
  if (typeof cell !== "string") return JSON.stringify(cell);
  if (kind === "string") return quoted || misleads(cell) ? quote(cell) : cell;
  if (kind.startsWith("time")) return withoutZeroFraction(cell).replace("T", " ");
  return ["binary", "fixed", "geometry", "geography"].includes(kind) ? `0x${cell}` : cell;
}
