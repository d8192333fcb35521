import type { Review } from "@bergscope/core/shapes";
import { Check, Info, X } from "lucide-react";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { Notice } from "../../../ui/states.tsx";
import type { StepResult } from "../engine/play.ts";
import { LETTERS } from "../lesson.ts";
import { Prose } from "../prose.tsx";
import styles from "./player.module.css";
import type { StepHandle } from "./use-step.ts";

const VERDICTS = {
  right: { tone: "ok", Icon: Check },
  wrong: { tone: "danger", Icon: X },
  unasked: { tone: "accent", Icon: Info },
};

function verdictOf({ prediction, step }: StepHandle): keyof typeof VERDICTS {
  if (!prediction) return "unasked";
  return prediction === step.answer ? "right" : "wrong";
}

/** Why the answer is right. It is for the lesson's own SQL only. */
export function Explanation({ handle }: { handle: StepHandle }) {
  const { t, rich } = useText();
  const { step, wrongFacts, isBorneOut } = handle;
  const verdict = verdictOf(handle);
  const { tone, Icon } = VERDICTS[verdict];
  const answer = step.options[LETTERS.indexOf(step.answer)];
  return (
    <section aria-label={t("lessons.why")} className={styles.why}>
      {!isBorneOut && (
        <Notice tone="warn">
          {t("lessons.elsewhere")}
          {wrongFacts.map((mismatch) => (
            <p key={mismatch.fact}>{rich("lessons.mismatch", { ...mismatch })}</p>
          ))}
        </Notice>
      )}
      <div data-tone={isBorneOut ? tone : "neutral"} className={styles.reason}>
        <h3>{t("lessons.why")}</h3>
        {isBorneOut && answer && (
          <p className={styles.verdict}>
            <Icon />
            <span>{rich(`lessons.verdicts.${verdict}`, { answer: <Prose words={answer} /> })}</span>
          </p>
        )}
        <p className={styles.prose}>
          <Prose words={step.why} />
        </p>
      </div>
      {step.myth && (
        <aside className={styles.myth}>
          <strong>{t("lessons.myth")}</strong>
          <q>
            <Prose words={step.myth.claim} />
          </q>
          <p>
            <Prose words={step.myth.truth} />
          </p>
        </aside>
      )}
    </section>
  );
}

const worstOf = ({ summary }: Review) =>
  (["refused", "losesData", "unjudged"] as const).find((level) => summary[level] > 0) ?? "none";

/** What edited SQL did, in the engine's own words. */
export function Account({ outcome: { trees, findings, result, review } }: { outcome: StepResult }) {
  const { t } = useText();
  const count = trees.length;
  return (
    <section aria-label={t("lessons.account")} className={styles.why}>
      <h3>{t("lessons.account")}</h3>
      <p className={styles.prose}>
        {review
          ? t(`courses.found.${worstOf(review)}`)
          : count
            ? t("lessons.committed", { count })
            : t("lessons.uncommitted")}
        {result && t("lessons.queried", { count: result.rows.length })}
      </p>
      {count > 0 &&
        findings.map((finding) => (
          <p key={`${finding.change} ${finding.message}`} className={styles.prose}>
            <ProblemText problem={finding} />
          </p>
        ))}
    </section>
  );
}
