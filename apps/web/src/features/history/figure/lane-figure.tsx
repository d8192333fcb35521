import type { FieldEvent } from "@bergscope/core/shapes";
import { Chip, chipWidth, colour, type Look, Words, widthOf } from "../../../figure/parts.tsx";
import { useText } from "../../../i18n/text.ts";
import { fieldToken } from "../../../ui/field-colour.ts";
import type { Lane } from "../lanes.ts";
import { INDENT, stopsOf } from "../timeline/layout.ts";
import { eventLabel, labelText, remainsOf, type Stored } from "../wording.ts";
import { ChangeShape } from "./glyphs.tsx";

const TYPE: Look = { mono: true, size: 11, tone: "text-3" };
/** Beside a label: its glyph, and the gaps before and after it. */
const AROUND_LABEL = 29;

/** A field's chip, latest name and type, on the line y = 0. */
export function LaneName({ lane: { field, guides }, width }: { lane: Lane; width: number }) {
  const left = guides.length * INDENT;
  const start = left + chipWidth(field.id) + 8;
  const typeRoom = Math.min(widthOf(field.type, TYPE), (width - start) / 2);
  return (
    <>
      <Chip id={field.id} x={left} y={0} />
      <Words x={start} y={0} mono struck={field.dropped} room={width - start - typeRoom - 20}>
        {field.path.at(-1) ?? ""}
      </Words>
      <Words x={width - 12} y={0} anchor="end" room={typeRoom} {...TYPE}>
        {field.type}
      </Words>
    </>
  );
}

interface LaneLineProps {
  lane: Lane;
  stored: Stored | undefined;
  stageCount: number;
  first: number;
  /** Of the stages drawn, which begin with `first`. */
  edges: readonly number[];
  /** On a date axis: the stages that begin within it. */
  begun: ReadonlySet<number> | undefined;
}

/** A field's line through the stages, with a glyph and a label wherever it changed. */
export function LaneLine({
  lane: { field },
  stored,
  stageCount,
  first,
  edges,
  begun,
}: LaneLineProps) {
  const text = useText();
  const tone = fieldToken(field.id);
  const end = edges.at(-1) ?? 0;
  const startOf = (stage: number) => (stage < first ? edges[0] : edges[stage - first]) ?? end;
  const isMarked = (stage: number) => begun?.has(stage) ?? stage >= first;
  const glyphOf = (stage: number) => startOf(stage) + (isMarked(stage) ? (begun ? -8 : 10) : 0);

  function labelOf(event: FieldEvent) {
    const label = eventLabel(text, event);
    const look: Look = "phrase" in label ? { tone: "text-2" } : { mono: true, size: 11 };
    return { kind: event.kind, words: labelText(label), look };
  }

  return stopsOf(field, stageCount).map(({ stage, until, events }) => {
    if (until <= first || startOf(stage) === end) return null;
    const left = glyphOf(stage);
    const right = startOf(until) === end ? end : Math.min(glyphOf(until), end);
    const labels = isMarked(stage) ? events.map(labelOf) : [];
    const wanted = labels.map(({ words, look }) => widthOf(words, look));
    const room = Math.max(0, right - left - labels.length * AROUND_LABEL);
    const scale = Math.min(1, room / wanted.reduce((sum, width) => sum + width, 0));
    const xOf = (index: number) =>
      wanted
        .slice(0, index)
        .reduce((x, width) => Math.round(x + width * scale + AROUND_LABEL), left);
    const isGone = events.some(({ kind }) => kind === "dropped");
    const hasLine = !isGone || (until === stageCount && remainsOf(stored));
    return (
      <g key={stage}>
        {labels.map(({ kind, words, look }, index) => (
          <g key={kind} transform={`translate(${xOf(index) + 8} 0)`}>
            <ChangeShape kind={kind} tone={tone} />
            <Words x={14} y={0} room={(wanted[index] ?? 0) * scale} {...look}>
              {words}
            </Words>
          </g>
        ))}
        {hasLine && (
          <path
            d={`M${Math.min(xOf(labels.length), right)} 0H${right}`}
            stroke={colour(tone)}
            strokeWidth={2}
            strokeDasharray={isGone ? "2 2" : undefined}
          />
        )}
      </g>
    );
  });
}
