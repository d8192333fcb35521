import type { Table } from "../catalog/table.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { activeFields, defaultSortOrder, defaultSpec } from "../metadata/specs.ts";
import { fail, problem } from "../problems/problem.ts";
import { typeText } from "../schema/types.ts";
import { fieldsById, isPrimitive, type Located, pathLabel, siblingsOf } from "../schema/walk.ts";
import type { Change, Script, SqlDialect } from "../shapes/change.ts";
import { asComment } from "../sql/comments.ts";
import { cannot, refuse } from "../sql/dialects/limits.ts";
import { backfill, differenceCount } from "../sql/export/backfill.ts";
import { obstacleTo } from "../sql/export/of-change.ts";
import { scriptOf } from "../sql/export/script.ts";
import type { ExportStep } from "../sql/export/steps.ts";
import { checkAccepted } from "./commit.ts";
import { planChanges } from "./plan.ts";

const located = ({ schema }: TableMetadata, fieldId: number): Located =>
  fieldsById(schema).get(fieldId) ?? fail("field_not_found", { fieldId });

function freeName(metadata: TableMetadata, at: Located, suffix: string): string {
  const holders = [
    ...siblingsOf(metadata.schema, at),
    ...metadata.specs.flatMap(({ fields }) => fields),
  ];
  const taken = new Set(holders.map(({ name }) => name.toLowerCase()));
  let name = `${at.field.name}_${suffix}`;
  for (let number = 2; taken.has(name.toLowerCase()); number++)
    name = `${at.field.name}_${suffix}_${number}`;
  return name;
}

/**
 * The way round a type change that Iceberg refuses: add a column, fill it and swap the names. The
 * old column stays, so that no value is lost. An engine that cannot run all of it gets none.
 */
export async function exportConversion(
  table: Table,
  fieldId: number,
  type: string,
  dialect: SqlDialect,
): Promise<Script> {
  const { metadata } = table;
  const at = located(metadata, fieldId);
  const { name, doc, required } = at.field;
  if (!isPrimitive(at.field.type))
    fail("type_nested", { column: pathLabel(at.path), from: typeText(at.field.type), to: type });
  if (at.role !== "field") refuse(dialect, cannot("update_collection"));
  const newId = metadata.lastColumnId + 1;
  // Iceberg lets no other column take the name of a partition field, even of a former one.
  const keepsName = metadata.specs.some(({ fields }) =>
    fields.some((field) => field.name === pathLabel(at.path)),
  );
  const swap: Change[] = [
    // Writers will leave the old column out.
    ...(required ? [{ op: "make-optional" as const, fieldId }] : []),
    { op: "rename", fieldId, name: freeName(metadata, at, "old") },
    { op: "rename", fieldId: newId, name },
  ];
  const changes: Change[] = [
    {
      op: "add",
      parentId: at.parent?.field.id,
      name: freeName(metadata, at, "new"),
      type,
      doc,
      position: { after: fieldId },
    },
    ...(keepsName ? [] : swap),
  ];
  const plan = await planChanges(table, { changes });
  checkAccepted(plan);
  const [adding = [], ...swapping] = plan.exportSteps;
  const added = swapping[0]?.[0]?.before ?? plan.result.metadata;
  const filling = backfill(added, plan.exportName, at, located(added, newId), dialect);
  const obstacle = obstacleTo(plan.exportSteps.flat(), dialect);
  if (obstacle) refuse(dialect, obstacle);

  const [old, converted] = [
    located(plan.result.metadata, fieldId),
    located(plan.result.metadata, newId),
  ];
  const layout = [...activeFields(defaultSpec(metadata)), ...defaultSortOrder(metadata).fields];
  const params = { old: pathLabel(old.path) };
  const warnings = [
    keepsName
      ? problem("conversion_keeps_name", { ...params, column: pathLabel(converted.path) })
      : problem("conversion_window", params),
    ...(layout.some(({ sourceIds }) => sourceIds.includes(fieldId))
      ? [problem("conversion_layout", params)]
      : []),
  ];
  const printed = (steps: ExportStep[]) => scriptOf(steps, plan.exportName, dialect).statements;
  const statements = [
    ...printed(adding),
    ...filling.map((text) => ({ text, fieldId: newId, expressible: true })),
    ...printed(swapping.flat()),
  ];
  const lines = [
    ...warnings.map(({ message }) => asComment(`WARNING: ${message}`)),
    ...statements.map(({ text }) => text),
    asComment(`Drop ${params.old} once this counts no value that the cast has changed:`),
    asComment(differenceCount(plan.exportName, old, converted, dialect)),
  ];
  return { dialect, warnings, statements, text: `${lines.join("\n")}\n` };
}
