import type { ReviewLevel } from "@bergscope/core/pure";
import { Ban, Check, CircleDashed, OctagonAlert, TriangleAlert } from "lucide-react";
import { useText } from "../../i18n/text.ts";
import styles from "./review.module.css";

/** In the order of the counts. */
export const LEVELS = {
  refused: { tone: "danger", Icon: Ban, word: "change.verdicts.refused" },
  losesData: { tone: "danger", Icon: OctagonAlert, word: "change.verdicts.loses" },
  breaking: { tone: "warn", Icon: TriangleAlert, word: "change.verdicts.breaking" },
  safe: { tone: "ok", Icon: Check, word: "change.verdicts.safe" },
  unjudged: { tone: "neutral", Icon: CircleDashed, word: "review.unjudged" },
} as const satisfies Record<ReviewLevel, object>;

const isLevel = (value: string): value is ReviewLevel => Object.hasOwn(LEVELS, value);

export const SHOWN_LEVELS = Object.keys(LEVELS).filter(isLevel);

export function Level({ level }: { level: ReviewLevel }) {
  const { t } = useText();
  const { tone, Icon, word } = LEVELS[level];
  return (
    <span data-tone={tone} className={styles.level}>
      <Icon size={13} />
      {t(word)}
    </span>
  );
}
