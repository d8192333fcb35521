import type { LeftOut } from "@bergscope/core/pure";
import type { Verdict } from "@bergscope/core/shapes";
import { useVirtualizer } from "@tanstack/react-virtual";
import { memo, useEffect, useEffectEvent, useRef } from "react";
import { useText } from "../../../i18n/text.ts";
import type { DraftStore } from "../../../table/draft/store.ts";
import type { Editor } from "../../../table/draft/use-draft.ts";
import { LeftOutItem, StepItem } from "./items.tsx";
import styles from "./pending.module.css";

const ITEM_HEIGHT = 68;

interface PendingListProps {
  editor: Editor;
  store: DraftStore;
  leftOut: LeftOut[];
  /** Whether the steps are those of the SQL as it stands. */
  isChecked: boolean;
  isStale: boolean;
}

export const PendingList = memo(function PendingList({
  editor,
  store,
  leftOut,
  isChecked,
  isStale,
}: PendingListProps) {
  const { t } = useText();
  const { shown } = editor;
  const steps = shown?.steps ?? [];
  const all = [...steps, ...leftOut.map(({ step }) => step)];
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    getScrollElement: () => scroller.current,
    count: all.length,
    estimateSize: () => ITEM_HEIGHT,
    overscan: 8,
  });

  // Of a pasted script, the reader wants the worst first.
  const reveal = useEffectEvent((from: number) => {
    const first = (worst: Verdict) =>
      all.findIndex(({ verdict }, at) => at >= from && verdict === worst);
    const index = [first("refused"), first("breaking")].find((at) => at >= 0) ?? from;
    if (index < all.length) list.scrollToIndex(index);
  });
  const known = useRef(0);
  useEffect(() => {
    const from = known.current;
    // A frame later, the list has grown and the virtualizer knows of it.
    const frame = requestAnimationFrame(() => setTimeout(() => reveal(from)));
    known.current = all.length;
    return () => cancelAnimationFrame(frame);
  }, [all.length]);

  function item(index: number) {
    const [step, left] = [steps[index], leftOut[index - steps.length]];
    if (step) return <StepItem {...{ editor, step, index, isChecked }} />;
    const dismiss = () => store.set({ leftOut: leftOut.filter((each) => each !== left) });
    return left && <LeftOutItem {...left} editor={editor} onDismiss={dismiss} />;
  }

  return (
    <>
      <div ref={scroller} data-stale={isStale || undefined} className={styles.list}>
        <ul aria-label={t("change.pending.title")} style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => (
            <li
              key={index}
              ref={list.measureElement}
              data-index={index}
              aria-posinset={index + 1}
              aria-setsize={all.length}
              className={styles.place}
              style={{ top: start }}
            >
              {item(index)}
            </li>
          ))}
        </ul>
      </div>
      {all.length === 0 && <p className={styles.none}>{t("change.pending.none")}</p>}
    </>
  );
});
