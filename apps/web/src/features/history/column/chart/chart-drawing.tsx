import type { ColumnCommit, History } from "@bergscope/core/shapes";
import type { ReactNode } from "react";
import { colour, Words, widthOf } from "../../../../figure/parts.tsx";
import { type Text, useText } from "../../../../i18n/text.ts";
import { DateRuler } from "../../dates/date-ruler.tsx";
import type { Dates } from "../../dates/dates.ts";
import { DotMarks, kindOf, Shapes } from "../../dates/dot-marks.tsx";
import { writerName } from "../../dates/words.ts";
import { STORED_WIDTH } from "../../timeline/layout.ts";
import { ChangeMarks, Diamond } from "./change-marks.tsx";
import { shareOf } from "./measures.ts";
import type { Plot } from "./plot.ts";

/** The most room for the labels of the value axis, left of the plot. */
export const VALUES_WIDTH = 84;
const LINE_HEIGHT = 14;
/** Below the labels of schema changes. */
const FIRST_LINE = 32;

/** At the right edge: each writer at the height of its last commit, with that commit's figure. */
function EndLabels({ plot, dates }: { plot: Plot; dates: Dates }) {
  const text = useText();
  function figureOf(commit: ColumnCommit) {
    if (plot.measure === "size") return text.format.bytes(commit.bytes);
    return plot.measure === "nulls" ? text.format.share(shareOf(commit) ?? 0) : "";
  }
  const ends = dates.series.flatMap(({ writer, tone }, index) => {
    const last = plot.dots.findLast((dot) => dot.series === index && kindOf(dot) === "write");
    if (!last?.span) return [];
    return { tone, y: last.span[0], name: writerName(text, writer), figure: figureOf(last.commit) };
  });
  ends.sort((a, b) => b.y - a.y);
  let free = Infinity;
  return ends.map(({ tone, y, name, figure }, at) => {
    const highest = FIRST_LINE + (ends.length - 1 - at) * LINE_HEIGHT;
    free = Math.max(Math.min(y, free - LINE_HEIGHT), highest);
    const look = { y: free, size: 11 };
    return (
      <g key={tone} transform={`translate(${plot.scale.width} 0)`}>
        <Words {...look} x={6} tone="text-2" room={STORED_WIDTH - 10 - widthOf(figure, look)}>
          {name}
        </Words>
        <Words {...look} x={STORED_WIDTH - 6} anchor="end" strong>
          {figure}
        </Words>
      </g>
    );
  });
}

export interface ChartDrawingProps {
  history: History;
  fieldId: number;
  dates: Dates;
  plot: Plot;
  /** The room to the right of the plot. */
  right?: number;
}

/** A column's chart, for the page and for a saved figure. Its origin is the plot's top left. */
export function ChartDrawing({
  history,
  fieldId,
  dates,
  plot,
  right = STORED_WIDTH,
}: ChartDrawingProps) {
  const { scale, lines, dots, rulerY, measure } = plot;
  return (
    <>
      {lines.map(({ y, label }) => (
        <g key={`${y} ${label}`}>
          <path d={`M0 ${y}H${scale.width}`} stroke={colour("border")} />
          <Words x={-8} y={y} anchor="end" size={11} tone="text-3" room={VALUES_WIDTH - 8}>
            {label}
          </Words>
        </g>
      ))}
      <ChangeMarks {...{ history, fieldId, plot, right }} />
      <DotMarks dots={dots} series={dates.series} isJoined={measure !== "bounds"} />
      <DateRuler scale={scale} y={rulerY} retainedFrom={dates.retainedFrom} />
      {right >= STORED_WIDTH && <EndLabels plot={plot} dates={dates} />}
    </>
  );
}

/** What the marks of this plot mean. */
export function legendOf(text: Text, { dots }: Plot, { series }: Dates) {
  const entries: { text: string; sample: ReactNode }[] = series.flatMap(({ writer, tone }, at) =>
    dots.some((dot) => dot.series === at)
      ? {
          text: writerName(text, writer),
          sample: <Shapes kind="write" points={[[0, 0]]} tone={tone} radius={4} />,
        }
      : [],
  );
  for (const kind of ["compaction", "offMain"] as const) {
    if (!dots.some((dot) => dot.span && kindOf(dot) === kind)) continue;
    const sample = <Shapes kind={kind} points={[[0, 0]]} tone="text-3" radius={4} />;
    entries.push({ text: text.t(`columnTime.chart.${kind}`), sample });
  }
  return [...entries, { text: text.t("columnTime.chart.schemaChange"), sample: <Diamond /> }];
}
