import type { History } from "@bergscope/core/shapes";
import { useMemo } from "react";
import { Chip, chipWidth, colour, Words, widthOf } from "../../../../figure/parts.tsx";
import { useText } from "../../../../i18n/text.ts";
import { isWithin } from "../../dates/time-scale.ts";
import { stageTime } from "../../wording.ts";
import { changesByStage, type FieldChange, verbOf } from "./changes.ts";
import type { Plot } from "./plot.ts";

const Y = 14;
/** Changes that lie closer share a diamond. */
const APART = 12;
const LEAST_WORDS = 44;
const MOST_TITLED = 12;
const LOOK = { size: 11, tone: "text-2" };

export const Diamond = ({ x = 0, y = 0 }) => (
  <path d={`M${x} ${y - 6}l6 6l-6 6l-6 -6z`} fill={colour("bg")} stroke={colour("text-2")} />
);

interface ChangeMarksProps {
  history: History;
  fieldId: number;
  plot: Plot;
  right: number;
}

/** The schema changes on a chart's axis, labelled where there is room. */
export function ChangeMarks({
  history,
  fieldId,
  plot: { scale, rulerY },
  right,
}: ChangeMarksProps) {
  const text = useText();
  const { t } = text;
  const byStage = useMemo(() => changesByStage(history, fieldId), [history, fieldId]);
  const marks: { x: number; since: number; stage: number; changes: FieldChange[] }[] = [];
  history.stages.forEach(({ earliestMs, latestMs }, stage) => {
    if (stage === 0 || !isWithin(scale, latestMs)) return;
    const [x, changes, last] = [scale.x(latestMs), byStage.get(stage) ?? [], marks.at(-1)];
    if (last && x - last.x < APART) last.changes = last.changes.concat(changes);
    else marks.push({ x, since: scale.x(earliestMs ?? latestMs), stage, changes });
  });
  const wordsOf = (change: FieldChange) =>
    t(`columnTime.chart.changes.${verbOf(change)}`, { name: change.name });

  let taken = 0;
  return marks.map(({ x, since, stage, changes }, at) => {
    const change = changes.find((each) => each.fieldId === fieldId) ?? changes[0];
    const words = change ? wordsOf(change) + (changes[1] ? ` +${changes.length - 1}` : "") : "";
    const chip = change ? chipWidth(change.fieldId) + 5 : 0;
    const wanted = chip + widthOf(words, LOOK);
    const onRight = (marks[at + 1]?.x ?? scale.width + right) - x - 22;
    const onLeft = x - 11 - taken - (at ? APART : 0);
    const isLeft = wanted > onRight && onLeft > onRight;
    const room = Math.min(wanted, isLeft ? onLeft : onRight);
    const hasWords = room >= Math.min(wanted, chip + LEAST_WORDS);
    const width = hasWords ? room : chip - 5;
    const start = isLeft ? x - 11 - width : x + 11;
    const isLabelled = change && room >= width;
    taken = Math.max(x, isLabelled ? start + width : 0) + 11;
    const title = [stageTime(text, history, stage), ...changes.slice(0, MOST_TITLED).map(wordsOf)];
    return (
      <g key={stage} data-stage={stage}>
        <title>{title.join("\n")}</title>
        {since < x && (
          <rect
            x={since}
            y={Y + 12}
            width={x - since}
            height={rulerY - Y - 12}
            fill={colour("line")}
            fillOpacity={0.12}
          />
        )}
        <path d={`M${x} ${Y}V${rulerY}`} stroke={colour("line")} strokeDasharray="3 3" />
        <Diamond x={x} y={Y} />
        {isLabelled && <Chip id={change.fieldId} x={start} y={Y} />}
        {isLabelled && hasWords && (
          <Words x={start + chip} y={Y} room={width - chip} {...LOOK}>
            {words}
          </Words>
        )}
      </g>
    );
  });
}
