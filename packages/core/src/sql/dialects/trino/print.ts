import { partsOf, type QualifiedName } from "../../../catalog/names.ts";
import { splitTransform } from "../../../changes/terms.ts";
import { primitiveOf } from "../../../schema/types.ts";
import { cellText, isMapCell, isStructCell, isTimestamp } from "../../../schema/values.ts";
import { childrenOf, isPrimitive, subtreeOf } from "../../../schema/walk.ts";
import type { Cell, Field, Type } from "../../../shapes/schema.ts";
import {
  addedPath,
  type Exporter,
  type ExportStep,
  type Printed,
  type StepOf,
} from "../../export/steps.ts";
import { isTableStep, type NamedTerm, type TableStep } from "../../export/table-steps.ts";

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

const TRINO_LACKS = ["fixed", "unknown", "geometry", "geography"];

const RESERVED = new Set(
  `alter and as auto between by case cast column constraint create cross cube current_catalog current_date current_path
  current_role current_schema current_time current_timestamp current_user deallocate delete describe distinct
  drop else end escape except exists extract false for from full group grouping having if in inner insert
  intersect into is join json_array json_exists json_object json_query json_table json_value left like listagg
  localtime localtimestamp natural normalize not null on or order outer prepare recursive right rollup select
  skip table then trim true uescape union unnest using values when where with`.split(/\s+/),
);

const name = (text: string) =>
  /^[a-z_][a-z\d_]*$/.test(text) && !RESERVED.has(text) ? text : `"${text.replaceAll('"', '""')}"`;
const path = (names: string[]) => names.map(name).join(".");
const string = (text: string) => `'${text.replaceAll("'", "''")}'`;

function typeOf(type: Type): string {
  if (isPrimitive(type)) return TYPES[type] ?? type.replace(/^fixed.*/, "varbinary");
  const parts = childrenOf(type).map((child) =>
    type.type === "struct" ? `${name(child.name)} ${typeOf(child.type)}` : typeOf(child.type),
  );
  return `${{ struct: "row", list: "array", map: "map" }[type.type]}(${parts.join(", ")})`;
}

function literal(type: Type, cell: Cell | undefined): string {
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

function addition(step: StepOf<"add">): Printed {
  const { parent, field, position, guard } = step;
  const all = subtreeOf(field);
  const lacking = all.find(
    ({ type }) => isPrimitive(type) && TRINO_LACKS.includes(primitiveOf(type).kind),
  );
  if (lacking) return { cannot: `declare the type ${lacking.type}` };
  if (all.some((each) => each.name !== each.name.toLowerCase()))
    return { cannot: "keep capital letters in a name" };
  if (all.some((each) => each.required && each.name !== "key"))
    return { cannot: "add a required field" };
  const isAnnotated = (each: Field) =>
    each.doc !== undefined || each["initial-default"] !== undefined;
  if (all.slice(parent ? 0 : 1).some(isAnnotated))
    return { cannot: "give a nested field a comment or a default" };
  if (parent && position !== "last") return { cannot: "choose the position of a nested field" };
  const { type, doc, "initial-default": initial } = field;
  return [
    `ADD COLUMN ${guard ? "IF NOT EXISTS " : ""}${path(addedPath(step))} ${typeOf(type)}`,
    ...(initial === undefined ? [] : [`DEFAULT ${literal(type, initial)}`]),
    ...(doc === undefined ? [] : [`COMMENT ${string(doc)}`]),
    ...(position === "last"
      ? []
      : [position === "first" ? "FIRST" : `AFTER ${name(position.after)}`]),
  ].join(" ");
}

function termList(terms: string[]): string {
  return `ARRAY[${terms.map(string).join(", ")}]`;
}

function term({ transform, source }: NamedTerm): string {
  const [[kind, width], column] = [splitTransform(transform), name(source?.path.join(".") ?? "")];
  return kind === "identity" ? column : `${kind}(${column}${width ? `, ${width}` : ""})`;
}

function tableClause(step: TableStep): Printed {
  switch (step.op) {
    case "partition":
      if (step.added?.alias !== undefined) return { cannot: "choose a partition field's name" };
      if (step.clashesWithPlaceholder) return { cannot: "safely add this partition field again" };
      return `SET PROPERTIES partitioning = ${termList(step.fields.map(term))}`;
    case "sort": {
      if (step.fields.some(({ transform }) => transform !== "identity"))
        return { cannot: "sort by a transform" };
      if (step.changesDistribution) return { cannot: "set the write distribution" };
      const order = ({ direction, nullOrder }: (typeof step.fields)[number]) =>
        `${direction} ${nullOrder.replace("-", " ")}`.toUpperCase();
      return `SET PROPERTIES sorted_by = ${termList(step.fields.map((field) => `${term(field)} ${order(field)}`))}`;
    }
    case "upgrade":
      return `SET PROPERTIES format_version = ${step.version}`;
    case "property":
      return { cannot: "change an Iceberg property by its key, unless its server allows that key" };
    case "ref":
      return { cannot: "be given this change to a branch or tag" };
  }
}

function clause(step: Exclude<ExportStep, { op: "insert" | "set-doc" }>): Printed {
  if (isTableStep(step)) return tableClause(step);
  if (step.op === "add") return addition(step);
  if (step.op === "rollback") return `EXECUTE rollback_to_snapshot(${step.snapshotId})`;
  if (step.op === "set-identifiers") return { cannot: "change identifier fields" };
  const column = `COLUMN ${path(step.at.path)}`;
  switch (step.op) {
    case "drop":
      return step.guard ? `DROP COLUMN IF EXISTS ${path(step.at.path)}` : `DROP ${column}`;
    case "rename":
      if (step.identifiers) return { cannot: "rename a nested identifier field or its parent" };
      if (step.name !== step.name.toLowerCase())
        return { cannot: "keep capital letters in a name" };
      return `RENAME ${column} TO ${name(step.name)}`;
    case "widen":
    case "narrow":
      if (TRINO_LACKS.includes(primitiveOf(step.type).kind))
        return { cannot: `declare the type ${step.type}` };
      return `ALTER ${column} SET DATA TYPE ${typeOf(step.type)}`;
    case "move":
      return { cannot: "move a column" };
    case "make-required":
      return { cannot: "make a column required" };
    case "make-optional":
      return step.at.parent
        ? { cannot: "make a nested field optional" }
        : `ALTER ${column} DROP NOT NULL`;
    case "set-default":
      if (step.at.parent) return { cannot: "change the default of a nested field" };
      if (step.value === null) return `ALTER ${column} DROP DEFAULT`;
      return `ALTER ${column} SET DEFAULT ${literal(step.at.field.type, step.value)}`;
  }
}

function print(step: ExportStep, table: QualifiedName): Printed {
  // Trino has one level of schema, in which the levels of a nested namespace are joined by dots.
  const target = path(
    partsOf({ ...table, namespace: table.namespace.length ? [table.namespace.join(".")] : [] }),
  );
  if (step.op === "set-doc") {
    if (step.at.parent) return { cannot: "comment on a nested field" };
    return `COMMENT ON COLUMN ${target}.${path(step.at.path)} IS ${step.doc === null ? "NULL" : string(step.doc)};`;
  }
  if (step.op === "property" && step.key === "comment")
    return `COMMENT ON TABLE ${target} IS ${step.value === null ? "NULL" : string(step.value)};`;
  if (step.op === "insert") {
    if (step.branch !== undefined) return { cannot: "be given an insert into a branch" };
    const { fields } = step.schema;
    const rows = step.rows.map(
      (row) => `\n  ROW(${fields.map(({ id, type }) => literal(type, row[id])).join(", ")})`,
    );
    return `INSERT INTO ${target} (${fields.map((field) => name(field.name)).join(", ")}) VALUES${rows.join(",")};`;
  }
  const printed = clause(step);
  return typeof printed === "string" ? `ALTER TABLE ${target}\n  ${printed};` : printed;
}

export const trinoExporter: Exporter = {
  engine: "Trino",
  commentMarker: "--",
  guardsAdd: true,
  print,
};
