import { primitiveOf } from "../../schema/types.ts";
import { cellText } from "../../schema/values.ts";
import { isPrimitive, subtreeOf } from "../../schema/walk.ts";
import type { Cell, Field, Type } from "../../shapes/schema.ts";
import type { ExportStep, NamedPosition, Printed, TableName } from "./steps.ts";

// JSON's string escapes are all Python's too.
const string = (text: string) => JSON.stringify(text);
const tuple = (names: string[]) =>
  `(${names.map(string).join(", ")}${names.length === 1 ? "," : ""})`;
const path = (names: string[]) =>
  names.length === 1 && !names[0]?.includes(".") ? names.map(string).join() : tuple(names);
const bool = (value: boolean) => (value ? "True" : "False");

const CLASSES: Record<string, string> = {
  int: "Integer",
  uuid: "UUID",
  timestamp_ns: "TimestampNano",
  timestamptz_ns: "TimestamptzNano",
};
const PYICEBERG_LACKS = ["variant"];
const NO_NANOSECOND_DEFAULT = { cannot: "give a nanosecond timestamp a default" };

const isNanosecond = ({ type }: Field) => isPrimitive(type) && type.endsWith("_ns");

function value(type: Type, cell: Cell): string {
  const primitive = primitiveOf(String(type));
  if (typeof cell === "boolean") return bool(cell);
  if (cell === null) return "None";
  if (primitive.kind === "binary" || primitive.kind === "fixed")
    return `bytes.fromhex(${string(String(cell))})`;
  if (primitive.kind === "decimal") return `Decimal(${string(String(cell))})`;
  if (primitive.kind === "float" || primitive.kind === "double")
    return `float(${string(cellText(cell))})`;
  return primitive.kind === "int" || primitive.kind === "long"
    ? String(cell)
    : string(String(cell));
}

function nestedField({ id, name, type, required, doc }: Field): string {
  const documented = doc === undefined ? "" : `, doc=${string(doc)}`;
  return `types.NestedField(${id}, ${string(name)}, ${typeOf(type)}, required=${bool(required)}${documented})`;
}

function typeOf(type: Type): string {
  if (isPrimitive(type)) {
    const primitive = primitiveOf(type);
    if (primitive.kind === "decimal")
      return `types.DecimalType(${primitive.precision}, ${primitive.scale})`;
    if (primitive.kind === "fixed") return `types.FixedType(${primitive.length})`;
    const geospatial = /^(geometry|geography)\s*\((.*)\)$/.exec(type);
    if (geospatial) {
      const parameters = (geospatial[2] ?? "").split(",").map((each) => string(each.trim()));
      return typeOf(geospatial[1] ?? "").replace("()", () => `(${parameters.join(", ")})`);
    }
    return `types.${CLASSES[type] ?? type.charAt(0).toUpperCase() + type.slice(1)}Type()`;
  }
  if (type.type === "struct") return `types.StructType(${type.fields.map(nestedField).join(", ")})`;
  if (type.type === "list") {
    return `types.ListType(${type["element-id"]}, ${typeOf(type.element)}, ${bool(type["element-required"])})`;
  }
  const key = `${type["key-id"]}, ${typeOf(type.key)}`;
  return `types.MapType(${key}, ${type["value-id"]}, ${typeOf(type.value)}, ${bool(type["value-required"])})`;
}

const INCOMPATIBLE = "allow_incompatible_changes=True";

const block = (calls: string[], options = "") =>
  [
    `with table.update_schema(${options}) as update:`,
    ...calls.map((call) => `    update.${call}`),
  ].join("\n");

function moves(names: string[], position: NamedPosition): string[] {
  if (position === "last") return [];
  if (position === "first") return [`move_first(${path(names)})`];
  return [`move_after(${path(names)}, ${path([...names.slice(0, -1), position.after])})`];
}

function addition({ parent, field, position }: Extract<ExportStep, { op: "add" }>): Printed {
  const all = subtreeOf(field);
  const lacking = all.find(
    ({ type }) => isPrimitive(type) && PYICEBERG_LACKS.includes(primitiveOf(type).kind),
  );
  if (lacking) return { cannot: `declare the type ${lacking.type}` };
  if (field["initial-default"] !== undefined && isNanosecond(field)) return NO_NANOSECOND_DEFAULT;
  if (all.slice(1).some((each) => each["initial-default"] !== undefined)) {
    return { cannot: "give the fields of a new struct defaults" };
  }
  const { name, type, doc, required, "initial-default": initial } = field;
  const names = [...parent, name];
  const args = [
    path(names),
    typeOf(type),
    ...(doc === undefined ? [] : [`doc=${string(doc)}`]),
    ...(required ? ["required=True"] : []),
    ...(initial === undefined ? [] : [`default_value=${value(type, initial)}`]),
  ];
  const placing = moves(names, position);
  return [
    block([`add_column(${args.join(", ")})`]),
    ...(placing.length ? [block(placing)] : []),
  ].join("\n");
}

export function printPyIceberg(edit: ExportStep): Printed {
  if (edit.op === "add") return addition(edit);
  if (edit.op === "insert") return { cannot: "take SQL values; append the rows as an Arrow table" };
  if (edit.op === "rollback")
    return `table.manage_snapshots().rollback_to_snapshot(${edit.snapshotId}).commit()`;
  if (edit.op === "set-identifiers") {
    return block([
      `set_identifier_fields(${edit.paths.map((names) => string(names.join("."))).join(", ")})`,
    ]);
  }
  const column = path(edit.at.path);
  switch (edit.op) {
    case "drop":
      return block([`delete_column(${column})`]);
    case "rename":
      return block([`rename_column(${column}, ${string(edit.name)})`]);
    case "widen":
    case "narrow":
      return block([`update_column(${column}, field_type=${typeOf(edit.type)})`]);
    case "move":
      return block(moves(edit.at.path, edit.position));
    case "make-optional":
      return block([`make_column_optional(${column})`]);
    case "make-required":
      return block([`update_column(${column}, required=True)`], INCOMPATIBLE);
    case "set-doc":
      return edit.doc === null
        ? { cannot: "remove a comment" }
        : block([`update_column(${column}, doc=${string(edit.doc)})`]);
    case "set-default": {
      const { field } = edit.at;
      if (edit.value !== null && isNanosecond(field)) return NO_NANOSECOND_DEFAULT;
      const call = `set_default_value(${column}, ${value(field.type, edit.value)})`;
      return block([call], edit.value === null ? INCOMPATIBLE : "");
    }
  }
}

export function pyIcebergPreamble({ namespace, name }: TableName, body: string): string {
  return [
    ...(body.includes("Decimal(") ? ["from decimal import Decimal"] : []),
    "from pyiceberg import types",
    "from pyiceberg.catalog import load_catalog",
    "",
    `table = load_catalog().load_table(${tuple([...namespace, name])})`,
  ].join("\n");
}
