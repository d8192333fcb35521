import { OUTLINE } from "virtual:lesson-outline";
import { doneSteps, useProgress } from "../progress.ts";

/** How many lessons are done, of how many. */
export function LessonCount() {
  const progress = useProgress();
  const done = OUTLINE.filter((lesson) => doneSteps(progress, lesson).every(Boolean));
  return `${done.length}/${OUTLINE.length}`;
}
