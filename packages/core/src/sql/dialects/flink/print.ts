import type { QualifiedName } from "../../../catalog/names.ts";
import { defaultSpec } from "../../../metadata/specs.ts";
import { childrenOf, isPrimitive, isStruct, subtreeOf } from "../../../schema/walk.ts";
import type { Field } from "../../../shapes/schema.ts";
import {
  type Exporter,
  type ExportStep,
  lackingType,
  type NamedPosition,
  type Printed,
  type StepOf,
} from "../../export/steps.ts";
import { isTableStep, mainSnapshotOf, type TableStep } from "../../export/table-steps.ts";
import { cannot, type Obstacle } from "../limits.ts";
import { CATALOG_OPTIONS } from "./create.ts";
import { fieldType, literal, name, string, tableName } from "./text.ts";

const FLINK_LACKS = ["unknown", "geometry", "geography"];

function positionText(position: NamedPosition): string {
  if (position === "last") return "";
  return position === "first" ? " FIRST" : ` AFTER ${name(position.after)}`;
}

const commentText = (doc: string | undefined) =>
  doc === undefined ? "" : ` COMMENT ${string(doc)}`;

function obstacleToStating(field: Field): Obstacle | undefined {
  const all = subtreeOf(field);
  if (all.slice(1).some(({ doc }) => doc !== undefined)) return cannot("nested_comment");
  const losesRequired = ({ type, required }: Field) =>
    isStruct(type) && !required && childrenOf(type).some((each) => each.required);
  return all.some(losesRequired) ? cannot("required_in_optional") : lackingType(field, FLINK_LACKS);
}

function addition({ parent, field, position }: StepOf<"add">): Printed {
  if (parent) return cannot("nested");
  if (subtreeOf(field).some((each) => each["initial-default"] !== undefined))
    return cannot("add_default");
  if (field.required) return cannot("add_required");
  if (field.name.includes(".")) return cannot("add_dotted");
  const obstacle = lackingType(field, ["uuid"]) ?? obstacleToStating(field);
  return (
    obstacle ??
    `ADD ${name(field.name)} ${fieldType(field)}${commentText(field.doc)}${positionText(position)}`
  );
}

const modify = (field: Field, rest = ""): Printed =>
  obstacleToStating(field) ?? `MODIFY ${name(field.name)} ${fieldType(field)}${rest}`;

const set = (key: string, value: string) => `SET (${string(key)} = ${string(value)})`;

function tableClause(step: TableStep): Printed {
  switch (step.op) {
    case "partition":
      return cannot("partitioning");
    case "sort":
      return cannot("sort_order");
    case "ref":
      return cannot("refs");
    case "upgrade":
      return set("format-version", String(step.version));
    case "property":
      // With one of these among its properties, Flink no longer loads a table.
      if (CATALOG_OPTIONS.includes(step.key)) return cannot("set_property", step.key);
      return step.value === null ? `RESET (${string(step.key)})` : set(step.key, step.value);
  }
}

/** Flink sees a table's partitioning only if it is all by identity. */
function isPartitionKey({ before, at }: StepOf<"rename">): boolean {
  const fields = before ? defaultSpec(before).fields : [];
  return (
    fields.every(({ transform }) => transform === "identity") &&
    fields.some(({ sourceIds }) => sourceIds.includes(at.field.id))
  );
}

function clause(step: Exclude<ExportStep, { op: "insert" }>): Printed {
  const snapshotId = mainSnapshotOf(step);
  if (snapshotId || step.op === "rollback") return set("current-snapshot-id", `${snapshotId}`);
  if (isTableStep(step)) return tableClause(step);
  if (step.op === "add") return addition(step);
  if (step.op === "set-identifiers") {
    if (!step.fields.length) return cannot("drop_primary_key");
    if (step.fields.some(({ parent }) => parent)) return cannot("nested");
    const names = step.fields.map(({ field }) => name(field.name)).join(", ");
    return `${step.previous.length ? "MODIFY" : "ADD"} PRIMARY KEY (${names}) NOT ENFORCED`;
  }
  const { field, parent } = step.at;
  if (parent) return cannot("nested");
  switch (step.op) {
    case "drop":
      return `DROP ${name(field.name)}`;
    case "rename":
      if (step.identifiers) return cannot("nested_identifier");
      return isPartitionKey(step)
        ? cannot("partition_key")
        : `RENAME ${name(field.name)} TO ${name(step.name)}`;
    case "widen":
    case "narrow":
      return modify({ ...field, type: step.type });
    case "move":
      return modify(field, positionText(step.position));
    case "make-optional":
      if (!isPrimitive(field.type)) return cannot("nested_type");
      return lackingType(field, ["uuid"]) ?? modify({ ...field, required: false });
    case "make-required":
      return cannot("make_required");
    case "set-doc":
      return step.doc === null ? cannot("remove_comment") : modify(field, commentText(step.doc));
    case "set-default":
      return cannot("change_default");
  }
}

function insertion(
  { schema: { fields }, rows, branch }: StepOf<"insert">,
  target: string,
): Printed {
  if (branch !== undefined) return cannot("insert_branch");
  let obstacle = fields.map((field) => lackingType(field, FLINK_LACKS)).find(Boolean);
  function lacks(value: string) {
    obstacle ??= cannot("literal", value);
  }
  const values = rows.map(
    (row) => `\n  (${fields.map(({ id, type }) => literal(type, row[id], lacks)).join(", ")})`,
  );
  return (
    obstacle ??
    `INSERT INTO ${target} (${fields.map((field) => name(field.name)).join(", ")}) VALUES${values.join(",")};`
  );
}

function print(step: ExportStep, table: QualifiedName, gap = "\n  "): Printed {
  if (step.op === "insert") return insertion(step, tableName(table));
  const printed = clause(step);
  return typeof printed === "string" ? `ALTER TABLE ${tableName(table)}${gap}${printed};` : printed;
}

/** An insert must end before the next statement starts, and its timestamps are in UTC. */
export const WRITE_SETTINGS = [
  "SET 'execution.runtime-mode' = 'batch';",
  "SET 'table.dml-sync' = 'true';",
  "SET 'table.local-time-zone' = 'UTC';",
];

export const flinkExporter: Exporter = {
  engine: "Flink",
  commentMarker: "--",
  guardsAdd: false,
  guardsDrop: false,
  restatesColumns: true,
  print,
  preamble: (body) => (/^INSERT /m.test(body) ? WRITE_SETTINGS.join("\n") : undefined),
};
