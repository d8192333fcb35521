import type { History, SnapshotInfo, Stage } from "@bergscope/core/shapes";
import { seriesOf } from "./series.ts";
import { isWithin, type TimeScale } from "./time-scale.ts";

const timeOf = (text: string | undefined) => (/^\d+$/.test(text ?? "") ? Number(text) : undefined);

/** What the date axis shows: the range that the URL asks for, and the writers. */
export function datesOf(
  history: History,
  snapshots: readonly SnapshotInfo[],
  asked: { from?: string; to?: string },
) {
  const moments = [
    ...snapshots.map(({ timestampMs }) => timestampMs),
    ...history.stages.flatMap(({ latestMs }) => latestMs ?? []),
  ].sort((a, b) => a - b);
  const whole = { from: moments[0] ?? 0, to: moments.at(-1) ?? 0 };
  const [first] = snapshots;
  const hasExpired = first && (first.parentId !== null || first.sequenceNumber > 1);
  /** Snapshots from before this time are gone. */
  const retainedFrom = snapshots.reduce(
    (least, { timestampMs }) => Math.min(least, timestampMs),
    hasExpired ? Infinity : whole.from,
  );
  const usual = { ...whole, from: retainedFrom };
  const [from, to] = [timeOf(asked.from), timeOf(asked.to)];
  const range = { from: Math.max(from ?? usual.from, whole.from), to: to ?? usual.to };
  const isValid =
    (from !== undefined || !asked.from) &&
    (to !== undefined || !asked.to) &&
    range.from <= range.to;
  return {
    snapshots,
    moments,
    whole,
    retainedFrom,
    range: isValid ? range : usual,
    isValid,
    isZoomed: isValid && (from !== undefined || to !== undefined),
    ...seriesOf(snapshots),
  };
}

export type Dates = ReturnType<typeof datesOf>;

/** The stages along a date axis. One that is undated, or outside the range, has no width. */
export function datedFrame(all: readonly Stage[], scale: TimeScale) {
  const edges = [scale.width];
  for (const { latestMs } of all.toReversed()) {
    const next = edges.at(-1) ?? 0;
    edges.push(latestMs === null ? next : Math.min(Math.round(scale.x(latestMs)), next));
  }
  edges.reverse();
  const begun = new Set(all.flatMap(({ latestMs }, at) => (isWithin(scale, latestMs) ? at : [])));
  const [first] = begun;
  const stages = all.flatMap((_, at) => (at === first || edges[at] !== edges[at + 1] ? at : []));
  return { edges, stages, begun };
}
