import { Navigate, useParams } from "@tanstack/react-router";
import { Pencil } from "lucide-react";
import { useEffect } from "react";
import { useText } from "../../i18n/text.ts";
import { cx } from "../../lib/class-names.ts";
import { useIsNarrow, useIsPhone, useIsTouch } from "../../lib/screen.ts";
import { NotFound } from "../../shell/fallbacks.tsx";
import { Header } from "../../shell/header.tsx";
import { Badge } from "../../ui/badge.tsx";
import tableStyles from "../tables/table-page.module.css";
import { LESSONS, type ListedLesson } from "./catalog.ts";
import type { LessonStep } from "./lesson.ts";
import styles from "./player/player.module.css";
import { Restart } from "./player/step-bar.tsx";
import { StepPanel } from "./player/step-panel.tsx";
import { useStep } from "./player/use-step.ts";
import { doneSteps, useProgress } from "./progress.ts";
import { useWords } from "./prose.tsx";
import { Stage } from "./stage/stage.tsx";

/** Without a step in the address, a lesson opens at the first one that is not done. */
export function LessonPage() {
  const params = useParams({ from: "/lessons/$lesson/{-$step}" });
  const progress = useProgress();
  const lesson = LESSONS.find(({ id }) => id === params.lesson);
  if (lesson && params.step === undefined) {
    const step = `${Math.max(doneSteps(progress, lesson).indexOf(false), 0) + 1}`;
    return <Navigate to="/lessons/$lesson/{-$step}" params={{ ...params, step }} replace />;
  }
  const index = Number(params.step) - 1;
  const step = lesson?.steps[index];
  return lesson && step ? <Player key={lesson.id} {...{ lesson, index, step }} /> : <NotFound />;
}

function Player({
  lesson,
  index,
  step,
}: {
  lesson: ListedLesson;
  index: number;
  step: LessonStep;
}) {
  const { t } = useText();
  const handle = useStep(lesson, index, step);
  const title = useWords()(lesson.title);
  const table = handle.shown?.scene?.table;
  useEffect(() => {
    document.title = `${title} · Bergscope`;
  }, [title]);
  const [isPhone, isNarrow, isTouch] = [useIsPhone(), useIsNarrow(), useIsTouch()];
  const details = (
    <>
      {table && <Badge>{t("tables.format", { version: table.formatVersion })}</Badge>}
      {table && <Badge icon={Pencil}>{t("lessons.sandbox")}</Badge>}
      {isPhone && <Restart inMenu {...{ lesson, handle }} />}
      {!isNarrow && !isTouch && (
        <p className={cx(tableStyles.summary, styles.keys)}>{t("lessons.keys")}</p>
      )}
    </>
  );
  const stage = <Stage key={handle.key} handle={handle} />;
  return (
    <>
      <Header details={details}>
        <h1 className={cx(tableStyles.title, isPhone && styles.name)}>
          <span>
            {isPhone ? t("lessons.number", { number: lesson.number }) : t("lessons.title")} /{" "}
          </span>
          <strong>{(!isPhone && table?.name) || title}</strong>
        </h1>
        {isPhone && (
          <p aria-hidden className={styles.count}>
            {index + 1} / {lesson.steps.length}
          </p>
        )}
      </Header>
      <div className={styles.page}>
        <StepPanel {...{ lesson, index, handle }} stage={isNarrow && stage} />
        {!isNarrow && stage}
      </div>
    </>
  );
}
