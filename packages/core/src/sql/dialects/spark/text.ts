import { primitiveOf } from "../../../schema/types.ts";
import { cellText, isMapCell, isStructCell, isTimestamp } from "../../../schema/values.ts";
import { childrenOf, isPrimitive } from "../../../schema/walk.ts";
import type { Cell, Field, Type } from "../../../shapes/schema.ts";

/** Names, types and values in Spark's syntax. */

// Spark's reserved words, and those that would be misread where a name stands.
const RESERVED = new Set(
  `add after all alter and any array as authorization between both by call case cast check collate collation column
  columns comment constraint create cross current_date current_time current_timestamp current_user default
  distinct drop else end escape except execute exists false fetch filter first for foreign from full grant
  group having identifier if in inner insert intersect into is join lateral leading left limit map natural not
  null offset on only or order outer overlaps partition primary recursive references right select session_user
  set some sql struct table then time to trailing true type union unique unknown user using values when where
  with within`.split(/\s+/),
);

export const sparkName = (name: string): string =>
  /^[a-z_]\w*$/i.test(name) && !RESERVED.has(name.toLowerCase())
    ? name
    : `\`${name.replaceAll("`", "``")}\``;

export const sparkPath = (path: string[]): string => path.map(sparkName).join(".");

export function sparkString(text: string): string {
  const unicode = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  // Spark would replace ${…} with a variable even inside a string.
  return `'${text.replace(/[\\']/g, "\\$&").replace(/\p{Cc}|\$(?=\{)/gu, unicode)}'`;
}

const TYPE_NAMES: Record<string, string> = {
  long: "bigint",
  timestamptz: "timestamp",
  timestamp: "timestamp_ntz",
};

export function sparkType(type: Type): string {
  if (isPrimitive(type)) return TYPE_NAMES[type] ?? type.replace(/^fixed\[(\d+)\]/, "fixed($1)");
  if (type.type === "struct") {
    return `struct<${type.fields.map((field) => `${sparkName(field.name)}: ${sparkField(field)}`).join(", ")}>`;
  }
  const parts = childrenOf(type).map(
    (child) => sparkType(child.type) + (child.required && child.name !== "key" ? " NOT NULL" : ""),
  );
  return `${type.type === "list" ? "array" : "map"}<${parts.join(", ")}>`;
}

/** All of a field's definition that follows its name. */
export function sparkField({ type, required, doc, "initial-default": initial }: Field): string {
  return [
    sparkType(type),
    ...(required ? ["NOT NULL"] : []),
    ...(initial === undefined ? [] : [`DEFAULT ${sparkValue(type, initial)}`]),
    ...(doc === undefined ? [] : [`COMMENT ${sparkString(doc)}`]),
  ].join(" ");
}

function primitiveValue(type: string, cell: Cell): string {
  const primitive = primitiveOf(type);
  const text = cellText(cell);
  if (isTimestamp(primitive)) {
    const keyword = type.startsWith("timestamptz") ? "TIMESTAMP" : "TIMESTAMP_NTZ";
    return `${keyword} '${text.replace("T", " ").replace(/\.0+(?=\+|$)/, "")}'`;
  }
  switch (primitive.kind) {
    case "float":
    case "double":
      // Spark reads -0.0 as a decimal, which has no sign of zero.
      return typeof cell === "string" || text === "-0.0" ? `CAST('${text}' AS ${type})` : text;
    case "date":
    case "time":
      return `${type.toUpperCase()} '${text}'`;
    case "binary":
    case "fixed":
      return `X'${text}'`;
    case "boolean":
    case "int":
    case "long":
    case "decimal":
      return text;
    default:
      return sparkString(text);
  }
}

export function sparkValue(type: Type, cell: Cell | undefined): string {
  if (cell === null || cell === undefined) return "NULL";
  if (isPrimitive(type)) return primitiveValue(type, cell);
  if (type.type === "list" && Array.isArray(cell)) {
    return `array(${cell.map((item) => sparkValue(type.element, item)).join(", ")})`;
  }
  if (type.type === "map" && isMapCell(cell)) {
    const pair = (key: Cell, at: number) => [
      sparkValue(type.key, key),
      sparkValue(type.value, cell.values[at]),
    ];
    return `map(${cell.keys.flatMap(pair).join(", ")})`;
  }
  const members = isStructCell(cell) ? cell : {};
  const member = ({ id, name, type: own }: Field) => [
    sparkString(name),
    sparkValue(own, members[id]),
  ];
  return `named_struct(${childrenOf(type).flatMap(member).join(", ")})`;
}
