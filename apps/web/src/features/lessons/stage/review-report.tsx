import { entriesOf } from "@bergscope/core/pure";
import type { Review, WayRound } from "@bergscope/core/shapes";
import { useText } from "../../../i18n/text.ts";
import { Empty } from "../../../ui/states.tsx";
import { FindingDetails } from "../../review/findings/finding-details.tsx";
import { linesOf } from "../../review/findings/finding-row.tsx";
import { titleOf } from "../../review/findings/titles.tsx";
import { Level, SHOWN_LEVELS } from "../../review/levels.tsx";
import styles from "./review-report.module.css";

interface ReviewReportProps {
  review: Review;
  /** Whether the script has changed since the review. */
  isStale: boolean;
  onInsert: (wayRound: WayRound) => void;
}

/** Review's findings, with every one open that is not safe. */
export function ReviewReport({ review, isStale, onInsert }: ReviewReportProps) {
  const text = useText();
  const { t, format } = text;
  const entries = entriesOf(review);
  return (
    <section aria-label={t("review.findings")}>
      <ul className={styles.counts}>
        {SHOWN_LEVELS.map((level) => (
          <li key={level} data-none={review.summary[level] === 0}>
            <strong>{format.count(review.summary[level])}</strong> <Level level={level} />
          </li>
        ))}
      </ul>
      {entries.length === 0 && <Empty>{t("review.none")}</Empty>}
      <ol>
        {entries.map((entry) => {
          const { chip, words, isSentence } = titleOf(entry, review, text);
          return (
            <li key={entry.index} data-level={entry.level} className={styles.entry}>
              <div className={styles.title}>
                <Level level={entry.level} />
                <p>
                  {chip} {words}
                </p>
                <small>{linesOf(entry, review, text)}</small>
              </div>
              {entry.level !== "safe" && (
                <FindingDetails
                  {...{ entry, review, isStale, onInsert }}
                  hasSentence={isSentence}
                />
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
