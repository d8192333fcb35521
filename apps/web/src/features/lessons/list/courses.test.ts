import { expect, test } from "vitest";
import { byTheme, standingOf, upNext } from "./courses.ts";

const lessons = [
  { id: "a", theme: "queries", steps: [{}, {}] },
  { id: "released", steps: [{}] },
  { id: "c", theme: "schema", steps: [{}, {}] },
];
const after = (...keys) => {
  const progress = Object.fromEntries(keys.map((key) => [key, { isDone: true }]));
  return lessons.map((lesson) => standingOf(progress, lesson));
};

test("a lesson without a theme is listed last, and an empty theme is not listed", () => {
  const listed = byTheme(after()).map(({ theme, members }) => [theme, members[0].lesson.id]);
  expect(listed).toEqual([
    ["schema", "c"],
    ["queries", "a"],
    ["more", "released"],
  ]);
});

test("a lesson that was left part way comes before one that is not begun", () => {
  expect(upNext(after()).lesson.id).toBe("a");
  expect(upNext(after("c/1")).lesson.id).toBe("c");
  expect(upNext(after("a/0", "a/1")).lesson.id).toBe("released");
  expect(upNext(after("a/0", "a/1", "released/0", "c/0", "c/1"))).toBeUndefined();
});
