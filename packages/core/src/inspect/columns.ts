import type { Table } from "../catalog/table.ts";
import { startCensus } from "../manifests/census.ts";
import { liveManifests } from "../manifests/live-files.ts";
import { readManifestList, shortfallOf } from "../manifests/manifest-list.ts";
import { tallied } from "../manifests/tally.ts";
import { currentSnapshot } from "../metadata/snapshots.ts";
import type { Census } from "../shapes/columns.ts";

export interface CensusOptions {
  /** Stop after this many manifests. Those are not read again, so a caller can count in steps. */
  manifestLimit?: number;
  signal?: AbortSignal;
}

/** What the current snapshot's manifests say of each field id. No data file is opened. */
export async function readCensus(
  table: Table,
  { manifestLimit, signal }: CensusOptions = {},
): Promise<Census> {
  const { files, metadata } = table;
  const snapshot = currentSnapshot(metadata);
  const list = await readManifestList(files, snapshot);
  const all = liveManifests(list, "data");
  const chosen = all.slice(0, manifestLimit);
  const census = startCensus(metadata);
  for await (const { tallies } of tallied(table, chosen, signal)) {
    for (const tally of await tallies) census.add(tally);
  }
  return {
    snapshotId: metadata.currentSnapshotId,
    manifests: { read: chosen.length, total: all.length },
    ...census.result(),
    notices: shortfallOf(snapshot, list),
  };
}
