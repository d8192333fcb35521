import { liveEntries, liveManifests } from "../../manifests/live-files.ts";
import { inheritanceOf } from "../../manifests/manifest.ts";
import { readManifestList, shortfallOf } from "../../manifests/manifest-list.ts";
import type { ManifestEntry, ManifestFile } from "../../manifests/model.ts";
import type { Snapshot } from "../../metadata/model.ts";
import { pacer } from "../../problems/cancel.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { RowDiff } from "../../shapes/row-diff.ts";
import { deleteIndexOf, partitionKey, scopesAround, scopesOf } from "../applicable-deletes.ts";
import type { Scannable } from "../file-scan.ts";

/** A live file by its place, which takes far less memory than its entry. */
export interface Listed {
  manifest: ManifestFile;
  number: number;
  records: number;
}

/** A data file that may hold rows which the other snapshot lacks. */
export interface DifferingFile extends Listed {
  /** The same file in the other snapshot. Then only the rows that are deleted there differ. */
  twin?: Listed;
}

export interface Side {
  snapshot: Snapshot | undefined;
  listed: ManifestFile[];
  files: DifferingFile[];
}

export interface DifferingFiles {
  from: Side;
  to: Side;
  counts: RowDiff["files"];
  /** The stored rows of both sides' files. */
  records: number;
  notices: Problem[];
}

export async function entryAt({ files }: Scannable, { manifest, number }: Listed) {
  const entry = (await liveEntries(files, manifest))[number];
  if (!entry) throw new Error(`${manifest.path} has changed`);
  return entry;
}

/** Tells the items that `others` holds too from the rest. One that is listed twice counts twice. */
function split<Item>(items: Item[], others: Item[], idOf: (item: Item) => string) {
  const left = new Map<string, number>();
  for (const id of others.map(idOf)) left.set(id, (left.get(id) ?? 0) + 1);
  const parts = { own: [] as Item[], shared: [] as Item[] };
  for (const item of items) {
    const count = left.get(idOf(item)) ?? 0;
    if (count) left.set(idOf(item), count - 1);
    parts[count ? "shared" : "own"].push(item);
  }
  return parts;
}

const manifestsOf = (side: Side, other: Side, content: ManifestFile["content"]) =>
  split(
    liveManifests(side.listed, content),
    liveManifests(other.listed, content),
    (manifest) => `${manifest.path} ${inheritanceOf(manifest)}`,
  );

const deleteId = ({ path, blob, equalityIds }: ManifestEntry) =>
  `${path} ${blob?.offset} ${equalityIds}`;

/** Where the delete files that only one side has can apply, and the newest data that they reach. */
async function reachOfDeletes(table: Scannable, from: Side, to: Side, signal?: AbortSignal) {
  const pace = pacer(signal);
  const net = new Map<string, { count: number; scopes: string[]; sequenceNumber: number }>();
  for (const [side, other, sign] of [[from, to, -1] as const, [to, from, 1] as const]) {
    for (const manifest of manifestsOf(side, other, "deletes").own) {
      await pace();
      for (const entry of await liveEntries(table.files, manifest)) {
        const { sequenceNumber } = entry;
        const scopes = scopesOf(table.metadata, entry);
        const id = `${deleteId(entry)} ${sequenceNumber} ${scopes}`;
        net.set(id, { count: (net.get(id)?.count ?? 0) + sign, scopes, sequenceNumber });
      }
    }
  }
  const differing = [...net.values()].filter(({ count }) => count);
  return {
    scopes: new Set(differing.flatMap(({ scopes }) => scopes)),
    newest: differing.reduce((most, each) => Math.max(most, each.sequenceNumber), -1),
  };
}

/** Finds the data files that two snapshots do not share, or share under different deletes. */
export async function differingFiles(
  table: Scannable,
  snapshots: { from: Snapshot | undefined; to: Snapshot | undefined },
  signal?: AbortSignal,
): Promise<DifferingFiles> {
  const sideOf = async (snapshot: Snapshot | undefined): Promise<Side> => ({
    snapshot,
    listed: await readManifestList(table.files, snapshot),
    files: [],
  });
  const [from, to] = await Promise.all([sideOf(snapshots.from), sideOf(snapshots.to)]);
  const [older, newer] = [manifestsOf(from, to, "data"), manifestsOf(to, from, "data")];
  const hasBoth = [older, newer].every(({ own, shared }) => own.length + shared.length);
  const reach = hasBoth
    ? await reachOfDeletes(table, from, to, signal)
    : { scopes: new Set<string>(), newest: -1 };
  const deletesBefore = deleteIndexOf(table, from.snapshot, from.listed);
  const deletesAfter = deleteIndexOf(table, to.snapshot, to.listed);
  const counts = { removed: 0, added: 0, deletesDiffer: 0, shared: 0 };
  const pace = pacer(signal);

  async function* filesIn(manifests: ManifestFile[]): AsyncGenerator<[Listed, ManifestEntry]> {
    for (const manifest of manifests) {
      for (const [number, entry] of (await liveEntries(table.files, manifest)).entries()) {
        await pace();
        yield [{ manifest, number, records: Math.max(entry.records, 0) }, entry];
      }
    }
  }

  async function compareDeletes(was: Listed, now: Listed, entry: ManifestEntry, wasAt: number) {
    const mayDiffer =
      wasAt !== entry.sequenceNumber ||
      scopesAround(entry).some((scope) => reach.scopes.has(scope));
    const applying = mayDiffer
      ? await Promise.all([deletesBefore({ ...entry, sequenceNumber: wasAt }), deletesAfter(entry)])
      : [];
    const [before = new Set<string>(), after = before] = applying.map(
      (deletes) => new Set(deletes.map((each) => deleteId(each.entry))),
    );
    const gains = [...after].some((id) => !before.has(id));
    const loses = [...before].some((id) => !after.has(id));
    if (gains) from.files.push({ ...was, twin: now });
    if (loses) to.files.push({ ...now, twin: was });
    counts[gains || loses ? "deletesDiffer" : "shared"]++;
  }

  for (const manifest of older.shared) {
    if (manifest.minSequenceNumber > reach.newest) {
      const { added, existing } = manifest.files;
      counts.shared += (added ?? Number.NaN) + (existing ?? Number.NaN);
      continue;
    }
    for await (const [file, entry] of filesIn([manifest]))
      await compareDeletes(file, file, entry, entry.sequenceNumber);
  }

  // The partition is part of a file's rows, since it may stand in for a column.
  const fileId = (entry: ManifestEntry) => `${entry.path} ${partitionKey(entry)}`;
  const unmatched = new Map<string, { file: Listed; sequenceNumber: number }[]>();
  for await (const [file, entry] of filesIn(older.own)) {
    const id = fileId(entry);
    unmatched.set(id, [
      ...(unmatched.get(id) ?? []),
      { file, sequenceNumber: entry.sequenceNumber },
    ]);
  }
  for await (const [file, entry] of filesIn(newer.own)) {
    const was = unmatched.get(fileId(entry))?.pop();
    if (was) {
      await compareDeletes(was.file, file, entry, was.sequenceNumber);
    } else {
      to.files.push(file);
      counts.added++;
    }
  }
  for (const { file } of [...unmatched.values()].flat()) {
    from.files.push(file);
    counts.removed++;
  }

  return {
    from,
    to,
    counts: { ...counts, shared: Number.isNaN(counts.shared) ? null : counts.shared },
    records: [...from.files, ...to.files].reduce((sum, { records }) => sum + records, 0),
    notices: [from, to].flatMap(({ snapshot, listed }) => shortfallOf(snapshot, listed)),
  };
}
