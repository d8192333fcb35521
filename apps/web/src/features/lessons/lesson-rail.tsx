import { OUTLINE } from "virtual:lesson-outline";
import { Link } from "@tanstack/react-router";
import { Circle, CircleCheck, Contrast } from "lucide-react";
import { useText } from "../../i18n/text.ts";
import rail from "../tables/rail/table-rail.module.css";
import styles from "./lesson-rail.module.css";
import { doneSteps, useProgress } from "./progress.ts";
import { useWords } from "./prose.tsx";

const ICONS = { new: Circle, begun: Contrast, done: CircleCheck };

function stateOf(done: boolean[]): keyof typeof ICONS {
  if (done.every(Boolean)) return "done";
  return done.some(Boolean) ? "begun" : "new";
}

export function LessonRail() {
  const { t } = useText();
  const say = useWords();
  const progress = useProgress();
  const states = OUTLINE.map((lesson) => stateOf(doneSteps(progress, lesson)));
  return (
    <nav aria-label={t("lessons.title")} className={styles.lessons}>
      <details open>
        <summary className={rail.heading}>
          <span>{t("lessons.title")}</span>
          {states.filter((state) => state === "done").length} / {OUTLINE.length}
        </summary>
        {OUTLINE.map(({ id, title }, index) => {
          const state = states[index] ?? "new";
          const Icon = ICONS[state];
          return (
            <Link
              key={id}
              to="/lessons/$lesson/{-$step}"
              params={{ lesson: id, step: undefined }}
              data-state={state}
              className={rail.row}
            >
              <Icon size={13} role="img" aria-label={t(`lessons.states.${state}`)} />
              <span className={rail.name}>{say(title)}</span>
            </Link>
          );
        })}
      </details>
    </nav>
  );
}
