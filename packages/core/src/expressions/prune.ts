import { compareKeys, contains, type Intervals, type Key, overlaps } from "./intervals.ts";
import type { Predicate, Term } from "./predicate.ts";

/** What statistics tell of some values. What they do not state is taken to be possible. */
export interface Summary {
  mayHoldNull: boolean;
  mayHoldNan: boolean;
  /** Whether there may be any that are neither. The bounds are of those. */
  mayHoldOthers: boolean;
  lower?: Key;
  upper?: Key;
}

export const isFloating = (type: string): boolean => type === "float" || type === "double";

export function summaryOfValue(key: Key | null): Summary {
  const isNan = Number.isNaN(key);
  if (key === null || isNan)
    return { mayHoldNull: !isNan, mayHoldNan: isNan, mayHoldOthers: false };
  return { mayHoldNull: false, mayHoldNan: false, mayHoldOthers: true, lower: key, upper: key };
}

export function mayMatch(
  wanted: { acceptsNull: boolean; intervals: Intervals },
  summary: Summary,
): boolean {
  const { acceptsNull, intervals } = wanted;
  const { lower, upper } = summary;
  if (acceptsNull && summary.mayHoldNull) return true;
  if (summary.mayHoldNan && contains(intervals, Number.NaN)) return true;
  if (!summary.mayHoldOthers) return false;
  // Old writers let NaN into bounds, or ordered bytes as signed numbers.
  const isUnsound =
    Number.isNaN(lower) ||
    Number.isNaN(upper) ||
    (lower !== undefined && upper !== undefined && compareKeys(lower, upper) > 0);
  return isUnsound ? intervals.length > 0 : overlaps(intervals, lower, upper);
}

/** Why nothing can match. It has no term if the condition is never true. */
export type Exclusion<Reason> = Reason | "never";

/**
 * Makes the test of a manifest, file or row group from that of each term. It gives why none of the
 * rows can match, or undefined if one may. Of an OR it gives the first operand's reason.
 */
export function exclusionTest<Subject, Reason>(
  predicate: Predicate,
  testOf: (term: Term) => ((subject: Subject) => Reason | undefined) | undefined,
): (subject: Subject) => Exclusion<Reason> | undefined {
  if (predicate.kind === "opaque") return () => undefined;
  if (predicate.kind === "term") return testOf(predicate) ?? (() => undefined);
  const tests = predicate.operands.map((operand) => exclusionTest(operand, testOf));
  const isAnd = predicate.kind === "and";
  return (subject) => {
    let first: Exclusion<Reason> | undefined;
    for (const test of tests) {
      const reason = test(subject);
      if (isAnd === (reason !== undefined)) return reason;
      // One operand that is never true does not make the whole so.
      if (reason !== "never") first ??= reason;
    }
    return isAnd ? undefined : (first ?? "never");
  };
}
