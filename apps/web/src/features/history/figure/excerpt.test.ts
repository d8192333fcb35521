import { expect, test } from "vitest";
import { excerptOf } from "./excerpt.ts";

/** Field n is there from the start and changes in stage n. */
const lanesOf = (count: number) =>
  Array.from({ length: count }, (_, id) => ({
    field: { id, events: [{ stage: 0 }, { stage: id }] },
  }));

function shown(stages: number, lanes: number, a: number, b: number) {
  const excerpt = excerptOf(stages, lanesOf(lanes), { a, b });
  return [excerpt.first, excerpt.last, excerpt.lanes.map(({ field }) => field.id)];
}

test("a small history is drawn whole, whatever is compared", () => {
  expect(shown(16, 3, 4, 5)).toEqual([0, 15, [0, 1, 2]]);
});

test("a large one shows the latest stages between A and B, and the fields that change there", () => {
  expect(shown(500, 1000, 42, 40)).toEqual([40, 42, [40, 41, 42]]);
  expect(shown(500, 3, 0, 499)).toEqual([484, 499, [0, 1, 2]]);
  expect(shown(1, 1000, 0, 0)[2]).toHaveLength(60);
});
