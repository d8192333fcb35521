import type { TableMetadata } from "../../metadata/model.ts";
import { fieldsById, siblingsOf } from "../../schema/walk.ts";
import type { Change } from "../../shapes/change.ts";
import { editsBetween } from "./between.ts";
import { type ExportStep, identifierPaths, positionOf } from "./steps.ts";

/** The edits that make an accepted change, given the metadata before and after it. */
export function editsOfChange(
  before: TableMetadata,
  after: TableMetadata,
  change: Change,
): ExportStep[] {
  if (change.op === "insert") return [{ op: "insert", schema: before.schema, rows: change.rows }];
  if (change.op === "rollback") return [change];
  if (change.op === "set-identifiers") {
    const [previous = [], paths = []] = [before.schema, after.schema].map(identifierPaths);
    return before === after ? [] : [{ op: "set-identifiers", paths, previous }];
  }
  const [at, moved] = [before, after].map(({ schema }) =>
    change.op === "move" ? fieldsById(schema).get(change.fieldId) : undefined,
  );
  // A diff might move the neighbour instead, which is the same order but not what was asked.
  if (at && moved && before !== after) {
    const order = siblingsOf(after.schema, moved);
    const position = positionOf(order, at.field.id, order);
    return position === "last" ? [] : [{ op: "move", at, position }];
  }
  return editsBetween(before.schema, after.schema, before.lastColumnId);
}
