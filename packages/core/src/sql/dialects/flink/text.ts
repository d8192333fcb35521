import { partsOf, type QualifiedName } from "../../../catalog/names.ts";
import { primitiveOf } from "../../../schema/types.ts";
import { cellText, isMapCell, isStructCell, isTimestamp } from "../../../schema/values.ts";
import { childrenOf, isPrimitive } from "../../../schema/walk.ts";
import type { Cell, Field, Type } from "../../../shapes/schema.ts";
import { RESERVED } from "./reserved-words.ts";

/** Names, types and values in Flink's syntax. */

const TYPES: Record<string, string> = {
  long: "BIGINT",
  binary: "BYTES",
  uuid: "BINARY(16)",
  timestamp: "TIMESTAMP(6)",
  timestamptz: "TIMESTAMP_LTZ(6)",
  timestamp_ns: "TIMESTAMP(9)",
  timestamptz_ns: "TIMESTAMP_LTZ(9)",
};

export const name = (text: string): string =>
  /^[a-z_]\w*$/i.test(text) && !RESERVED.has(text.toLowerCase()) && !/^if$/i.test(text)
    ? text
    : `\`${text.replaceAll("`", "``")}\``;

export const string = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** A Flink catalog has one level of database. The levels above it are its `base-namespace`. */
export const tableName = (table: QualifiedName): string =>
  partsOf({ ...table, namespace: table.namespace.slice(-1) })
    .map(name)
    .join(".");

export function typeOf(type: Type): string {
  if (isPrimitive(type))
    return TYPES[type] ?? type.replace(/^fixed\[(\d+)\]/, "BINARY($1)").toUpperCase();
  const parts = childrenOf(type).map(
    (child) => (type.type === "struct" ? `${name(child.name)} ` : "") + fieldType(child),
  );
  return `${{ struct: "ROW", list: "ARRAY", map: "MAP" }[type.type]}<${parts.join(", ")}>`;
}

export const fieldType = ({ type, required }: Field): string =>
  typeOf(type) + (required ? " NOT NULL" : "");

function primitiveLiteral(type: string, cell: Cell): string | undefined {
  const [primitive, text] = [primitiveOf(type), cellText(cell)];
  if (type === "string") return string(text);
  if (["boolean", "int"].includes(type)) return text;
  if (primitive.kind === "binary" || primitive.kind === "fixed") return `X'${text}'`;
  // Its planner folds constants through decimals, and it holds a time in whole seconds.
  const isLost = type === "time" ? /\.\d*[1-9]/.test(text) : /^(NaN|-?Infinity|-0\.0)$/.test(text);
  // It rounds a float to 7 digits, and a double to 16 if that is cast from a string.
  const isRounded = type === "float" && Math.fround(Number(Number(text).toPrecision(7))) !== cell;
  if (isLost || isRounded || type === "uuid") return undefined;
  if (type === "float" || type === "double")
    return `CAST(${text.includes("e") ? text : `${text}e0`} AS ${typeOf(type)})`;
  const written = isTimestamp(primitive) ? text.replace("T", " ").replace("+00:00", "") : text;
  return `CAST(${string(written)} AS ${typeOf(type)})`;
}

/** `lacks` is told of each value that Flink has no literal for. */
export function literal(
  type: Type,
  cell: Cell | undefined,
  lacks: (value: string) => void,
): string {
  if (cell === null || cell === undefined) return `CAST(NULL AS ${typeOf(type)})`;
  const lacking = (value: string) => {
    lacks(value);
    return value;
  };
  if (isPrimitive(type)) return primitiveLiteral(type, cell) ?? lacking(cellText(cell));
  const collection = (word: string, items: string[]) =>
    items.length ? `${word}[${items.join(", ")}]` : lacking(`${word}[]`);
  if (type.type === "list" && Array.isArray(cell))
    return collection(
      "ARRAY",
      cell.map((item) => literal(type.element, item, lacks)),
    );
  if (type.type === "map" && isMapCell(cell))
    return collection(
      "MAP",
      cell.keys.flatMap((key, at) => [
        literal(type.key, key, lacks),
        literal(type.value, cell.values[at], lacks),
      ]),
    );
  const members = isStructCell(cell) ? cell : {};
  const values = childrenOf(type).map((field) => literal(field.type, members[field.id], lacks));
  // Without the cast, Flink takes a ROW in the first column for the whole row.
  return `CAST(ROW(${values.join(", ")}) AS ${typeOf(type)})`;
}
