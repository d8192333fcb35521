import { transformOf } from "../manifests/transforms.ts";
import { fail } from "../problems/problem.ts";
import { typeText } from "../schema/types.ts";
import { ancestryOf, fieldsById, isPrimitive, type Located, pathLabel } from "../schema/walk.ts";
import type { Schema } from "../shapes/schema.ts";

/** A column under a transform, as partition specs and sort orders hold them. */
export interface Term {
  fieldId: number;
  transform: string;
}

export function canTransform(source: Located, transform: string): boolean {
  const { type } = source.field;
  const isInStructs = ancestryOf(source).every(({ role }) => role === "field");
  return isInStructs && isPrimitive(type) && transformOf(transform, type) !== undefined;
}

function checkTransform(source: Located, transform: string): void {
  if (canTransform(source, transform)) return;
  const params = { column: pathLabel(source.path), type: typeText(source.field.type) };
  fail("transform_invalid", { transform, ...params });
}

/** The column of a term that a change asks for. Only a partition field can be `void`. */
export function sourceOf(
  schema: Schema,
  { fieldId, transform }: Term,
  { allowsVoid = false } = {},
): Located {
  const source = fieldsById(schema).get(fieldId) ?? fail("field_not_found", { fieldId });
  checkTransform(source, transform === "void" && !allowsVoid ? "void()" : transform);
  return source;
}

/** `bucket[16]` is `bucket` and 16. */
export function splitTransform(transform: string): [kind: string, width?: number] {
  const [, kind, width] = /^(\w+)\[(\d+)\]$/.exec(transform) ?? [];
  return kind ? [kind, Number(width)] : [transform];
}

/** What a transform adds to its column's name, to name a partition field. */
export function suffixOf(transform: string): string {
  const [kind] = splitTransform(transform);
  return kind === "void" ? "null" : kind.replace("truncate", "trunc");
}

/** Two partition fields of one kind cannot stand in a new spec. */
export const kindOfTerm = ({ fieldId, transform }: Term): string =>
  `${fieldId} ${/^(year|month|day|hour)$/.test(transform) ? "time" : transform}`;

/** As Spark writes it: `bucket(16, id)`. */
export function termText(transform: string, column: string): string {
  const [kind, width] = splitTransform(transform);
  return kind === "identity"
    ? column
    : `${kind}(${width === undefined ? "" : `${width}, `}${column})`;
}

export const termLabel = (schema: Schema, { fieldId, transform }: Term): string =>
  termText(transform, pathLabel(fieldsById(schema).get(fieldId)?.path ?? [`#${fieldId}`]));
