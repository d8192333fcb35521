import { canWiden, needsFormatV3, primitiveOf } from "@bergscope/core/pure";
import type { Cell, Type } from "@bergscope/core/shapes";

const COMMON = ["string", "int", "long", "float", "double", "decimal(10, 2)", "boolean", "date"];
const TIMES = ["timestamptz", "timestamp"];
const RARE = `time uuid binary fixed[16] timestamptz_ns timestamp_ns variant geometry geography
  unknown`.split(/\s+/);

/** The primitive types that a new column can have. */
export const primitivesFor = (formatVersion: number): string[] =>
  [...COMMON, ...TIMES, ...RARE].filter((type) => formatVersion >= 3 || !needsFormatV3(type));

export interface TypeChoice {
  type: string;
  obstacle?: "narrower" | "scale" | "incompatible";
}

/** What a committed column's type menu lists: the legal types first. */
export function typeChoices(from: string): TypeChoice[] {
  const own = primitiveOf(from);
  const decimals =
    own.kind === "decimal"
      ? [
          ...[own.precision + 2, 18, 28, 38, own.precision - 1]
            .filter((precision) => precision >= Math.max(own.scale, 1) && precision <= 38)
            .sort((a, b) => a - b)
            .map((precision) => `decimal(${precision}, ${own.scale})`),
          `decimal(38, ${own.scale === 38 ? 37 : own.scale + 1})`,
        ]
      : [];
  const others = [...COMMON, ...TIMES].filter((type) => primitiveOf(type).kind !== own.kind);
  const choices = [...new Set([from, ...decimals, ...others])].map((type): TypeChoice => {
    if (type === from || canWiden(from, type)) return { type };
    if (canWiden(type, from)) return { type, obstacle: "narrower" };
    return { type, obstacle: decimals.includes(type) ? "scale" : "incompatible" };
  });
  const rank = ({ obstacle }: TypeChoice) => (obstacle === "incompatible" ? 2 : obstacle ? 1 : 0);
  return choices.sort((a, b) => rank(a) - rank(b));
}

/** Typed text as a cell. The engine reads numbers and times from text, and refuses what is wrong. */
export const cellOfText = (text: string, type: Type): Cell =>
  type === "boolean" && /^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : text;
