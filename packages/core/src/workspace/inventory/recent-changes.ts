import { withoutDemo } from "../../catalog/names.ts";
import type { Table } from "../../catalog/table.ts";
import { readHistory } from "../../history/history.ts";
import { schemaById } from "../../metadata/snapshots.ts";
import { diffSchemas } from "../../schema/diff.ts";
import type { RecentChange } from "../../shapes/inventory.ts";
import { Cache } from "../../storage/cache.ts";
import type { DatedChanges, Row } from "./row.ts";

const DIFFERENCES_KEPT = 3;

/** The changes that History can place in time. One with no lower bound may be years old. */
export async function datedChanges(table: Table): Promise<DatedChanges> {
  const { metadata, handle } = table;
  const tableId = handle.entry.id;
  // Old versions would push the open tables' files out of the shared cache.
  const { stages, events, versions } = await readHistory({
    ...table,
    handle: { ...handle, cache: new Cache() },
  });
  const nameOf = (version: number | null) => versions[version ?? -1]?.name ?? null;
  const ofSchema = stages.flatMap((to, index): RecentChange[] => {
    const from = stages[index - 1];
    // One without a time of its own lies between the same two times as the next that has one.
    const { earliestMs = null, latestMs = null } =
      to.latestMs === null
        ? (stages.slice(index).find((each) => each.latestMs !== null) ?? {})
        : to;
    if (!from || earliestMs === null || latestMs === null) return [];
    // Copies, so that their indexes do not last as long as the table.
    const copyOf = (id: number) => ({ ...schemaById(metadata, id) });
    const all = diffSchemas(copyOf(from.schemaId), copyOf(to.schemaId));
    const when = { tableId, timestampMs: latestMs, version: nameOf(to.version) };
    const differences = all.slice(0, DIFFERENCES_KEPT);
    return all.length
      ? [{ ...when, kind: "schema", from, to, differences, count: all.length }]
      : [];
  });
  const ofLayout = events.flatMap(({ kind, timestampMs, version, from, to }): RecentChange[] =>
    kind === "rollback" || timestampMs === null
      ? []
      : [{ tableId, timestampMs, version: nameOf(version), kind, from, to }],
  );
  const problem = versions.find((version) => version.problem)?.problem ?? undefined;
  return { changes: [...ofSchema, ...ofLayout].reverse(), stages, problem };
}

/** The newest changes known, and the tables that may have newer ones, likeliest first. */
export function newestChanges(all: Row[], count: number) {
  const rows = withoutDemo(all, (row) => row.table);
  const changes = rows
    .flatMap((row) => row.dated?.changes ?? [])
    .sort((a, b) => b.timestampMs - a.timestampMs)
    .slice(0, count);
  const oldestMs = changes.length < count ? -Infinity : (changes.at(-1)?.timestampMs ?? Infinity);
  const latestOf = ({ digest }: Row) => digest?.changedByMs ?? -Infinity;
  const undated = rows
    .filter((row) => !row.dated && latestOf(row) > oldestMs)
    .sort((a, b) => latestOf(b) - latestOf(a));
  return { changes, undated };
}
