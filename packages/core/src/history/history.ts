import { catalogVersion, directoryVersion } from "../catalog/metadata-files.ts";
import type { Table } from "../catalog/table.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { schemaById } from "../metadata/snapshots.ts";
import { stopIfCancelled } from "../problems/cancel.ts";
import { hasCode, problemOf } from "../problems/problem.ts";
import { lineageOf } from "../schema/lineage.ts";
import type { History, Version } from "../shapes/history.ts";
import {
  addedSnapshots,
  type KnownSnapshots,
  learnSnapshots,
  timeSnapshots,
} from "./added-snapshots.ts";
import { tableEventsOf } from "./events.ts";
import { currentOf, entriesToRead, type LogEntry, matchCommits, operationsAt } from "./log.ts";
import { readOldVersion } from "./old-versions.ts";
import { stagesOf } from "./stages.ts";
import { dataCommitsOf, stateOf } from "./state.ts";

const READS_AT_ONCE = 4;
const CHECKS_AT_ONCE = 16;

export interface HistoryOptions {
  /** How many older files' logs to follow beyond the current file's own. */
  depth?: number;
  signal?: AbortSignal;
}

const nameOf = (file: string) => file.slice(file.lastIndexOf("/") + 1);
const versionOf = (name: string) => directoryVersion(name) ?? catalogVersion(name);

async function attempt(entry: LogEntry, action: () => Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    entry.failure = hasCode(error, "file_missing") ? "gone" : problemOf(error);
  }
}

const lineages = new WeakMap<TableMetadata, { order: string; fields: History["fields"] }>();

/** Several views ask for it, and it compares every schema with the next. */
function fieldsOf(metadata: TableMetadata, stages: History["stages"]): History["fields"] {
  const ids = stages.map(({ schemaId }) => schemaId);
  const known = lineages.get(metadata);
  if (known?.order === ids.join()) return known.fields;
  const fields = lineageOf(ids.map((id) => schemaById(metadata, id)));
  lineages.set(metadata, { order: ids.join(), fields });
  return fields;
}

/** Entries that an older file's log has from before the first that is known. */
function entriesBefore(log: LogEntry[]): LogEntry[] {
  const known = new Set(log.map(({ file }) => nameOf(file)));
  const older = log.find((entry) => entry.state)?.state?.log ?? [];
  const overlap = older.findIndex(({ file }) => known.has(nameOf(file)));
  return older.slice(0, overlap < 0 ? undefined : overlap).map((entry) => ({ ...entry }));
}

async function readLog(table: Table, { depth = 0, signal }: HistoryOptions) {
  const { handle, files, metadata, pointer } = table;
  const commits = new Map(dataCommitsOf(metadata));
  const known: KnownSnapshots = new Map();
  learnSnapshots(known, metadata);
  const check = (entry: LogEntry) =>
    attempt(entry, async () => {
      if (!(await handle.storage.stat(files.resolve(entry.file)))) entry.failure = "gone";
    });
  const read = (entry: LogEntry) =>
    attempt(entry, async () => {
      const old = await readOldVersion(table, files.resolve(entry.file));
      // A table that was made again in the same folder writes over its predecessor's names.
      if (old.uuid && metadata.uuid && old.uuid !== metadata.uuid) entry.failure = "gone";
      else entry.state = stateOf(old);
      if (!entry.state) return;
      // It may know snapshots that have since expired, which spares reading their commits.
      for (const [time, commit] of dataCommitsOf(old)) commits.set(time, commit);
      learnSnapshots(known, old);
    });

  let log: LogEntry[] = [
    { file: pointer.file, timestampMs: metadata.lastUpdatedMs, state: stateOf(metadata) },
  ];
  function match() {
    matchCommits(log, commits);
    timeSnapshots(log, known);
  }
  function unread() {
    match();
    return entriesToRead(log);
  }
  for (let followed = 0; followed <= depth; followed++) {
    const older = entriesBefore(log);
    if (!older.length) break;
    for (let at = 0; at < older.length; at += CHECKS_AT_ONCE) {
      await Promise.all(older.slice(at, at + CHECKS_AT_ONCE).map(check));
    }
    log = [...older, ...log];
    for (let next = unread(); next.length; next = unread()) {
      stopIfCancelled(signal);
      await Promise.all(next.slice(0, READS_AT_ONCE).map(read));
    }
  }
  match();
  return { log, known };
}

/** How the first known version came to be, if nothing went before it. */
function originOf({ handle }: Table, first: LogEntry | undefined) {
  if (!first || first.state?.log.length) return undefined;
  const name = nameOf(first.file);
  const isFirst = first.state
    ? (versionOf(name) ?? 0) <= 1
    : catalogVersion(name) === 0 || directoryVersion(name) === 1;
  if (!isFirst) return undefined;
  return handle.original ? "copy" : "create";
}

/** A table's versions, from its metadata log and as few of the logged files as will tell. */
export async function readHistory(table: Table, options: HistoryOptions = {}): Promise<History> {
  const { log, known } = await readLog(table, options);
  const origin = originOf(table, log[0]);
  const versions = log.map(({ file, timestampMs, failure }, index): Version => {
    const name = nameOf(file);
    const current = currentOf(log[index]);
    const isOrigin = index === 0 && origin !== undefined;
    const operations = isOrigin ? [origin] : operationsAt(log, index);
    return {
      file,
      name,
      number: versionOf(name) === undefined ? null : (/^v?\d+/.exec(name)?.[0] ?? null),
      timestampMs,
      retained: failure !== "gone",
      problem: typeof failure === "object" ? failure : null,
      schemaId: current?.schemaId ?? null,
      snapshotId: current?.snapshotId ?? null,
      operation: operations[0] ?? "unknown",
      operations,
      snapshots: addedSnapshots(log, index, known, isOrigin ? origin : undefined),
    };
  });
  const unreached = entriesBefore(log).length ? "more" : "lost";
  const earlier = origin === "create" ? "none" : unreached;
  const { metadata } = table;
  const { stages, expiredSchemaIds } = stagesOf(metadata, versions);
  return {
    versions,
    earlier,
    stages,
    expiredSchemaIds,
    fields: fieldsOf(metadata, stages),
    events: tableEventsOf(metadata, log, versions),
  };
}
