import type { SnapshotInfo, TableDetail } from "@bergscope/core/shapes";
import { NOTHING } from "../../../table/commit-diff.ts";

/** A ref's snapshot at this version of the table. Anything else is left for the API to judge. */
export const pinnedSide = ({ refs }: TableDetail, side: string) =>
  refs.find(({ name }) => name === side)?.snapshotId ?? side;

/** How many commits lie on each side since the two parted, if the retained snapshots tell. */
export function distance(
  snapshots: readonly SnapshotInfo[],
  from: string | null,
  to: string | null,
) {
  const parents = new Map(snapshots.map(({ id, parentId }) => [id, parentId]));
  function lineOf(head: string | null) {
    const line = new Map<string, number>();
    for (let id = head; id && !line.has(id); id = parents.get(id) ?? null) line.set(id, line.size);
    return line;
  }
  const newer = lineOf(to);
  for (const [id, behind] of lineOf(from)) {
    const ahead = newer.get(id);
    if (ahead !== undefined) return { ahead, behind };
  }
  return undefined;
}

/** Data's parameters for one side alone. */
export function sideAlone({ refs }: TableDetail, side: string) {
  if (side === NOTHING || side === "main") return {};
  return refs.some(({ name }) => name === side) ? { ref: side } : { snapshot: side };
}
