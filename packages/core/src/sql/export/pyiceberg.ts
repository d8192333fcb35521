import type { QualifiedName } from "../../catalog/names.ts";
import { splitTransform } from "../../changes/terms.ts";
import { primitiveOf } from "../../schema/types.ts";
import { cellText } from "../../schema/values.ts";
import { isPrimitive, subtreeOf } from "../../schema/walk.ts";
import type { Cell, Field, Type } from "../../shapes/schema.ts";
import {
  addedPath,
  type Exporter,
  type ExportStep,
  type NamedPosition,
  type Printed,
  type StepOf,
} from "./steps.ts";
import { isTableStep, type NamedTerm, type TableStep } from "./table-steps.ts";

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
    const { kind } = primitive;
    // Only a geospatial type has parameters left, and they are any text.
    const parameters = /\((.*)\)/s.exec(type)?.[1]?.split(",") ?? [];
    const name = CLASSES[kind] ?? kind.charAt(0).toUpperCase() + kind.slice(1);
    return `types.${name}Type(${parameters.map((each) => string(each.trim())).join(", ")})`;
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

function addition(step: StepOf<"add">): Printed<{ cannot: string }> {
  const { field, position } = step;
  const all = subtreeOf(field);
  const lacking = all.find(
    ({ type }) => isPrimitive(type) && PYICEBERG_LACKS.includes(primitiveOf(type).kind),
  );
  if (lacking) return { cannot: `declare the type ${lacking.type}` };
  if (field["initial-default"] !== undefined && isNanosecond(field)) return NO_NANOSECOND_DEFAULT;
  if (all.slice(1).some((each) => each["initial-default"] !== undefined)) {
    return { cannot: "give the fields of a new struct defaults" };
  }
  const { type, doc, required, "initial-default": initial } = field;
  const names = addedPath(step);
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

function term({ transform, source }: NamedTerm): string {
  const [kind, width = ""] = splitTransform(transform);
  const name = kind.charAt(0).toUpperCase() + kind.slice(1);
  return `${string(source?.path.join(".") ?? "")}, transforms.${name}Transform(${width})`;
}

const within = (context: string, calls: string[]) =>
  [`with table.${context}() as update:`, ...calls.map((call) => `    update.${call}`)].join("\n");

function refCall({ change }: Extract<TableStep, { op: "ref" }>): Printed<{ cannot: string }> {
  if (change.op === "drop-ref" && !change.ifPresent)
    return within("manage_snapshots", [`remove_${change.type}(${string(change.name)})`]);
  if (change.op !== "create-ref" || change.ifAbsent)
    return { cannot: "be given this change to a branch or tag" };
  const { type, name, snapshotId = "table.metadata.current_snapshot_id" } = change;
  const retention = Object.entries({
    max_ref_age_ms: change.maxRefAgeMs,
    max_snapshot_age_ms: change.maxSnapshotAgeMs,
    min_snapshots_to_keep: change.minSnapshotsToKeep,
  }).flatMap(([key, given]) => (given ? `${key}=${given}` : []));
  return within("manage_snapshots", [
    `create_${type}(${[snapshotId, string(name), ...retention].join(", ")})`,
  ]);
}

function tableCalls(step: TableStep): Printed<{ cannot: string }> {
  switch (step.op) {
    case "partition": {
      const { removed, added } = step;
      if (step.clashesWithPlaceholder) return { cannot: "safely add this partition field again" };
      if (removed && added && term(removed) === term(added))
        return within("update_spec", [
          `rename_field(${string(removed.name)}, ${string(added.name)})`,
        ]);
      // PyIceberg refuses to remove and add one name in one update.
      return [
        ...(removed ? [within("update_spec", [`remove_field(${string(removed.name)})`])] : []),
        ...(added
          ? [within("update_spec", [`add_field(${term(added)}, ${string(added.name)})`])]
          : []),
      ].join("\n");
    }
    case "sort": {
      const calls = step.fields.map(
        (field) =>
          `${field.direction}(${term(field)}, sorting.NullOrder(${string(field.nullOrder)}))`,
      );
      const mode =
        step.distribution &&
        tableCalls({ op: "property", key: "write.distribution-mode", value: step.distribution });
      const order = calls.length
        ? within("update_sort_order", calls)
        : "table.update_sort_order().commit()";
      return mode ? `${order}\n${mode}` : order;
    }
    case "property":
      return within("transaction", [
        step.value === null
          ? `remove_properties(${string(step.key)})`
          : `set_properties({${string(step.key)}: ${string(step.value)}})`,
      ]);
    case "upgrade":
      if (step.version > 2) return { cannot: "upgrade a table to format v3" };
      return within("transaction", [`upgrade_table_version(${step.version})`]);
    case "ref":
      return refCall(step);
  }
}

function unguarded(step: ExportStep): Printed<{ cannot: string }> {
  if (isTableStep(step)) return tableCalls(step);
  if (step.op === "add") return addition(step);
  if (step.op === "insert") return { cannot: "take SQL values; append the rows as an Arrow table" };
  if (step.op === "rollback")
    return `table.manage_snapshots().rollback_to_snapshot(${step.snapshotId}).commit()`;
  if (step.op === "set-identifiers") {
    return block([
      `set_identifier_fields(${step.fields.map(({ path: names }) => string(names.join("."))).join(", ")})`,
    ]);
  }
  const column = path(step.at.path);
  switch (step.op) {
    case "drop":
      return block([`delete_column(${column})`]);
    case "rename":
      return block([`rename_column(${column}, ${string(step.name)})`]);
    case "widen":
    case "narrow":
      if (PYICEBERG_LACKS.includes(step.type)) return { cannot: `declare the type ${step.type}` };
      return block([`update_column(${column}, field_type=${typeOf(step.type)})`]);
    case "move":
      return block(moves(step.at.path, step.position));
    case "make-optional":
      return block([`make_column_optional(${column})`]);
    case "make-required":
      return block([`update_column(${column}, required=True)`], INCOMPATIBLE);
    case "set-doc":
      return step.doc === null
        ? { cannot: "remove a comment" }
        : block([`update_column(${column}, doc=${string(step.doc)})`]);
    case "set-default": {
      const { field } = step.at;
      if (step.value !== null && isNanosecond(field)) return NO_NANOSECOND_DEFAULT;
      const call = `set_default_value(${column}, ${value(field.type, step.value)})`;
      return block([call], step.value === null ? INCOMPATIBLE : "");
    }
  }
}

function print(step: ExportStep): Printed<{ cannot: string }> {
  const printed = unguarded(step);
  if (!step.guard || typeof printed !== "string") return printed;
  const names = step.op === "add" ? addedPath(step) : "at" in step ? step.at.path : [];
  const test = `${string(names.join(".").toLowerCase())} ${step.op === "add" ? "not in" : "in"}`;
  const [keyword, body] = [step.op === "add" ? "NOT EXISTS" : "EXISTS", printed.split("\n")];
  return [
    `if ${test} map(str.lower, table.schema().column_names):  # IF ${keyword}`,
    ...body.map((line) => `    ${line}`),
  ].join("\n");
}

const preamble = (body: string, { catalog, namespace, name }: QualifiedName) =>
  [
    ...(body.includes("Decimal(") ? ["from decimal import Decimal"] : []),
    `from pyiceberg import ${body.includes("transforms.") ? "transforms, " : ""}types`,
    "from pyiceberg.catalog import load_catalog",
    ...(body.includes("sorting.") ? ["from pyiceberg.table import sorting"] : []),
    "",
    `table = load_catalog(${catalog === undefined ? "" : string(catalog)}).load_table(${tuple([...namespace, name])})`,
  ].join("\n");

export const pyIcebergExporter: Exporter<{ cannot: string }> = {
  engine: "PyIceberg",
  commentMarker: "#",
  guardsAdd: true,
  print,
  preamble,
};
