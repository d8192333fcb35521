import { encodeBound, summarize } from "../manifests/bounds.ts";
import { readManifest } from "../manifests/manifest.ts";
import { readManifestList } from "../manifests/manifest-list.ts";
import type { ManifestEntry, ManifestFile, PartitionSummary } from "../manifests/model.ts";
import { type NewDataFile, writeManifest, writeManifestList } from "../manifests/write.ts";
import type { Snapshot } from "../metadata/model.ts";
import { mainRequirement } from "../metadata/requirements.ts";
import { currentSnapshot } from "../metadata/snapshots.ts";
import type { TableCommit } from "../metadata/transaction.ts";
import { commitTime, setMain } from "../metadata/updates.ts";
import { fail } from "../problems/problem.ts";
import type { Scannable } from "../scan/file-scan.ts";
import type { StructCell } from "../shapes/schema.ts";
import type { TableFiles } from "../storage/table-files.ts";
import { writeDataFiles } from "./data-files.ts";

const sum = <T>(items: T[], of: (item: T) => number) =>
  items.reduce((total, item) => total + of(item), 0);

function newSnapshotId(): string {
  const [random = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return String((random >> 1n) | 1n);
}

function partitionSummary(type: string, index: number, files: NewDataFile[]): PartitionSummary {
  const { nulls, nans, least, greatest } = summarize(
    files.map((file) => file.partition[index] ?? null),
  );
  const [lower = null, upper = null] = [least, greatest].map((value) =>
    value === undefined ? null : encodeBound(type, value),
  );
  return { containsNull: nulls > 0, containsNan: nans > 0, lower, upper };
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

interface AppendOptions {
  folder: string;
  now: number;
  /** More entries for the snapshot's summary. */
  summary?: Record<string, string>;
}

/** The commit that appends checked rows. The new files are staged, not written. */
export async function stageAppend(
  table: Scannable,
  rows: StructCell[],
  { folder, now, summary }: AppendOptions,
) {
  const { metadata } = table;
  if (metadata.properties["encryption.key-id"]) fail("append_encrypted", {});
  const { formatVersion } = metadata;
  const [id, writeId, parent] = [newSnapshotId(), crypto.randomUUID(), currentSnapshot(metadata)];
  const sequenceNumber = formatVersion === 1 ? 0 : metadata.lastSequenceNumber + 1;

  const data = writeDataFiles(metadata, rows, folder, writeId);
  const files = data.files.map(({ file }) => file);
  const manifestBytes = writeManifest(metadata, id, data.partitionTypes, files);
  const manifest: ManifestFile = {
    path: `${folder}/metadata/${writeId}-m0.avro`,
    length: manifestBytes.length,
    specId: metadata.defaultSpecId,
    content: "data",
    sequenceNumber,
    minSequenceNumber: sequenceNumber,
    addedSnapshotId: id,
    files: { added: files.length, existing: 0, deleted: 0 },
    rows: { added: rows.length, existing: 0, deleted: 0 },
    // No uuid bounds suit every reader, and a summary without bounds would mean only NULLs.
    partitions: data.partitionTypes.includes("uuid")
      ? null
      : data.partitionTypes.map((type, index) => partitionSummary(type, index, files)),
    keyMetadata: null,
    firstRowId: null,
  };
  const listed = [manifest];
  for (const inherited of await readManifestList(table.files, parent)) {
    if (parent) listed.push(await withCounts(table.files, inherited, parent));
  }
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
    [manifest.path, manifestBytes],
    [manifestList, writeManifestList(formatVersion, snapshot, manifests)],
  ]);
  const commit: TableCommit = {
    updates: [{ action: "add-snapshot", snapshot }, setMain(id)],
    requirements: [mainRequirement(metadata)],
  };
  return { commit, files: staged, manifest };
}
