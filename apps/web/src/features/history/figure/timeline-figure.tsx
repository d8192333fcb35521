import type { Census, History } from "@bergscope/core/shapes";
import { colour, Sheet, Words } from "../../../figure/parts.tsx";
import { useText } from "../../../i18n/text.ts";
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
import { excerptOf } from "./excerpt.ts";
import { ChangeShape } from "./glyphs.tsx";
import { LaneLine, LaneName } from "./lane-figure.tsx";
import { MarksFigure } from "./marks-figure.tsx";

/** The stages share at least this much. */
const TRACK_WIDTH = 860;

function Heading({ x, y = 0, lines }: { x: number; y?: number; lines: string[] }) {
  return lines.map((line, row) => (
    <Words
      key={line}
      x={x}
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
}

export function TimelineFigure({ title, history, marks, census, ...shown }: TimelineFigureProps) {
  const text = useText();
  const { t, format } = text;
  const stageCount = history.stages.length;
  const { first, last, lanes } = excerptOf(stageCount, shown.lanes, shown.pair);
  const byStage = marksByStage(marks, stageCount).slice(first, last + 1);
  const fields = lanes.map(({ field }) => field);
  const least = leastWidths(text, history, fields).slice(first, last + 1);
  const counts = byStage.map(({ length }) => length);
  const widths = withRoomForMarks(least, counts, Math.max(TRACK_WIDTH - sumOf(least), 200));
  const extra = Math.ceil(Math.max(0, TRACK_WIDTH - sumOf(widths)) / widths.length);
  const left = labelsWidth(lanes);
  const edges = [0, ...widths].map((_, at) => left + sumOf(widths.slice(0, at)) + at * extra);
  const right = edges.at(-1) ?? left;
  const width = right + (census ? STORED_WIDTH : 0);
  const axisTop = HEADER_HEIGHT + lanes.length * LANE_HEIGHT + 10;
  const height = axisTop + AXIS_HEIGHT;
  const stored = storedById(census);

  const rules = [
    ...edges.map((x) => `M${x} 0V${height}`),
    ...[0, HEADER_HEIGHT, axisTop, height].map((y) => `M0 ${y}H${width}`),
  ];
  const legend = LEGEND.map((kind) => ({
    text: t(`common.differences.${kind}`),
    sample: <ChangeShape kind={kind} tone="text-3" />,
  }));
  const isWhole = widths.length === stageCount && lanes.length === history.fields.length;
  const excerpt = t("history.excerpt", {
    lanes: format.count(lanes.length),
    fields: format.count(history.fields.length),
    shown: format.count(widths.length),
    stages: format.count(stageCount),
  });
  const notes = isWhole ? [] : [excerpt];
  if (census?.isPartial) notes.push(t("history.stored.partial"));
  return (
    <Sheet caption={t("history.title")} {...{ title, width, height, legend, notes }}>
      <path d={rules.join("")} stroke={colour("border")} />
      <Heading x={0} lines={[t("history.fieldId"), t("history.latest")]} />
      <Heading
        x={0}
        y={axisTop}
        lines={[t("history.axis.title"), ...t("history.axis.about").split("\n")]}
      />
      {census && (
        <Heading x={right + 12} lines={[t("history.stored.title"), countedText(text, census)]} />
      )}
      <path d={`M${left} ${axisTop + 28}H${right}`} stroke={colour("line")} />
      {history.stages.slice(first, last + 1).map(({ schemaId: id }, at) => {
        const [x = 0, next = 0] = edges.slice(at);
        const lines = [t("common.schema", { id }), stageCaption(text, history, first + at)];
        return (
          <g key={x}>
            <Heading x={x + 10} lines={lines} />
            <g transform={`translate(${x} ${axisTop + 28})`}>
              <MarksFigure marks={byStage[at] ?? []} width={next - x} />
            </g>
          </g>
        );
      })}
      {lanes.map((lane, row) => {
        const { id } = lane.field;
        return (
          <g key={id} transform={`translate(0 ${HEADER_HEIGHT + 20 + row * LANE_HEIGHT})`}>
            <LaneName lane={lane} width={left} />
            <LaneLine {...{ lane, stageCount, first, edges }} stored={stored.get(id)} />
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
