import type { ColumnCommit, ColumnCommits } from "@bergscope/core/shapes";
import type { Text } from "../../../../i18n/text.ts";
import type { Dates } from "../../dates/dates.ts";
import type { Dot } from "../../dates/dots.ts";
import { dotsOf } from "../../dates/strip.ts";
import { isWithin, timeScale } from "../../dates/time-scale.ts";
import { addsRows, type Measure } from "./measures.ts";
import { valueAxis } from "./value-axis.ts";

/** Above the plot lie the schema changes, and below it the dates. */
const PLOT_TOP = 44;
const PLOT_FOOT = 36;

/** Where everything of a column's chart lies. */
export function plotOf(
  text: Text,
  measure: Measure,
  { type, commits: all }: Pick<ColumnCommits, "type" | "commits">,
  dates: Dates,
  { width, height }: { width: number; height: number },
) {
  const scale = timeScale(dates.range, dates.moments, width);
  const commits = all.filter((commit) => addsRows(commit) && isWithin(scale, commit.timestampMs));
  const { heightsOf, ticks, isRanked } = valueAxis(text, measure, type, commits);
  const foot = height - PLOT_FOOT;
  const yOf = (share: number) => foot - share * (foot - PLOT_TOP);
  const dots: Dot<ColumnCommit>[] = dotsOf(commits, dates, scale, (commit) => {
    const heights = heightsOf(commit);
    return heights && [yOf(heights[1]), yOf(heights[0])];
  });
  const lines = ticks.map(({ height, label }) => ({ y: Math.round(yOf(height)) + 0.5, label }));
  return { measure, scale, height, rulerY: foot + 8, dots, lines, isRanked };
}

export type Plot = ReturnType<typeof plotOf>;
