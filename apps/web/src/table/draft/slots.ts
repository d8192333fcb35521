import { isPrimitive, rebaseChanges, subtreeOf } from "@bergscope/core/pure";
import type { Cell, Change, ChangeOf, Position, Step } from "@bergscope/core/shapes";

/** An accepted change, with the index of the step that it stands for if it is in the script. */
export interface Slot {
  change: Change;
  step?: number;
}

export const slotsOf = (steps: readonly Step[]): Slot[] =>
  steps.flatMap(({ change, verdict }, step) =>
    change && verdict !== "refused" ? [{ change, step }] : [],
  );

const idCount = (change: Change) =>
  change.op === "add"
    ? subtreeOf({ id: 0, name: "", required: false, type: change.type }).length
    : 0;

/** The id that the add at this index takes. */
const idAt = (slots: readonly Slot[], index: number, lastColumnId: number) =>
  slots.slice(0, index).reduce((id, { change }) => id + idCount(change), lastColumnId + 1);

/** Shifts the ids above `from`, as when the last column id goes from there to `to`. */
export const shifted = (slots: readonly Slot[], from: number, to: number): Slot[] =>
  slots.flatMap((slot) =>
    rebaseChanges([slot.change], from, to).map((change) => ({ ...slot, change })),
  );

/** A change as it is without some fields, or null if it is about one of them. */
function lacking(change: Change, isGone: (id: number) => boolean, place: Position): Change | null {
  const anchored = (at: Position) =>
    typeof at !== "string" && isGone("after" in at ? at.after : at.before) ? place : at;
  const members = (struct: Record<string, Cell>): Record<string, Cell> =>
    Object.fromEntries(
      Object.entries(struct).flatMap(([key, value]) =>
        isGone(Number(key)) ? [] : [[key, cell(value)]],
      ),
    );
  const cell = (value: Cell): Cell => {
    if (Array.isArray(value)) return value.map(cell);
    return typeof value === "object" && value !== null ? members(value) : value;
  };
  if ("fieldId" in change && isGone(change.fieldId)) return null;
  switch (change.op) {
    case "add":
      if (isGone(change.parentId ?? 0)) return null;
      return { ...change, position: anchored(change.position ?? "last") };
    case "move": {
      const position = anchored(change.position);
      const isOntoItself = Object.values(position).includes(change.fieldId);
      return isOntoItself ? null : { ...change, position };
    }
    case "set-identifiers":
      return { ...change, fieldIds: change.fieldIds.filter((id) => !isGone(id)) };
    case "insert":
      return { ...change, rows: change.rows.map(members) };
    default:
      return change;
  }
}

/** Takes a change out. An add takes along what needs its fields, and later adds move up in id. */
export function without(slots: readonly Slot[], index: number, lastColumnId: number): Slot[] {
  const change = slots[index]?.change;
  if (change?.op !== "add") return slots.toSpliced(index, 1);
  const first = idAt(slots, index, lastColumnId);
  const last = first + idCount(change) - 1;
  const isGone = (id: number) => id >= first && id <= last;
  let rest = [...slots];
  // From the end, so that each removal leaves the earlier indexes and ids as they are.
  for (let at = rest.length - 1; at > index; at--) {
    const slot = rest[at] as Slot;
    const kept = lacking(slot.change, isGone, change.position ?? "last");
    rest = kept ? rest.with(at, { ...slot, change: kept }) : without(rest, at, lastColumnId);
  }
  return [...rest.slice(0, index), ...shifted(rest.slice(index + 1), last, first - 1)];
}

function amendedAdd(add: ChangeOf<"add">, change: Change): Change | undefined {
  switch (change.op) {
    case "rename":
      return { ...add, name: change.name };
    case "widen":
      return isPrimitive(add.type) ? { ...add, type: change.type } : undefined;
    case "move":
      return { ...add, position: change.position };
    case "make-optional":
    case "make-required":
      return { ...add, required: change.op === "make-required" };
    case "set-doc":
      return { ...add, doc: change.doc ?? undefined };
    case "set-default":
      return { ...add, default: change.value ?? undefined };
    default:
      return undefined;
  }
}

/** Changes with the same subject overwrite each other. */
const subjectOf = (change: Change) =>
  `${change.op.replace(/^make-.*/, "required")} ${"fieldId" in change ? change.fieldId : ""}`;

/** These see the whole schema as it is at their place, so nothing may be moved past them. */
const BARRIERS = ["insert", "restore", "rollback", "undrop"];

/** The pending changes with this one folded into an earlier one, where that means the same. */
export function amended(
  slots: readonly Slot[],
  change: Change,
  lastColumnId: number,
): Slot[] | undefined {
  if (change.op === "add" || change.op === "insert") return undefined;
  const fieldId = "fieldId" in change ? change.fieldId : undefined;
  for (let index = slots.length - 1; index >= 0; index--) {
    const slot = slots[index] as Slot;
    const earlier = slot.change;
    if (subjectOf(earlier) === subjectOf(change)) return slots.with(index, { ...slot, change });
    if (earlier.op === "add" && idAt(slots, index, lastColumnId) === fieldId) {
      if (change.op === "drop") return without(slots, index, lastColumnId);
      const add = amendedAdd(earlier, change);
      return add && slots.with(index, { ...slot, change: add });
    }
    const reorders = change.op === "move" && (earlier.op === "move" || earlier.op === "add");
    // An earlier change may name pending fields only if they exist by then.
    const mayBeNamed = earlier.op === "add" && change.op === "set-identifiers";
    if (reorders || mayBeNamed || BARRIERS.includes(earlier.op)) return undefined;
  }
  return undefined;
}
