import { useNavigate } from "@tanstack/react-router";
import { ChevronLeft, ChevronRight, Play, RotateCcw, Undo2 } from "lucide-react";
import { useText } from "../../../i18n/text.ts";
import { useShortcut } from "../../../lib/keyboard.ts";
import { useIsNarrow, useIsPhone } from "../../../lib/screen.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import type { ListedLesson } from "../catalog.ts";
import { useWords } from "../prose.tsx";
import styles from "./player.module.css";
import { linkTo, useCourse } from "./use-course.ts";
import type { StepHandle } from "./use-step.ts";

export interface StepProps {
  lesson: ListedLesson;
  index: number;
  handle: StepHandle;
}

export function Restart({
  lesson,
  handle,
  inMenu,
}: Omit<StepProps, "index"> & { inMenu?: boolean }) {
  const label = useText().t("lessons.restart");
  const navigate = useNavigate();
  function restart() {
    handle.restart();
    navigate(linkTo(lesson, 0));
  }
  return inMenu ? (
    <Button slot="close" icon={RotateCcw} onPress={restart}>
      {label}
    </Button>
  ) : (
    <IconButton icon={RotateCcw} label={label} onPress={restart} />
  );
}

/** Back and Next. In a narrow window, Run stands in the place of Next until the step has run. */
export function StepBar({ lesson, index, handle }: StepProps) {
  const { t } = useText();
  const say = useWords();
  const [isPhone, isNarrow] = [useIsPhone(), useIsNarrow()];
  const { previous, next, goBack, goOn } = useCourse(lesson, index);
  const { isThrough, isTouched } = handle;
  // The keys that a presenter's remote sends. The views have their own use for the arrows.
  useShortcut("pagedown", isThrough ? goOn : handle.runUnasked);
  useShortcut("pageup", goBack);
  useShortcut("mod+enter", handle.run);

  function onward() {
    if (!next) return t("lessons.toList");
    if (next.lesson === lesson) return t("lessons.next");
    return t("lessons.nextLesson", { title: say(next.lesson.title) });
  }

  const back = { icon: ChevronLeft, isDisabled: !previous, onPress: goBack };
  const reset = { icon: Undo2, onPress: handle.reset };
  const isCrowded = isPhone && isTouched;
  const isRunning = handle.isRun && handle.isBusy;
  return (
    <footer>
      <Button {...back}>
        <span className={isCrowded ? "visually-hidden" : undefined}>{t("lessons.back")}</span>
      </Button>
      {!isPhone && <Restart {...{ lesson, handle }} />}
      {isNarrow && isTouched && (
        <Button {...reset} aria-label={t("lessons.resetStep")}>
          {t(isPhone ? "lessons.reset" : "lessons.resetStep")}
        </Button>
      )}
      {isNarrow && !isThrough ? (
        <Button
          variant="primary"
          icon={Play}
          isDisabled={!handle.canRun && !isRunning}
          isPending={isRunning}
          className={styles.next}
          onPress={handle.run}
        >
          {t("lessons.run")}
        </Button>
      ) : (
        <Button
          variant={handle.outcome ? "primary" : "outline"}
          className={styles.next}
          onPress={goOn}
        >
          <span>{onward()}</span>
          <ChevronRight />
        </Button>
      )}
    </footer>
  );
}
