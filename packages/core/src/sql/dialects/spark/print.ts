import { primitiveOf } from "../../../schema/types.ts";
import { childrenOf, isPrimitive, isStruct, subtreeOf } from "../../../schema/walk.ts";
import type { Field } from "../../../shapes/schema.ts";
import type { ExportStep, NamedPosition, Printed, TableName } from "../../export/steps.ts";
import { sparkField, sparkName, sparkPath, sparkString, sparkType, sparkValue } from "./text.ts";

const SPARK_LACKS = [
  "uuid",
  "time",
  "fixed",
  "timestamp_ns",
  "timestamptz_ns",
  "geometry",
  "geography",
  "unknown",
];

function positionText(position: NamedPosition): string {
  if (position === "last") return "";
  return position === "first" ? " FIRST" : ` AFTER ${sparkName(position.after)}`;
}

function clause(edit: Exclude<ExportStep, { op: "insert" | "rollback" }>): string {
  if (edit.op === "add") {
    const { parent, field, position } = edit;
    return `ADD COLUMN ${sparkPath([...parent, field.name])} ${sparkField(field)}${positionText(position)}`;
  }
  if (edit.op === "set-identifiers") {
    const [verb, paths] = edit.paths.length ? ["SET", edit.paths] : ["DROP", edit.previous];
    return `${verb} IDENTIFIER FIELDS ${paths.map(sparkPath).join(", ")}`;
  }
  const column = `COLUMN ${sparkPath(edit.at.path)}`;
  switch (edit.op) {
    case "drop":
      return `DROP ${column}`;
    case "rename":
      return `RENAME ${column} TO ${sparkName(edit.name)}`;
    case "widen":
    case "narrow":
      return `ALTER ${column} TYPE ${sparkType(edit.type)}`;
    case "move":
      return `ALTER ${column}${positionText(edit.position)}`;
    case "make-optional":
      return `ALTER ${column} DROP NOT NULL`;
    case "make-required":
      return `ALTER ${column} SET NOT NULL`;
    case "set-doc":
      return `ALTER ${column} COMMENT ${edit.doc === null ? "NULL" : sparkString(edit.doc)}`;
    case "set-default":
      if (edit.value === null) return `ALTER ${column} DROP DEFAULT`;
      return `ALTER ${column} SET DEFAULT ${sparkValue(edit.at.field.type, edit.value)}`;
  }
}

/** Spark's syntax, with all that Bergscope reads beyond what Spark runs. */
export function statementOf(edit: ExportStep, table: string[], gap = " "): string {
  const name = sparkPath(table);
  if (edit.op === "rollback") {
    return `CALL system.rollback_to_snapshot(${sparkString(name)}, ${edit.snapshotId});`;
  }
  if (edit.op !== "insert") return `ALTER TABLE ${name}${gap}${clause(edit)};`;
  const { fields } = edit.schema;
  const rows = edit.rows.map(
    (row) => `\n  (${fields.map(({ id, type }) => sparkValue(type, row[id])).join(", ")})`,
  );
  return `INSERT INTO ${name} (${fields.map((field) => sparkName(field.name)).join(", ")}) VALUES${rows.join(",")};`;
}

function obstacleToAdding(field: Field): string | undefined {
  const all = subtreeOf(field);
  if (all.some((each) => each["initial-default"] !== undefined))
    return "add a column with a default";
  if (field.required) return "add a required column";
  const lacking = all.find(
    ({ type }) => isPrimitive(type) && SPARK_LACKS.includes(primitiveOf(type).kind),
  );
  if (lacking) return `declare the type ${lacking.type}`;
  const holdsRequired = ({ type }: Field) => !isStruct(type) && childrenOf(type).at(-1)?.required;
  return all.some(holdsRequired) ? "declare required list elements or map values" : undefined;
}

function obstacleTo(edit: ExportStep): string | undefined {
  if (edit.op === "add") return obstacleToAdding(edit.field);
  if (edit.op === "make-required") return "make a column required";
  if (edit.op === "set-default") return "change a default";
  return edit.op === "set-doc" && edit.doc === null ? "remove a comment" : undefined;
}

export function printSpark(edit: ExportStep, { namespace, name }: TableName): Printed {
  const cannot = obstacleTo(edit);
  return cannot ? { cannot } : statementOf(edit, [...namespace, name], "\n  ");
}
