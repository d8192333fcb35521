import { startCensus } from "../manifests/census.ts";
import { liveManifests } from "../manifests/live-files.ts";
import { readManifestList, shortfallOf } from "../manifests/manifest-list.ts";
import { tallyManifest } from "../manifests/tally.ts";
import { currentSnapshot } from "../metadata/snapshots.ts";
import { stopIfCancelled } from "../problems/cancel.ts";
import type { Census } from "../shapes/columns.ts";
import type { Table } from "./table.ts";

const READS_AT_ONCE = 8;

export interface CensusOptions {
  /** Stop after this many manifests. Those are not read again, so a caller can count in steps. */
  manifestLimit?: number;
  signal?: AbortSignal;
}

/** What the current snapshot's manifests say of each field id. No data file is opened. */
export async function readCensus(
  { files, metadata }: Table,
  { manifestLimit, signal }: CensusOptions = {},
): Promise<Census> {
  const snapshot = currentSnapshot(metadata);
  const list = await readManifestList(files, snapshot);
  const all = liveManifests(list, "data");
  const chosen = all.slice(0, manifestLimit);
  const census = startCensus(metadata);
  for (let at = 0; at < chosen.length; at += READS_AT_ONCE) {
    stopIfCancelled(signal);
    const batch = chosen.slice(at, at + READS_AT_ONCE);
    const tallies = await Promise.all(batch.map((each) => tallyManifest(files, metadata, each)));
    for (const tally of tallies.flat()) census.add(tally);
  }
  return {
    snapshotId: metadata.currentSnapshotId,
    manifests: { read: chosen.length, total: all.length },
    ...census.result(),
    notices: shortfallOf(snapshot, list),
  };
}
