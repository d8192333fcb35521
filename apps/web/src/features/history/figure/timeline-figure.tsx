import type { Census, History } from "@bergscope/core/shapes";
import { colour, Sheet, Words } from "../../../figure/parts.tsx";
import { type Text, useText } from "../../../i18n/text.ts";
import { type Dates, datedFrame } from "../dates/dates.ts";
import { snapshotDots, stripHeight } from "../dates/strip.ts";
import { RowNames, StripDrawing } from "../dates/strip-drawing.tsx";
import { timeScale } from "../dates/time-scale.ts";
import { rangeText } from "../dates/words.ts";
import type { Lane } from "../lanes.ts";
import type { Pair } from "../selection.ts";
import {
  AXIS_HEIGHT,
  HEADER_HEIGHT,
  LANE_HEIGHT,
  labelsWidth,
  leastWidths,
  STORED_WIDTH,
  sumOf,
  withRoomForMarks,
} from "../timeline/layout.ts";
import { type Mark, marksByStage } from "../timeline/marks.ts";
import { countedText, LEGEND, stageCaption, storedById, storedText } from "../wording.ts";
import { excerptOf, lanesWithin } from "./excerpt.ts";
import { ChangeShape } from "./glyphs.tsx";
import { LaneLine, LaneName } from "./lane-figure.tsx";
import { MarksFigure } from "./marks-figure.tsx";

/** The stages share at least this much. */
const TRACK_WIDTH = 860;
const LEAST_HEADING = 54;

function Heading({
  x,
  y = 0,
  lines,
  room,
}: {
  x: number;
  y?: number;
  lines: string[];
  room?: number;
}) {
  return lines.map((line, row) => (
    <Words
      key={line}
      x={x}
      room={room}
      y={y + 18 + row * 17}
      {...(row ? { size: 11, tone: "text-3" } : { strong: true })}
    >
      {line}
    </Words>
  ));
}

interface TimelineFigureProps {
  title: string;
  history: History;
  lanes: readonly Lane[];
  marks: readonly Mark[];
  census: Census | undefined;
  pair: Pair;
  /** Set to draw the date axis. */
  dates: Dates | undefined;
}

/** The stages drawn, with their edges from 0, and what lies on the axis below them. */
function bySchema(text: Text, { history, marks, lanes: shown, pair }: TimelineFigureProps) {
  const stageCount = history.stages.length;
  const { first, last, lanes } = excerptOf(stageCount, shown, pair);
  const byStage = marksByStage(marks, stageCount).slice(first, last + 1);
  const fields = lanes.map(({ field }) => field);
  const least = leastWidths(text, history, fields).slice(first, last + 1);
  const counts = byStage.map(({ length }) => length);
  const widths = withRoomForMarks(least, counts, Math.max(TRACK_WIDTH - sumOf(least), 200));
  const extra = Math.ceil(Math.max(0, TRACK_WIDTH - sumOf(widths)) / widths.length);
  const edges = [0, ...widths].map((_, at) => sumOf(widths.slice(0, at)) + at * extra);
  const axis = (
    <g transform="translate(0 28)">
      <path d={`M0 0H${edges.at(-1)}`} stroke={colour("line")} />
      {byStage.map((own, at) => {
        const [x = 0, next = 0] = edges.slice(at);
        return (
          <g key={x} transform={`translate(${x} 0)`}>
            <MarksFigure marks={own} width={next - x} />
          </g>
        );
      })}
    </g>
  );
  const about = text.t("history.axis.about").split("\n");
  return { first, lanes, edges, begun: undefined, axis, axisHeight: AXIS_HEIGHT, about };
}

function byDate(text: Text, { history, lanes: shown }: TimelineFigureProps, dates: Dates) {
  const scale = timeScale(dates.range, dates.moments, TRACK_WIDTH);
  const { edges, stages, begun } = datedFrame(history.stages, scale);
  const [first = 0, last = 0] = [stages[0], stages.at(-1)];
  const dots = snapshotDots(dates, scale);
  const axis = (
    <>
      <StripDrawing {...{ dates, dots, scale }} />
      <g transform={`translate(${TRACK_WIDTH} 0)`}>
        <RowNames {...{ dates, dots }} />
      </g>
    </>
  );
  return {
    first,
    lanes: lanesWithin(shown, first, last),
    edges: edges.slice(first, last + 2),
    begun,
    axis,
    axisHeight: stripHeight(dates),
    about: [
      text.t("columnTime.axis.about", { count: dots.length }),
      `${rangeText(text, scale)} UTC`,
    ],
  };
}

export function TimelineFigure(props: TimelineFigureProps) {
  const { title, history, census, dates } = props;
  const text = useText();
  const { t, format } = text;
  const stageCount = history.stages.length;
  const layout = dates ? byDate(text, props, dates) : bySchema(text, props);
  const { first, lanes, begun } = layout;
  const left = labelsWidth(lanes);
  const edges = layout.edges.map((x) => left + x);
  const drawn = edges.length - 1;
  const right = edges.at(-1) ?? left;
  const width = right + (census || dates ? STORED_WIDTH : 0);
  const axisTop = HEADER_HEIGHT + lanes.length * LANE_HEIGHT + 10;
  const height = axisTop + layout.axisHeight;
  const stored = storedById(census);

  const rules = [
    ...edges.map((x) => `M${x} 0V${dates ? axisTop : height}`),
    ...[0, HEADER_HEIGHT, axisTop, height].map((y) => `M0 ${y}H${width}`),
  ];
  const legend = LEGEND.map((kind) => ({
    text: t(`common.differences.${kind}`),
    sample: <ChangeShape kind={kind} tone="text-3" />,
  }));
  const isWhole = drawn === stageCount && lanes.length === history.fields.length;
  const excerpt = t("history.excerpt", {
    lanes: format.count(lanes.length),
    fields: format.count(history.fields.length),
    shown: format.count(drawn),
    stages: format.count(stageCount),
  });
  const notes = isWhole ? [] : [excerpt];
  if (census?.isPartial) notes.push(t("history.stored.partial"));
  return (
    <Sheet caption={t("history.title")} {...{ title, width, height, legend, notes }}>
      <path d={rules.join("")} stroke={colour("border")} />
      <Heading x={0} lines={[t("history.fieldId"), t("history.latest")]} />
      <Heading x={0} y={axisTop} lines={[t("history.axis.title"), ...layout.about]} />
      {census && (
        <Heading x={right + 12} lines={[t("history.stored.title"), countedText(text, census)]} />
      )}
      <g transform={`translate(${left} ${axisTop})`}>{layout.axis}</g>
      {history.stages.slice(first, first + drawn).map(({ schemaId: id }, at) => {
        const [x = 0, next = 0] = edges.slice(at, at + 2);
        const lines = [t("common.schema", { id }), stageCaption(text, history, first + at)];
        const room = dates && next - x - 12;
        return (
          (room ?? LEAST_HEADING) >= LEAST_HEADING && (
            <Heading key={x} x={x + 10} {...{ lines, room }} />
          )
        );
      })}
      {lanes.map((lane, row) => {
        const { id } = lane.field;
        return (
          <g key={id} transform={`translate(0 ${HEADER_HEIGHT + 20 + row * LANE_HEIGHT})`}>
            <LaneName lane={lane} width={left} />
            <LaneLine {...{ lane, stageCount, first, edges, begun }} stored={stored.get(id)} />
            {census && (
              <Words x={right + 12} y={0} mono size={11} tone="text-2">
                {storedText(text, stored.get(id))}
              </Words>
            )}
          </g>
        );
      })}
    </Sheet>
  );
}
