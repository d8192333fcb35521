import type { Snapshot, TableMetadata } from "../metadata/model.ts";
import { mainAncestry } from "../metadata/snapshots.ts";
import type { Stage } from "../shapes/history.ts";

/** Two schema ids. Of a schema that was current more than once, a time says which turn is meant. */
export interface SchemaPair {
  from: number;
  to: number;
  fromMs?: number;
  toMs?: number;
}

const turnsOf = (stages: readonly Stage[], id: number | null) =>
  stages.flatMap(({ schemaId }, index) => (schemaId === id ? index : []));

/** The turn that began nearest to a time; without one, the last up to `end`, or else the first. */
function turnOf(stages: readonly Stage[], id: number, time: number | undefined, end: number) {
  const turns = turnsOf(stages, id);
  if (time === undefined) return turns.findLast((index) => index <= end) ?? turns[0] ?? 0;
  const distance = (index: number) => Math.abs((stages[index]?.latestMs ?? 0) - time);
  return turns.toSorted((a, b) => distance(a) - distance(b))[0] ?? 0;
}

/** The stage in which a snapshot was written: by its schema where that tells, and else by time. */
function stageOf(stages: readonly Stage[], { schemaId, timestampMs }: Snapshot): number {
  const own = turnsOf(stages, schemaId);
  const possible = own.length ? own : [...stages.keys()];
  const hadBegun = (index: number) => (stages[index]?.latestMs ?? Infinity) <= timestampMs;
  return possible.findLast(hadBegun) ?? possible[0] ?? 0;
}

/** What lies between two schemas of a table's history. It may run backwards. */
export function spanOf(metadata: TableMetadata, stages: readonly Stage[], pair: SchemaPair) {
  const to = turnOf(stages, pair.to, pair.toMs, stages.length);
  const from = turnOf(stages, pair.from, pair.fromMs, to);
  const [earlier, later] = [Math.min(from, to), Math.max(from, to)];
  const schemaIds = stages.slice(earlier, later + 1).map(({ schemaId }) => schemaId);
  const line = mainAncestry(metadata);
  // Where none so old is retained, today's files are all there is to read.
  const lastUpTo = (stage: number) =>
    (line.find((each) => stageOf(stages, each) <= stage) ?? line[0])?.id ?? null;
  return {
    schemaIds: from > to ? schemaIds.reverse() : schemaIds,
    /** The table as `from` left it. */
    fromSnapshotId: lastUpTo(from),
    /** The table as the later of the two left it. */
    endSnapshotId: lastUpTo(later),
  };
}
