import type { Change, Position } from "../shapes/change.ts";
import type { Cell } from "../shapes/schema.ts";

/**
 * Pending changes address a column that they add by the id it will get. When someone else has taken
 * ids meanwhile, this shifts those references, so that none lands on the other person's column.
 */
export function rebaseChanges(
  changes: Change[],
  oldLastColumnId: number,
  lastColumnId: number,
): Change[] {
  const shift = (id: number) => (id > oldLastColumnId ? id + lastColumnId - oldLastColumnId : id);
  const position = (at: Position): Position => {
    if (typeof at === "string") return at;
    return "after" in at ? { after: shift(at.after) } : { before: shift(at.before) };
  };
  const members = (struct: Record<string, Cell>): Record<string, Cell> =>
    Object.fromEntries(
      Object.entries(struct).map(([key, value]) => [
        /^\d+$/.test(key) ? shift(Number(key)) : key,
        cell(value),
      ]),
    );
  const cell = (value: Cell): Cell => {
    if (Array.isArray(value)) return value.map(cell);
    return typeof value === "object" && value !== null ? members(value) : value;
  };

  return changes.map((change): Change => {
    switch (change.op) {
      case "add":
        return {
          ...change,
          ...(change.parentId && { parentId: shift(change.parentId) }),
          ...(change.position && { position: position(change.position) }),
        };
      case "move":
        return { ...change, fieldId: shift(change.fieldId), position: position(change.position) };
      case "set-identifiers":
        return { ...change, fieldIds: change.fieldIds.map(shift) };
      case "insert":
        return { ...change, rows: change.rows.map(members) };
      default:
        return "fieldId" in change ? { ...change, fieldId: shift(change.fieldId) } : change;
    }
  });
}
