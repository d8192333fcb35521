const HOUR_MS = 3_600_000;

const START_OF: Record<string, [(count: number) => number, ending: RegExp]> = {
  year: [(count) => new Date(0).setUTCFullYear(1970 + count), /-\d\d-\d\dT.*/],
  month: [(count) => new Date(0).setUTCMonth(count), /-\d\dT.*/],
  day: [(count) => count * 24 * HOUR_MS, /T.*/],
  hour: [(count) => count * HOUR_MS, /:00\.000Z/],
};

/**
 * A time transform stores a count since 1970. This is the time that it means, such as `2025-02` or
 * `2024-03-01 09:00`, and undefined for any other transform or value.
 */
export function periodText(transform: string, count: unknown): string | undefined {
  const [startOf, ending] = (Object.hasOwn(START_OF, transform) && START_OF[transform]) || [];
  const start = new Date(typeof count === "number" && startOf ? startOf(count) : Number.NaN);
  return ending && !Number.isNaN(start.getTime())
    ? start.toISOString().replace(ending, "").replace("T", " ")
    : undefined;
}
