import type { Commit } from "./words.ts";

/** A commit in a plot. Without a `span` its figure is unknown, and it leaves a gap. */
export interface Dot<Own extends Commit = Commit> {
  commit: Own;
  series: number;
  x: number;
  /** The two are the same unless it stands for a range of values. */
  span: [top: number, bottom: number] | undefined;
}

const BIN_WIDTH = 3;

/** The dots that would lie on each other. */
export interface Bin {
  /** Where the highest and the lowest of them are. Absent if none is known. */
  extremes?: { top: [x: number, y: number]; bottom: [x: number, y: number] };
  hasGap: boolean;
}

/** Dots of one kind in bins of a few pixels, from left to right. However many, no spike is lost. */
export function binned(dots: readonly Dot[]): Bin[] {
  const bins = new Map<number, Bin>();
  for (const { x, span } of dots) {
    const key = Math.floor(x / BIN_WIDTH);
    const bin = bins.get(key) ?? { hasGap: false };
    bins.set(key, bin);
    if (!span) bin.hasGap = true;
    else {
      bin.extremes ??= { top: [x, span[0]], bottom: [x, span[1]] };
      if (span[0] < bin.extremes.top[1]) bin.extremes.top = [x, span[0]];
      if (span[1] > bin.extremes.bottom[1]) bin.extremes.bottom = [x, span[1]];
    }
  }
  return [...bins].sort(([a], [b]) => a - b).map(([, bin]) => bin);
}

/** The line through bins, as runs of points. It never crosses a commit whose figure is unknown. */
export function runsOf(bins: readonly Bin[]): [x: number, y: number][][] {
  const runs: [number, number][][] = [];
  let isOpen = false;
  for (const { extremes, hasGap } of bins) {
    const points = extremes ? [extremes.top, extremes.bottom].sort((a, b) => a[0] - b[0]) : [];
    if (isOpen && !hasGap) runs.at(-1)?.push(...points);
    else if (!hasGap) runs.push(points);
    isOpen = !hasGap;
  }
  return runs;
}

/** How far from a gap the pointer counts as being, at the least. */
const GAP_DISTANCE = 24;

export function nearestDot<Own extends Dot>(dots: readonly Own[], x: number, y: number) {
  let [nearest, least]: [Own | undefined, number] = [undefined, Infinity];
  for (const dot of dots) {
    const above = dot.span ? Math.max(dot.span[0] - y, y - dot.span[1], 0) : GAP_DISTANCE;
    const distance = Math.hypot(dot.x - x, above);
    if (distance <= least) [nearest, least] = [dot, distance];
  }
  return nearest;
}
