import { fail } from "../problems/problem.ts";
import { toHex, toUtf8 } from "../schema/bytes.ts";
import { primitiveOf, typeText } from "../schema/types.ts";
import { cellText, isTimestamp, normalCell } from "../schema/values.ts";
import { childrenOf, isPrimitive, pathLabel } from "../schema/walk.ts";
import type { Cell, Field, StructCell, Type } from "../shapes/schema.ts";
import type { FieldNode, TypeNode, ValueNode } from "./ast.ts";
import { fieldNamed } from "./names.ts";
import { primitiveFrom } from "./types.ts";

const NUMERIC = ["int", "long", "float", "double", "decimal"];
export const ZONE = /([ T]\d+:[\d:.]+)\s*(?:Z|UTC|[+-][\d:]+)\s*$/i;
const BOOLEANS = new Map([
  ["true", true],
  ["false", false],
]);

export function written(node: ValueNode): string {
  if ("text" in node) return node.kind === "number" ? node.text : `'${node.text}'`;
  if (node.kind === "call") return `${node.name}(…)`;
  if (node.kind === "cast") return written(node.value);
  return node.kind === "boolean"
    ? String(node.value)
    : node.kind === "bytes"
      ? `X'${node.hex}'`
      : node.kind;
}

/** A cell of one type as a literal, to be read as another. */
export function literalOf(type: string, cell: Cell): ValueNode {
  const { kind } = primitiveOf(type);
  if (typeof cell === "boolean") return { kind: "boolean", value: cell };
  if (kind === "binary" || kind === "fixed") return { kind: "bytes", hex: String(cell) };
  return { kind: NUMERIC.includes(kind) ? "number" : "text", text: cellText(cell) };
}

/** The cell that a literal spells in a primitive type, before it is checked against that type. */
function spelling(node: ValueNode, type: string, now: number): Cell | undefined {
  const primitive = primitiveOf(type);
  const isBytes = primitive.kind === "binary" || primitive.kind === "fixed";
  const clock = new Date(now).toISOString();
  switch (node.kind) {
    case "boolean":
      return type === "string" ? String(node.value) : node.value;
    case "number":
      return type === "string" || NUMERIC.includes(primitive.kind) ? node.text : undefined;
    case "text":
      if (type === "boolean") return BOOLEANS.get(node.text.toLowerCase());
      return isBytes ? toHex(toUtf8(node.text)) : node.text;
    case "typed": {
      // Spark ignores a zone in a TIMESTAMP_NTZ literal.
      const text = node.name === "timestamp_ntz" ? node.text.replace(ZONE, "$1") : node.text;
      if (type === "date") return normalCell("timestamp", text)?.toString().replace(/T.*/, "");
      return isTimestamp(primitive) || type === "time" ? text : undefined;
    }
    case "bytes":
      return isBytes ? node.hex : undefined;
    case "now":
    case "today":
      if (type === "date" || node.kind === "today") return clock.slice(0, 10);
      return isTimestamp(primitive) ? clock : undefined;
    default:
      return undefined;
  }
}

export interface ValueContext {
  path: string[];
  now: number;
}

/** Values that are `DEFAULT` are left out, so that they take the write default. */
export function structFrom(
  fields: Field[],
  values: ValueNode[],
  { path, now }: ValueContext,
): StructCell {
  const cells: StructCell = {};
  for (const [index, field] of fields.entries()) {
    const node = values[index];
    const column = [...path, field.name];
    if (fields.indexOf(field) < index) fail("column_repeated", { column: pathLabel(column) });
    if (node && node.kind !== "default")
      cells[field.id] = cellFrom(node, field.type, { path: column, now });
  }
  return cells;
}

function nestedFrom(
  node: ValueNode,
  type: Exclude<Type, string>,
  context: ValueContext,
): Cell | undefined {
  if (node.kind !== "call") return undefined;
  const { name, items } = node;
  const every = (parity: number) => items.filter((_, index) => index % 2 === parity);
  const all = (nodes: ValueNode[], itemType: Type) =>
    nodes.map((item) => cellFrom(item, itemType, context));
  if (type.type === "list") return name === "array" ? all(items, type.element) : undefined;
  if (name === "struct" && type.type === "struct") {
    return items.length === type.fields.length
      ? structFrom(type.fields, items, context)
      : undefined;
  }
  if (items.length % 2) return undefined;
  if (type.type === "map") {
    return name === "map"
      ? { keys: all(every(0), type.key), values: all(every(1), type.value) }
      : undefined;
  }
  if (name !== "named_struct") return undefined;
  const named = every(0).map((key) => {
    const text = key.kind === "text" ? key.text : written(key);
    return (
      fieldNamed(childrenOf(type), text) ??
      fail("column_not_found", { column: pathLabel([...context.path, text]) })
    );
  });
  return structFrom(named, every(1), context);
}

/** A literal as a cell of this type. One that would have to be rounded or cut is refused. */
export function cellFrom(node: ValueNode, type: Type, context: ValueContext): Cell {
  if (node.kind === "null") return null;
  if (node.kind === "cast") {
    if (node.type.kind !== "primitive") return cellFrom(node.value, type, context);
    const castType = primitiveFrom(node.type);
    const cast = cellFrom(node.value, castType, context);
    return cast === null ? null : cellFrom(literalOf(castType, cast), type, context);
  }
  const spelt = isPrimitive(type)
    ? spelling(node, type, context.now)
    : nestedFrom(node, type, context);
  const cell = spelt !== undefined && isPrimitive(type) ? normalCell(type, spelt) : spelt;
  if (cell !== undefined) return cell;
  return fail("literal_invalid", {
    column: pathLabel(context.path),
    type: typeText(type),
    value: written(node),
  });
}

/** Ids are left at 0: they are assigned when the type is added. */
export function typeFrom(node: TypeNode, context: ValueContext): Type {
  const inner = (child: TypeNode) => typeFrom(child, context);
  switch (node.kind) {
    case "primitive":
      return primitiveFrom(node);
    case "struct":
      return { type: "struct", fields: node.fields.map((field) => fieldFrom(field, context)) };
    case "list":
      return {
        type: "list",
        "element-id": 0,
        element: inner(node.element),
        "element-required": node.required,
      };
    case "map": {
      const value = { "value-id": 0, value: inner(node.value), "value-required": node.required };
      return { type: "map", "key-id": 0, key: inner(node.key), ...value };
    }
  }
}

export function fieldFrom(node: FieldNode, { path, now }: ValueContext): Field {
  const { name, doc, required = false } = node;
  const context = { path: [...path, name], now };
  const type = typeFrom(node.type, context);
  const cell = node.default ? cellFrom(node.default, type, context) : null;
  const defaults = cell !== null && { "initial-default": cell, "write-default": cell };
  return { id: 0, name, required, type, ...(doc !== undefined && { doc }), ...defaults };
}
