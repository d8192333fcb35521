import { z } from "zod";
import { isJsonObject, type JsonObject } from "../../formats/json.ts";
import type { TableMetadata } from "../../metadata/model.ts";
import { parseSchema } from "../../metadata/schema-json.ts";
import { activeFields, defaultSpec } from "../../metadata/specs.ts";
import { causeOf, fail, isBug, problem } from "../../problems/problem.ts";
import { typeLabel } from "../../schema/types.ts";
import { childrenOf } from "../../schema/walk.ts";
import type { Field, Schema } from "../../shapes/schema.ts";
import type { Target, TargetField } from "../target.ts";

const targetField = (field: Field): TargetField => ({
  id: field.id,
  name: field.name,
  type: typeLabel(field.type),
  children: childrenOf(field.type).map(targetField),
  required: field.required,
  doc: field.doc ?? null,
  default: field["write-default"] ?? null,
  initialDefault: field["initial-default"] ?? null,
});

/** An Iceberg schema says everything, so what it lacks the table loses. */
const schemaTarget = (schema: Schema, hasMore: boolean): Target => ({
  fields: schema.fields.map(targetField),
  identifierIds: schema["identifier-field-ids"] ?? [],
  notes: hasMore ? [problem("match_columns_only", {})] : [],
});

export function tableTarget(metadata: TableMetadata): Target {
  const isPartitioned = activeFields(defaultSpec(metadata)).length > 0;
  return schemaTarget(metadata.schema, isPartitioned || metadata.defaultSortOrderId !== 0);
}

function currentSchemaIn(json: JsonObject): unknown {
  const { schemas, schema, "current-schema-id": id } = json;
  if (!Array.isArray(schemas)) return schema ?? json;
  const current = schemas.find((each) => isJsonObject(each) && each["schema-id"] === id) ?? schema;
  if (!current) throw new Error(`none of its schemas has the current-schema-id ${id}`);
  return current;
}

/** Reads a schema, or the current one of a metadata file. */
export function icebergTarget(json: unknown): Target {
  try {
    const schema = isJsonObject(json) ? currentSchemaIn(json) : json;
    return schemaTarget(parseSchema(schema), schema !== json);
  } catch (error) {
    if (isBug(error)) throw error;
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const cause = issue ? `${issue.path.join(".") || "schema"}: ${issue.message}` : causeOf(error);
    return fail("target_invalid", { format: "Iceberg schema", cause });
  }
}
