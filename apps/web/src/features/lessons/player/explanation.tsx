import { useEffect, useRef } from "react";
import { useText } from "../../../i18n/text.ts";
import { Notice } from "../../../ui/states.tsx";
import { Prose } from "../prose.tsx";
import styles from "./player.module.css";
import type { StepHandle } from "./use-step.ts";

/** Why the answer is right, or else how the run differs from what the step states. */
export function Explanation({ handle: { step, wrongFacts } }: { handle: StepHandle }) {
  const { t, rich } = useText();
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    section.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const isElsewhere = wrongFacts.length > 0;
  return (
    <section ref={section} aria-label={t("lessons.why")} className={styles.why}>
      {isElsewhere && (
        <Notice tone="warn">
          {t("lessons.elsewhere")}
          {wrongFacts.map((mismatch) => (
            <p key={mismatch.fact}>{rich("lessons.mismatch", { ...mismatch })}</p>
          ))}
        </Notice>
      )}
      <h3>{t(isElsewhere ? "lessons.whyOriginal" : "lessons.why")}</h3>
      <p className={styles.prose}>
        <Prose words={step.why} />
      </p>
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
