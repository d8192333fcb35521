import { MAIN, type Snapshot, type SnapshotRef, type TableMetadata } from "../../metadata/model.ts";
import { findSnapshot, mainAncestry } from "../../metadata/snapshots.ts";
import { settingOf } from "./settings.ts";

/** A snapshot and its retained ancestors, newest first. */
export function* ancestry(metadata: TableMetadata, id: string): Generator<Snapshot> {
  let snapshot = findSnapshot(metadata, id);
  // Bounded, since parents may form a circle in a damaged file.
  for (let left = metadata.snapshots.length; snapshot && left; left--) {
    yield snapshot;
    snapshot = findSnapshot(metadata, snapshot.parentId);
  }
}

/** When expiring may remove a ref, which counts from its snapshot's time. Null for never. */
export function refExpiryMs(metadata: TableMetadata, name: string, ref: SnapshotRef) {
  const age = Number(ref.maxRefAgeMs ?? settingOf(metadata, "history.expire.max-ref-age-ms"));
  const time = (findSnapshot(metadata, ref.snapshotId)?.timestampMs ?? Number.NaN) + age;
  return name === MAIN || Number.isNaN(new Date(time).getTime()) ? null : time;
}

/** What a branch keeps of its history: its own settings, or else the table's. */
export const branchRetention = (metadata: TableMetadata, ref: Partial<SnapshotRef>) => ({
  ageMs: Number(ref.maxSnapshotAgeMs ?? settingOf(metadata, "history.expire.max-snapshot-age-ms")),
  atLeast: ref.minSnapshotsToKeep ?? settingOf(metadata, "history.expire.min-snapshots-to-keep"),
});

/** What `expire_snapshots` would remove if it were given no argument but the table. */
export function expirable(metadata: TableMetadata, now: number) {
  const [kept, reachable] = [new Set<string>(), new Set<string>()];
  const refs: string[] = [];
  for (const [name, ref] of metadata.refs) {
    if ((refExpiryMs(metadata, name, ref) ?? now) < now) {
      refs.push(name);
      continue;
    }
    kept.add(ref.snapshotId);
    if (ref.type === "tag") continue;
    const { ageMs, atLeast } = branchRetention(metadata, ref);
    let [place, isKeeping] = [0, true];
    for (const { id, timestampMs } of ancestry(metadata, ref.snapshotId)) {
      isKeeping &&= place++ < atLeast || timestampMs >= now - ageMs;
      (isKeeping ? kept : reachable).add(id);
    }
  }
  const oldest = now - branchRetention(metadata, {}).ageMs;
  const snapshots = metadata.snapshots.filter(
    ({ id, timestampMs }) => !kept.has(id) && (reachable.has(id) || timestampMs < oldest),
  );
  return { snapshots, refs };
}

/** Counts the commits up to a snapshot that main lacks. Null where expiry has hidden the fork. */
export function aheadOfMain(metadata: TableMetadata): (snapshotId: string) => number | null {
  const main = mainAncestry(metadata);
  const beforeMain = main.at(-1)?.parentId ?? null;
  const onMain = new Set([beforeMain, ...main.map(({ id }) => id)]);
  return (snapshotId) => {
    if (onMain.has(snapshotId)) return 0;
    let count = 0;
    for (const { parentId } of ancestry(metadata, snapshotId)) {
      count++;
      if (onMain.has(parentId)) return count;
    }
    return null;
  };
}
