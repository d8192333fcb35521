import type { History, SnapshotInfo, Stage, TableEvent, Version } from "@bergscope/core/shapes";

/** One thing that happened, as a line of the list. */
export type Entry = {
  key: string;
  /** It happened between these times, which are the same if the time is known. */
  earliestMs: number | null;
  latestMs: number | null;
  /** The version that is known to have made it. */
  version: Version | undefined;
  /** What else that version did, which no line tells. */
  also: string[];
} & (
  | { kind: "snapshot"; snapshot: SnapshotInfo }
  | { kind: "stage"; stage: Stage; index: number }
  | { kind: "event"; event: TableEvent }
  | { kind: "version"; version: Version; operation: string }
);

const at = (ms: number | null) => ({ earliestMs: ms, latestMs: ms });

/** The operations of its version that a line tells. */
function toldBy(entry: Entry): string[] {
  if (entry.kind === "snapshot") return [entry.snapshot.operation ?? "unknown"];
  if (entry.kind === "stage") return ["schema", "create"];
  return [entry.kind === "event" ? entry.event.kind : entry.operation];
}

/** Within a commit, a schema comes before the snapshots that were written under it. */
function rankOf(entry: Entry): number {
  if (entry.kind !== "snapshot") return entry.kind === "stage" ? 1 : 2;
  const { version, snapshot } = entry;
  return version && (snapshot.schemaId ?? version.schemaId) !== version.schemaId ? 0 : 3;
}

/** Oldest first. Clocks can disagree, so the log decides the order wherever it is known. */
function linesOf({ versions, stages, events }: History, snapshots: readonly SnapshotInfo[]) {
  const adders = new Map(versions.flatMap((it) => it.snapshots.map(({ id }) => [id, it] as const)));
  const loose: Entry[] = [];
  const byVersion = new Map(versions.map((version): [Version, Entry[]] => [version, []]));
  const add = (entry: Entry) =>
    ((entry.version && byVersion.get(entry.version)) ?? loose).push(entry);
  stages.forEach((stage, index) => {
    const { earliestMs, latestMs } = stage;
    const version = versions[stage.version ?? -1];
    const key = `schema ${stage.schemaId} ${latestMs}`;
    add({ kind: "stage", key, stage, index, earliestMs, latestMs, version, also: [] });
  });
  for (const event of events) {
    const { kind, timestampMs, from, to } = event;
    const version = versions[event.version ?? -1];
    const earliestMs = version || kind === "rollback" ? timestampMs : null;
    const key = `${kind} ${timestampMs} ${from} ${to}`;
    add({ kind: "event", key, event, earliestMs, latestMs: timestampMs, version, also: [] });
  }
  for (const snapshot of snapshots) {
    const { id: key, timestampMs } = snapshot;
    add({
      kind: "snapshot",
      key,
      snapshot,
      ...at(timestampMs),
      version: adders.get(key),
      also: [],
    });
  }

  const timeOf = ({ latestMs }: Entry) => latestMs ?? -1;
  const waiting = loose.sort((a, b) => timeOf(a) - timeOf(b) || rankOf(a) - rankOf(b)).reverse();
  const lines: Entry[] = [];
  for (const [version, own] of byVersion) {
    const { file: key, operation, operations, timestampMs } = version;
    for (let next = waiting.at(-1); next && timeOf(next) <= timestampMs; next = waiting.at(-1)) {
      lines.push(next);
      waiting.pop();
    }
    if (!own.length)
      own.push({ kind: "version", key, version, operation, ...at(timestampMs), also: [] });
    own.sort((a, b) => rankOf(a) - rankOf(b));
    const told = own.flatMap(toldBy);
    own.at(-1)?.also.push(...operations.filter((each) => !told.includes(each)));
    for (const entry of own) lines.push(entry);
  }
  return lines.concat(waiting.reverse());
}

/** Everything that is known to have happened, newest first. What has no date comes last. */
export const entriesOf = (history: History, snapshots: readonly SnapshotInfo[]): Entry[] =>
  linesOf(history, snapshots).reverse();

/** Schemas, specs and properties belong to the table, so every branch shows them. */
export function onBranch(name: string, head: string, snapshots: readonly SnapshotInfo[]) {
  const parents = new Map(snapshots.map(({ id, parentId }) => [id, parentId]));
  const line = new Set<string>();
  for (let id: string | null | undefined = head; id && !line.has(id); id = parents.get(id))
    line.add(id);
  return (entry: Entry): boolean => {
    if (entry.kind === "snapshot") return line.has(entry.key);
    if (entry.kind === "event") return entry.event.kind !== "rollback" || name === "main";
    const added = entry.kind === "version" ? entry.version.snapshots : [];
    return (
      !added.length || added.some(({ id, branches }) => line.has(id) || branches.includes(name))
    );
  };
}

/** A run of like commits that stands as one line. */
export interface Fold {
  kind: "fold";
  key: string;
  operation: string;
  entries: Entry[];
}

export type Row = Entry | Fold;

/** Fewer than these take no more room than their fold would. */
const LEAST_FOLDED = 3;

function operationOf(entry: Entry | undefined): string | undefined {
  if (entry?.kind === "snapshot") return entry.snapshot.operation ?? "unknown";
  return entry?.kind === "version" ? entry.operation : undefined;
}

/** Folds each run of one operation, but for its two ends and the entries that are `kept`. */
export function folded(entries: readonly Entry[], kept: ReadonlySet<string>): Row[] {
  const rows: Row[] = [];
  let run: Entry[] = [];
  for (const [index, entry] of entries.entries()) {
    const operation = operationOf(entry);
    const isInner = [-1, 1].every((side) => operationOf(entries[index + side]) === operation);
    if (operation && isInner && !kept.has(entry.key)) {
      run.push(entry);
      continue;
    }
    const [first] = run;
    if (first && run.length >= LEAST_FOLDED) {
      rows.push({ kind: "fold", key: `+${first.key}`, operation: operation ?? "", entries: run });
    } else rows.push(...run);
    rows.push(entry);
    run = [];
  }
  return rows;
}
