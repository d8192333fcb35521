import { expect, test } from "vitest";
import { binsOf, marksOf } from "./marks.ts";

test("a snapshot lies in the stage of its schema that was current at its time", () => {
  const stages = [
    [0, 10],
    [1, null],
    [2, 20],
    [0, 30],
  ].map(([schemaId, latestMs]) => ({ schemaId, latestMs }));
  const snapshots = [
    [15, 0],
    [20, 0],
    [25, null],
    [29, 0],
    [35, 0],
    [36, 2],
  ].map(([timestampMs, schemaId]) => ({ id: timestampMs, timestampMs, schemaId }));
  const marks = marksOf(stages, snapshots, [{ timestampMs: 40 }, { timestampMs: null }], []);
  expect(marks.map(({ timestampMs, stage }) => [timestampMs, stage])).toEqual([
    [null, 0],
    [15, 0],
    [20, 0],
    [25, 2],
    [36, 2],
    [29, 3],
    [35, 3],
    [40, 3],
  ]);
});

test.for([1, 9, 10, 57, 10_000])(
  "%i marks all fit a stage, in order, the tagged one alone",
  (count) => {
    const marks = Array.from({ length: count }, (_, order) => ({
      order,
      refs: order === count >> 1 ? ["tag"] : [],
    }));
    const bins = binsOf(marks, 505);
    expect(bins.flat()).toEqual(marks);
    expect(bins).toContainEqual([marks[count >> 1]]);
    expect(56 + (bins.length - 1) * 38).toBeLessThanOrEqual(505);
  },
);
