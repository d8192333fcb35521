import { expect, test } from "vitest";
import { comparisonOf } from "./comparison.ts";

const text = { t: (key: string, params = {}) => Object.values(params).join(" ") || key };
const field = (
  id: number,
  parentId: number | null,
  ...events: [number, string, string, string][]
) => ({
  id,
  parentId,
  events: events.map(([stage, kind, name, type]) => ({ stage, kind, name, type })),
});
const HISTORY = {
  stages: [10, 11, 12, 13].map((schemaId) => ({ schemaId })),
  fields: [
    field(
      1,
      null,
      [0, "added", "a", "struct"],
      [1, "renamed", "b", "struct"],
      [2, "renamed", "c", "struct"],
    ),
    field(2, 1, [0, "added", "x", "int"], [2, "widened", "x", "long"], [3, "dropped", "x", "long"]),
    field(3, null, [0, "added", "y", "int"], [1, "dropped", "y", "int"], [2, "added", "y", "int"]),
  ],
};

function compare(
  a: number,
  b: number,
  ...differences: [number, string, string | null, string | null][]
) {
  const given = differences.map(([fieldId, kind, from, to]) => ({ fieldId, kind, from, to }));
  const { rows, summary } = comparisonOf(text, HISTORY, { a, b }, given);
  const sides = rows.map(({ from, to, madeIn }) => [
    ...[from, to].map((side) => side && `${side.name} ${side.detail}`),
    madeIn,
  ]);
  return { sides, summary };
}

test("each side has the path and type of its own schema, and the stages that made the difference", () => {
  expect(compare(0, 2, [1, "renamed", "a", "c"], [2, "widened", "int", "long"])).toEqual({
    sides: [
      ["a struct", "c struct", "11, 12"],
      ["a.x int", "c.x long", "12"],
    ],
    summary: "2 · 1",
  });
  expect(compare(1, 2, [1, "renamed", "b", "c"]).sides).toEqual([["b struct", "c struct", "12"]]);
});

test("going back undoes a difference's opposite, and an absent field is not unchanged", () => {
  expect(compare(3, 2, [2, "added", null, "long"])).toEqual({
    sides: [[undefined, "c.x long", "13"]],
    summary: "1 · 2",
  });
  expect(compare(1, 1).summary).toBe("0 · 2");
});
