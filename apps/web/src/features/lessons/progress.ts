import { useSyncExternalStore } from "react";
import { storedValue } from "../../lib/storage.ts";
import type { ListedLesson } from "./catalog.ts";
import type { Letter } from "./lesson.ts";

export interface StepProgress {
  prediction?: Letter;
  /** The SQL that was last run, with placeholders for snapshot ids. */
  ran?: string;
  isDone?: boolean;
}

/** By `<lesson id>/<step index>`. */
export type Progress = Record<string, StepProgress | undefined>;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

const isProgress = (value: unknown): value is Progress =>
  isObject(value) &&
  Object.values(value).every((step) => isObject(step) && typeof (step.ran ?? "") === "string");

const stored = storedValue("lessons", 1, isProgress);
const listeners = new Set<() => void>();
let progress = stored.read() ?? {};

/** Other tabs write too, so what is stored comes first. */
function change(steps: Progress) {
  const entries = Object.entries({ ...progress, ...stored.read(), ...steps });
  progress = Object.fromEntries(entries.filter(([, step]) => step));
  stored.write(progress);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const stepKey = ({ id }: ListedLesson, index: number) => `${id}/${index}`;

export const useProgress = (): Progress => useSyncExternalStore(subscribe, () => progress);

export const noteStep = (key: string, news: StepProgress) =>
  change({ [key]: { ...progress[key], ...news } });

export const forgetSteps = (...keys: string[]) =>
  change(Object.fromEntries(keys.map((key) => [key, undefined])));

export const doneSteps = (all: Progress, lesson: ListedLesson): boolean[] =>
  lesson.steps.map((_, index) => all[stepKey(lesson, index)]?.isDone === true);
