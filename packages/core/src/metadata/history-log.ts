import type { Problem } from "../shapes/problem.ts";
import { type DataCommit, operationsBetween, type VersionState } from "./history-state.ts";

/** A metadata file that a log names, and what has been learnt of it. */
export interface LogEntry {
  file: string;
  timestampMs: number;
  /** Undefined until the file has been read. */
  state?: VersionState;
  /** Set if it cannot be read: `gone`, or why not. */
  failure?: "gone" | Problem;
}

export type DataCommits = ReadonlyMap<number, DataCommit>;

/** The data commit that made an entry. Of two entries with one time, either could be it. */
function dataCommitAt(log: LogEntry[], index: number, commits: DataCommits) {
  const time = log[index]?.timestampMs;
  const isAmbiguous = [index - 1, index + 1].some((at) => log[at]?.timestampMs === time);
  return time === undefined || isAmbiguous ? undefined : commits.get(time);
}

/** The schema and snapshot of an entry: read from its file, else inferred from its time. */
export const currentAt = (log: LogEntry[], index: number, commits: DataCommits) =>
  log[index]?.state ?? dataCommitAt(log, index, commits);

const isUnread = (entry: LogEntry | undefined): entry is LogEntry =>
  entry !== undefined && !entry.state && !entry.failure;

const settingsOf = ({ specId, sortOrderId }: VersionState) => `${specId} ${sortOrderId}`;

/**
 * The files that must still be read, newest first. A run of data commits under one schema needs
 * none. One commit can both write data and change the table, so a run's ends are checked.
 */
export function entriesToRead(log: LogEntry[], commits: DataCommits): LogEntry[] {
  const wanted = new Set([log.find((entry) => !entry.failure)]);
  let lastRead: { index: number; state: VersionState } | undefined;
  log.forEach((entry, index) => {
    const [before, own] = [index - 1, index].map((at) => currentAt(log, at, commits)?.schemaId);
    const isSettled = before !== undefined || !isUnread(log[index - 1]);
    const differs = isSettled && before !== own;
    if (differs || !dataCommitAt(log, index, commits)) wanted.add(entry).add(log[index - 1]);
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
export function operationsAt(log: LogEntry[], index: number, commits: DataCommits): string[] {
  const [before, own] = [log[index - 1]?.state, log[index]?.state];
  if (before && own) return operationsBetween(before, own);
  const [from, to] = [index - 1, index].map((at) => currentAt(log, at, commits));
  const written = dataCommitAt(log, index, commits)?.operation;
  const altered = from && to && from.schemaId !== to.schemaId;
  return [...(written ? [written] : []), ...(altered ? ["schema"] : [])];
}
