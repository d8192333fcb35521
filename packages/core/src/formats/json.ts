import { LosslessNumber, parse } from "lossless-json";

/** A number whose text a JavaScript number would not give back, such as `1.0` or a snapshot id. */
export { LosslessNumber as ExactNumber };

export type JsonObject = { [key: string]: unknown };

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === "object" &&
  value !== null &&
  !Array.isArray(value) &&
  !(value instanceof LosslessNumber);

export function parseJson(text: string): unknown {
  return parse(text.replace(/^\uFEFF/, ""), null, {
    parseNumber: (digits) => {
      const number = Number(digits);
      const survives = String(number) === digits && Math.abs(number) <= Number.MAX_SAFE_INTEGER;
      return survives ? number : new LosslessNumber(digits);
    },
    // As Jackson and Python read it.
    onDuplicateKey: ({ newValue }) => newValue,
  });
}

/**
 * Like `JSON.stringify`, but exact numbers, bigints and negative zero keep their value.
 * (lossless-json's printer takes any object with an `isLosslessNumber` key for a number.)
 */
export function printJson(value: unknown, indent = "", margin = "\n"): string {
  if (value instanceof LosslessNumber || typeof value === "bigint") return value.toString();
  if (Object.is(value, -0)) return "-0.0";
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  const inner = margin + indent;
  const print = (item: unknown) => printJson(item, indent, inner);
  const parts = Array.isArray(value)
    ? value.map(print)
    : Object.entries(value)
        .filter(([, member]) => member !== undefined)
        .map(([key, member]) => `${JSON.stringify(key)}:${indent && " "}${print(member)}`);
  const body = indent && parts.length ? inner + parts.join(`,${inner}`) + margin : parts.join(",");
  return Array.isArray(value) ? `[${body}]` : `{${body}}`;
}
