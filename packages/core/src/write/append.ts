import { readManifest } from "../manifests/manifest.ts";
import { readManifestList } from "../manifests/manifest-list.ts";
import type { ManifestEntry, ManifestFile } from "../manifests/model.ts";
import { type NewDataFile, writeManifestList } from "../manifests/write.ts";
import { type AppendTarget, MAIN, type Snapshot } from "../metadata/model.ts";
import { refRequirement } from "../metadata/requirements.ts";
import { findSnapshot } from "../metadata/snapshots.ts";
import type { TableCommit } from "../metadata/transaction.ts";
import { commitTime } from "../metadata/updates.ts";
import { fail } from "../problems/problem.ts";
import type { Scannable } from "../scan/file-scan.ts";
import type { Schema, StructCell } from "../shapes/schema.ts";
import type { TableFiles } from "../storage/table-files.ts";
import { writeDataFiles } from "./data-files.ts";
import { newManifest } from "./new-manifest.ts";

const sum = <T>(items: T[], of: (item: T) => number) =>
  items.reduce((total, item) => total + of(item), 0);

function newSnapshotId(): string {
  const [random = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return String((random >> 1n) | 1n);
}

/** Format v1 lists may lack what a new list must state. */
async function withCounts(
  files: TableFiles,
  manifest: ManifestFile,
  parent: Snapshot,
): Promise<ManifestFile> {
  const stated = [
    ...Object.values(manifest.files),
    ...Object.values(manifest.rows),
    manifest.addedSnapshotId,
  ];
  if (!stated.includes(null)) return manifest;
  const { entries } = await readManifest(files, manifest);
  const count = (of: (entry: ManifestEntry) => number) => {
    const by = (status: string) =>
      sum(
        entries.filter((entry) => entry.status === status),
        of,
      );
    return { added: by("added"), existing: by("existing"), deleted: by("deleted") };
  };
  const changedBy = entries.find((entry) => entry.status !== "existing")?.snapshotId;
  const addedSnapshotId = manifest.addedSnapshotId ?? changedBy ?? parent.id;
  return {
    ...manifest,
    addedSnapshotId,
    files: count(() => 1),
    rows: count((entry) => entry.records),
  };
}

function summaryOf(parent: Snapshot | undefined, files: NewDataFile[]): Record<string, string> {
  const added = {
    "data-files": files.length,
    records: sum(files, (file) => file.records),
    "files-size": sum(files, (file) => file.bytes),
  };
  const summary: Record<string, string> = {
    operation: "append",
    "changed-partition-count": `${files.length}`,
  };
  const unchanged = { "delete-files": 0, "position-deletes": 0, "equality-deletes": 0 };
  for (const [name, count] of Object.entries({ ...added, ...unchanged })) {
    if (count) summary[`added-${name}`] = String(count);
    // A total that the parent lacks stays unknown.
    const before = parent ? (parent.summary[`total-${name}`] ?? "") : "0";
    if (/^\d+$/.test(before)) summary[`total-${name}`] = String(BigInt(before) + BigInt(count));
  }
  return { ...summary, "engine-name": "bergscope" };
}

/** Format v3 gives each data manifest that has none a range of row ids. */
function withRowIds(manifests: ManifestFile[], firstRowId: bigint) {
  let next = firstRowId;
  const numbered = manifests.map((manifest) => {
    if (manifest.content !== "data" || manifest.firstRowId !== null) return manifest;
    const own = next;
    next += BigInt((manifest.rows.added ?? 0) + (manifest.rows.existing ?? 0));
    return { ...manifest, firstRowId: own };
  });
  return { manifests: numbered, lineage: { firstRowId, addedRows: Number(next - firstRowId) } };
}

/** Iceberg's default for `commit.manifest.min-count-to-merge`. */
const MANIFESTS_TO_MERGE = 100;

/** What an insert leaves for the next one in its script. */
interface Appended {
  manifests: ManifestFile[];
  /** The first so many of those came from inserts of the script with the same spec and types. */
  unmerged: { layout: string; count: number; files: NewDataFile[] };
}

/** Only the newest snapshot of a script has an entry. */
const appended = new WeakMap<Snapshot, Appended>();

async function inheritedFrom(files: TableFiles, parent: Snapshot | undefined) {
  const manifests: ManifestFile[] = [];
  for (const manifest of await readManifestList(files, parent))
    if (parent) manifests.push(await withCounts(files, manifest, parent));
  return manifests;
}

/** The files of a new manifest, with what they inherit from its entry in the list. */
function asExisting(files: NewDataFile[], { id, sequenceNumber, firstRowId }: Snapshot) {
  let next = firstRowId ?? null;
  return files.map((file): NewDataFile => {
    const existing = { snapshotId: id, sequenceNumber, firstRowId: next };
    if (next !== null) next += BigInt(file.records);
    return { ...file, existing };
  });
}

interface AppendOptions {
  folder: string;
  now: number;
  branch?: AppendTarget;
  /** More entries for the snapshot's summary. */
  summary?: Record<string, string>;
  /** That of the data files, if it is not the current one. */
  writtenSchema?: Schema;
}

/**
 * The commit that appends checked rows. The new files are staged, not written. A script's own
 * manifests are merged as they pile up, since each manifest list repeats the one before.
 */
export async function stageAppend(
  table: Scannable,
  rows: StructCell[],
  { folder, now, summary, branch = { name: MAIN }, writtenSchema }: AppendOptions,
) {
  const { metadata } = table;
  if (metadata.properties["encryption.key-id"]) fail("append_encrypted", {});
  const { formatVersion } = metadata;
  const { name, ...retention } = branch;
  const [id, writeId, head] = [newSnapshotId(), crypto.randomUUID(), metadata.refs.get(name)];
  const parent = findSnapshot(metadata, head?.snapshotId ?? null);
  const sequenceNumber = formatVersion === 1 ? 0 : metadata.lastSequenceNumber + 1;

  const schema = writtenSchema ?? metadata.schema;
  const data = writeDataFiles({ ...metadata, schema }, rows, folder, writeId);
  const files = data.files.map(({ file }) => file);
  const manifestOf = (number: number, listed: NewDataFile[]) => {
    const path = `${folder}/metadata/${writeId}-m${number}.avro`;
    return newManifest(metadata, { id, sequenceNumber }, path, data.partitionTypes, listed);
  };
  const before = parent && appended.get(parent);
  if (parent) appended.delete(parent);
  const inherited = before?.manifests ?? (await inheritedFrom(table.files, parent));
  const layout = JSON.stringify([formatVersion, metadata.defaultSpecId, data.partitionTypes]);
  const none = { layout, count: 0, files: [] };
  const piled = before?.unmerged.layout === layout ? before.unmerged : none;
  const merges =
    piled.count >= MANIFESTS_TO_MERGE &&
    metadata.properties["commit.manifest-merge.enabled"]?.toLowerCase() !== "false";
  const added = files.length ? [manifestOf(0, files)] : [];
  const written = merges ? [...added, manifestOf(1, piled.files)] : added;
  const listed = [
    ...written.map(({ manifest }) => manifest),
    ...inherited.slice(merges ? piled.count : 0),
  ];
  const { manifests, lineage } =
    formatVersion > 2 ? withRowIds(listed, metadata.nextRowId) : { manifests: listed, lineage: {} };

  const manifestList = `${folder}/metadata/snap-${id}-1-${writeId}.avro`;
  const snapshot: Snapshot = {
    id,
    parentId: parent?.id ?? null,
    sequenceNumber,
    timestampMs: commitTime(metadata, now),
    schemaId: metadata.schema["schema-id"],
    manifestList,
    manifests: [],
    summary: { ...summaryOf(parent, files), ...summary },
    ...lineage,
  };
  const staged = table.files.withStaged([
    ...data.files.map(({ file, bytes }): [string, Uint8Array] => [file.path, bytes]),
    ...written.map(({ manifest, bytes }): [string, Uint8Array] => [manifest.path, bytes]),
    [manifestList, writeManifestList(formatVersion, snapshot, manifests)],
  ]);
  const commit: TableCommit = {
    updates: [
      { action: "add-snapshot", snapshot },
      {
        action: "set-snapshot-ref",
        name,
        ref: { ...head, ...retention, type: "branch", snapshotId: id },
      },
    ],
    requirements: [refRequirement(metadata, name)],
  };
  const { count, files: earlier } = merges ? none : piled;
  const unmerged = {
    layout,
    count: count + added.length,
    files: [...earlier, ...asExisting(files, snapshot)],
  };
  appended.set(snapshot, { manifests, unmerged });
  return { commit, files: staged, manifest: added[0]?.manifest };
}
