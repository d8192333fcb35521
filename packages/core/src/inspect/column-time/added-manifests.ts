import type { Table } from "../../catalog/table.ts";
import { readManifestList } from "../../manifests/manifest-list.ts";
import type { ManifestFile } from "../../manifests/model.ts";
import type { Snapshot } from "../../metadata/model.ts";
import { currentSnapshot, inCommitOrder } from "../../metadata/snapshots.ts";
import { pacer } from "../../problems/cancel.ts";
import type { Problem } from "../../shapes/problem.ts";
import { faultOfFile } from "../columns.ts";

type ByCommit = Map<string | null, ManifestFile[]>;

const indexes = new WeakMap<ManifestFile[], ByCommit>();

/** A list's data manifests that may have added files, by the snapshot that wrote them. */
function byCommit(list: ManifestFile[]): ByCommit {
  const known = indexes.get(list);
  if (known) return known;
  const index: ByCommit = new Map();
  for (const manifest of list) {
    if (manifest.content !== "data" || manifest.files.added === 0) continue;
    const own = index.get(manifest.addedSnapshotId) ?? [];
    index.set(manifest.addedSnapshotId, own);
    own.push(manifest);
  }
  indexes.set(list, index);
  return index;
}

const addedIn = (manifests: ManifestFile[]) =>
  manifests.reduce((sum, { files }) => sum + (files.added ?? Number.NaN), 0);

const MOST_AT_ONCE = 8;

export interface Added {
  manifests: ManifestFile[];
  /** Why its manifest list could not be read. */
  problem?: Problem;
}

/** A snapshot's manifests in a later list, if they have all the files that its summary counts. */
function foundIn(list: ManifestFile[], { id, summary }: Snapshot): Added | undefined {
  const manifests = byCommit(list).get(id);
  const isWhole = manifests && addedIn(manifests) === Number(summary["added-data-files"]);
  return isWhole ? { manifests } : undefined;
}

function ownIn(list: ManifestFile[], { id, sequenceNumber }: Snapshot): Added {
  // In format v1 a manifest's entries may alone tell who added them.
  const manifests = [id, null].flatMap((each) => byCommit(list).get(each) ?? []);
  if (manifests.length || !sequenceNumber) return { manifests };
  // A tool that rewrites metadata files may have rounded their snapshot ids.
  const all = [...byCommit(list).values()].flat();
  return { manifests: all.filter((each) => each.sequenceNumber === sequenceNumber) };
}

/** Whether added entries that state this snapshot id, in one of a commit's manifests, are its own. */
export const isOwn = (
  stated: string | null,
  { addedSnapshotId }: ManifestFile,
  commitId: string,
) =>
  stated === null ? addedSnapshotId !== null : stated === commitId || stated === addedSnapshotId;

/**
 * By snapshot id, the manifests in which it added data files. Each manifest list repeats most of
 * the one before, so a snapshot's own is read only where no later one will do.
 */
export async function addedManifests(
  { files, metadata }: Table,
  snapshots: Snapshot[],
  signal?: AbortSignal,
): Promise<Map<string, Added>> {
  const found = new Map<string, Added>();
  async function read(snapshot: Snapshot) {
    try {
      const list = await readManifestList(files, snapshot);
      found.set(snapshot.id, ownIn(list, snapshot));
      for (const other of snapshots) {
        const added = !found.has(other.id) && foundIn(list, other);
        if (added) found.set(other.id, added);
      }
    } catch (error) {
      found.set(snapshot.id, { manifests: [], problem: faultOfFile(error) });
    }
  }
  const pace = pacer(signal);
  const current = currentSnapshot(metadata);
  if (current && snapshots.length) await read(current);
  let waiting = snapshots.toSorted(inCommitOrder).filter(({ id }) => !found.has(id));
  for (let atOnce = 1; waiting.length; ) {
    await pace();
    await Promise.all(waiting.slice(-atOnce).map(read));
    const left = waiting.filter(({ id }) => !found.has(id));
    // Where lists serve only their own snapshots, several are read at a time.
    atOnce = waiting.length - left.length > atOnce ? 1 : Math.min(atOnce * 2, MOST_AT_ONCE);
    waiting = left;
  }
  return found;
}
