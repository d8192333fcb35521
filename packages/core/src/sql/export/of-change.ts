import type { TableMetadata } from "../../metadata/model.ts";
import { fieldsById, type Located, siblingsOf } from "../../schema/walk.ts";
import type { Change, SqlDialect } from "../../shapes/change.ts";
import type { Schema } from "../../shapes/schema.ts";
import { asComment } from "../comments.ts";
import type { GuardedAction } from "../compile.ts";
import { DIALECTS } from "../dialects/dialect.ts";
import { ENGINES, type Obstacle } from "../dialects/limits.ts";
import { keepingDistribution, statementOf } from "../dialects/spark/print.ts";
import { sparkName, sparkString } from "../dialects/spark/text.ts";
import { resolvePath, structBehind } from "../names.ts";
import { fieldFrom } from "../values.ts";
import { stepsBetween } from "./between.ts";
import { commonObstacle } from "./script.ts";
import { type ExportStep, identifierFields, positionOf } from "./steps.ts";
import { tableStepOf } from "./table-steps.ts";

function stepsOf(before: TableMetadata, after: TableMetadata, change: Change): ExportStep[] {
  if (change.op === "insert")
    return [{ op: "insert", schema: before.schema, rows: change.rows, branch: change.branch }];
  const tableStep = tableStepOf(before, after, change);
  if (tableStep) return before === after ? [] : [tableStep];
  if (change.op === "rollback") return [change];
  if (change.op === "set-identifiers") {
    const [previous = [], fields = []] = [before.schema, after.schema].map(identifierFields);
    return before === after ? [] : [{ op: "set-identifiers", fields, previous }];
  }
  const [at, moved] = [before, after].map(({ schema }) =>
    change.op === "move" ? fieldsById(schema).get(change.fieldId) : undefined,
  );
  // A diff might move the neighbour instead, which is the same order but not what was asked.
  if (at && moved && before !== after) {
    const order = siblingsOf(after.schema, moved);
    const position = positionOf(order, at.field.id, order);
    return position === "last" ? [] : [{ op: "move", at, position }];
  }
  return stepsBetween(before.schema, after.schema, before.lastColumnId);
}

const partitionsBy = (step: ExportStep, { field }: Located) =>
  step.op === "partition" && step.added?.source?.field.id === field.id;

/** The steps that make an accepted change, given the metadata around it and its script's earlier steps. */
export const stepsOfChange = (
  before: TableMetadata,
  after: TableMetadata,
  change: Change,
  earlier: ExportStep[][] = [],
): ExportStep[] =>
  stepsOf(before, after, change).map((step) => ({
    ...step,
    before,
    ...(step.op === "drop" && {
      wasSource: earlier.some((steps) => steps.some((each) => partitionsBy(each, step.at))),
    }),
  }));

/** The step for an IF EXISTS or IF NOT EXISTS that finds nothing to do. */
export function idleStep(action: GuardedAction, schema: Schema, now: number): ExportStep {
  if (action.op === "drop") {
    const field = { id: 0, name: action.path.at(-1) ?? "", required: false, type: "unknown" };
    const at: Located = { field, path: action.path, role: "field", parent: null, index: 0 };
    return { op: "drop", at, siblingIds: [], guard: "idle" };
  }
  const above = action.parent.length
    ? structBehind(resolvePath(schema, action.parent).field)
    : null;
  const { position = "last" } = action;
  return {
    op: "add",
    parent: (above && fieldsById(schema).get(above.id)) ?? null,
    field: fieldFrom(action.field, { path: action.parent, now }),
    position: typeof position === "string" ? position : { ...position, anchorId: 0 },
    isReturning: false,
    guard: "idle",
  };
}

/** The first thing that keeps an engine from making these steps. */
export function obstacleTo(steps: ExportStep[], dialect: SqlDialect): Obstacle | undefined {
  for (const step of steps) {
    // Spark can be given any rows, and printing many takes long.
    if (step.op === "insert" && dialect === "spark") continue;
    const printed =
      commonObstacle(step) ?? DIALECTS[dialect].exporter.print(step, { namespace: [], name: "t" });
    if (typeof printed !== "string") return printed;
  }
  return undefined;
}

function sparkSqlOf(change: Change, steps: ExportStep[], name: string): string {
  const call = (procedure: string, ...args: (string | number)[]) =>
    `CALL bergscope.${procedure}(${[sparkString(sparkName(name)), ...args].join(", ")});`;
  if (change.op === "restore") return call("restore_schema", change.schemaId);
  if (change.op === "undrop") {
    const named = change.name === undefined ? [] : [sparkString(change.name)];
    return call("undrop_column", change.fieldId, ...named);
  }
  return steps
    .flatMap(keepingDistribution)
    .map((step) => statementOf(step, { namespace: [], name }))
    .join("\n");
}

/** An accepted change as SQL that Bergscope reads back as the same change, or else as a comment. */
export function sqlOfChange(
  change: Change,
  steps: ExportStep[],
  name: string,
  dialect: SqlDialect,
): string | null {
  if (dialect === "spark") return sparkSqlOf(change, steps, name) || null;
  const obstacle = obstacleTo(steps, dialect);
  if (obstacle)
    return asComment(
      `${ENGINES[dialect]} cannot ${obstacle.cannot}:\n${sparkSqlOf(change, steps, name)}`,
    );
  return (
    steps
      .map((step) => DIALECTS[dialect].exporter.print(step, { namespace: [], name }, " "))
      .join("\n") || null
  );
}
