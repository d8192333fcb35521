import { expect, test } from "vitest";
import { formattersFor } from "../../../../i18n/format.ts";
import { stageBefore, stepsOf } from "./step.ts";
import { valueAxis } from "./value-axis.ts";

const text = { language: "en", format: formattersFor("en") };

/** Commits of 100 rows, each given by its NULLs or by what is special about it. */
const commitsOf = (given) =>
  given.map((own, at) => ({
    ...{ timestampMs: at * 10, writer: "Flink", onMain: true, records: 100, values: 100 },
    ...(own === null || typeof own === "number" ? { nulls: own } : own),
  }));
const stepsIn = (given) =>
  stepsOf(commitsOf(given)).map(({ writer, since }) => [writer, since[0].timestampMs / 10]);

test.for([
  ["a rise", [5, 7, 6, 100, 100, 100], [["Flink", 3]]],
  ["a fall, with a gap in it", [90, 95, 92, 0, null, 2], [["Flink", 3]]],
  ["a drift", [0, 10, 20, 30, 40, 50, 60, 70], []],
  ["a small change", [5, 5, 5, 15, 15], []],
  ["one commit", [5, 5, 5, 5, 100], []],
  ["a spike that is over", [5, 5, 5, 100, 100, 5, 5], []],
  ["swings", [0, 100, 0, 0, 0, 100, 100], []],
  ["a change hidden by a gap", [5, 5, 5, null, 100, 100], []],
  ["a change that may be over", [5, 5, 5, 100, 100, null], []],
])("%s", ([, given, steps]) => {
  expect(stepsIn(given)).toEqual(steps);
});

test("other writers, compactions and branches neither hide a step nor make one", () => {
  const spark = { writer: "Spark", nulls: 1 };
  const aside = [
    { operation: "replace", nulls: 50 },
    { onMain: false, nulls: 0 },
  ];
  expect(stepsIn([5, spark, 5, 5, 100, spark, ...aside, 100, spark])).toEqual([["Flink", 4]]);
  expect(stepsIn([0, 0, 0, aside[0], aside[0]])).toEqual([]);
  const deletion = { operation: "overwrite", nulls: 100, removedRecords: 1000 };
  expect(stepsIn([0, 0, 0, deletion, deletion])).toEqual([]);
  const reload = { ...deletion, removedRecords: 100 };
  expect(stepsIn([0, 0, 0, reload, reload])).toEqual([["Flink", 3]]);
  const unnamed = { writer: null, nulls: 100 };
  expect(stepsIn([spark, spark, spark, unnamed, unnamed])).toEqual([[undefined, 3]]);
});

test("only a schema change just before a step is named, and no more exactly than is known", () => {
  const [step] = stepsOf(commitsOf([5, 5, 5, 5, 5, 5, 100, 100]));
  const before = (earliestMs, latestMs, version) =>
    stageBefore([{ latestMs: 0 }, { earliestMs, latestMs, version }], step);
  expect(before(57, 57, 3)).toEqual({ index: 1, delayMs: 3, isExact: true });
  expect(before(50, 60, null)).toEqual({ index: 1, delayMs: 10, isExact: false });
  expect([before(5, 5, 3), before(65, 65, 3)]).toEqual([undefined, undefined]);
});

test.for([
  ["int", [-5, 0, 20], false],
  ["decimal(9, 2)", ["-1.50", "9.00", "10.00"], false],
  ["timestamptz", ["01", "02", "09"].map((day) => `2025-03-${day}T00:00:00.000000+00:00`), false],
  ["long", ["9007199254740992", "9007199254740993", "9007199254740994"], true],
  ["double", ["-Infinity", 2, 10], true],
  ["string", ["a", "\uffff", "😀"], true],
])("bounds of %s rise with their values", ([type, cells, isRanked]) => {
  const commits = cells.toReversed().map((cell) => ({ lower: cell, upper: cell }));
  const axis = valueAxis(text, "bounds", type, commits);
  const [high, middle, low] = commits.map((commit) => axis.heightsOf(commit)[0]);
  expect([0 <= low, low < middle, middle < high, high <= 1]).not.toContain(false);
  expect(Boolean(axis.isRanked)).toBe(isRanked);
  expect(axis.heightsOf({ lower: cells[0], upper: null })).toEqual([low, low]);
  expect(axis.heightsOf({ lower: null, upper: null })).toBeUndefined();
});
