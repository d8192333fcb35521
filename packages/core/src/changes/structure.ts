import type { TableMetadata } from "../metadata/model.ts";
import { fail, problem } from "../problems/problem.ts";
import { MAX_FIELD_ID, withFreshIds } from "../schema/fresh-ids.ts";
import { typeText } from "../schema/types.ts";
import { cellText } from "../schema/values.ts";
import {
  editChildren,
  editField,
  fieldsById,
  isStruct,
  type Located,
  pathLabel,
  siblingsOf,
} from "../schema/walk.ts";
import type { ChangeOf, Position } from "../shapes/change.ts";
import { type DefinitionOf, type FieldIdMap, ON_ONE_FIELD } from "./definition.ts";
import { checkedField, checkedName } from "./new-fields.ts";
import { breaking, type SchemaEdit, safe } from "./result.ts";
import { changeable, fieldIn, placed, shortLabel, structField } from "./targets.ts";

/** Changes to which fields there are, what they are called and where they stand. */

function mapPosition(position: Position, map: FieldIdMap): Position {
  if (typeof position === "string") return position;
  return "after" in position ? { after: map(position.after) } : { before: map(position.before) };
}

function applyAdd(metadata: TableMetadata, change: ChangeOf<"add">): SchemaEdit {
  const { schema, formatVersion } = metadata;
  const { name, type, doc, required = false, position = "last", parentId = null } = change;
  const parent = parentId === null ? undefined : changeable(schema, parentId);
  if (parent && !isStruct(parent.field.type))
    fail("parent_not_struct", { column: pathLabel(parent.path) });

  const defaults = { "initial-default": change.default, "write-default": change.default };
  const id = metadata.lastColumnId + 1;
  const checked = checkedField(
    { id, name, required, type, doc, ...defaults },
    parent?.path ?? [],
    formatVersion,
  );
  let lastColumnId = id;
  const field = { ...checked, type: withFreshIds(checked.type, () => ++lastColumnId) };
  if (lastColumnId > MAX_FIELD_ID) fail("ids_exhausted", { max: MAX_FIELD_ID });

  const column = pathLabel([...(parent?.path ?? []), name]);
  const isShortForIt = (other: Located) =>
    shortLabel(other) === column && pathLabel(other.path) !== column;
  if ([...fieldsById(schema).values()].some(isShortForIt))
    fail("name_ambiguous", { column, other: column });
  const initial = field["initial-default"];
  if (required && initial === undefined) fail("required_needs_default", { column });
  const finding =
    initial === undefined
      ? problem("added", { column, fieldId: id })
      : problem("added_with_default", { column, fieldId: id, value: cellText(initial) });
  return {
    schema: editChildren(schema, parentId, (siblings) => placed(schema, siblings, field, position)),
    lastColumnId,
    remarks: [safe(finding)],
  };
}

export const add: DefinitionOf<"add"> = {
  apply: applyAdd,
  describe({ parentId, name, type }, { schema, lastColumnId }) {
    const above = fieldsById(schema).get(parentId ?? -1)?.path ?? [];
    return { fieldId: lastColumnId + 1, path: [...above, name], to: typeText(type) };
  },
  mapFieldIds: (change, map) => ({
    ...change,
    ...(change.parentId && { parentId: map(change.parentId) }),
    ...(change.position && { position: mapPosition(change.position, map) }),
  }),
  without: (change, removed) =>
    removed.has(change.parentId ?? 0) ? null : { ...change, position: removed.position },
};

function applyDrop({ schema }: TableMetadata, { fieldId }: ChangeOf<"drop">): SchemaEdit {
  const { parent, path } = structField(schema, fieldId);
  return {
    schema: editChildren(schema, parent?.field.id ?? null, (siblings) =>
      siblings.filter((sibling) => sibling.id !== fieldId),
    ),
    remarks: [breaking(problem("dropped", { column: pathLabel(path) }))],
  };
}

export const drop: DefinitionOf<"drop"> = {
  ...ON_ONE_FIELD,
  apply: applyDrop,
  breaksInTheEnd: ({ fieldId }, base, result) =>
    fieldIn(base, fieldId) !== undefined && fieldIn(result, fieldId) === undefined,
  mergeIntoAdd: () => null,
};

function applyRename({ schema }: TableMetadata, { fieldId, name }: ChangeOf<"rename">): SchemaEdit {
  const { path } = structField(schema, fieldId);
  return {
    schema: editField(schema, fieldId, (field) => ({ ...field, name: checkedName(name) })),
    remarks: [breaking(problem("renamed", { column: pathLabel(path), name }))],
  };
}

export const rename: DefinitionOf<"rename"> = {
  ...ON_ONE_FIELD,
  apply: applyRename,
  describe: ({ fieldId, name }, before) => ({
    from: fieldIn(before, fieldId)?.name ?? null,
    to: name,
  }),
  breaksInTheEnd({ fieldId }, base, result) {
    const [old, now] = [fieldIn(base, fieldId), fieldIn(result, fieldId)];
    return old !== undefined && now !== undefined && old.name !== now.name;
  },
  mergeIntoAdd: ({ name }, add) => ({ ...add, name }),
};

function applyMove({ schema }: TableMetadata, { fieldId, position }: ChangeOf<"move">): SchemaEdit {
  const located = structField(schema, fieldId);
  const siblings = placed(schema, siblingsOf(schema, located), located.field, position);
  return {
    schema: editChildren(schema, located.parent?.field.id ?? null, () => siblings),
    remarks: [safe(problem("moved", { column: pathLabel(located.path) }))],
  };
}

export const move: DefinitionOf<"move"> = {
  ...ON_ONE_FIELD,
  apply: applyMove,
  describe({ fieldId }, before, after) {
    const [from, to] = [before, after].map(({ schema }) => fieldsById(schema).get(fieldId));
    return from && to ? { from: `${from.index + 1}`, to: `${to.index + 1}` } : {};
  },
  mapFieldIds: (change, map) => ({
    ...change,
    fieldId: map(change.fieldId),
    position: mapPosition(change.position, map),
  }),
  mergeIntoAdd: ({ position }, add) => ({ ...add, position }),
  staysAfter: ["move", "add"],
  without(change, { has, position }) {
    const isOntoItself = Object.values(position).includes(change.fieldId);
    return has(change.fieldId) || isOntoItself ? null : { ...change, position };
  },
};
