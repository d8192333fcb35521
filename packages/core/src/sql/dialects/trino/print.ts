import type { QualifiedName } from "../../../catalog/names.ts";
import { DISTRIBUTION_MODE } from "../../../changes/sort-order.ts";
import { kindOfTerm, splitTransform, termText } from "../../../changes/terms.ts";
import { problem } from "../../../problems/problem.ts";
import { needsFormatV3 } from "../../../schema/types.ts";
import {
  ancestryOf,
  isPrimitive,
  type Located,
  pathLabel,
  subtreeOf,
} from "../../../schema/walk.ts";
import type { Problem } from "../../../shapes/problem.ts";
import type { Field } from "../../../shapes/schema.ts";
import {
  addedPath,
  type Exporter,
  type ExportStep,
  lackingType,
  type Printed,
  type StepOf,
} from "../../export/steps.ts";
import {
  isTableStep,
  mainSnapshotOf,
  type NamedTerm,
  type TableStep,
} from "../../export/table-steps.ts";
import { cannot } from "../limits.ts";
import { FILE_FORMAT, isProtectedKey } from "./properties.ts";
import { endangeredFields, withTrinoName } from "./terms.ts";
import { literal, name, path, string, tableName, typeOf } from "./text.ts";

const TRINO_LACKS = ["fixed", "unknown", "geometry", "geography"];

const liesIn = (role: Located["role"], at: Located | null) =>
  at !== null && ancestryOf(at).some((each) => each.role === role);

function addition(step: StepOf<"add">): Printed {
  const { parent, field, position, guard } = step;
  const all = subtreeOf(field);
  const lacking = lackingType(field, TRINO_LACKS);
  if (lacking) return lacking;
  if (liesIn("value", parent)) return cannot("in_map");
  if (field.name !== field.name.toLowerCase()) return cannot("capitals");
  if (all.some((each) => each.required && each.name !== "key")) return cannot("add_required_field");
  const isAnnotated = (each: Field) =>
    each.doc !== undefined || each["initial-default"] !== undefined;
  if (all.slice(parent ? 0 : 1).some(isAnnotated)) return cannot("nested_annotation");
  if (parent && position !== "last") return cannot("nested_position");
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

const list = (items: string[]) => `ARRAY[${items.map(string).join(", ")}]`;

const extraProperty = (key: string, value: string) =>
  `extra_properties = MAP(${list([key])}, ${list([value])})`;

function term({ transform, source }: NamedTerm): string {
  const [[kind, width], column] = [splitTransform(transform), name(source?.path.join(".") ?? "")];
  return kind === "identity" ? column : `${kind}(${column}${width ? `, ${width}` : ""})`;
}

type PartitionStep = Extract<TableStep, { op: "partition" }>;

const trinoNameOf = ({ source, transform }: NamedTerm, { schema }: PartitionStep) =>
  withTrinoName({ fieldId: source?.field.id ?? 0, transform }, schema).name;

/**
 * The spec's fields in an order that Trino does not stumble over, if there is one. Their names do not
 * count, as an earlier statement may have given them Trino's. The first goes second rather than last,
 * where in format v1 it could meet the new id that it got by being dropped and added.
 */
function safeOrder({ fields, before }: StepOf<"partition">): NamedTerm[] | undefined {
  if (!before || !fields.length) return fields;
  const termOf = ({ source, transform }: NamedTerm) => ({
    fieldId: source?.field.id ?? 0,
    transform,
  });
  return fields
    .map((_, turn) => [
      ...fields.slice(fields.length - turn),
      ...fields.slice(0, fields.length - turn),
    ])
    .find((order) => !endangeredFields(order.map(termOf), before).length);
}

function partitioning(step: PartitionStep): Printed {
  const { added, fields } = step;
  if (added?.alias !== undefined && added.alias !== trinoNameOf(added, step))
    return cannot("partition_name");
  if (step.clashesWithPlaceholder) return cannot("partition_id");
  // The statement gives the whole spec, which must be one that a new table could have.
  const seen = new Set<string>();
  for (const field of fields) {
    const { source, transform } = field;
    const keys = [
      trinoNameOf(field, step),
      kindOfTerm({ fieldId: source?.field.id ?? 0, transform }),
    ];
    const isKnown = /^(identity|void|year|month|day|hour|(bucket|truncate)\[\d+\])$/.test(
      transform,
    );
    if (!source || !isKnown || keys.some((key) => seen.has(key)))
      return cannot("transform", fields.map(term).join(", "));
    for (const key of keys) seen.add(key);
  }
  return `SET PROPERTIES partitioning = ${list((safeOrder(step) ?? fields).map(term))}`;
}

function tableClause(step: TableStep): Printed {
  switch (step.op) {
    case "partition":
      return partitioning(step);
    case "sort": {
      const { fields, distribution, changesDistribution } = step;
      const other = fields.find(({ transform }) => transform !== "identity");
      if (other)
        return cannot("sort_term", termText(other.transform, pathLabel(other.source?.path ?? [])));
      const order = fields.map(
        (field) =>
          `${term(field)} ${`${field.direction} ${field.nullOrder.replace("-", " ")}`.toUpperCase()}`,
      );
      const mode =
        changesDistribution && distribution
          ? `, ${extraProperty(DISTRIBUTION_MODE, distribution)}`
          : "";
      return `SET PROPERTIES sorted_by = ${list(order)}${mode}`;
    }
    case "upgrade":
      return step.version > 2
        ? cannot("format_v3")
        : `SET PROPERTIES format_version = ${step.version}`;
    case "property": {
      const { key, value } = step;
      if (value === null) return cannot("remove_property");
      if (key === FILE_FORMAT && /^(parquet|orc|avro)$/i.test(value))
        return `SET PROPERTIES format = ${string(value.toUpperCase())}`;
      if (isProtectedKey(key) || key !== key.toLowerCase()) return cannot("set_property", key);
      return `SET PROPERTIES ${extraProperty(key, value)}`;
    }
    case "ref":
      return cannot("refs");
  }
}

function clause(step: Exclude<ExportStep, { op: "insert" | "set-doc" }>): Printed {
  const snapshotId = mainSnapshotOf(step);
  if (snapshotId || step.op === "rollback") return `EXECUTE rollback_to_snapshot(${snapshotId})`;
  if (isTableStep(step)) return tableClause(step);
  if (step.op === "add") return addition(step);
  if (step.op === "set-identifiers") return cannot("identifiers");
  const { at } = step;
  const column = `COLUMN ${path(at.path)}`;
  switch (step.op) {
    case "drop":
      if (liesIn("value", at)) return cannot("in_map");
      if (
        step.wasSource ||
        step.before?.specs.some(({ fields }) =>
          fields.some(({ sourceIds }) => sourceIds.includes(at.field.id)),
        )
      )
        return cannot("former_source");
      return step.guard ? `DROP COLUMN IF EXISTS ${path(at.path)}` : `DROP ${column}`;
    case "rename":
      if (step.identifiers) return cannot("nested_identifier");
      if (liesIn("value", at)) return cannot("in_map");
      if (liesIn("element", at)) return cannot("rename_in_list");
      if (step.name !== step.name.toLowerCase()) return cannot("capitals");
      if (step.via) return cannot("same_name");
      return `RENAME ${column} TO ${name(step.name)}`;
    case "widen":
    case "narrow":
      if (at.role !== "field") return cannot("element_type");
      return (
        lackingType({ ...at.field, type: step.type }, TRINO_LACKS) ??
        `ALTER ${column} SET DATA TYPE ${typeOf(step.type)}`
      );
    case "move":
      return cannot("move");
    case "make-required":
      return cannot("make_required");
    case "make-optional":
      return at.parent ? cannot("nested_optional") : `ALTER ${column} DROP NOT NULL`;
    case "set-default":
      if (at.parent) return cannot("nested_default");
      if (step.value === null) return `ALTER ${column} DROP DEFAULT`;
      return `ALTER ${column} SET DEFAULT ${literal(at.field.type, step.value)}`;
  }
}

function print(step: ExportStep, table: QualifiedName, gap = "\n  "): Printed {
  const target = tableName(table);
  if (step.op === "set-doc") {
    if (step.at.parent) return cannot("nested_comment");
    return `COMMENT ON COLUMN ${target}.${path(step.at.path)} IS ${step.doc === null ? "NULL" : string(step.doc)};`;
  }
  if (step.op === "property" && step.key === "comment")
    return `COMMENT ON TABLE ${target} IS ${step.value === null ? "NULL" : string(step.value)};`;
  if (step.op === "insert") {
    if (step.branch !== undefined) return cannot("insert_branch");
    const { fields } = step.schema;
    const rows = step.rows.map(
      (row) => `\n  ROW(${fields.map(({ id, type }) => literal(type, row[id])).join(", ")})`,
    );
    return `INSERT INTO ${target} (${fields.map((field) => name(field.name)).join(", ")}) VALUES${rows.join(",")};`;
  }
  const printed = clause(step);
  return typeof printed === "string" ? `ALTER TABLE ${target}${gap}${printed};` : printed;
}

function caveatsOf(step: ExportStep): Problem[] {
  const extra = (key: string) => [problem("trino_extra_property", { key })];
  if (step.op === "property") return isProtectedKey(step.key) ? [] : extra(step.key);
  if (step.op === "sort") return step.changesDistribution ? extra(DISTRIBUTION_MODE) : [];
  if (step.op === "partition") {
    return step.fields.flatMap((field) => {
      const trinoName = trinoNameOf(field, step);
      return trinoName === field.name
        ? []
        : problem("trino_partition_name", { trinoName, name: field.name });
    });
  }
  const isNewer = ({ type, "initial-default": initial }: Field) =>
    initial !== undefined || (isPrimitive(type) && needsFormatV3(type));
  const needsNewer =
    step.op === "set-default" || (step.op === "add" && subtreeOf(step.field).some(isNewer));
  return needsNewer ? [problem("trino_needs_newer", {})] : [];
}

export const trinoExporter: Exporter = {
  engine: "Trino",
  commentMarker: "--",
  guardsAdd: true,
  print,
  caveatsOf,
  // Where no order is safe, the fields are all dropped first.
  expand: (step) =>
    step.op === "partition" && !safeOrder(step)
      ? [{ ...step, added: undefined, fields: [] }, step]
      : [step],
};
