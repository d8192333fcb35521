import type { SnapshotInfo } from "@bergscope/core/shapes";
import type { Dates } from "./dates.ts";
import type { Dot } from "./dots.ts";
import { isWithin, type TimeScale } from "./time-scale.ts";
import type { Commit } from "./words.ts";

const ROW_HEIGHT = 16;
const LEAST_ROWS = 2;

/** The line of one writer's snapshots. */
export const rowY = (row: number) => 15 + row * ROW_HEIGHT;

export const rulerY = ({ series }: Dates) => rowY(Math.max(series.length, LEAST_ROWS)) - 3;

export const stripHeight = (dates: Dates) => rulerY(dates) + 28;

/** Those of these commits that lie on the axis, in the order of time. */
export function dotsOf<Own extends Commit>(
  commits: readonly Own[],
  { seriesAt }: Dates,
  scale: TimeScale,
  spanOf: (commit: Own, series: number) => Dot["span"],
): Dot<Own>[] {
  return commits
    .filter(({ timestampMs }) => isWithin(scale, timestampMs))
    .sort((a, b) => a.timestampMs - b.timestampMs)
    .map((commit) => {
      const series = seriesAt(commit.writer);
      return { commit, series, x: scale.x(commit.timestampMs), span: spanOf(commit, series) };
    });
}

export const snapshotDots = (dates: Dates, scale: TimeScale): Dot<Commit & SnapshotInfo>[] =>
  dotsOf(
    dates.snapshots.map((snapshot) => ({ ...snapshot, snapshotId: snapshot.id })),
    dates,
    scale,
    (_, row) => [rowY(row), rowY(row)],
  );
