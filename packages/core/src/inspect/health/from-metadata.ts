import { MAIN, type TableMetadata } from "../../metadata/model.ts";
import { currentSnapshot, findSnapshot, totalsOf } from "../../metadata/snapshots.ts";
import type { HealthFinding } from "../../shapes/health.ts";
import { droppedColumns, droppedValues } from "./dropped.ts";
import { deleteFiles, SMALL_FILES, smallFiles } from "./files.ts";
import { aheadOfMain, expirable, refExpiryMs } from "./retention.ts";
import { DAY_MS, mayDeleteFiles, settingOf, smallFileBytes, targetFileBytes } from "./settings.ts";
import { rated, worstFirst } from "./severity.ts";

const EXPIRABLE_SNAPSHOTS = 100;
const STALE_DAYS = 30;

type Check = (metadata: TableMetadata, now: number) => HealthFinding | undefined;

const droppedInHistory: Check = (metadata) => droppedValues(droppedColumns(metadata));

const smallOnAverage: Check = (metadata) => {
  const { dataFiles, bytes } = totalsOf(currentSnapshot(metadata));
  const small = smallFileBytes(targetFileBytes(metadata));
  if (!dataFiles || !bytes || bytes / dataFiles >= small) return undefined;
  // Compaction leaves a file in each partition, and the widest commit hints at how many those are.
  const partitions = metadata.snapshots.reduce(
    (most, { summary }) => Math.max(most, Number(summary["changed-partition-count"]) || 1),
    1,
  );
  if (dataFiles - partitions + 1 < SMALL_FILES.files) return undefined;
  const averageBytes = Math.round(bytes / dataFiles);
  return smallFiles({ dataFiles, averageBytes, mergeable: null }, small);
};

const deletesInSummary: Check = (metadata) => {
  const totals = totalsOf(currentSnapshot(metadata));
  return totals.dataFiles === null
    ? undefined
    : deleteFiles(totals.dataFiles, totals.deleteFiles ?? 0);
};

const manySnapshots: Check = (metadata, now) => {
  if (!mayDeleteFiles(metadata) || metadata.snapshots.length < EXPIRABLE_SNAPSHOTS)
    return undefined;
  const { snapshots, refs } = expirable(metadata, now);
  if (snapshots.length < EXPIRABLE_SNAPSHOTS) return undefined;
  return {
    ...rated("many_snapshots", snapshots.length, EXPIRABLE_SNAPSHOTS),
    threshold: { expirable: EXPIRABLE_SNAPSHOTS },
    snapshots: metadata.snapshots.length,
    expirable: snapshots.length,
    newestExpirableMs: snapshots.reduce((newest, each) => Math.max(newest, each.timestampMs), 0),
    expiredRefs: refs,
  };
};

const metadataFilesKept: Check = (metadata) => {
  const removes = metadata.properties["write.metadata.delete-after-commit.enabled"];
  const most = Math.max(1, settingOf(metadata, "write.metadata.previous-versions-max"));
  const versions = metadata.metadataLog.length;
  if (removes?.toLowerCase() === "true" || versions < most) return undefined;
  return {
    ...rated("metadata_files_kept", metadata.lastSequenceNumber, most),
    threshold: { versions: most },
    versions,
  };
};

const staleBranches: Check = (metadata, now) => {
  const stale = [...metadata.refs].flatMap(([name, ref]) => {
    const head = findSnapshot(metadata, ref.snapshotId);
    if (!head || ref.type !== "branch" || name === MAIN) return [];
    // One that is level with main keeps nothing alive, and one with an age yet to come is meant to stay.
    const isMeant = (refExpiryMs(metadata, name, ref) ?? now) > now;
    if (isMeant || head.id === metadata.currentSnapshotId) return [];
    return now - head.timestampMs >= STALE_DAYS * DAY_MS ? { name, head } : [];
  });
  const [oldest] = stale.sort((a, b) => a.head.timestampMs - b.head.timestampMs);
  if (!oldest) return undefined;
  const ahead = aheadOfMain(metadata);
  return {
    ...rated("stale_branches", Math.floor((now - oldest.head.timestampMs) / DAY_MS), STALE_DAYS),
    threshold: { days: STALE_DAYS },
    branches: stale.map(({ name, head }) => ({
      name,
      lastCommitMs: head.timestampMs,
      ahead: ahead(head.id),
    })),
  };
};

const CHECKS = [
  droppedInHistory,
  smallOnAverage,
  deletesInSummary,
  manySnapshots,
  metadataFilesKept,
  staleBranches,
];

/** The findings that a metadata file alone supports, worst first. `now` is in milliseconds. */
export const healthFromMetadata = (metadata: TableMetadata, now: number): HealthFinding[] =>
  worstFirst(CHECKS.map((check) => check(metadata, now)));
