import { fail } from "../problems/problem.ts";
import { ancestryOf, fieldsById, isStruct, type Located, pathLabel } from "../schema/walk.ts";
import type { Position } from "../shapes/change.ts";
import type { Field, Schema } from "../shapes/schema.ts";

export const locate = (schema: Schema, fieldId: number): Located =>
  fieldsById(schema).get(fieldId) ?? fail("field_not_found", { fieldId });

export const fieldIn = ({ schema }: { schema: Schema }, fieldId: number): Field | undefined =>
  fieldsById(schema).get(fieldId)?.field;

/** A field that may be changed at all: nothing at or below a map key may. */
export function changeable(schema: Schema, fieldId: number): Located {
  const located = locate(schema, fieldId);
  if (ancestryOf(located).some(({ role }) => role === "key")) {
    fail("map_key_fixed", { column: pathLabel(located.path) });
  }
  return located;
}

/** A field with a name and a place of its own, unlike a list's element or a map's value. */
export function structField(schema: Schema, fieldId: number): Located {
  const located = changeable(schema, fieldId);
  if (located.role !== "field") fail("not_a_struct_field", { column: pathLabel(located.path) });
  return located;
}

/** Engines also find a field by its path without `element` or `value` before a struct's field. */
export function shortLabel(located: Located): string {
  const kept = ancestryOf(located).filter(
    ({ role, field }, index) =>
      index === 0 || role === "field" || role === "key" || !isStruct(field.type),
  );
  return pathLabel(kept.map(({ field }) => field.name).reverse());
}

/** The siblings with a field put at a position among them. */
export function placed(
  schema: Schema,
  siblings: Field[],
  field: Field,
  position: Position,
): Field[] {
  const others = siblings.filter((sibling) => sibling.id !== field.id);
  if (position === "first") return [field, ...others];
  if (position === "last") return [...others, field];
  const anchorId = "after" in position ? position.after : position.before;
  if (anchorId === field.id) fail("move_onto_itself", { column: field.name });
  const index = others.findIndex((sibling) => sibling.id === anchorId);
  if (index < 0) {
    fail("move_across_structs", {
      column: field.name,
      anchor: pathLabel(locate(schema, anchorId).path),
    });
  }
  return others.toSpliced(index + ("after" in position ? 1 : 0), 0, field);
}
