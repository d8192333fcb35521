import { Link, useNavigate } from "@tanstack/react-router";
import { ChevronLeft, ChevronRight, RotateCcw } from "lucide-react";
import { useText } from "../../../i18n/text.ts";
import { useShortcut } from "../../../lib/keyboard.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { LESSONS, type ListedLesson } from "../catalog.ts";
import { doneSteps, useProgress } from "../progress.ts";
import { Prose, useWords } from "../prose.tsx";
import { Explanation } from "./explanation.tsx";
import styles from "./player.module.css";
import { Prediction } from "./prediction.tsx";
import { StepSql } from "./step-sql.tsx";
import type { StepHandle } from "./use-step.ts";

const linkTo = ({ id }: ListedLesson, index: number) =>
  ({ to: "/lessons/$lesson/{-$step}", params: { lesson: id, step: `${index + 1}` } }) as const;

/** Every step of every lesson, so that stepping runs on into the next lesson. */
const COURSE = LESSONS.flatMap((lesson) => lesson.steps.map((_, index) => ({ lesson, index })));

interface StepPanelProps {
  lesson: ListedLesson;
  index: number;
  handle: StepHandle;
}

export function StepPanel({ lesson, index, handle }: StepPanelProps) {
  const { t } = useText();
  const say = useWords();
  const navigate = useNavigate();
  const done = doneSteps(useProgress(), lesson);
  const place = COURSE.findIndex((each) => each.lesson === lesson && each.index === index);
  const [previous, next] = [COURSE[place - 1], COURSE[place + 1]];
  const go = (to = COURSE[place]) => to && navigate(linkTo(to.lesson, to.index));
  // The keys that a presenter's clicker sends. The views have their own use for the arrows.
  useShortcut("pagedown", () => (handle.canRun ? handle.run() : go(next)));
  useShortcut("pageup", () => go(previous));
  useShortcut("mod+enter", handle.run);

  function restart() {
    handle.restart();
    go({ lesson, index: 0 });
  }

  const { step, outcome } = handle;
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
      <div key={handle.key} className={styles.body}>
        <section>
          <h2>
            <Prose words={step.title} />
          </h2>
          <p className={styles.prose}>
            <Prose words={step.intro} />
          </p>
        </section>
        <Prediction handle={handle} />
        <StepSql handle={handle} />
        {outcome && <Explanation handle={handle} />}
      </div>
      <footer>
        <Button icon={ChevronLeft} isDisabled={!previous} onPress={() => go(previous)}>
          {t("lessons.back")}
        </Button>
        <IconButton icon={RotateCcw} label={t("lessons.restart")} onPress={restart} />
        <Button
          variant={outcome ? "primary" : "outline"}
          className={styles.next}
          onPress={() => (next ? go(next) : handle.continueInEditor())}
        >
          {!next && t("lessons.continue")}
          {next?.lesson === lesson && t("lessons.next")}
          {next &&
            next.lesson !== lesson &&
            t("lessons.nextLesson", { title: say(next.lesson.title) })}
          <ChevronRight />
        </Button>
      </footer>
    </article>
  );
}
