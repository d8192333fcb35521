import type { ListedLesson } from "../catalog.ts";
import { THEMES } from "../lesson.ts";
import { doneSteps, type Progress } from "../progress.ts";

export interface Standing {
  lesson: ListedLesson;
  /** For each step. */
  done: boolean[];
  state: "new" | "begun" | "done";
}

export function standingOf(progress: Progress, lesson: ListedLesson): Standing {
  const done = doneSteps(progress, lesson);
  if (done.every(Boolean)) return { lesson, done, state: "done" };
  return { lesson, done, state: done.some(Boolean) ? "begun" : "new" };
}

/** The themes that have lessons, with those lessons. */
export const byTheme = (all: Standing[]) =>
  THEMES.map((theme) => ({
    theme,
    members: all.filter(({ lesson }) => (lesson.theme ?? "more") === theme),
  })).filter(({ members }) => members.length > 0);

/** The first lesson that was left part way, or else the first that is not begun. */
export const upNext = (all: Standing[]): Standing | undefined =>
  all.find(({ state }) => state === "begun") ?? all.find(({ state }) => state === "new");
