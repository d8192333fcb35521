import type { Term } from "../changes/terms.ts";
import { MAIN, type TableMetadata } from "../metadata/model.ts";
import { mainAncestry } from "../metadata/snapshots.ts";
import { defaultSpec } from "../metadata/specs.ts";
import { fail } from "../problems/problem.ts";
import { pathLabel } from "../schema/walk.ts";
import type { Change } from "../shapes/change.ts";
import type { Schema } from "../shapes/schema.ts";
import type { TableAction, TermNode } from "./ast.ts";
import { cannot, refuse } from "./dialects/limits.ts";
import { findPath, resolvePath } from "./names.ts";

const SPARK_TRANSFORMS = new Map(
  Object.entries({
    years: "year",
    months: "month",
    days: "day",
    date: "day",
    hours: "hour",
    date_hour: "hour",
  }),
);

export function transformFrom({ transform, width }: Omit<TermNode, "path">): string {
  const name = SPARK_TRANSFORMS.get(transform.toLowerCase()) ?? transform.toLowerCase();
  return width === undefined ? name : `${name}[${width}]`;
}

const TABLE_OPS: Record<TableAction["op"], true> = {
  "add-partition-field": true,
  "drop-partition-field": true,
  "replace-partition-field": true,
  "set-sort-order": true,
  "set-current-snapshot": true,
  "set-property": true,
  "create-ref": true,
  "replace-ref": true,
  "drop-ref": true,
};

export const isTableAction = (action: { op: string }): action is TableAction =>
  action.op in TABLE_OPS;

function partitionTerm(schema: Schema, node: TermNode): Term {
  const { field, path } = resolvePath(schema, node.path);
  if (pathLabel(path) !== pathLabel(node.path)) fail("partition_case", { column: pathLabel(path) });
  return { fieldId: field.id, transform: transformFrom(node) };
}

/** A bare name that is no column's is a partition field's own. */
function existingTerm(metadata: TableMetadata, node: TermNode): Term & { name?: string } {
  const [name, column] = [pathLabel(node.path), findPath(metadata.schema, node.path)];
  if (node.transform !== "identity" || (column && pathLabel(column.path) === name))
    return partitionTerm(metadata.schema, node);
  const { transform, sourceIds } =
    defaultSpec(metadata).fields.find((field) => field.name === name) ??
    fail("partition_field_not_found", { partition: name });
  return { fieldId: sourceIds[0] ?? 0, transform, ...(transform === "void" && { name }) };
}

export function settingCurrentSnapshot(
  { currentSnapshotId }: TableMetadata,
  snapshotId: string,
): Change {
  const orCreate = currentSnapshotId === null;
  return {
    op: "replace-ref",
    name: MAIN,
    type: "branch",
    snapshotId,
    ...(orCreate && { orCreate }),
  };
}

export function resolveTableAction(action: TableAction, metadata: TableMetadata): Change {
  const { schema } = metadata;
  if (
    action.op !== "drop-partition-field" &&
    "term" in action &&
    transformFrom(action.term) === "void"
  )
    refuse("spark", cannot("transform", "void"));
  const named =
    "term" in action && "name" in action && action.name !== null ? { name: action.name } : {};
  switch (action.op) {
    case "add-partition-field":
      return { op: action.op, ...partitionTerm(schema, action.term), ...named };
    case "drop-partition-field":
      return { op: action.op, ...existingTerm(metadata, action.term) };
    case "replace-partition-field": {
      const { fieldId, transform } = existingTerm(metadata, action.from);
      return {
        op: action.op,
        from: { fieldId, transform },
        ...partitionTerm(schema, action.term),
        ...named,
      };
    }
    case "set-sort-order": {
      const fields = action.fields.map(({ direction, nullOrder, ...term }) => ({
        fieldId: resolvePath(schema, term.path).field.id,
        transform: transformFrom(term),
        direction,
        nullOrder,
      }));
      return { ...action, fields };
    }
    case "set-current-snapshot": {
      const { snapshotId } = action;
      const isAncestor = mainAncestry(metadata).some(({ id }) => id === snapshotId);
      return isAncestor
        ? { op: "rollback", snapshotId }
        : settingCurrentSnapshot(metadata, snapshotId);
    }
    case "set-property": {
      const { op, key, value, isRepeated } = action;
      if (isRepeated) fail("property_repeated", { key });
      if (key !== "format-version" || value === null) return { op, key, value };
      if (!/^\d$/.test(value)) fail("format_version_invalid", { version: value });
      return { op: "upgrade-format", version: Number(value) };
    }
    default:
      if (
        Object.values(action).some(
          (value) => typeof value === "number" && !Number.isSafeInteger(value),
        )
      )
        fail("retention_invalid", {});
      return action;
  }
}
