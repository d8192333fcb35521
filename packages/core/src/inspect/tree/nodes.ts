import { readManifest, readManifestHeader } from "../../manifests/manifest.ts";
import { readManifestList } from "../../manifests/manifest-list.ts";
import type { ManifestEntry, ManifestFile } from "../../manifests/model.ts";
import type { Snapshot } from "../../metadata/model.ts";
import { findSnapshot } from "../../metadata/snapshots.ts";
import { problemOf } from "../../problems/problem.ts";
import { diffSchemas } from "../../schema/diff.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { FileNode, ListNode, ManifestNode, MetadataNode } from "../../shapes/tree.ts";
import type { Commit } from "./versions.ts";

const FIRST_FILES = 3;

/** A commit with its snapshot's manifests, of which there are none if the list cannot be read. */
export interface Listing extends Commit {
  manifests: ManifestFile[];
  list: ListNode | null;
}

export async function attempt<T>(read: () => Promise<T>) {
  try {
    return { value: await read(), problem: null };
  } catch (error) {
    return { value: undefined, problem: problemOf(error) };
  }
}

/** A missing file is a fault only while the table retains the snapshot that names it. */
function healthOf({ table, snapshot }: Commit, problem: Problem | null) {
  const isRetained = Boolean(snapshot && findSnapshot(table.metadata, snapshot.id));
  const expired = problem?.code === "file_missing" && !isRetained;
  return { problem: expired ? null : problem, expired };
}

export function metadataNode({ version, previous }: Commit): MetadataNode {
  const { file: path, metadata, problem } = version;
  const expired = problem?.code === "file_missing";
  const before = previous?.metadata;
  return {
    path,
    expired,
    problem: expired ? null : problem,
    schemaId: metadata?.schema["schema-id"] ?? null,
    differences: before && metadata ? diffSchemas(before.schema, metadata.schema) : [],
  };
}

export const listPathOf = ({ manifestList, id }: Snapshot) => manifestList ?? `snapshot-${id}`;

export async function listingOf(commit: Commit): Promise<Listing> {
  const { table, snapshot, fresh } = commit;
  if (!snapshot) return { ...commit, manifests: [], list: null };
  const { value, problem } = await attempt(() => readManifestList(table.files, snapshot));
  const list: ListNode = {
    path: listPathOf(snapshot),
    ...healthOf(commit, problem),
    state: fresh.size ? "added" : "reused",
    inline: snapshot.manifestList === null,
    snapshotId: snapshot.id,
    sequenceNumber: snapshot.sequenceNumber,
    manifests: value?.length ?? null,
  };
  return { ...commit, manifests: value ?? [], list };
}

/** A tool that rewrote the metadata's JSON may have rounded its ids, which then differ from the list's. */
function isRoundedId({ fresh, version, table }: Commit, manifest: ManifestFile): boolean {
  const metadata = version.metadata ?? table.metadata;
  const { addedSnapshotId, sequenceNumber } = manifest;
  return (
    !findSnapshot(metadata, addedSnapshotId) &&
    [...fresh].some(
      (id) =>
        Number(id) === Number(addedSnapshotId) &&
        findSnapshot(metadata, id)?.sequenceNumber === sequenceNumber,
    )
  );
}

/** Without a list to say who added a manifest, it is new if the commit's base lacks it. */
export const isAdded = (commit: Commit, manifest: ManifestFile) =>
  manifest.addedSnapshotId === null
    ? commit.fresh.size > 0 && !commit.base?.manifests.includes(manifest.path)
    : commit.fresh.has(manifest.addedSnapshotId) || isRoundedId(commit, manifest);

export function fileNode(commit: Commit, manifest: ManifestFile, entry: ManifestEntry): FileNode {
  const { path, content, format, records, bytes, status, blob } = entry;
  const isNew = status === "added" && isAdded(commit, manifest);
  return {
    path,
    problem: null,
    expired: false,
    state: status === "deleted" ? "removed" : isNew ? "added" : "reused",
    manifest: manifest.path,
    offset: blob?.offset ?? null,
    content,
    format,
    records,
    bytes: blob?.length ?? bytes,
  };
}

/** Asks the storage whether the file is there. A removed one need not be. */
export async function checked(commit: Commit, file: FileNode): Promise<FileNode> {
  const { problem } = await attempt(() => commit.table.files.open(file.path));
  return { ...file, ...fileHealth(commit, file, problem) };
}

export const fileHealth = (commit: Commit, { state }: FileNode, problem: Problem | null) =>
  healthOf(state === "removed" ? { ...commit, snapshot: undefined } : commit, problem);

const STATUS_ORDER = { added: 0, deleted: 1, existing: 2 };

/** A manifest's live files, and those that this very commit removed. What changed comes first. */
export async function entriesOf(commit: Commit, manifest: ManifestFile) {
  const { entries } = await readManifest(commit.table.files, manifest);
  return isAdded(commit, manifest)
    ? entries.toSorted((a, b) => STATUS_ORDER[a.status] - STATUS_ORDER[b.status])
    : entries.filter(({ status }) => status !== "deleted");
}

async function listedIn(commit: Commit, manifest: ManifestFile) {
  const entries = await entriesOf(commit, manifest);
  const first = entries
    .slice(0, FIRST_FILES)
    .map((entry) => checked(commit, fileNode(commit, manifest, entry)));
  const bytes = entries.reduce((sum, entry) => sum + (entry.blob?.length ?? entry.bytes), 0);
  return { first: await Promise.all(first), count: entries.length, bytes };
}

export const liveCount = ({ added, existing }: ManifestFile["files"]) =>
  added === null || existing === null ? null : added + existing;

/** Reads the manifest's header, or with `withFiles` all of it. */
export async function manifestNode(
  commit: Commit,
  manifest: ManifestFile,
  { group, withFiles }: { group: string; withFiles: boolean },
): Promise<ManifestNode> {
  const { path, content } = manifest;
  const [header, listed] = await Promise.all([
    attempt(() => readManifestHeader(commit.table.files, path)),
    withFiles ? attempt(() => listedIn(commit, manifest)) : undefined,
  ]);
  return {
    path,
    ...healthOf(commit, listed?.problem ?? header.problem),
    state: isAdded(commit, manifest) ? "added" : "reused",
    content,
    schemaId: header.value?.schemaId ?? null,
    group,
    liveFiles: liveCount(manifest.files),
    liveRecords: liveCount(manifest.rows),
    listed: listed?.value ?? null,
  };
}
