import { partsOf, type QualifiedName } from "../../../catalog/names.ts";
import { primitiveOf } from "../../../schema/types.ts";
import { cellText, isMapCell, isStructCell, isTimestamp } from "../../../schema/values.ts";
import { childrenOf, isPrimitive } from "../../../schema/walk.ts";
import type { Cell, Type } from "../../../shapes/schema.ts";

/** Names, types and values in Trino's syntax. */

const TYPES: Record<string, string> = {
  int: "integer",
  long: "bigint",
  float: "real",
  string: "varchar",
  binary: "varbinary",
  time: "time(6)",
  timestamp: "timestamp(6)",
  timestamptz: "timestamp(6) with time zone",
  timestamp_ns: "timestamp(9)",
  timestamptz_ns: "timestamp(9) with time zone",
};

export const RESERVED = new Set(
  `alter and as auto between by case cast constraint create cross cube current_catalog current_date current_path
  current_role current_schema current_time current_timestamp current_user deallocate delete describe distinct
  drop else end escape except exists extract false for from full group grouping having in inner insert
  intersect into is join json_array json_exists json_object json_query json_table json_value left like listagg
  localtime localtimestamp natural normalize not null on or order outer prepare recursive right rollup select
  skip table then trim true uescape union unnest using values when where with`.split(/\s+/),
);

export const needsQuotes = (word: string): boolean =>
  !/^[a-z_]\w*$/i.test(word) || RESERVED.has(word.toLowerCase());

// `if` and `column` are no reserved words, but would be misread in ALTER TABLE.
export const name = (text: string): string =>
  needsQuotes(text) || text !== text.toLowerCase() || /^(if|column)$/.test(text)
    ? `"${text.replaceAll('"', '""')}"`
    : text;
export const path = (names: string[]) => names.map(name).join(".");
export const string = (text: string) => `'${text.replaceAll("'", "''")}'`;

export function typeOf(type: Type): string {
  if (isPrimitive(type)) return TYPES[type] ?? type.replace(/^fixed.*/, "varbinary");
  const parts = childrenOf(type).map((child) =>
    type.type === "struct" ? `${name(child.name)} ${typeOf(child.type)}` : typeOf(child.type),
  );
  return `${{ struct: "row", list: "array", map: "map" }[type.type]}(${parts.join(", ")})`;
}

export function literal(type: Type, cell: Cell | undefined): string {
  if (cell === null || cell === undefined) return "NULL";
  const array = (of: Type, items: Cell[]) =>
    `ARRAY[${items.map((item) => literal(of, item)).join(", ")}]`;
  if (!isPrimitive(type)) {
    if (type.type === "list" && Array.isArray(cell)) return array(type.element, cell);
    if (type.type === "map" && isMapCell(cell))
      return `MAP(${array(type.key, cell.keys)}, ${array(type.value, cell.values)})`;
    const members = isStructCell(cell) ? cell : {};
    return `ROW(${childrenOf(type)
      .map((field) => literal(field.type, members[field.id]))
      .join(", ")})`;
  }
  const primitive = primitiveOf(type);
  const text = cellText(cell);
  if (isTimestamp(primitive))
    return `TIMESTAMP '${text.replace("T", " ").replace("+00:00", " UTC")}'`;
  if (primitive.kind === "binary" || primitive.kind === "fixed") return `X'${text}'`;
  if (["boolean", "int", "long"].includes(type)) return text;
  const keyword = { string: "", float: "REAL " }[type] ?? `${primitive.kind.toUpperCase()} `;
  return keyword + string(text);
}

/** Trino has one level of schema, in which the levels of a nested namespace are joined by dots. */
export const tableName = (table: QualifiedName): string =>
  path(partsOf({ ...table, namespace: table.namespace.length ? [table.namespace.join(".")] : [] }));
