import { subtreesOf } from "../../manifests/census.ts";
import type { TableMetadata } from "../../metadata/model.ts";
import { fail } from "../../problems/problem.ts";
import { fieldsById, latestField, pathLabel } from "../../schema/walk.ts";
import type { Schema } from "../../shapes/schema.ts";

/** A dropped field, and the parts of the table's metadata through which its values spread. */
export interface Target {
  fieldId: number;
  path: string[] | null;
  /** Its own, and those of all that it has ever held. */
  ids: number[];
  /** The specs whose partition values derive from it. */
  specIds: Set<number>;
  /** The retained schemas that give it a default. */
  defaultSchemaIds: Set<number | null>;
}

export function hasDefault(schema: Schema, ids: number[]): boolean {
  const fields = ids.map((id) => fieldsById(schema).get(id)?.field);
  return fields.some(
    (field) => (field?.["initial-default"] ?? field?.["write-default"] ?? null) !== null,
  );
}

export function targetOf(metadata: TableMetadata, fieldId: number): Target {
  const { schema, schemas, specs, lastColumnId } = metadata;
  const current = fieldsById(schema).get(fieldId);
  if (current) fail("field_not_dropped", { column: pathLabel(current.path) });
  // Expiry may have removed every schema that had the field, and left its files.
  const known = subtreesOf(metadata).get(fieldId);
  if (!known && (fieldId < 1 || fieldId > lastColumnId)) fail("field_id_not_found", { fieldId });
  const ids = known ?? [fieldId];
  const partitioned = specs.filter(({ fields }) =>
    fields.some(
      ({ transform, sourceIds }) =>
        transform !== "void" && sourceIds.some((id) => ids.includes(id)),
    ),
  );
  const withDefault = schemas.filter((each) => hasDefault(each, ids));
  return {
    fieldId,
    path: latestField(schemas, fieldId)?.path ?? null,
    ids,
    specIds: new Set(partitioned.map(({ id }) => id)),
    defaultSchemaIds: new Set(withDefault.map((each) => each["schema-id"])),
  };
}
