const HOUR_MS = 3_600_000;

/** Choices that are the same at every start. */
export function seededRandom(seed: number) {
  let state = seed;
  const next = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const between = (least: number, greatest: number) =>
    least + Math.floor(next() * (greatest - least + 1));
  return {
    between,
    chance: (share: number) => next() < share,
    pick: <Item>(first: Item, ...rest: Item[]): Item => rest[between(-1, rest.length - 1)] ?? first,
  };
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Rising times in the hour before a commit. They stay in its day, and so in one partition. */
export function timesBefore(commitMs: number, count: number): string[] {
  const span = Math.min(HOUR_MS, commitMs % (24 * HOUR_MS));
  return times(count, (index) =>
    new Date(commitMs - span + Math.floor((span * index) / count))
      .toISOString()
      .replace("Z", "+00:00"),
  );
}

export function sparkSummary(run: number): Record<string, string> {
  const id = `application_1700000000000_${String(run + 1).padStart(4, "0")}`;
  return { "spark.app.id": id, "app-id": id, "engine-name": "spark", "engine-version": "3.5.6" };
}

export const flinkSummary = (jobId: string, checkpoint: number): Record<string, string> => ({
  "flink.job-id": jobId,
  "flink.max-committed-checkpoint-id": String(checkpoint + 1),
  "engine-name": "flink",
  "engine-version": "1.20.1",
});
