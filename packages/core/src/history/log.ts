import { countUpTo } from "../schema/sorted.ts";
import type { Problem } from "../shapes/problem.ts";
import { type DataCommit, operationsBetween, type VersionState } from "./state.ts";

/** A metadata file that a log names, and what has been learnt of it. */
export interface LogEntry {
  file: string;
  timestampMs: number;
  /** Undefined until the file has been read. */
  state?: VersionState;
  commit?: DataCommit;
  /** The ids of all snapshots, on any branch, that were made since the entry before. */
  timed?: string[];
  /** Set if it cannot be read: `gone`, or why not. */
  failure?: "gone" | Problem;
}

/**
 * Gives each entry the data commit that made it: the only one timed after the entry before, and no
 * later than itself. Some writers give a commit its snapshot's time, and some a slightly later one.
 */
export function matchCommits(log: LogEntry[], commits: ReadonlyMap<number, DataCommit>): void {
  const times = [...commits.keys()].sort((a, b) => a - b);
  log.forEach((entry, index) => {
    const { timestampMs, state } = entry;
    const [since = timestampMs - 1, until = Infinity] = [index - 1, index + 1].map(
      (at) => log[at]?.timestampMs,
    );
    const [time, second] = times.slice(countUpTo(times, since), countUpTo(times, timestampMs));
    // Where the log's times do not rise, a neighbour could as well be it.
    const isClear = time !== undefined && second === undefined && timestampMs < until;
    const commit = isClear ? commits.get(time) : undefined;
    // Another commit can come between a snapshot's making and its own.
    entry.commit = state && state.snapshotId !== commit?.snapshotId ? undefined : commit;
  });
}

/** The schema and snapshot of an entry: read from its file, else inferred from its time. */
export const currentOf = (entry: LogEntry | undefined) => entry?.state ?? entry?.commit;

const isUnread = (entry: LogEntry | undefined): entry is LogEntry =>
  entry !== undefined && !entry.state && !entry.failure;

const settingsOf = ({ specId, sortOrderId }: VersionState) => `${specId} ${sortOrderId}`;

/**
 * The files that must still be read, newest first. A run of data commits under one schema needs
 * none. One commit can both write data and change the table, so a run's ends are checked.
 */
export function entriesToRead(log: LogEntry[]): LogEntry[] {
  const wanted = new Set([log.find((entry) => !entry.failure)]);
  let lastRead: { index: number; state: VersionState } | undefined;
  log.forEach((entry, index) => {
    const [before, own] = [index - 1, index].map((at) => currentOf(log[at])?.schemaId);
    const isSettled = before !== undefined || !isUnread(log[index - 1]);
    const differs = isSettled && before !== own;
    // The snapshot log has only the last snapshot of a transaction, and none of another branch.
    const isPlain = entry.commit && (entry.timed?.length ?? 0) <= 1;
    if (differs || !isPlain) wanted.add(entry).add(log[index - 1]);
    if (!entry.state) return;
    if (lastRead && settingsOf(lastRead.state) !== settingsOf(entry.state)) {
      const between = log.slice(lastRead.index, index).filter(isUnread);
      wanted.add(between[between.length >> 1]);
    }
    lastRead = { index, state: entry.state };
  });
  return log.filter((entry) => wanted.has(entry) && isUnread(entry)).reverse();
}

/** What the commit of an entry is known to have done. */
export function operationsAt(log: LogEntry[], index: number): string[] {
  const [before, own] = [log[index - 1]?.state, log[index]?.state];
  if (before && own) return operationsBetween(before, own);
  const [from, to] = [index - 1, index].map((at) => currentOf(log[at]));
  const written = log[index]?.commit?.operation;
  const altered = from && to && from.schemaId !== to.schemaId;
  return [...(written ? [written] : []), ...(altered ? ["schema"] : [])];
}
