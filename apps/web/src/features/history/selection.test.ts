import { expect, test } from "vitest";
import { madeIn, metadataOnlyCommits, pairOf, stageKey } from "./selection.ts";

const STAGES = [0, 1, 0, 2].map((schemaId, version) => ({ schemaId, version, latestMs: version }));

test("each stage has a key of its own, and an unknown key falls back", () => {
  const keys = STAGES.map((_, index) => stageKey(STAGES, index));
  expect(keys).toEqual(["0@0", "1", "0@2", "2"]);
  expect(keys.map((a) => pairOf(STAGES, { a }).a)).toEqual([0, 1, 2, 3]);
  expect(pairOf(STAGES, { a: "x", b: "99" })).toEqual({ a: 0, b: 3 });
});

test("a difference is made between A and B, and going back undoes its opposite", () => {
  const events = [
    [0, "added"],
    [1, "renamed"],
    [2, "renamed"],
    [3, "dropped"],
  ];
  const fields = [{ id: 1, events: events.map(([stage, kind]) => ({ stage, kind })) }];
  expect(madeIn(fields, { a: 0, b: 2 })({ fieldId: 1, kind: "renamed" })).toEqual([1, 2]);
  expect(madeIn(fields, { a: 1, b: 2 })({ fieldId: 1, kind: "renamed" })).toEqual([2]);
  expect(madeIn(fields, { a: 3, b: 0 })({ fieldId: 1, kind: "added" })).toEqual([3]);
});

test("no data files are said to be untouched unless the log shows it", () => {
  const versions = [["create"], ["schema"], ["schema"], ["overwrite", "schema"]];
  const history = { stages: STAGES, versions: versions.map((operations) => ({ operations })) };
  expect(metadataOnlyCommits(history, { a: 0, b: 2 })).toBe(2);
  expect(metadataOnlyCommits(history, { a: 0, b: 3 })).toBeUndefined();
});
