import { fail } from "../problems/problem.ts";
import { childrenOf, fieldsById, isStruct, type Located, pathLabel } from "../schema/walk.ts";
import type { Field, Schema } from "../shapes/schema.ts";
import type { Path } from "./ast.ts";

/** The exact name, else the only one that differs just in letter case. */
export function fieldNamed(fields: Field[], name: string): Field | undefined {
  const exact = fields.find((field) => field.name === name);
  const alike = exact
    ? [exact]
    : fields.filter((field) => field.name.toLowerCase() === name.toLowerCase());
  if (alike.length > 1) fail("column_ambiguous", { column: name });
  return alike[0];
}

/** The struct that a name's fields belong to: itself, or its list's element or its map's value. */
export function structBehind(field: Field): Field {
  const inner = isStruct(field.type) ? undefined : childrenOf(field.type).at(-1);
  return inner && isStruct(inner.type) ? inner : field;
}

export function findPath(schema: Schema, [first = "", ...rest]: Path): Located | undefined {
  const found = rest.reduce<Field | undefined>(
    (parent, name) =>
      parent &&
      (fieldNamed(childrenOf(parent.type), name) ??
        fieldNamed(childrenOf(structBehind(parent).type), name)),
    fieldNamed(schema.fields, first),
  );
  return found && fieldsById(schema).get(found.id);
}

/** A column by its dotted name, in its own letter case, as the text of a property gives it. */
export function resolveDotted(schema: Schema, name: string): Located {
  for (const located of fieldsById(schema).values())
    if (pathLabel(located.path) === name) return located;
  return fail("column_not_found", { column: name });
}

export const resolvePath = (schema: Schema, path: Path): Located =>
  findPath(schema, path) ?? fail("column_not_found", { column: pathLabel(path) });
