import { termText } from "../changes/terms.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { findSnapshot } from "../metadata/snapshots.ts";
import { activeFields } from "../metadata/specs.ts";
import { latestField, pathLabel } from "../schema/walk.ts";
import type { TableEvent, Version } from "../shapes/history.ts";
import type { LogEntry } from "./log.ts";

/** `region`, `month(ordered_at)` or `bucket(16, id)`, under the columns' latest names. */
function fieldText(metadata: TableMetadata, term: { transform: string; sourceIds: number[] }) {
  const names = term.sourceIds.map((id) => {
    const located = latestField([...metadata.schemas, metadata.schema], id);
    return located ? pathLabel(located.path) : `#${id}`;
  });
  return termText(term.transform, names.join(", "));
}

/** Changes of the default partition spec or sort order, given each retained one as text. */
function settingEvents(kind: "spec" | "sort", texts: Map<number, string>, log: LogEntry[]) {
  const seen = log.flatMap(({ state, timestampMs }, index) =>
    state ? { id: kind === "spec" ? state.specId : state.sortOrderId, timestampMs, index } : [],
  );
  const textOf = (id: number) => texts.get(id) ?? `#${id}`;
  const first = seen[0]?.id ?? 0;
  const older = [...[...texts.keys()].filter((id) => id < first).sort((a, b) => a - b), first];
  // Order 0, unsorted, may be listed without ever having been used.
  const used = older.filter((id) => kind === "spec" || id > 0);
  const undated = used.slice(1).map((id, index): TableEvent => {
    const from = textOf(used[index] ?? id);
    return { kind, timestampMs: null, version: null, from, to: textOf(id) };
  });
  const dated = seen.flatMap(({ id, timestampMs, index }, at): TableEvent[] => {
    const before = seen[at - 1];
    if (!before || before.id === id) return [];
    const version = before.index === index - 1 ? index : null;
    return [{ kind, timestampMs, version, from: textOf(before.id), to: textOf(id) }];
  });
  return [...undated, ...dated];
}

/** The snapshot log outlasts the metadata log, and the metadata log outlasts expired snapshots. */
function rollbacksOf(metadata: TableMetadata, versions: Version[]): TableEvent[] {
  const byTime = new Map<number, TableEvent>();
  const note = (timestampMs: number, version: number | null, from: string, to: string) =>
    byTime.set(timestampMs, { kind: "rollback", timestampMs, version, from, to });
  metadata.snapshotLog.forEach(({ snapshotId, timestampMs }, index, entries) => {
    const from = findSnapshot(metadata, entries[index - 1]?.snapshotId ?? null);
    const to = findSnapshot(metadata, snapshotId);
    if (!from || !to) return;
    const age = to.sequenceNumber - from.sequenceNumber || to.timestampMs - from.timestampMs;
    if (age < 0) note(timestampMs, null, from.id, to.id);
  });
  versions.forEach(({ operations, snapshotId: to, timestampMs }, index) => {
    const from = versions[index - 1]?.snapshotId;
    if (!operations.includes("rollback") || !from || !to) return;
    // Some writers give the two logs slightly different times for one commit.
    const since = versions[index - 1]?.timestampMs ?? 0;
    for (const time of byTime.keys()) if (time > since && time < timestampMs) byTime.delete(time);
    note(timestampMs, index, from, to);
  });
  return [...byTime.values()];
}

/** What happened to the table other than to its schema and its data, oldest first. */
export function tableEventsOf(metadata: TableMetadata, log: LogEntry[], versions: Version[]) {
  const specs = metadata.specs.map((spec): [number, string] => [
    spec.id,
    activeFields(spec)
      .map((field) => fieldText(metadata, field))
      .join(", "),
  ]);
  const orders = metadata.sortOrders.map(({ id, fields }): [number, string] => [
    id,
    fields
      .map((field) => `${fieldText(metadata, field)} ${field.direction} ${field.nullOrder}`)
      .join(", "),
  ]);
  return [
    ...settingEvents("spec", new Map(specs), log),
    ...settingEvents("sort", new Map([[0, ""], ...orders]), log),
    ...rollbacksOf(metadata, versions),
  ].sort((a, b) => (a.timestampMs ?? 0) - (b.timestampMs ?? 0));
}
