import type { SnapshotInfo } from "@bergscope/core/shapes";

/** In place of a snapshot: the table before its first commit. */
export const NOTHING = "-";

/** Data's parameters for the rows that a commit changed. There are none once either snapshot has expired. */
export function commitDiff(snapshots: readonly SnapshotInfo[], to: string, baseId?: string | null) {
  const commit = snapshots.find(({ id }) => id === to);
  if (!commit || baseId === to) return undefined;
  const { parentId, sequenceNumber, added, removed, totals } = commit;
  const from = baseId ?? parentId;
  if (from !== null) return snapshots.some(({ id }) => id === from) ? { from, to } : undefined;
  // Some writers clear the parent's id when it expires.
  const isFirst =
    sequenceNumber === 1 || (added.dataFiles === totals.dataFiles && removed.dataFiles === 0);
  return isFirst ? { from: NOTHING, to } : undefined;
}
