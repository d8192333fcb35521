import { safe } from "../../../changes/result.ts";
import type { TableMetadata } from "../../../metadata/model.ts";
import { fail } from "../../../problems/problem.ts";
import { isPrimitive, subtreeOf } from "../../../schema/walk.ts";
import type { Schema } from "../../../shapes/schema.ts";
import type { Action, DialectAction, TypeNode } from "../../ast.ts";
import { fieldFrom } from "../../values.ts";
import type { Expansion, WrittenAction } from "../dialect.ts";
import { cannot, refuse } from "../limits.ts";
import { asParsed, columnNamed } from "./create.ts";
import { fieldType } from "./text.ts";

function hasOptionalKey(node: TypeNode): boolean {
  if (node.kind === "primitive") return false;
  if (node.kind === "struct") return node.fields.some(({ type }) => hasOptionalKey(type));
  if (node.kind === "list") return hasOptionalKey(node.element);
  return !node.isKeyRequired || hasOptionalKey(node.key) || hasOptionalKey(node.value);
}

/** MODIFY states a column anew. Its comment stays if none is given, but its NOT NULL does not. */
function modification(
  action: Extract<DialectAction, { op: "modify" }>,
  schema: Schema,
  now: number,
): Expansion {
  const old = columnNamed(schema, action.field.name);
  const { field: node, notices } = asParsed(action.field);
  const path = [old.name];
  const isKey = schema["identifier-field-ids"]?.includes(old.id) ?? false;
  const stated = fieldFrom({ ...node, required: node.required || isKey }, { path: [], now });
  if (stated.required && !old.required) refuse("flink", cannot("make_required"));
  const hasDocs = subtreeOf(old).some((each) => each !== old && each.doc !== undefined);
  const isSame = fieldType(stated) === fieldType(old) && !hasOptionalKey(node.type) && !hasDocs;
  const actions: Action[] = [];
  if (!isSame && !isPrimitive(old.type)) refuse("flink", cannot("nested_type"));
  if (!isSame && stated.type !== old.type) actions.push({ op: "widen", path, type: node.type });
  if (old.required && !stated.required) actions.push({ op: "make-optional", path });
  if (node.doc !== undefined) actions.push({ op: "set-doc", path, doc: node.doc });
  if (action.position) actions.push({ op: "move", path, position: action.position });
  return { actions, remarks: notices.map(safe), isChecked: true };
}

function option({ key, value }: Extract<WrittenAction, { op: "set-property" }>): WrittenAction {
  if (key === "connector") refuse("flink", cannot("set_property", key));
  if (value === null || key.toLowerCase() !== "current-snapshot-id")
    return { op: "set-property", key, value };
  if (!/^-?\d+$/.test(value)) fail("property_value_refused", { key, value, expected: "1234" });
  return { op: "set-current-snapshot", snapshotId: value };
}

export function flinkActions(
  action: WrittenAction,
  { schema }: TableMetadata,
  now: number,
): Expansion {
  if ("position" in action && typeof action.position === "object")
    columnNamed(schema, action.position.after);
  if ("path" in action) columnNamed(schema, action.path[0] ?? "");
  switch (action.op) {
    case "add": {
      if (action.field.required) refuse("flink", cannot("add_required"));
      const { field, notices } = asParsed(action.field);
      return { actions: [{ ...action, field }], remarks: notices.map(safe) };
    }
    case "modify":
      return modification(action, schema, now);
    case "rename":
      return action.name === action.path[0]
        ? refuse("flink", cannot("same_name"))
        : { actions: [action] };
    case "primary-key": {
      const hasKey = Boolean(schema["identifier-field-ids"]?.length);
      if (hasKey === (action.verb === "add")) refuse("flink", cannot(`${action.verb}_primary_key`));
      const paths = action.names.map((name) => [columnNamed(schema, name).name]);
      return { actions: [{ op: "set-identifiers", paths, remove: false }] };
    }
    case "set-property":
      return { actions: [option(action)] };
    default:
      return { actions: [action] };
  }
}
