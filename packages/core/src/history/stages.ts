import type { TableMetadata } from "../metadata/model.ts";
import type { Stage, Version } from "../shapes/history.ts";

/** Evidence that a schema was current at a time. */
interface Sighting {
  schemaId: number;
  timestampMs: number;
  /** The version's index, if it is known what was current just before it. */
  version: number | null;
}

/** The versions, and between them the snapshots that tell what the log does not. */
function sightingsOf({ snapshots }: TableMetadata, versions: Version[]): Sighting[] {
  const logged = new Set(versions.map(({ schemaId }) => schemaId));
  const waiting = snapshots.toSorted(
    (a, b) => b.timestampMs - a.timestampMs || b.sequenceNumber - a.sequenceNumber,
  );
  const sightings: Sighting[] = [];
  versions.forEach(({ schemaId, timestampMs, operation }, index) => {
    if (schemaId === null) return;
    const follows = operation === "create" || (versions[index - 1]?.schemaId ?? null) !== null;
    for (
      let next = waiting.at(-1);
      next && next.timestampMs <= timestampMs;
      next = waiting.at(-1)
    ) {
      waiting.pop();
      // Within an unbroken log, only a schema that came and went inside one commit is news.
      if (next.schemaId === null || (follows && logged.has(next.schemaId))) continue;
      sightings.push({ schemaId: next.schemaId, timestampMs: next.timestampMs, version: null });
    }
    sightings.push({ schemaId, timestampMs, version: follows ? index : null });
  });
  return sightings;
}

function datedStages(sightings: Sighting[]): Stage[] {
  return sightings.flatMap(({ schemaId, timestampMs, version }, index) => {
    const before = sightings[index - 1];
    if (before?.schemaId === schemaId) return [];
    const earliestMs = version === null ? (before?.timestampMs ?? null) : timestampMs;
    return { schemaId, version, earliestMs, latestMs: timestampMs };
  });
}

/** Schema ids are given out in rising order, so an undated one precedes the first higher one. */
function withUndated(dated: Stage[], retained: number[]): Stage[] {
  const stages = [...dated];
  const seen = new Set(dated.map(({ schemaId }) => schemaId));
  const undated = retained.filter((id) => !seen.has(id));
  const current = dated.at(-1)?.schemaId ?? 0;
  // With a higher id than the current one, the current schema has come back at some time.
  const isOnlyLast = dated.findIndex(({ schemaId }) => schemaId === current) === dated.length - 1;
  if (isOnlyLast && undated.some((id) => id > current)) undated.push(current);
  for (const schemaId of undated.sort((a, b) => a - b)) {
    const higher = stages.findIndex((stage) => stage.schemaId > schemaId);
    stages.splice(higher, 0, { schemaId, version: null, earliestMs: null, latestMs: null });
  }
  return stages;
}

/** When each schema was current: by the log, else by snapshots, else only by its id. */
export function stagesOf(metadata: TableMetadata, versions: Version[]) {
  const retained = new Set(metadata.schemas.map((schema) => schema["schema-id"]));
  const all = datedStages(sightingsOf(metadata, versions));
  const kept = all
    .filter(({ schemaId }) => retained.has(schemaId))
    .filter(({ schemaId }, index, stages) => stages[index - 1]?.schemaId !== schemaId);
  const expired = new Set(all.map(({ schemaId }) => schemaId).filter((id) => !retained.has(id)));
  return { stages: withUndated(kept, [...retained]), expiredSchemaIds: [...expired] };
}
