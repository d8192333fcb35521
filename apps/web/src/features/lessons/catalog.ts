import type { Lesson } from "./lesson.ts";

export interface ListedLesson extends Lesson {
  id: string;
  /** From 1. */
  number: number;
}

const modules = import.meta.glob<Lesson>("./content/*.ts", { eager: true, import: "lesson" });

/** `content/02-add-column.ts` is the lesson `add-column`. File names give the order. */
export const LESSONS: ListedLesson[] = Object.entries(modules)
  .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
  .map(([path, lesson], index) => ({
    ...lesson,
    id: path.replace(/^.*\/(\d+-)?|\.ts$/g, ""),
    number: index + 1,
  }));
