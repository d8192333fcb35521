import { Link } from "@tanstack/react-router";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { useText } from "../../../i18n/text.ts";
import { isFocusAdrift } from "../../../lib/keep-focus.ts";
import { useIsPhone } from "../../../lib/screen.ts";
import { doneSteps, useProgress } from "../progress.ts";
import { Prose, useWords } from "../prose.tsx";
import { FoldedStage } from "./folded-stage.tsx";
import styles from "./player.module.css";
import { Prediction } from "./prediction.tsx";
import { StepBar, type StepProps } from "./step-bar.tsx";
import { StepResult } from "./step-result.tsx";
import { StepSql } from "./step-sql.tsx";
import { linkTo } from "./use-course.ts";

/** A new step takes away whatever had the focus in the last. */
function catchFocus(title: HTMLElement | null) {
  if (isFocusAdrift()) title?.focus({ preventScroll: true });
}

/** Nobody scrolls a projector, so a step that is too tall for its panel is set tighter. */
function useTightFit(isOn: boolean) {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = body.current;
    if (!element) return;
    element.toggleAttribute("data-tight", false);
    element.toggleAttribute("data-tight", isOn && element.scrollHeight > element.clientHeight);
  });
  return body;
}

/** `stage` is given where it scrolls with the step, and does not stand beside it. */
export function StepPanel({ lesson, index, handle, stage }: StepProps & { stage?: ReactNode }) {
  const { t } = useText();
  const say = useWords();
  const done = doneSteps(useProgress(), lesson);
  const isFolded = useIsPhone() && !handle.hasRun;
  const body = useTightFit(!stage);
  const { step } = handle;
  return (
    <article aria-label={say(lesson.title)} className={styles.panel}>
      <header>
        <p>
          <span>{t("lessons.lesson", { number: lesson.number, title: say(lesson.title) })}</span>
          {t("lessons.step", { number: index + 1, total: done.length })}
        </p>
        <nav aria-label={t("lessons.steps")}>
          {lesson.steps.map(({ title }, at) => (
            <Link
              key={title.en}
              {...linkTo(lesson, at)}
              aria-label={t("lessons.step", { number: at + 1, total: done.length })}
              data-done={done[at]}
            />
          ))}
        </nav>
      </header>
      <div key={handle.key} ref={body} className={styles.body}>
        <div className={styles.half}>
          <section>
            <h2 ref={catchFocus} tabIndex={-1} className={styles.title}>
              <Prose words={step.title} />
            </h2>
            <p className={styles.prose}>
              <Prose words={step.intro} />
            </p>
          </section>
          {isFolded && <FoldedStage handle={handle}>{stage}</FoldedStage>}
          <Prediction handle={handle} />
        </div>
        <div className={styles.half}>
          <StepSql handle={handle} hasButtons={!stage} />
          <StepResult handle={handle} />
        </div>
        {!isFolded && stage}
      </div>
      <StepBar {...{ lesson, index, handle }} />
    </article>
  );
}
