import type { Table } from "../../catalog/table.ts";
import { readOldVersion } from "../../history/old-versions.ts";
import type { Snapshot, TableMetadata } from "../../metadata/model.ts";
import { currentSnapshot, findSnapshot, snapshotById } from "../../metadata/snapshots.ts";
import { fail, problem, problemOf } from "../../problems/problem.ts";
import type { Problem } from "../../shapes/problem.ts";
import { baseName } from "../../storage/paths.ts";

const MAX_LOGS = 100;

type Logged = TableMetadata["metadataLog"][number];

/** A metadata file that the table names, and what it holds if it can be read. */
export interface Version extends Logged {
  metadata?: TableMetadata;
  problem: Problem | null;
  /** The versions before it, oldest first. */
  log: Logged[];
}

/** A version by its file's name, or a snapshot by its id. Neither means the current version. */
export interface Moment {
  version?: string;
  snapshot?: string;
}

/** A snapshot, with what the commit that leads to it wrote. */
export interface Commit {
  table: Table;
  version: Version;
  previous: Version | undefined;
  /** False if the snapshot's own version is gone, and `version` only retains it. */
  isOwnVersion: boolean;
  snapshot: Snapshot | undefined;
  /** The ids of the snapshots that it made. A transaction can make several. */
  fresh: ReadonlySet<string | null>;
  /** The snapshot that it started from, if that is still known. */
  base: Snapshot | undefined;
}

const currentVersion = ({ pointer, metadata }: Table): Version => ({
  file: pointer.file,
  timestampMs: metadata.lastUpdatedMs,
  metadata,
  problem: null,
  log: metadata.metadataLog,
});

async function openLogged(
  table: Table,
  log: Logged[],
  index: number,
): Promise<Version | undefined> {
  const logged = log[index];
  if (!logged) return undefined;
  const unread = { ...logged, log: log.slice(0, index) };
  try {
    const file = table.files.resolve(logged.file);
    const metadata = await readOldVersion(table, file);
    // A table that was made again in the same folder writes over its predecessor's names.
    if (metadata.uuid && table.metadata.uuid && metadata.uuid !== table.metadata.uuid) {
      return { ...unread, problem: problem("file_missing", { file }) };
    }
    return { ...logged, metadata, problem: null, log: index ? unread.log : metadata.metadataLog };
  } catch (error) {
    return { ...unread, problem: problemOf(error) };
  }
}

const versionBefore = (table: Table, { log }: Version) => openLogged(table, log, log.length - 1);

/** Follows older files' logs, and so opens nothing that the table does not name. */
export async function findVersion(table: Table, name: string): Promise<Version | undefined> {
  if (baseName(table.pointer.file) === name) return currentVersion(table);
  let log = table.metadata.metadataLog;
  for (let followed = 0; followed < MAX_LOGS && log.length; followed++) {
    const index = log.findLastIndex(({ file }) => baseName(file) === name);
    if (index >= 0) return openLogged(table, log, index);
    let oldest: Version | undefined;
    for (let at = 0; at < log.length && !oldest?.metadata; at++) {
      oldest = await openLogged(table, log, at);
    }
    log = oldest?.metadata?.metadataLog ?? [];
  }
  return undefined;
}

/** Where a file is gone, the times of the snapshots that are left have to tell. */
function snapshotsMadeBy(table: Table, version: Version, previous?: Version): Snapshot[] {
  const { metadata = table.metadata, timestampMs } = version;
  const before = previous?.metadata;
  if (before && version.metadata) {
    return metadata.snapshots.filter(({ id }) => !findSnapshot(before, id));
  }
  // A rehearsal copy begins with its original's snapshots.
  if (!previous && table.handle.original) return [];
  const made = metadata.snapshots.filter(
    (each) => each.timestampMs <= timestampMs && each.timestampMs > (previous?.timestampMs ?? 0),
  );
  return previous ? made : made.filter(({ id }) => id === metadata.currentSnapshotId);
}

function currentAt(table: Table, version: Version | undefined): Snapshot | undefined {
  if (!version) return undefined;
  if (version.metadata) return currentSnapshot(version.metadata);
  const entry = table.metadata.snapshotLog.findLast((it) => it.timestampMs <= version.timestampMs);
  return findSnapshot(table.metadata, entry?.snapshotId ?? null);
}

function commitOf(table: Table, version: Version, previous?: Version, wanted?: Snapshot): Commit {
  const made = snapshotsMadeBy(table, version, previous);
  const current = currentAt(table, version);
  // A commit to a branch leaves the current snapshot alone.
  const snapshot = wanted ?? (current && made.includes(current) ? current : made.at(-1)) ?? current;
  const fresh = new Set<string | null>();
  let base = snapshot;
  while (base && !fresh.has(base.id) && (base === wanted || made.includes(base))) {
    fresh.add(base.id);
    const { parentId } = base;
    base = [version.metadata, previous?.metadata, table.metadata]
      .map((metadata) => metadata && findSnapshot(metadata, parentId))
      .find(Boolean);
  }
  if (!fresh.size) base = currentAt(table, previous);
  return { table, version, previous, isOwnVersion: true, snapshot, fresh, base };
}

export const commitAt = async (table: Table, version: Version): Promise<Commit> =>
  commitOf(table, version, await versionBefore(table, version));

async function commitOfSnapshot(table: Table, id: string): Promise<Commit> {
  const snapshot = snapshotById(table.metadata, id);
  const current = currentVersion(table);
  const { log } = current;
  const found = log.findIndex(({ timestampMs }) => timestampMs >= snapshot.timestampMs);
  const first = found < 0 ? log.length : found;
  // Another commit may have come between the snapshot's writing and its own.
  for (let index = first; index <= Math.min(first + 2, log.length); index++) {
    const version = (await openLogged(table, log, index)) ?? current;
    const own = version.metadata && findSnapshot(version.metadata, id);
    if (!own) continue;
    const previous = await versionBefore(table, version);
    if (!snapshotsMadeBy(table, version, previous).includes(own)) break;
    return commitOf(table, version, previous, own);
  }
  const base = findSnapshot(table.metadata, snapshot.parentId);
  const fresh = new Set([id]);
  return {
    table,
    version: current,
    previous: undefined,
    isOwnVersion: false,
    snapshot,
    fresh,
    base,
  };
}

export async function resolveCommit(table: Table, { version, snapshot }: Moment): Promise<Commit> {
  if (version === undefined) {
    return snapshot ? commitOfSnapshot(table, snapshot) : commitAt(table, currentVersion(table));
  }
  if (snapshot) fail("request_invalid", { cause: "give a version or a snapshot, not both" });
  const found = await findVersion(table, version);
  return commitAt(table, found ?? fail("version_not_found", { version }));
}

/** Up to `count` commits before this one, newest first. */
export async function* earlierCommits({ table, previous }: Commit, count: number) {
  for (let version = previous, left = count; version && left > 0; left--) {
    const commit = await commitAt(table, version);
    yield commit;
    version = commit.previous;
  }
}
