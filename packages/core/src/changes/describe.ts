import type { TableMetadata } from "../metadata/model.ts";
import { canonicalType, typeLabel, typeText } from "../schema/types.ts";
import { cellText } from "../schema/values.ts";
import { fieldsById, latestField, pathLabel } from "../schema/walk.ts";
import type { Change } from "../shapes/change.ts";
import type { Step } from "../shapes/preview.ts";

type Description = Pick<Step, "fieldId" | "path" | "from" | "to">;

/** What a change touches, in the names of the moment. It works for refused changes too. */
export function describeChange(
  before: TableMetadata,
  after: TableMetadata,
  change: Change,
): Description {
  const fields = fieldsById(before.schema);
  const located = "fieldId" in change ? fields.get(change.fieldId) : undefined;
  const own = {
    fieldId: "fieldId" in change ? change.fieldId : null,
    path: located?.path ?? [],
    from: null,
    to: null,
  };
  const names = (ids: number[] = []) =>
    ids.map((id) => pathLabel(fields.get(id)?.path ?? [`#${id}`])).join(", ") || null;
  switch (change.op) {
    case "add": {
      const path = [...(fields.get(change.parentId ?? -1)?.path ?? []), change.name];
      return { ...own, fieldId: before.lastColumnId + 1, path, to: typeText(change.type) };
    }
    case "rename":
      return { ...own, from: located?.field.name ?? null, to: change.name };
    case "widen":
      return {
        ...own,
        from: located ? typeLabel(located.field.type) : null,
        to: canonicalType(change.type),
      };
    case "move": {
      const moved = fieldsById(after.schema).get(change.fieldId);
      return located && moved
        ? { ...own, from: `${located.index + 1}`, to: `${moved.index + 1}` }
        : own;
    }
    case "set-doc":
      return { ...own, from: located?.field.doc ?? null, to: change.doc };
    case "set-default":
      return { ...own, to: change.value === null ? null : cellText(change.value) };
    case "set-identifiers":
      return {
        ...own,
        from: names(before.schema["identifier-field-ids"]),
        to: names(change.fieldIds),
      };
    case "undrop":
      return {
        ...own,
        path: latestField(before.schemas, change.fieldId)?.path ?? [],
        to: change.name ?? null,
      };
    case "restore":
      return { ...own, to: String(change.schemaId) };
    case "rollback":
      return { ...own, from: before.currentSnapshotId, to: change.snapshotId };
    case "insert":
      return { ...own, to: String(change.rows.length) };
    default:
      return own;
  }
}
