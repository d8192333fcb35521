import { subtreeOf } from "../schema/walk.ts";
import type { Change } from "../shapes/change.ts";
import type { Step } from "../shapes/preview.ts";
import type { RemovedColumn } from "./definition.ts";
import { definitionOf, fieldIdsIn, rebaseChanges } from "./kinds.ts";

/** An accepted change, with the index of the step that it stands for if it is in the script. */
export interface PendingChange {
  change: Change;
  step?: number;
}

export const pendingOf = (steps: readonly Step[]): PendingChange[] =>
  steps.flatMap(({ change, verdict }, step) =>
    change && verdict !== "refused" ? [{ change, step }] : [],
  );

const idCount = (change: Change) =>
  change.op === "add"
    ? subtreeOf({ id: 0, name: "", required: false, type: change.type }).length
    : 0;

/** The id that the add at this index takes. */
const idAt = (pending: readonly PendingChange[], index: number, lastColumnId: number) =>
  pending.slice(0, index).reduce((id, { change }) => id + idCount(change), lastColumnId + 1);

/** Shifts the ids above `from`, as when the last column id goes from there to `to`. */
export const shifted = (
  pending: readonly PendingChange[],
  from: number,
  to: number,
): PendingChange[] =>
  pending.flatMap((each) =>
    rebaseChanges([each.change], from, to).map((change) => ({ ...each, change })),
  );

function withoutColumn(change: Change, removed: RemovedColumn): Change | null {
  if (!fieldIdsIn(change).some(removed.has)) return change;
  return definitionOf(change).without?.(change, removed) ?? null;
}

/**
 * Takes a change out. An add takes along what needs its fields, and later adds move up in id.
 * `isIntended` is false if it goes because it was refused.
 */
export function without(
  pending: readonly PendingChange[],
  index: number,
  lastColumnId: number,
  isIntended = true,
): PendingChange[] {
  const change = pending[index]?.change;
  if (change?.op !== "add") return pending.toSpliced(index, 1);
  const first = idAt(pending, index, lastColumnId);
  const last = first + idCount(change) - 1;
  const has = (id: number) => id >= first && id <= last;
  const removed = { has, position: change.position ?? "last", isIntended };
  let rest = [...pending];
  // From the end, so that each removal leaves the earlier indexes and ids as they are.
  for (let at = rest.length - 1; at > index; at--) {
    const later = rest[at] as PendingChange;
    const kept = withoutColumn(later.change, removed);
    rest = kept
      ? rest.with(at, { ...later, change: kept })
      : without(rest, at, lastColumnId, isIntended);
  }
  return [...rest.slice(0, index), ...shifted(rest.slice(index + 1), last, first - 1)];
}

/** The pending changes with this one merged into an earlier one, where that means the same. */
export function merged(
  pending: readonly PendingChange[],
  change: Change,
  lastColumnId: number,
): PendingChange[] | undefined {
  const { subject, mergeInto, mergeIntoAdd, staysAfter } = definitionOf(change);
  if (!subject && !mergeInto) return undefined;
  const fieldId = "fieldId" in change ? change.fieldId : undefined;
  for (const [index, each] of [...pending.entries()].reverse()) {
    const earlier = each.change;
    const kind = definitionOf(earlier);
    const amended = mergeInto?.(change, earlier);
    if (amended === null) return without(pending, index, lastColumnId);
    if (amended) return pending.with(index, { ...each, change: amended });
    if (subject && kind.subject?.(earlier) === subject(change))
      return pending.with(index, { ...each, change });
    if (earlier.op === "add" && idAt(pending, index, lastColumnId) === fieldId) {
      const add = mergeIntoAdd?.(change, earlier);
      if (add === null) return without(pending, index, lastColumnId);
      return add && pending.with(index, { ...each, change: add });
    }
    if (kind.isBarrier || staysAfter?.includes(earlier.op)) return undefined;
  }
  return undefined;
}
