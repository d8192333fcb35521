import { java } from "./judges.ts";

export const SEQUENCES = Number(process.env.SEQUENCES);
const AT_ONCE = 100;

/** Runs a sequence for each seed, and gives what went wrong in them. */
export async function failuresOf(runSequence) {
  const failures = [];
  // Several at once, so that neither side waits for the other.
  for (let first = 1; first <= SEQUENCES; first += AT_ONCE) {
    const batch = Array.from({ length: AT_ONCE }, (_, index) => runSequence(first + index));
    failures.push(...(await Promise.all(batch)).flat());
    await java("forget");
  }
  return failures;
}

/** How often each outcome occurred. */
export function newCounts() {
  const counts = {};
  const count = (key) => {
    counts[key] = (counts[key] ?? 0) + 1;
  };
  return { counts, count };
}
