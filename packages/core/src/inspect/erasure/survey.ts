import type { Table } from "../../catalog/table.ts";
import { readManifestOnce } from "../../manifests/manifest.ts";
import { readManifestList, shortfallOf } from "../../manifests/manifest-list.ts";
import { readingAhead } from "../../manifests/read-ahead.ts";
import type { Snapshot } from "../../metadata/model.ts";
import { pacer } from "../../problems/cancel.ts";
import type { ErasureProgress } from "../../shapes/erasure.ts";
import { startHolders } from "./holders.ts";
import { ManifestSearch, type Searched, type SearchOptions } from "./manifest-search.ts";
import { searchMetadata } from "./metadata-search.ts";
import type { Target } from "./target.ts";

const LISTS_AT_ONCE = 8;
const UNSEARCHED = { namesHolder: false, isHolder: false, liveFiles: 0, hasVectors: false };

export interface SurveyOptions extends SearchOptions {
  /** How many files of each kind to list. */
  limit: number;
  onProgress?(progress: ErasureProgress): void;
}

/** Every snapshot's manifests, by its id. Snapshots that share a manifest share its object. */
async function readLists(
  { files }: Table,
  snapshots: Snapshot[],
  search: ManifestSearch,
  { signal, onProgress }: SurveyOptions,
) {
  const pace = pacer(signal);
  const byPath = new Map<string, Searched>();
  const lists = new Map<string, Searched[]>();
  async function read(snapshot: Snapshot) {
    const rows = await search.attempt(readManifestList(files, snapshot));
    if (rows) search.unreadable.push(...shortfallOf(snapshot, rows));
    return { snapshotId: snapshot.id, rows: rows ?? [] };
  }
  for (let start = 0; start < snapshots.length; start += LISTS_AT_ONCE) {
    await pace();
    onProgress?.({ stage: "lists", read: start, total: snapshots.length });
    const batch = snapshots.slice(start, start + LISTS_AT_ONCE);
    for (const { snapshotId, rows } of await Promise.all(batch.map(read))) {
      for (const row of rows)
        if (!byPath.has(row.path)) byPath.set(row.path, { ...row, snapshotId, ...UNSEARCHED });
      lists.set(
        snapshotId,
        rows.flatMap(({ path }) => byPath.get(path) ?? []),
      );
    }
  }
  return { lists, manifests: [...byPath.values()] };
}

/** Looks for a field's values in all that any retained snapshot keeps. */
export async function survey(table: Table, target: Target, options: SurveyOptions) {
  const holders = startHolders(options.limit);
  const search = new ManifestSearch(table, target, holders, options);
  const snapshots = table.metadata.snapshots.toSorted(
    (a, b) => b.sequenceNumber - a.sequenceNumber || b.timestampMs - a.timestampMs,
  );
  const { lists, manifests } = await readLists(table, snapshots, search, options);

  const byPath = new Map(manifests.map((listed) => [listed.path, listed]));
  const ahead = readingAhead(
    manifests,
    (row) => readManifestOnce(table.files, row),
    options.signal,
  );
  let read = 0;
  for await (const { manifest, reading } of ahead) {
    options.onProgress?.({ stage: "manifests", read: read++, total: manifests.length });
    const listed = byPath.get(manifest.path);
    if (listed) await search.attempt(reading.then((whole) => search.search(listed, whole)));
  }

  const inMetadata = searchMetadata(table, target, holders, search.unreadable);
  const keeping = new Set<string>();
  for (const { id, manifestList } of snapshots) {
    const list = lists.get(id) ?? [];
    // A list has the bounds of each manifest's partition values.
    if (manifestList && list.some(({ specId }) => target.specIds.has(specId)))
      holders.add("manifest-list", manifestList, { snapshotId: id });
    if (inMetadata.has(id) || list.some((each) => each.namesHolder || each.isHolder))
      keeping.add(id);
  }
  const checked = { snapshots: snapshots.length, manifests: manifests.length, ...search.checked };
  const { unreadable, outside, lateWriteMs } = search;
  return { holders, lists, keeping, checked, unreadable, outside, lateWriteMs };
}

export type Survey = Awaited<ReturnType<typeof survey>>;
