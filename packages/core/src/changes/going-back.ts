import type { Snapshot, TableMetadata } from "../metadata/model.ts";
import { findSchema, mainAncestry, schemaById, snapshotById } from "../metadata/snapshots.ts";
import { withMainAt } from "../metadata/update.ts";
import { fail, problem } from "../problems/problem.ts";
import { diffSchemas } from "../schema/diff.ts";
import { widestField } from "../schema/prune.ts";
import { typeLabel } from "../schema/types.ts";
import {
  editChildren,
  fieldsById,
  isStruct,
  type Located,
  latestField,
  pathLabel,
  siblingsOf,
} from "../schema/walk.ts";
import type { ChangeOf } from "../shapes/change.ts";
import type { DifferenceKind } from "../shapes/difference.ts";
import type { Schema } from "../shapes/schema.ts";
import { lossesOf, lostFields } from "./consequences.ts";
import { checkedName } from "./new-fields.ts";
import { breaking, type ChangeResult, type DataCheck, type SchemaEdit, safe } from "./result.ts";
import { placed } from "./targets.ts";

/** Whether files written under one of these schemas could lack a value for a required field. */
function couldBeNull({ field, parent }: Located, schemas: readonly Schema[]): boolean {
  return schemas.some((schema) => {
    const own = fieldsById(schema).get(field.id);
    if (own) return !own.field.required;
    return (
      field["initial-default"] === undefined && (!parent || fieldsById(schema).has(parent.field.id))
    );
  });
}

/** What the live files must show for these fields, given that they suit the `trusted` schemas. */
function fitChecks(
  metadata: TableMetadata,
  fields: Located[],
  trusted: readonly Schema[],
): DataCheck[] {
  return fields.flatMap((located) => {
    const { id: fieldId, type, required } = located.field;
    const widest = widestField([...metadata.schemas, metadata.schema], fieldId)?.field.type ?? type;
    const checks: DataCheck[] = [];
    if (typeLabel(widest) !== typeLabel(type)) checks.push({ kind: "not-wider", fieldId });
    if (required && couldBeNull(located, trusted)) checks.push({ kind: "no-nulls", fieldId });
    return checks;
  });
}

/** The checks for the fields of a new schema that today's lacks, or holds more loosely. */
function returnChecks(metadata: TableMetadata, schema: Schema): DataCheck[] {
  const today = fieldsById(metadata.schema);
  const changed = [...fieldsById(schema).values()].filter(({ field }) => {
    const now = today.get(field.id)?.field;
    return (
      !now || typeLabel(now.type) !== typeLabel(field.type) || (field.required && !now.required)
    );
  });
  return fitChecks(metadata, changed, [...metadata.schemas, metadata.schema]);
}

const BREAKING: DifferenceKind[] = [
  "dropped",
  "renamed",
  "narrowed",
  "made-required",
  "identifier",
];

export function restore(metadata: TableMetadata, { schemaId }: ChangeOf<"restore">): SchemaEdit {
  const schema = schemaById(metadata, schemaId);
  const differences = diffSchemas(metadata.schema, schema);
  const retyped = differences.find(({ kind }) => kind === "retyped");
  if (retyped) {
    fail("type_incompatible", {
      column: pathLabel(retyped.path),
      from: `${retyped.from}`,
      to: `${retyped.to}`,
    });
  }
  const affected = differences.filter(({ kind }) => BREAKING.includes(kind));
  const names = affected.map(({ fieldId }) =>
    pathLabel(fieldsById(metadata.schema).get(fieldId)?.path ?? []),
  );
  const columns = [...new Set(names.filter(Boolean))].join(", ");
  const remark = affected.length
    ? breaking(problem("restored_breaking", { schemaId, columns }))
    : safe(problem("restored", { schemaId }));
  return { schema, remarks: [remark], checks: returnChecks(metadata, schema) };
}

export function undrop(metadata: TableMetadata, { fieldId, name }: ChangeOf<"undrop">): SchemaEdit {
  const { schema: today, schemas } = metadata;
  const present = fieldsById(today).get(fieldId);
  if (present) fail("not_dropped", { column: pathLabel(present.path) });
  const home = schemas.findLast((schema) => fieldsById(schema).has(fieldId));
  const last = latestField(schemas, fieldId);
  if (!home || !last) return fail("field_not_found", { fieldId });
  const parent = last.parent && fieldsById(today).get(last.parent.field.id);
  if (last.parent && !(parent && isStruct(parent.field.type))) {
    fail("parent_dropped", { column: pathLabel(last.path), parent: pathLabel(last.parent.path) });
  }
  // Rows written since the drop have no value for it.
  const field = { ...last.field, name: checkedName(name ?? last.field.name), required: false };
  const previous = siblingsOf(home, last)
    .slice(0, last.index)
    .findLast(({ id }) => fieldsById(today).has(id));
  const schema = editChildren(today, parent?.field.id ?? null, (siblings) =>
    placed(today, siblings, field, previous ? { after: previous.id } : "first"),
  );
  const column = pathLabel([...(parent?.path ?? []), field.name]);
  return {
    schema,
    remarks: [safe(problem("undropped", { column, fieldId }))],
    checks: returnChecks(metadata, schema),
  };
}

/** Moves main back to an ancestor. Its checks come from `rollbackChecks`, once the schema is final. */
export function rollback(
  metadata: TableMetadata,
  { snapshotId }: ChangeOf<"rollback">,
  time: number,
): ChangeResult {
  const target = snapshotById(metadata, snapshotId);
  const count = mainAncestry(metadata).indexOf(target);
  if (count < 0) fail("not_an_ancestor", { snapshotId });
  if (count === 0) return { metadata, remarks: [safe(problem("no_change", {}))], checks: [] };
  const remarks = [breaking(problem("rolled_back", { snapshotId, count }))];
  return { metadata: withMainAt(metadata, snapshotId, time), remarks, checks: [] };
}

/** What an earlier snapshot's files must show to be read under the table's schema. */
export function rollbackChecks(metadata: TableMetadata, target: Snapshot): DataCheck[] {
  const own = findSchema(metadata, target.schemaId);
  const trusted = own ? [own] : metadata.schemas;
  return [
    ...fitChecks(metadata, [...fieldsById(metadata.schema).values()], trusted),
    ...lossesOf(metadata, lostFields(trusted, metadata.schema)).checks,
  ];
}
