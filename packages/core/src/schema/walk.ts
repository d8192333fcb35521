import type { Field, Schema, StructType, Type } from "../shapes/schema.ts";

export type Role = "field" | "element" | "key" | "value";

/** A field with its place in a schema. List elements and map keys and values count as fields. */
export interface Located {
  field: Field;
  role: Role;
  parent: Located | null;
  path: string[];
  /** Among its siblings, from 0. */
  index: number;
}

export const isPrimitive = (type: Type): type is string => typeof type === "string";

export const isStruct = (type: Type): type is StructType =>
  !isPrimitive(type) && type.type === "struct";

export function childrenOf(type: Type): Field[] {
  if (isPrimitive(type)) return [];
  if (type.type === "struct") return type.fields;
  if (type.type === "list") {
    const { "element-id": id, "element-required": required } = type;
    return [{ id, name: "element", required, type: type.element }];
  }
  return [
    { id: type["key-id"], name: "key", required: true, type: type.key },
    { id: type["value-id"], name: "value", required: type["value-required"], type: type.value },
  ];
}

/** The inverse of `childrenOf`. */
export function withChildren(type: Type, children: Field[]): Type {
  if (isPrimitive(type)) return type;
  if (type.type === "struct") return { ...type, fields: children };
  const [first, second] = children;
  if (type.type === "list" && first) {
    const { id, required } = first;
    return { ...type, "element-id": id, element: first.type, "element-required": required };
  }
  if (type.type === "map" && first && second) {
    const value = { "value-id": second.id, value: second.type, "value-required": second.required };
    return { ...type, "key-id": first.id, key: first.type, ...value };
  }
  throw new Error(`a ${type.type} cannot have ${children.length} children`);
}

function roleOf(parent: Type, index: number): Role {
  if (isPrimitive(parent) || parent.type === "struct") return "field";
  if (parent.type === "list") return "element";
  return index === 0 ? "key" : "value";
}

const indexes = new WeakMap<StructType, Map<number, Located>>();

/** Every field by id, in reading order: a parent, then its children. */
export function fieldsById(root: StructType): ReadonlyMap<number, Located> {
  const known = indexes.get(root);
  if (known) return known;
  const byId = new Map<number, Located>();
  const visit = (type: Type, parent: Located | null) => {
    childrenOf(type).forEach((field, index) => {
      const path = [...(parent?.path ?? []), field.name];
      const located = { field, role: roleOf(type, index), parent, path, index };
      byId.set(field.id, located);
      visit(field.type, located);
    });
  };
  visit(root, null);
  indexes.set(root, byId);
  return byId;
}

/** Calls `visit` for each field, parents first. Unlike `fieldsById` it builds nothing. */
export function eachField(
  type: Type,
  visit: (field: Field, parent?: Field) => void,
  parent?: Field,
) {
  for (const field of childrenOf(type)) {
    visit(field, parent);
    if (!isPrimitive(field.type)) eachField(field.type, visit, field);
  }
}

const idSets = new WeakMap<Field[], Set<number>>();

/** A tenth the size of `fieldsById`, for work on all of a table's schemas. */
export function fieldIdsOf(root: StructType): ReadonlySet<number> {
  const known = idSets.get(root.fields);
  if (known) return known;
  const ids = new Set<number>();
  eachField(root, ({ id }) => ids.add(id));
  idSets.set(root.fields, ids);
  return ids;
}

/** The field and everything below it. */
export const subtreeOf = (field: Field): Field[] => [
  field,
  ...childrenOf(field.type).flatMap(subtreeOf),
];

/** The field and everything above it, nearest first. */
export const ancestryOf = (located: Located): Located[] =>
  located.parent ? [located, ...ancestryOf(located.parent)] : [located];

export const siblingsOf = (root: StructType, located: Located): Field[] =>
  childrenOf(located.parent?.field.type ?? root);

/** A copy of the schema in which one field's children (the table's, for null) are replaced. */
export function editChildren(
  schema: Schema,
  parentId: number | null,
  edit: (children: Field[]) => Field[],
): Schema {
  if (parentId === null) return { ...schema, fields: edit(schema.fields) };
  return editField(schema, parentId, (parent) => ({
    ...parent,
    type: withChildren(parent.type, edit(childrenOf(parent.type))),
  }));
}

export function editField(schema: Schema, id: number, edit: (field: Field) => Field): Schema {
  const parentId = fieldsById(schema).get(id)?.parent?.field.id ?? null;
  return editChildren(schema, parentId, (children) =>
    children.map((child) => (child.id === id ? edit(child) : child)),
  );
}

/** A path for people to read. It is never split again: names may hold dots. */
export const pathLabel = (path: readonly string[]): string => path.join(".");

/** A field as the newest of these schemas that has it knew it. */
export function latestField(schemas: readonly Schema[], id: number): Located | undefined {
  for (let index = schemas.length - 1; index >= 0; index--) {
    const schema = schemas[index];
    const located = schema && fieldsById(schema).get(id);
    if (located) return located;
  }
  return undefined;
}
