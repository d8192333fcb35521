import type { TableMetadata } from "../metadata/model.ts";
import { mainRequirement, type TableRequirement } from "../metadata/requirements.ts";
import { LAST_ADDED } from "../metadata/update-definition.ts";
import { propertyUpdates } from "../metadata/updates.ts";
import { isSameSchema } from "../schema/diff.ts";
import type { Change } from "../shapes/change.ts";
import { lossesOf, lostFields, propertiesAfter } from "./consequences.ts";
import { definitionOf } from "./kinds.ts";
import { type ChangeResult, type SchemaEdit, unchanged } from "./result.ts";
import { checkSchema } from "./schema-rules.ts";

/** Holds a new schema to the rules, and gives its updates with all that follows from it. */
function schemaResult(metadata: TableMetadata, edit: SchemaEdit): ChangeResult {
  const { schema, lastColumnId = metadata.lastColumnId } = edit;
  if (isSameSchema(metadata.schema, schema)) return unchanged();
  checkSchema(metadata, schema, metadata.schema);
  const losses = lossesOf(metadata, lostFields([metadata.schema], schema));
  const { properties, remarks } = propertiesAfter(metadata, schema);
  const ids: TableRequirement = {
    type: "assert-last-assigned-field-id",
    fieldId: metadata.lastColumnId,
  };
  return {
    updates: [
      { action: "add-schema", schema, lastColumnId },
      { action: "set-current-schema", schemaId: LAST_ADDED },
      ...propertyUpdates(metadata.properties, properties),
    ],
    requirements: metadata.schemas.includes(schema) ? [] : [ids],
    remarks: [...edit.remarks, ...losses.remarks, ...remarks],
    checks: [...(edit.checks ?? []), ...losses.checks],
  };
}

/** The one function that turns a change into updates and requirements, for previews and commits. */
export function applyChange(metadata: TableMetadata, change: Change): ChangeResult {
  const applied = definitionOf(change).apply(metadata, change);
  const result = "schema" in applied ? schemaResult(metadata, applied) : applied;
  // What the files have proved holds only for as long as no other files are committed.
  const proofs = result.checks.length ? [mainRequirement(metadata)] : [];
  return { ...result, requirements: [...result.requirements, ...proofs] };
}
