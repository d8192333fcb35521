import { hasLiterals, primitiveOf } from "../schema/types.ts";
import { isPrimitive } from "../schema/walk.ts";
import type { ChangeOf } from "../shapes/change.ts";
import type { Cell, Field, Schema, StructCell, Type } from "../shapes/schema.ts";

const ROWS = 3;
const START_MS = Date.UTC(2025, 2, 3, 9, 14, 2);
const STEP_MS = 26 * 3_600_000 + 437_000;

/** The first pattern that a column's name matches chooses its words. */
const WORDS: [RegExp, string[]][] = [
  [/(^|_)ip(_|$)/, ["192.0.2.17", "198.51.100.4", "203.0.113.9", "192.0.2.44"]],
  [/mail|邮箱/, ["sales@example.com", "help@example.org", "news@example.net"]],
  [/event|action|事件/, ["login", "view", "search", "purchase", "logout"]],
  [/country|国家/, ["CN", "PT", "JP", "US"]],
  [/city|城市/, ["Hangzhou", "Lisbon", "Osaka", "Denver"]],
  [/currency|币种/, ["CNY", "EUR", "JPY", "USD"]],
  [/status|state|状态/, ["new", "active", "closed"]],
  [/device|platform|设备/, ["ios", "android", "web"]],
  [/zip|postcode|邮编/, ["310000", "1100-148", "530-0001"]],
  [/url|link/, ["https://example.com/", "https://example.com/docs"]],
];

function primitiveSample(type: string, name: string, row: number): Cell {
  const primitive = primitiveOf(type);
  const time = new Date(START_MS + (row % 1000) * STEP_MS).toISOString().slice(0, 19);
  const seed = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0) * 7, 0);
  const whole = /(^|_)id$|编号/.test(name) ? 1001 + row : ((row * 37 + seed) % 89) + 1;
  const hex = (digits: number) => (row + 1).toString(16).padStart(digits, "0").slice(-digits);
  switch (primitive.kind) {
    case "boolean":
      return row % 2 === 0;
    case "int":
    case "long":
      return String(whole);
    case "float":
    case "double":
      return whole + 0.5;
    case "decimal": {
      const digits = Math.min(primitive.precision - primitive.scale, 4);
      return `${whole % 10 ** digits}${primitive.scale ? ".5" : ""}`;
    }
    case "date":
      return time.slice(0, 10);
    case "time":
      return time.slice(11);
    case "uuid":
      return `00000000-0000-4000-8000-${hex(12)}`;
    case "binary":
      return hex(4);
    case "fixed":
      return hex(primitive.length * 2);
    case "string": {
      const words = WORDS.find(([pattern]) => pattern.test(name))?.[1];
      return words?.[row % words.length] ?? `${name}-${row + 1}`;
    }
    default:
      return time;
  }
}

function sample(type: Type, name: string, row: number): Cell {
  if (isPrimitive(type)) return hasLiterals(type) ? primitiveSample(type, name, row) : null;
  if (type.type === "struct") return structSample(type.fields, row);
  const item = sample(type.type === "list" ? type.element : type.value, name, row);
  if (type.type === "list") return item === null ? [] : [item];
  return item === null
    ? { keys: [], values: [] }
    : { keys: [sample(type.key, "key", row)], values: [item] };
}

const structSample = (fields: Field[], row: number): StructCell =>
  Object.fromEntries(
    fields.map(({ id, name, type }) => [id, sample(type, name.toLowerCase(), row)]),
  );

/** A few plausible rows for any schema. They go on from the rows that there already are. */
export const sampleRows = (schema: Schema, existing: number): ChangeOf<"insert"> => ({
  op: "insert",
  rows: Array.from({ length: ROWS }, (_, row) =>
    structSample(schema.fields, (existing % 1e6) + row),
  ),
});
