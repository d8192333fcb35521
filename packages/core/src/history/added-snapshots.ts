import type { TableMetadata } from "../metadata/model.ts";
import { countUpTo } from "../schema/sorted.ts";
import type { AddedSnapshot } from "../shapes/history.ts";
import type { LogEntry } from "./log.ts";

/** How a table's first version came to be. */
type Origin = "create" | "copy";

interface KnownSnapshot {
  id: string;
  parentId: string | null;
  timestampMs: number;
  operation: string;
}

/** The snapshots of every metadata file that has been read, by id. Some have since expired. */
export type KnownSnapshots = Map<string, KnownSnapshot>;

export function learnSnapshots(known: KnownSnapshots, { snapshots }: TableMetadata): void {
  for (const { id, parentId, timestampMs, summary } of snapshots) {
    if (known.has(id)) continue;
    known.set(id, { id, parentId, timestampMs, operation: summary.operation ?? "unknown" });
  }
}

/** Gives each entry the snapshots that are timed after the entry before, and no later than itself. */
export function timeSnapshots(log: LogEntry[], known: KnownSnapshots): void {
  const sorted = [...known.values()].sort((a, b) => a.timestampMs - b.timestampMs);
  const times = sorted.map(({ timestampMs }) => timestampMs);
  log.forEach((entry, index) => {
    const previous = log[index - 1] ?? entry.state?.log.at(-1);
    const since = previous?.timestampMs ?? entry.timestampMs - 1;
    const timed = sorted.slice(countUpTo(times, since), countUpTo(times, entry.timestampMs));
    entry.timed = timed.map(({ id }) => id);
  });
}

/** Without the file before it, only their times tell which snapshots a version added. */
function addedIds(entry: LogEntry, previous: LogEntry | undefined, origin?: Origin): string[] {
  const { state, commit, timed = [] } = entry;
  const before = previous?.state;
  // A rehearsal copy begins with its original's snapshots.
  if (origin === "copy") return [];
  if (!state) return commit ? timed : [];
  if (origin === "create") return [...state.snapshots.keys()];
  if (before) return [...state.snapshots.keys()].filter((id) => !before.snapshots.has(id));
  return timed.filter((id) => state.snapshots.has(id));
}

function branchHeadsOf({ state, commit }: LogEntry): [name: string, head: string][] {
  if (!state) return commit ? [["main", commit.snapshotId]] : [];
  const branches = [...state.refs].filter(([, { type }]) => type === "branch");
  return branches.map(([name, { snapshotId }]) => [name, snapshotId]);
}

/** The snapshots that an entry's commit is known to have added, each with the branches it went to. */
export function addedSnapshots(
  log: LogEntry[],
  index: number,
  known: KnownSnapshots,
  origin?: Origin,
) {
  const entry = log[index];
  if (!entry) return [];
  const added = new Map(
    addedIds(entry, log[index - 1], origin).map((id): [string, AddedSnapshot] => [
      id,
      { id, operation: known.get(id)?.operation ?? "unknown", branches: [] },
    ]),
  );
  for (const [name, head] of branchHeadsOf(entry)) {
    let snapshot = added.get(head);
    while (snapshot && !snapshot.branches.includes(name)) {
      snapshot.branches.push(name);
      snapshot = added.get(known.get(snapshot.id)?.parentId ?? "");
    }
  }
  return [...added.values()];
}
