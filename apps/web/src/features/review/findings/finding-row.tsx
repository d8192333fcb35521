import type { ReviewEntry } from "@bergscope/core/pure";
import type { Review } from "@bergscope/core/shapes";
import { ChevronDown, ChevronRight } from "lucide-react";
import { memo, type RefObject, useEffect, useEffectEvent, useRef } from "react";
import { type Text, useText } from "../../../i18n/text.ts";
import { useIsSmall } from "../../../lib/screen.ts";
import { Badge } from "../../../ui/badge.tsx";
import { Level } from "../levels.tsx";
import type { ScriptHandle } from "../script/script-editor.tsx";
import type { Reviewed } from "../use-review.ts";
import { FindingDetails } from "./finding-details.tsx";
import styles from "./findings.module.css";
import { titleOf } from "./titles.tsx";

/** A statement's first line, or those of several, as a range only if no other lies between. */
export function linesOf({ indexes, statement }: ReviewEntry, { statements }: Review, { t }: Text) {
  const lines = [...new Set(indexes.flatMap((index) => statements[index]?.line ?? []))];
  if (lines.length < 2) return t("review.line", { line: statement.line });
  const isRun = indexes.every((index, at) => index - at === indexes[0]);
  return t("review.lines", { lines: isRun ? `${lines[0]}–${lines.at(-1)}` : lines.join(", ") });
}

interface FindingRowProps {
  entry: ReviewEntry;
  reviewed: Reviewed;
  editor: RefObject<ScriptHandle | null>;
  isOpen: boolean;
  isStale: boolean;
}

export const FindingRow = memo(function FindingRow(props: FindingRowProps) {
  const { entry, reviewed, editor, isOpen, isStale } = props;
  const text = useText();
  const { chip, words, isSentence } = titleOf(entry, reviewed.review, text);
  const item = useRef<HTMLLIElement>(null);
  const isSmall = useIsSmall();
  const reveal = useEffectEvent(() => {
    // Where the script and its findings share one page, the page stays with whoever is typing.
    if (isSmall && document.activeElement?.closest(".cm-editor")) return;
    item.current?.scrollIntoView({ block: "nearest" });
    // Of one that is taller than the list, the start matters.
    item.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  });
  useEffect(() => {
    if (isOpen) reveal();
  }, [isOpen]);
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <li ref={item} data-open={isOpen || undefined} className={styles.item}>
      <button
        type="button"
        data-row="entry"
        aria-expanded={isOpen}
        className={styles.row}
        onClick={() => editor.current?.select(isOpen ? undefined : entry.index)}
      >
        <Level level={entry.level} /> <span className={styles.chip}>{chip}</span>{" "}
        <span data-sentence={isSentence || undefined} className={styles.title}>
          {words}
        </span>{" "}
        <span className={styles.lines}>
          {entry.isIgnored && <Badge>{text.t("review.accepted")}</Badge>}{" "}
          {linesOf(entry, reviewed.review, text)}
        </span>
        <Chevron size={13} />
      </button>
      {isOpen && (
        <FindingDetails
          {...{ entry, isStale }}
          review={reviewed.review}
          hasSentence={isSentence}
          onInsert={(wayRound) => editor.current?.insert(wayRound, reviewed)}
        />
      )}
    </li>
  );
});
