import type { Table } from "../catalog/table.ts";
import { type Presence, presenceOf, subtreesOf } from "../manifests/census.ts";
import { liveFilesIn, liveManifests } from "../manifests/live-files.ts";
import { readManifest } from "../manifests/manifest.ts";
import { readManifestList, shortfallOf } from "../manifests/manifest-list.ts";
import { isLive, type ManifestEntry, type ManifestFile } from "../manifests/model.ts";
import { type Evidence, schemaOfFiles, tallied } from "../manifests/tally.ts";
import type { Snapshot, TableMetadata } from "../metadata/model.ts";
import { currentSnapshot } from "../metadata/snapshots.ts";
import { pacer } from "../problems/cancel.ts";
import { fail, problemOf } from "../problems/problem.ts";
import type { ColumnFile, ColumnFiles, FileScope } from "../shapes/columns.ts";
import type { Problem } from "../shapes/problem.ts";

export interface ColumnFilesOptions {
  scope: FileScope;
  limit: number;
  signal?: AbortSignal;
}

/** What cannot be read is reported, and the search goes on. */
function startSearch(signal?: AbortSignal) {
  const problems: Problem[] = [];
  const pace = pacer(signal);
  async function attempt<T>(read: () => Promise<T>): Promise<T | undefined> {
    await pace();
    return read().catch((error) => void problems.push(problemOf(error)));
  }
  return { problems, attempt, pace, signal };
}
type Search = ReturnType<typeof startSearch>;

/** Leaves out those that a later append contains whole, unless a ref names them. */
function worthReading({ snapshots: all, refs }: TableMetadata, snapshots: Snapshot[]): Snapshot[] {
  const onlyAdds = ({ summary }: Snapshot) =>
    summary.operation === "append" && !Number(summary["deleted-data-files"]);
  const contained = new Set(all.filter(onlyAdds).map(({ parentId }) => parentId));
  for (const { snapshotId } of refs.values()) contained.delete(snapshotId);
  return snapshots.filter(({ id }) => !contained.has(id));
}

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
  return [...found.values()];
}

type Kept = Awaited<ReturnType<typeof manifestsOf>>[number];
type Judge = (evidence: Evidence) => Presence;

/** A manifest's live files. `judged` gives null for one that was committed without the field. */
async function filesOf(table: Table, kept: Kept, judge: Judge, search: Search) {
  const { manifest, snapshotId, refs } = kept;
  const read = await search.attempt(() => readManifest(table.files, manifest));
  function judged(entry: ManifestEntry): ColumnFile | null {
    const { path, records } = entry;
    const columns = entry.details().statistics;
    const commit = { ...entry, isAdded: entry.status === "added", ids: [...columns.keys()] };
    const schema = schemaOfFiles(table.metadata, commit, () => read?.schema);
    const presence = judge({ columns, schema });
    const certain = presence === "stored";
    const file = { path, manifest: manifest.path, records, certain, snapshotId, refs };
    return presence === "outside" ? null : file;
  }
  return { entries: read?.entries.filter(isLive) ?? [], judged };
}

/** The counts come from the census's sums, so only the files that are listed are decoded. */
async function liveFiles(table: Table, all: Kept[], judge: Judge, limit: number, search: Search) {
  const counts = { stored: 0, unknown: 0, outside: 0 };
  const holding = { stored: new Set<ManifestFile>(), unknown: new Set<ManifestFile>() };
  const manifests = all.map(({ manifest }) => manifest);
  for await (const { manifest, tallies } of tallied(table, manifests, search.signal)) {
    for (const tally of (await search.attempt(() => tallies)) ?? []) {
      const presence = judge(tally);
      counts[presence] += tally.files;
      if (presence !== "outside") holding[presence].add(manifest);
    }
  }
  const files: ColumnFile[] = [];
  for (const presence of ["stored", "unknown"] as const) {
    for (const kept of all.filter(({ manifest }) => holding[presence].has(manifest))) {
      if (files.length === limit) break;
      const { entries, judged } = await filesOf(table, kept, judge, search);
      for (const entry of entries) {
        await search.pace();
        const file = judged(entry);
        if (file?.certain === (presence === "stored") && files.push(file) === limit) break;
      }
    }
  }
  return { files, counts };
}

/** Only a manifest that the current snapshot has let go of can name a file that is not live. */
async function olderFiles(table: Table, all: Kept[], judge: Judge, limit: number, search: Search) {
  const list = await readManifestList(table.files, currentSnapshot(table.metadata));
  const live = liveManifests(list, "data");
  const livePaths = new Set(live.map(({ path }) => path));
  const seen = new Map<string, ColumnFile | null>();
  for (const kept of all.filter(({ manifest }) => !livePaths.has(manifest.path))) {
    const { entries, judged } = await filesOf(table, kept, judge, search);
    for (const entry of entries) {
      await search.pace();
      const known = seen.get(entry.path);
      if (known && kept.refs.length) known.refs = [...new Set([...known.refs, ...kept.refs])];
      else if (known === undefined) seen.set(entry.path, judged(entry));
    }
  }
  for await (const { path } of liveFilesIn(table.files, seen.size ? live : [], search.signal)) {
    seen.delete(path);
  }
  const found = [...seen.values()].filter((file) => file !== null);
  const stored = found.filter(({ certain }) => certain).length;
  return {
    files: found.sort((a, b) => Number(b.certain) - Number(a.certain)).slice(0, limit),
    counts: { stored, unknown: found.length - stored, outside: seen.size - found.length },
  };
}

/** The data files that hold a field's values, or may, as far as manifests tell. */
export async function findColumnFiles(
  table: Table,
  fieldId: number,
  { scope, limit, signal }: ColumnFilesOptions,
): Promise<ColumnFiles> {
  const { metadata } = table;
  const subtree = subtreesOf(metadata).get(fieldId) ?? fail("field_id_not_found", { fieldId });
  const judge: Judge = (evidence) => presenceOf(metadata, evidence, fieldId, subtree);
  const search = startSearch(signal);
  const snapshots = metadata.snapshots
    .filter(({ id }) => (id === metadata.currentSnapshotId) === (scope === "live"))
    .sort((a, b) => b.sequenceNumber - a.sequenceNumber || b.timestampMs - a.timestampMs);
  const manifests = await manifestsOf(table, worthReading(metadata, snapshots), search);
  const find = scope === "live" ? liveFiles : olderFiles;
  const { files, counts } = await find(table, manifests, judge, limit, search);
  return {
    files,
    filesHolding: counts.stored,
    filesUnknown: counts.unknown,
    checked: {
      snapshots: snapshots.length,
      dataFiles: counts.stored + counts.unknown + counts.outside,
    },
    problems: search.problems,
  };
}
