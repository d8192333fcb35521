import { isNumber, LosslessNumber, parse } from "lossless-json";
import { toUtf8 } from "../schema/bytes.ts";

/** A number whose text a JavaScript number would not give back, such as `1.0` or a snapshot id. */
export { LosslessNumber as ExactNumber };

export type JsonObject = { [key: string]: unknown };

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === "object" &&
  value !== null &&
  !Array.isArray(value) &&
  !(value instanceof LosslessNumber);

function survives(digits: string): boolean {
  const number = Number(digits);
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER && String(number) === digits;
}

/** Skips text without such a number, and captures the next that may not survive. Never backtracks. */
const UP_TO_NUMBER =
  /(?:[^"\d-]+|"[^"\\]*(?:\\.[^"\\]*)*"|\d{1,15}(?![\d.eE])){0,1000}([\d-][\d.eE+-]*)?/sy;

/** No document can know it. */
const NUMBER_KEY = `n${crypto.getRandomValues(new BigUint64Array(1))}`;

/** The text with `{"<NUMBER_KEY>":"<digits>"}` in place of each number that would not survive. */
function withNumbersWrapped(text: string): string {
  let [wrapped, copied] = ["", 0];
  for (let at = 0; at < text.length; at = UP_TO_NUMBER.lastIndex) {
    UP_TO_NUMBER.lastIndex = at;
    const digits = UP_TO_NUMBER.exec(text)?.[1];
    const end = UP_TO_NUMBER.lastIndex;
    if (end <= at) break;
    if (!digits || !isNumber(digits) || survives(digits)) continue;
    wrapped += `${text.slice(copied, end - digits.length)}{"${NUMBER_KEY}":"${digits}"}`;
    copied = end;
  }
  return copied ? wrapped + text.slice(copied) : text;
}

function unwrap(holder: JsonObject | unknown[]): void {
  const members = holder as JsonObject;
  for (const name of Array.isArray(holder) ? holder.keys() : Object.keys(holder)) {
    const member = members[name];
    if (typeof member !== "object" || member === null) continue;
    const digits = (member as JsonObject)[NUMBER_KEY];
    if (typeof digits === "string") members[name] = new LosslessNumber(digits);
    else unwrap(member as JsonObject);
  }
}

/** The native parser, which is several times faster, with numbers kept exact. */
export function parseJson(marked: string): unknown {
  const text = marked.replace(/^\uFEFF/, "");
  try {
    const wrapped = withNumbersWrapped(text);
    const root = [JSON.parse(wrapped)];
    if (wrapped !== text) unwrap(root);
    return root[0];
  } catch (error) {
    // Its message gives the fault's place in the text as it was.
    parse(text, null, { onDuplicateKey: () => undefined });
    throw error;
  }
}

/** Whether the native printer would get all of it right. */
function isPlain(value: unknown): boolean {
  if (typeof value !== "object") return typeof value !== "bigint" && !Object.is(value, -0);
  if (value === null) return true;
  if (Array.isArray(value)) return value.every(isPlain);
  if (Object.getPrototypeOf(value) !== Object.prototype) return false;
  for (const key in value) if (!isPlain((value as JsonObject)[key])) return false;
  return true;
}

/**
 * Like `JSON.stringify`, but exact numbers, bigints and negative zero keep their value.
 * (lossless-json's printer takes any object with an `isLosslessNumber` key for a number.)
 */
export function printJson(value: unknown, indent = "", margin = "\n"): string {
  if (value instanceof LosslessNumber || typeof value === "bigint") return value.toString();
  if (Object.is(value, -0)) return "-0.0";
  if (typeof value !== "object" || value === null || (!indent && isPlain(value))) {
    return JSON.stringify(value) ?? "null";
  }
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

const sizes = new WeakMap<object, number>();

function rememberedSize(item: unknown): number {
  const isObject = typeof item === "object" && item !== null;
  const size = (isObject && sizes.get(item)) || toUtf8(printJson(item)).length;
  if (isObject) sizes.set(item, size);
  return size;
}

/** The bytes of `printJson(document)`. The items of its lists are measured once, and must not change. */
export function printedSize(document: JsonObject): number {
  const lists = Object.entries(document).filter(([, member]) => Array.isArray(member));
  const frame = { ...document, ...Object.fromEntries(lists.map(([key]) => [key, []])) };
  return lists.reduce((sum, [, list]) => {
    const items = list as unknown[];
    const commas = Math.max(items.length - 1, 0);
    return items.reduce<number>((bytes, item) => bytes + rememberedSize(item), sum + commas);
  }, rememberedSize(frame));
}
