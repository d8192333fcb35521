import { fail } from "../problems/problem.ts";
import { typeText } from "../schema/types.ts";
import { childrenOf, isPrimitive, pathLabel } from "../schema/walk.ts";
import type { Change, Position } from "../shapes/change.ts";
import type { Schema } from "../shapes/schema.ts";
import type { Action, Path, PositionNode } from "./ast.ts";
import { fieldNamed, findPath, resolvePath, structBehind } from "./names.ts";
import { cellFrom, fieldFrom, typeFrom } from "./values.ts";

function positionIn(schema: Schema, parent: Path, node: PositionNode): Position {
  return node === "first" ? node : { after: resolvePath(schema, [...parent, node.after]).field.id };
}

function addition(
  action: Extract<Action, { op: "add" }>,
  schema: Schema,
  now: number,
): Change | null {
  const parent = action.parent.length
    ? structBehind(resolvePath(schema, action.parent).field)
    : undefined;
  if (action.ifAbsent && fieldNamed(childrenOf(parent?.type ?? schema), action.field.name))
    return null;
  const {
    name,
    type,
    required,
    doc,
    "initial-default": cell,
  } = fieldFrom(action.field, { path: action.parent, now });
  return {
    op: "add",
    ...(parent && { parentId: parent.id }),
    name,
    type,
    ...(required && { required }),
    ...(doc !== undefined && { doc }),
    ...(cell !== undefined && { default: cell }),
    ...(action.position && { position: positionIn(schema, action.parent, action.position) }),
  };
}

function identifiers(
  { paths, remove }: Extract<Action, { op: "set-identifiers" }>,
  schema: Schema,
): Change {
  const named = paths.map((path) => resolvePath(schema, path));
  const ids = named.map(({ field }) => field.id);
  const current = schema["identifier-field-ids"] ?? [];
  const stranger = remove && named.find(({ field }) => !current.includes(field.id));
  if (stranger) fail("not_an_identifier", { column: pathLabel(stranger.path) });
  return {
    op: "set-identifiers",
    fieldIds: remove ? current.filter((id) => !ids.includes(id)) : ids,
  };
}

export function resolveColumnAction(action: Action, schema: Schema, now: number): Change | null {
  if (action.op === "add") return addition(action, schema, now);
  if (action.op === "set-identifiers") return identifiers(action, schema);
  if ("ifPresent" in action && action.ifPresent && !findPath(schema, action.path)) return null;
  const { field, path } = resolvePath(schema, action.path);
  const fieldId = field.id;
  switch (action.op) {
    case "rename":
      return { op: "rename", fieldId, name: action.name };
    case "widen": {
      const type = typeFrom(action.type, { path, now });
      if (isPrimitive(type)) return { op: "widen", fieldId, type };
      return fail("type_nested", {
        column: pathLabel(path),
        from: typeText(field.type),
        to: typeText(type),
      });
    }
    case "move":
      return {
        op: "move",
        fieldId,
        position: positionIn(schema, path.slice(0, -1), action.position),
      };
    case "set-doc":
      return { op: "set-doc", fieldId, doc: action.doc };
    case "set-default":
      return {
        op: "set-default",
        fieldId,
        value: cellFrom(action.value, field.type, { path, now }),
      };
    default:
      return { op: action.op, fieldId };
  }
}
