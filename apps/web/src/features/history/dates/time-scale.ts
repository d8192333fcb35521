export interface Range {
  from: number;
  to: number;
}

/** A stretch of time in which each pixel lasts as long as the next. */
export interface Stretch extends Range {
  left: number;
  right: number;
}

const PAD = 14;
const CUT_WIDTH = 2 * PAD;
const LEAST_STRETCH = 110;
const MOST_CUTS = 8;
/** A pause is cut out if it is this many times as long as any that stays... */
const DWARFS = 20;
/** ...and such pauses would take this much of the axis. */
const IDLE_SHARE = 0.75;

/** The length from which a pause is cut out of the axis. */
function shortestCut(pauses: number[], mostCuts: number): number {
  const longest = pauses.toSorted((a, b) => b - a);
  const total = longest.reduce((sum, pause) => sum + pause, 0);
  let [shortest, idle] = [Infinity, 0];
  longest.slice(0, mostCuts).forEach((pause, at) => {
    idle += pause;
    if (pause >= DWARFS * (longest[at + 1] ?? Infinity) && idle >= IDLE_SHARE * total)
      shortest = pause;
  });
  return shortest;
}

function stretchesOf({ from, to }: Range, moments: readonly number[], width: number): Stretch[] {
  const times = [...new Set([from, ...moments.filter((ms) => ms > from && ms < to), to])];
  const pauses = times.slice(1).map((ms, at) => ms - (times[at] ?? ms));
  const fitting = Math.floor(width / (LEAST_STRETCH + CUT_WIDTH)) - 1;
  const cut = shortestCut(pauses, Math.max(0, Math.min(fitting, MOST_CUTS)));
  const runs = [{ from, to: from, count: 0 }];
  for (const ms of times) {
    const run = runs.at(-1);
    if (run && ms - run.to < cut) Object.assign(run, { to: ms, count: run.count + 1 });
    else runs.push({ from: ms, to: ms, count: 1 });
  }
  const room = width - runs.length * CUT_WIDTH;
  const least = Math.min(LEAST_STRETCH, room / runs.length);
  const steps = times.length - runs.length;
  let left = PAD;
  return runs.map(({ from, to, count }) => {
    const share = steps ? (count - 1) / steps : 1 / runs.length;
    const right = left + least + (room - least * runs.length) * share;
    const stretch = { from, to, left, right };
    left = right + CUT_WIDTH;
    return stretch;
  });
}

const between = (value: number, from: number, to: number, low: number, high: number) =>
  from === to ? (low + high) / 2 : low + ((value - from) / (to - from)) * (high - low);

/**
 * Places a range of time on `width` pixels. Where the `moments`, which are in order, come in
 * bunches, the long pauses between them are cut out.
 */
export function timeScale(range: Range, moments: readonly number[], width: number) {
  const stretches = stretchesOf(range, moments, width);
  return {
    ...range,
    width,
    stretches,
    /** What lies outside the range is at an edge. */
    x(ms: number): number {
      const at = stretches.findIndex(({ to }) => ms <= to);
      const [before, own] = [stretches[at - 1], stretches[at]];
      if (!own) return width;
      if (ms >= own.from) return between(ms, own.from, own.to, own.left, own.right);
      return before ? between(ms, before.to, own.from, before.right, own.left) : 0;
    },
    /** The times between two pixels. What lies in a cut is left out. */
    rangeOf(start: number, end: number): Range | undefined {
      const met = stretches.filter(({ left, right }) => right >= start && left <= end);
      const [first, last] = [met[0], met.at(-1)];
      if (!first || !last) return undefined;
      const timeIn = ({ from, to, left, right }: Stretch, x: number) =>
        between(Math.min(Math.max(x, left), right), left, right, from, to);
      return { from: Math.floor(timeIn(first, start)), to: Math.ceil(timeIn(last, end)) };
    },
  };
}

export type TimeScale = ReturnType<typeof timeScale>;

export const isWithin = ({ from, to }: Range, ms: number | null): ms is number =>
  ms !== null && ms >= from && ms <= to;
