import { partsOf, type QualifiedName } from "../../../catalog/names.ts";
import { DISTRIBUTION_MODE } from "../../../changes/sort-order.ts";
import { childrenOf, isStruct, subtreeOf } from "../../../schema/walk.ts";
import type { Field } from "../../../shapes/schema.ts";
import {
  addedPath,
  type Exporter,
  type ExportStep,
  lackingType,
  type NamedPosition,
} from "../../export/steps.ts";
import { isTableStep, type TableStep } from "../../export/table-steps.ts";
import { cannot, type Obstacle } from "../limits.ts";
import { tableClause } from "./print-table.ts";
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

function clause(
  step: Exclude<ExportStep, { op: "insert" | "rollback" | TableStep["op"] }>,
): string {
  if (step.op === "add") {
    const { field, position, guard } = step;
    return `ADD COLUMN ${guard ? "IF NOT EXISTS " : ""}${sparkPath(addedPath(step))} ${sparkField(field)}${positionText(position)}`;
  }
  if (step.op === "set-identifiers") {
    const [verb, fields] = step.fields.length ? ["SET", step.fields] : ["DROP", step.previous];
    return `${verb} IDENTIFIER FIELDS ${fields.map(({ path }) => sparkPath(path)).join(", ")}`;
  }
  const column = `COLUMN ${sparkPath(step.at.path)}`;
  switch (step.op) {
    case "drop":
      return step.guard ? `DROP COLUMN IF EXISTS ${sparkPath(step.at.path)}` : `DROP ${column}`;
    case "rename":
      return `RENAME ${column} TO ${sparkName(step.name)}`;
    case "widen":
    case "narrow":
      return `ALTER ${column} TYPE ${sparkType(step.type)}`;
    case "move":
      return `ALTER ${column}${positionText(step.position)}`;
    case "make-optional":
      return `ALTER ${column} DROP NOT NULL`;
    case "make-required":
      return `ALTER ${column} SET NOT NULL`;
    case "set-doc":
      return `ALTER ${column} COMMENT ${step.doc === null ? "NULL" : sparkString(step.doc)}`;
    case "set-default":
      if (step.value === null) return `ALTER ${column} DROP DEFAULT`;
      return `ALTER ${column} SET DEFAULT ${sparkValue(step.at.field.type, step.value)}`;
  }
}

/** Spark's syntax, with all that Bergscope reads beyond what Spark runs. */
export function statementOf(step: ExportStep, table: QualifiedName, gap = " "): string {
  const name = sparkPath(partsOf(table));
  function call(procedure: string, ...args: string[]) {
    const called = sparkPath(partsOf({ ...table, namespace: ["system"], name: procedure }));
    return `CALL ${called}(${[sparkString(sparkPath([...table.namespace, table.name])), ...args].join(", ")});`;
  }
  if (step.op === "rollback") return call("rollback_to_snapshot", step.snapshotId);
  if (isTableStep(step)) {
    const printed = tableClause(step);
    return typeof printed === "string" ? `ALTER TABLE ${name}${gap}${printed};` : call(...printed);
  }
  if (step.op !== "insert") return `ALTER TABLE ${name}${gap}${clause(step)};`;
  const { fields } = step.schema;
  const branch = step.branch === undefined ? "" : `.${sparkName(`branch_${step.branch}`)}`;
  const rows = step.rows.map(
    (row) => `\n  (${fields.map(({ id, type }) => sparkValue(type, row[id])).join(", ")})`,
  );
  return `INSERT INTO ${name}${branch} (${fields.map((field) => sparkName(field.name)).join(", ")}) VALUES${rows.join(",")};`;
}

export function obstacleToDeclaring(field: Field): Obstacle | undefined {
  const all = subtreeOf(field);
  if (all.some((each) => each["initial-default"] !== undefined)) return cannot("add_default");
  const holdsRequired = ({ type }: Field) => !isStruct(type) && childrenOf(type).at(-1)?.required;
  return (
    lackingType(field, SPARK_LACKS) ??
    (all.some(holdsRequired) ? cannot("required_elements") : undefined)
  );
}

function obstacleTo(step: ExportStep): Obstacle | undefined {
  if (step.op === "add")
    return (
      obstacleToDeclaring(step.field) ?? (step.field.required ? cannot("add_required") : undefined)
    );
  if (step.op === "widen") return lackingType({ ...step.at.field, type: step.type }, SPARK_LACKS);
  if (step.op === "partition" && step.clashesWithPlaceholder) return cannot("partition_id");
  if (step.op === "partition" && step.added?.transform === "void")
    return cannot("transform", "void");
  if (step.op === "make-required") return cannot("make_required");
  if (step.op === "set-default") return cannot("change_default");
  return step.op === "set-doc" && step.doc === null ? cannot("remove_comment") : undefined;
}

/** WRITE UNORDERED also sets the write distribution, so one that is to stay is set again. */
export function keepingDistribution(step: ExportStep): ExportStep[] {
  if (step.op !== "sort" || step.fields.length || step.distribution) return [step];
  const value = step.before?.properties[DISTRIBUTION_MODE] ?? null;
  return value === "none" ? [step] : [step, { op: "property", key: DISTRIBUTION_MODE, value }];
}

export const sparkExporter: Exporter = {
  engine: "Spark",
  commentMarker: "--",
  guardsAdd: false,

  print(step, table) {
    const plain = step.op === "add" ? { ...step, guard: undefined } : step;
    return obstacleTo(step) ?? statementOf(plain, table, "\n  ");
  },

  // Spark takes a name in another letter case for one that is already there.
  expand(step) {
    if (step.op !== "rename" || !step.via) return keepingDistribution(step);
    const { at, via } = step;
    return [
      { ...step, name: via },
      { ...step, at: { ...at, path: at.path.with(-1, via) } },
    ];
  },

  // Spark would replace ${…} even in a quoted name, where nothing can be escaped.
  preamble: (body) =>
    body.includes("${") ? "SET spark.sql.variable.substitute = false;" : undefined,
};
