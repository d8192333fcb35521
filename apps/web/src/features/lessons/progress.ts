import { observable, useObserved } from "../../lib/observable.ts";
import { storedValue } from "../../lib/storage.ts";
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
const progress = observable(stored.read() ?? {});

/** Other tabs write too, so what is stored comes first. */
function change(steps: Progress) {
  const entries = Object.entries({ ...progress.get(), ...stored.read(), ...steps });
  progress.set(Object.fromEntries(entries.filter(([, step]) => step)));
  stored.write(progress.get());
}

type Outlined = { id: string; steps: readonly unknown[] };

export const stepKey = ({ id }: Outlined, index: number) => `${id}/${index}`;

export const useProgress = (): Progress => useObserved(progress);

export const noteStep = (key: string, news: StepProgress) =>
  change({ [key]: { ...progress.get()[key], ...news } });

export const forgetSteps = (...keys: string[]) =>
  change(Object.fromEntries(keys.map((key) => [key, undefined])));

export const doneSteps = (all: Progress, lesson: Outlined): boolean[] =>
  lesson.steps.map((_, index) => all[stepKey(lesson, index)]?.isDone === true);
