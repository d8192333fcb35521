import type { FieldEvent, Lineage } from "@bergscope/core/shapes";
import { useText } from "../../../i18n/text.ts";
import { textWidth } from "../../../lib/text-width.ts";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { ChangeGlyph } from "../../../ui/glyphs.tsx";
import { EventWords } from "../event-words.tsx";
import { type EventLabel, eventLabel, labelText, type remainsOf } from "../wording.ts";
import styles from "./lane.module.css";
import { stopsOf } from "./layout.ts";
import type { Frame } from "./use-timeline-window.ts";

interface LaneTrackProps {
  field: Lineage;
  frame: Frame;
  remains: ReturnType<typeof remainsOf>;
}

/** One field's line through the stages, with a glyph and a label wherever it changed. */
export function LaneTrack({ field, frame, remains }: LaneTrackProps) {
  const { edges, stages, scrolled, begun } = frame;
  const text = useText();
  const { t, rich } = text;
  const stops = stopsOf(field, edges.length - 1);
  const edge = (stage: number) => edges[stage] ?? 0;
  // On a date axis a glyph lies on its time.
  const startOf = (stage: number) => edge(stage) + (begun ? (begun.has(stage) ? -9 : 0) : 10);
  const isMarked = (stage: number) => begun?.has(stage) ?? startOf(stage) >= scrolled;
  const born = edge(stops[0]?.stage ?? 0);
  const { namesakeId } = field;
  const hasRoomFor = (phrase: string, room: number) => textWidth(phrase, 6) + 48 <= room;

  function labelOf(event: FieldEvent, room: number): EventLabel {
    const phrase = remains && event === field.events.at(-1) && t(`history.dropped.${remains}`);
    return phrase && hasRoomFor(phrase, room) ? { phrase } : eventLabel(text, event);
  }

  return (
    <>
      {namesakeId !== null &&
        hasRoomFor(t("history.namesake", { chip: "" }), born - scrolled - 16) && (
          <span className={styles.namesake} style={{ width: born - 8 }}>
            <span className={styles.remark}>
              {rich("history.namesake", { chip: <FieldChip id={namesakeId} /> })}
            </span>
          </span>
        )}
      {stops
        .filter(({ stage, until }) => until > (stages[0] ?? 0) && stage <= (stages.at(-1) ?? 0))
        .map(({ stage, until, events }) => {
          const width = edge(until) - edge(stage);
          const left = startOf(stage);
          const isLast = until === edges.length - 1;
          const isGone = events.some(({ kind }) => kind === "dropped");
          return (
            <span
              key={stage}
              className={styles.stop}
              data-line={isGone ? (isLast && remains) || "none" : "solid"}
              style={{ left, width: (isLast ? edge(until) : startOf(until)) - left }}
            >
              {(isMarked(stage) ? events : []).map((event) => {
                const label = labelOf(event, width);
                const title = `${t(`common.differences.${event.kind}`)}: ${labelText(label)}`;
                return (
                  <span
                    key={event.kind}
                    title={"phrase" in label ? (event.to ?? label.phrase) : title}
                    className={styles.event}
                  >
                    <ChangeGlyph kind={event.kind} fieldId={field.id} />
                    <span className={styles.words}>
                      <EventWords label={label} />
                    </span>
                  </span>
                );
              })}
            </span>
          );
        })}
    </>
  );
}
