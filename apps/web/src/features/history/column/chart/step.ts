import type { ColumnCommit, Stage } from "@bergscope/core/shapes";
import { addsRows, shareOf } from "./measures.ts";

/** A lasting change in the share of NULLs. */
export interface Step {
  /** The writer of all of these commits; undefined if they have several, or no name. */
  writer: string | undefined;
  /** The last commits before it, back to one without statistics. */
  before: ColumnCommit[];
  /** All of them since, with statistics or without. */
  since: ColumnCommit[];
}

const LEAST_BEFORE = 3;
const MOST_BEFORE = 20;
const LEAST_SINCE = 2;
/** Every share since the step is at least this far from every share before it. */
const LEAST_GAP = 0.2;

/** A compaction or a copy-on-write delete rewrites old rows, and a branch's rows are not the table's. */
export const bringsRows = (commit: ColumnCommit): boolean =>
  commit.onMain &&
  commit.operation !== "replace" &&
  addsRows(commit) &&
  (commit.removedRecords ?? 0) <= (commit.records ?? Infinity);

export const pooledShare = (commits: readonly ColumnCommit[]) =>
  shareOf(
    commits
      .filter((commit) => shareOf(commit) !== undefined)
      .reduce(
        (sum, { nulls, values }) => ({
          nulls: sum.nulls + (nulls ?? 0),
          values: sum.values + (values ?? 0),
        }),
        { nulls: 0, values: 0 },
      ),
  );

function stepIn(commits: readonly ColumnCommit[]): Step | undefined {
  const shares = commits.map(shareOf);
  // Of the latest commit nothing is known, so nothing can be said to last.
  if (shares.at(-1) === undefined) return undefined;
  let [low, high, known] = [1, 0, 0];
  for (let at = commits.length - 1; at >= LEAST_BEFORE; at--) {
    const share = shares[at];
    if (share === undefined) continue;
    [low, high, known] = [Math.min(low, share), Math.max(high, share), known + 1];
    if (known < LEAST_SINCE) continue;
    let start = at;
    while (start > Math.max(0, at - MOST_BEFORE) && shares[start - 1] !== undefined) start--;
    const earlier = shares.slice(start, at).map(Number);
    const [least, most] = [Math.min(...earlier), Math.max(...earlier)];
    const gap = Math.max(low - most, least - high);
    if (earlier.length >= LEAST_BEFORE && gap >= Math.max(LEAST_GAP, high - low, most - least))
      return { writer: undefined, before: commits.slice(start, at), since: commits.slice(at) };
  }
  return undefined;
}

/** The clear step that still lasts: of the whole table, or else of each writer that has one. */
export function stepsOf(all: readonly ColumnCommit[]): Step[] {
  const commits = all.filter(bringsRows);
  const writers = [...new Set(commits.map(({ writer }) => writer))];
  const named = (step: Step): Step => {
    const [writer, ...others] = new Set([...step.before, ...step.since].map((each) => each.writer));
    return { ...step, writer: others.length ? undefined : (writer ?? undefined) };
  };
  const own = writers.flatMap((writer) => {
    const step = writer !== null && stepIn(commits.filter((each) => each.writer === writer));
    return step ? named(step) : [];
  });
  const whole = stepIn(commits);
  return whole && own.length !== 1 ? [named(whole)] : own;
}

/** The schema change that came last before a step, if it came among the commits just before it. */
export function stageBefore(stages: readonly Stage[], { before, since: [first] }: Step) {
  const index = stages.findLastIndex(
    ({ latestMs }) => latestMs !== null && latestMs <= (first?.timestampMs ?? 0),
  );
  const { earliestMs = null, version = null } = stages[index] ?? {};
  const near = before.at(-LEAST_BEFORE)?.timestampMs ?? Infinity;
  if (!first || index < 1 || earliestMs === null || earliestMs < near) return undefined;
  return { index, delayMs: first.timestampMs - earliestMs, isExact: version !== null };
}
