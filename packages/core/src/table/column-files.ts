import { presenceOf, subtreesOf } from "../manifests/census.ts";
import { liveFilesIn, liveManifests } from "../manifests/live-files.ts";
import { readManifest } from "../manifests/manifest.ts";
import { readManifestList, shortfallOf } from "../manifests/manifest-list.ts";
import { isLive, type ManifestFile } from "../manifests/model.ts";
import { evidenceOf } from "../manifests/tally.ts";
import type { Snapshot } from "../metadata/model.ts";
import { currentSnapshot } from "../metadata/snapshots.ts";
import { stopIfCancelled } from "../problems/cancel.ts";
import { fail, problemOf } from "../problems/problem.ts";
import type { ColumnFile, ColumnFiles, FileScope } from "../shapes/columns.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Table } from "./table.ts";

export interface ColumnFilesOptions {
  scope: FileScope;
  limit: number;
  signal?: AbortSignal;
}

/** What cannot be read is reported, and the search goes on. */
function startSearch(signal?: AbortSignal) {
  const problems: Problem[] = [];
  function attempt<T>(read: () => Promise<T>): Promise<T | undefined> {
    stopIfCancelled(signal);
    return read().catch((error) => void problems.push(problemOf(error)));
  }
  return { problems, attempt };
}
type Search = ReturnType<typeof startSearch>;

/** Each data manifest of these snapshots once, with the first of them that lists it. */
async function manifestsOf({ files, metadata }: Table, snapshots: Snapshot[], search: Search) {
  const found = new Map<string, { manifest: ManifestFile; snapshotId: string; refs: string[] }>();
  for (const snapshot of snapshots) {
    const refs = [...metadata.refs].flatMap(([name, { snapshotId }]) =>
      snapshotId === snapshot.id ? name : [],
    );
    const list = await search.attempt(() => readManifestList(files, snapshot));
    if (!list) continue;
    search.problems.push(...shortfallOf(snapshot, list));
    for (const manifest of liveManifests(list, "data")) {
      const kept = found.get(manifest.path) ?? { manifest, snapshotId: snapshot.id, refs: [] };
      found.set(manifest.path, kept);
      kept.refs.push(...refs);
    }
  }
  return found.values();
}

async function livePaths({ files, metadata }: Table, signal?: AbortSignal) {
  const list = await readManifestList(files, currentSnapshot(metadata));
  const paths = new Set<string>();
  for await (const { path } of liveFilesIn(files, liveManifests(list, "data"))) {
    stopIfCancelled(signal);
    paths.add(path);
  }
  return paths;
}

/** The data files that hold a field's values, or may, as far as manifests tell. */
export async function findColumnFiles(
  table: Table,
  fieldId: number,
  { scope, limit, signal }: ColumnFilesOptions,
): Promise<ColumnFiles> {
  const { files, metadata } = table;
  const subtree = subtreesOf(metadata).get(fieldId) ?? fail("field_id_not_found", { fieldId });
  const search = startSearch(signal);
  const snapshots = metadata.snapshots
    .filter(({ id }) => (id === metadata.currentSnapshotId) === (scope === "live"))
    .sort((a, b) => b.sequenceNumber - a.sequenceNumber || b.timestampMs - a.timestampMs);
  const skipped = scope === "older" ? await livePaths(table, signal) : new Set();
  /** By path; null for a file that was committed without the field. */
  const seen = new Map<string, ColumnFile | null>();

  for (const { manifest, snapshotId, refs } of await manifestsOf(table, snapshots, search)) {
    const read = await search.attempt(() => readManifest(files, manifest));
    if (!read) continue;
    for (const entry of read.entries) {
      const { path, records } = entry;
      if (!isLive(entry) || skipped.has(path)) continue;
      const known = seen.get(path);
      if (known) known.refs = [...new Set([...known.refs, ...refs])];
      if (known !== undefined) continue;
      const presence = presenceOf(metadata, evidenceOf(metadata, read, entry), fieldId, subtree);
      const certain = presence === "stored";
      seen.set(path, presence === "outside" ? null : { path, records, certain, snapshotId, refs });
    }
  }
  const found = [...seen.values()].filter((file) => file !== null);
  const filesHolding = found.filter(({ certain }) => certain).length;
  return {
    files: found.sort((a, b) => Number(b.certain) - Number(a.certain)).slice(0, limit),
    filesHolding,
    filesUnknown: found.length - filesHolding,
    checked: { snapshots: snapshots.length, dataFiles: seen.size },
    problems: search.problems,
  };
}
