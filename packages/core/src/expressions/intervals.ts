import { compareBytes } from "../schema/bytes.ts";

/**
 * A value as conditions order it. A string is its UTF-8 bytes and a boolean 0 or 1. As in Spark,
 * NaN equals itself and is above every number, and -0 equals 0.
 */
export type Key = number | bigint | Uint8Array;

export function compareKeys(left: Key, right: Key): number {
  if (typeof left === "object" || typeof right === "object")
    return compareBytes(left as Uint8Array, right as Uint8Array);
  if (left < right) return -1;
  if (left > right) return 1;
  return Number(Number.isNaN(left)) - Number(Number.isNaN(right));
}

export interface End {
  key: Key;
  isOpen: boolean;
}

/** With no end on a side, it is unbounded there. */
export interface Interval {
  low?: End;
  high?: End;
}

/** In ascending order, and none overlaps another. */
export type Intervals = Interval[];

export const EVERYTHING: Intervals = [{}];

export const closed = (key: Key): End => ({ key, isOpen: false });

export const pointsOf = (keys: Key[]): Intervals =>
  keys
    .toSorted(compareKeys)
    .filter((key, at, all) => at === 0 || compareKeys(key, all[at - 1] ?? key) !== 0)
    .map((key) => ({ low: closed(key), high: closed(key) }));

/** The keys, if each interval is a single one. */
export function keysOf(intervals: Intervals): Key[] | undefined {
  const keys = intervals.flatMap(({ low, high }) =>
    low && high && compareKeys(low.key, high.key) === 0 ? [low.key] : [],
  );
  return keys.length === intervals.length ? keys : undefined;
}

export function complementOf(intervals: Intervals): Intervals {
  const flipped = (end: End | undefined) => end && { key: end.key, isOpen: !end.isOpen };
  const gaps = intervals.flatMap(({ low }, at) =>
    low ? { low: flipped(intervals[at - 1]?.high), high: flipped(low) } : [],
  );
  const last = intervals.at(-1);
  return last && !last.high ? gaps : [...gaps, { low: flipped(last?.high) }];
}

const liesBelow = (high: End | undefined, key: Key) =>
  high !== undefined && compareKeys(high.key, key) < Number(high.isOpen);

/** Whether any key from `lower` to `upper` is in the intervals. */
export function overlaps(
  intervals: Intervals,
  lower: Key | undefined,
  upper: Key | undefined,
): boolean {
  let from = 0;
  for (let to = intervals.length; lower !== undefined && from < to; ) {
    const middle = (from + to) >> 1;
    if (liesBelow(intervals[middle]?.high, lower)) from = middle + 1;
    else to = middle;
  }
  const first = intervals[from];
  if (!first?.low || upper === undefined) return first !== undefined;
  return compareKeys(upper, first.low.key) >= Number(first.low.isOpen);
}

export const contains = (intervals: Intervals, key: Key): boolean => overlaps(intervals, key, key);
