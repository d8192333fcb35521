import { transformOf } from "../manifests/transforms.ts";
import { floorDivide } from "../schema/temporal.ts";
import { primitiveOf } from "../schema/types.ts";
import type { Value } from "../schema/values.ts";
import {
  closed,
  compareKeys,
  contains,
  type End,
  EVERYTHING,
  type Intervals,
  keysOf,
  overlaps,
  pointsOf,
} from "./intervals.ts";
import { keyOf, type Term } from "./predicate.ts";

/** The partition values that rows for which a term is true can have. */
export interface PartitionTerm {
  type: string;
  acceptsNull: boolean;
  intervals: Intervals;
}

/** The intervals that a function which keeps the order makes of these. */
function mapped(
  intervals: Intervals,
  low: (end: End) => End | undefined,
  high: (end: End) => End | undefined,
) {
  const result: Intervals = [];
  for (const each of intervals) {
    const next = { low: each.low && low(each.low), high: each.high && high(each.high) };
    const last = result.at(-1);
    const isApart = last?.high && next.low && compareKeys(last.high.key, next.low.key) < 0;
    if (last && !isApart) last.high = next.high;
    else result.push(next);
  }
  return result;
}

/** Between whole numbers, an open end is the closed one next to it. */
const inward =
  (step: bigint) =>
  ({ key, isOpen }: End) =>
    BigInt(key as bigint) + (isOpen ? step : 0n);
const [lowest, highest] = [inward(1n), inward(-1n)];

/** The first `count` characters of UTF-8. */
function firstCharacters(bytes: Uint8Array, count: number): Uint8Array {
  let seen = 0;
  const end = bytes.findIndex((byte) => (byte & 0xc0) !== 0x80 && ++seen > count);
  return end < 0 ? bytes : bytes.subarray(0, end);
}

function truncated({ type, intervals }: Term, width: number): Intervals {
  if (type === "string" || type === "binary") {
    const cut = ({ key }: End) =>
      type === "string"
        ? firstCharacters(key as Uint8Array, width)
        : (key as Uint8Array).subarray(0, width);
    const high = (end: End) => (compareKeys(cut(end), end.key) ? closed(cut(end)) : end);
    return mapped(intervals, (end) => closed(cut(end)), high);
  }
  const floor = (value: bigint) => floorDivide(value, BigInt(width)) * BigInt(width);
  const own = mapped(
    intervals,
    (end) => closed(floor(lowest(end))),
    (end) => closed(floor(highest(end))),
  );
  // The least ints and longs wrap around, and a long may have been an int.
  const wrapped = [32, 64].flatMap((bits) => {
    const least = floor(-(1n << BigInt(bits - 1)));
    const key = BigInt.asIntN(bits, least);
    const isMet = key > 0 && overlaps(intervals, least, least + BigInt(width));
    return isMet && !contains(own, key) ? [key] : [];
  });
  const startOf = ({ low }: Intervals[number]) => low?.key ?? -Infinity;
  return [...own, ...pointsOf(wrapped)].sort((a, b) => compareKeys(startOf(a), startOf(b)));
}

/** Beyond this many microseconds, the number of an hour wraps around. */
const FAR = 7n * 10n ** 18n;

function inPeriods({ type, intervals }: Term, apply: (value: Value) => Value | null): Intervals {
  const periodOf = (ticks: bigint) => {
    if (ticks > FAR || ticks < -FAR) return undefined;
    return Number(apply(type === "date" ? Number(ticks) : ticks));
  };
  const endAt = (period: number | undefined) => (period === undefined ? undefined : closed(period));
  return mapped(
    intervals,
    (end) => endAt(periodOf(lowest(end))),
    (end) => {
      const period = periodOf(highest(end));
      // Iceberg before 0.11 put times before 1970 one period too late.
      return endAt(period !== undefined && period < 0 ? period + 1 : period);
    },
  );
}

function bucketsOf({ intervals }: Term, apply: (value: Value) => Value | null): Intervals {
  const keys = keysOf(intervals)?.map((key) => keyOf(apply(key) ?? 0));
  return keys ? pointsOf(keys) : EVERYTHING;
}

/** None for a transform that tells nothing, as `void` and unknown ones do. */
export function projected(term: Term, transform: string): PartitionTerm | undefined {
  const { resultType: type, apply } =
    (transform !== "void" && transformOf(transform, term.type)) || {};
  if (!type || !apply) return undefined;
  const [, kind, width] = /^(\w+)(?:\[(\d+)\])?$/.exec(transform) ?? [];
  const intervals =
    kind === "identity"
      ? term.intervals
      : kind === "bucket"
        ? bucketsOf(term, apply)
        : kind === "truncate"
          ? truncated({ ...term, type: primitiveOf(term.type).kind }, Number(width))
          : inPeriods(term, apply);
  return { type, acceptsNull: term.acceptsNull, intervals };
}
