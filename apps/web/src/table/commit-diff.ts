import type { SnapshotInfo } from "@bergscope/core/shapes";

/** In place of a snapshot: the table before its first commit. */
export const NOTHING = "-";

/** Data's parameters for the rows that a commit changed. There are none once its parent has expired. */
export function commitDiff(snapshots: readonly SnapshotInfo[], id: string | null | undefined) {
  const commit = snapshots.find((each) => each.id === id);
  if (!commit) return undefined;
  const { parentId, sequenceNumber, added, removed, totals } = commit;
  if (parentId !== null)
    return snapshots.some((each) => each.id === parentId)
      ? { from: parentId, to: commit.id }
      : undefined;
  // Some writers clear the parent's id when it expires.
  const isFirst =
    sequenceNumber === 1 || (added.dataFiles === totals.dataFiles && removed.dataFiles === 0);
  return isFirst ? { from: NOTHING, to: commit.id } : undefined;
}
