import { MAIN, type Snapshot, type TableMetadata } from "../metadata/model.ts";
import { mainRequirement } from "../metadata/requirements.ts";
import { findSchema, mainAncestry, schemaById, snapshotById } from "../metadata/snapshots.ts";
import { moveBranch } from "../metadata/updates.ts";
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
import { type DefinitionOf, ON_ONE_FIELD } from "./definition.ts";
import { checkedName } from "./new-fields.ts";
import { breaking, type DataCheck, type SchemaEdit, safe, unchanged } from "./result.ts";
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
    const widest = widestField(metadata.schemas, fieldId)?.field.type ?? type;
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
  return fitChecks(metadata, changed, metadata.schemas);
}

const BREAKING: DifferenceKind[] = [
  "dropped",
  "renamed",
  "narrowed",
  "made-required",
  "identifier",
];

function applyRestore(metadata: TableMetadata, { schemaId }: ChangeOf<"restore">): SchemaEdit {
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

export const restore: DefinitionOf<"restore"> = {
  apply: applyRestore,
  describe: ({ schemaId }) => ({ to: String(schemaId) }),
  mapFieldIds: (change) => change,
  breaksInTheEnd: (_, base, result) =>
    diffSchemas(base.schema, result.schema).some(({ kind }) => BREAKING.includes(kind)),
  restsOnData: "recheck",
  subject: () => "restore",
  isBarrier: true,
};

function applyUndrop(metadata: TableMetadata, { fieldId, name }: ChangeOf<"undrop">): SchemaEdit {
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

export const undrop: DefinitionOf<"undrop"> = {
  ...ON_ONE_FIELD,
  apply: applyUndrop,
  describe: ({ fieldId, name }, { schemas }) => ({
    path: latestField(schemas, fieldId)?.path ?? [],
    to: name ?? null,
  }),
  restsOnData: "recheck",
  isBarrier: true,
};

/** Moves main back to an ancestor. Its checks come from `rollbackChecks`, once the schema is final. */
export const rollback: DefinitionOf<"rollback"> = {
  apply(metadata, { snapshotId }) {
    const count = mainAncestry(metadata).indexOf(snapshotById(metadata, snapshotId));
    if (count < 0) fail("not_an_ancestor", { snapshotId });
    if (count === 0) return unchanged();
    return {
      updates: [moveBranch(metadata, MAIN, snapshotId)],
      requirements: [mainRequirement(metadata)],
      remarks: [breaking(problem("rolled_back", { snapshotId, count }))],
      checks: [],
    };
  },
  describe: ({ snapshotId }, before) => ({ from: before.currentSnapshotId, to: snapshotId }),
  mapFieldIds: (change) => change,
  restsOnData: "conflict",
  subject: () => "rollback",
  isBarrier: true,
};

/** What an earlier snapshot's files must show to be read under the table's schema. */
export function rollbackChecks(metadata: TableMetadata, target: Snapshot): DataCheck[] {
  const own = findSchema(metadata, target.schemaId);
  const trusted = own ? [own] : metadata.schemas;
  return [
    ...fitChecks(metadata, [...fieldsById(metadata.schema).values()], trusted),
    ...lossesOf(metadata, lostFields(trusted, metadata.schema)).checks,
  ];
}
