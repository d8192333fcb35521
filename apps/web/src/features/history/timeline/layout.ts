import type { FieldEvent, History, Lineage } from "@bergscope/core/shapes";
import type { Text } from "../../../i18n/text.ts";
import { textWidth } from "../../../lib/text-width.ts";
import type { Lane } from "../lanes.ts";
import { eventLabel, labelText, stageCaption } from "../wording.ts";
import { MARK_WIDTH } from "./marks.ts";

export const LANE_HEIGHT = 31;
export const HEADER_HEIGHT = 53;
export const AXIS_HEIGHT = 80;
export const STORED_WIDTH = 108;

const MIN_STAGE_WIDTH = 100;
/** A glyph and the space around its label. */
const EVENT_WIDTH = 42;
const MAX_LABEL_WIDTH = 260;

export const sumOf = (widths: readonly number[]): number => widths.reduce((a, b) => a + b, 0);

/** A field's events by the stage that brought them, each with the stage of the next ones. */
export function stopsOf({ events }: Lineage, stageCount: number) {
  const stops: { stage: number; until: number; events: FieldEvent[] }[] = [];
  for (const event of events) {
    const last = stops.at(-1);
    if (last?.stage === event.stage) last.events.push(event);
    else stops.push({ stage: event.stage, until: stageCount, events: [event] });
    if (last && last.stage !== event.stage) last.until = event.stage;
  }
  return stops;
}

interface Demands {
  /** What each stage's heading needs. */
  headings: readonly number[];
  fields: readonly Lineage[];
  labelOf: (event: FieldEvent) => string;
}

/** Stages as narrow as will keep each label clear of the next glyph in its lane. */
export function stageWidths({ headings, fields, labelOf }: Demands): number[] {
  const widths = [...headings];
  const stops = fields.flatMap((field) => stopsOf(field, widths.length));
  // Short spans first, since the room that they get also serves the long ones.
  stops.sort((a, b) => a.until - a.stage - (b.until - b.stage));
  for (const { stage, until, events } of stops) {
    let lacking = events.reduce(
      (sum, event) => sum + EVENT_WIDTH + Math.min(textWidth(labelOf(event)), MAX_LABEL_WIDTH),
      8,
    );
    for (let at = stage; at < until && lacking > 0; at++) lacking -= widths[at] ?? 0;
    if (lacking > 0) widths[until - 1] = (widths[until - 1] ?? 0) + Math.ceil(lacking);
  }
  return widths;
}

/** The least width of each stage, for its heading and for these fields' labels. */
export function leastWidths(text: Text, history: History, fields: readonly Lineage[]): number[] {
  const headings = history.stages.map(({ schemaId }, index) => {
    const caption = textWidth(stageCaption(text, history, index), 5.9) + 18;
    return Math.ceil(Math.max(caption, MIN_STAGE_WIDTH + 8 * (`${schemaId}`.length - 1)));
  });
  return stageWidths({ headings, fields, labelOf: (event) => labelText(eventLabel(text, event)) });
}

/** Each stage gets room for two marks. Beyond that they share `spare`, the least needy first. */
export function withRoomForMarks(
  widths: readonly number[],
  counts: readonly number[],
  spare: number,
) {
  const needs = counts.map((count) => count * MARK_WIDTH + 1);
  const result = widths.map((width, stage) =>
    Math.max(width, Math.min(needs[stage] ?? 0, 2 * MARK_WIDTH + 1)),
  );
  const lacking = result
    .map((width, stage) => ({ stage, lack: (needs[stage] ?? 0) - width }))
    .filter(({ lack }) => lack > 0)
    .sort((a, b) => a.lack - b.lack);
  let left = Math.max(0, spare - (sumOf(result) - sumOf(widths)));
  lacking.forEach(({ stage, lack }, index) => {
    const given = Math.min(lack, Math.floor(left / (lacking.length - index)));
    result[stage] = (result[stage] ?? 0) + given;
    left -= given;
  });
  return result;
}

/**
 * The left edge of each stage and, last, the right edge of all. Spare room is shared evenly. Where
 * they overflow, the last stage grows so that the view, scrolled to the end, begins at an edge.
 */
export function edgesOf(widths: readonly number[], room: number): number[] {
  const total = sumOf(widths);
  const extra = Math.max(0, room - total) / widths.length;
  let sum = 0;
  const starts = widths.map((width) => {
    const start = Math.round(sum);
    sum += width + extra;
    return start;
  });
  const firstInView = starts.find((start) => total - start <= room);
  return [...starts, firstInView === undefined ? total : firstInView + room];
}

export const INDENT = 20;

/** Room for the longest name beside its chip and type, within reason. */
export function labelsWidth(lanes: readonly Lane[]): number {
  const widest = lanes.reduce((most, { field, guides }) => {
    const text = textWidth(field.path.at(-1) ?? "", 7.2) + textWidth(field.type);
    return Math.max(most, guides.length * INDENT + text + textWidth(`#${field.id}`));
  }, 0);
  return Math.ceil(Math.min(Math.max(widest + 72, 229), 330));
}
