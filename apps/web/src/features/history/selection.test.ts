import { expect, test } from "vitest";
import { metadataOnlyCommits, pairOf, stageKey } from "./selection.ts";

const STAGES = [0, 1, 0, 2].map((schemaId, version) => ({ schemaId, version, latestMs: version }));

test("each stage has a key of its own, and an unknown key falls back", () => {
  const keys = STAGES.map((_, index) => stageKey(STAGES, index));
  expect(keys).toEqual(["0@0", "1", "0@2", "2"]);
  expect(keys.map((a) => pairOf(STAGES, { a }).a)).toEqual([0, 1, 2, 3]);
  expect(pairOf(STAGES, { a: "x", b: "99" })).toEqual({ a: 0, b: 3 });
});

test("no data files are said to be untouched unless the log shows it", () => {
  const versions = [["create"], ["schema"], ["schema"], ["overwrite", "schema"]];
  const history = { stages: STAGES, versions: versions.map((operations) => ({ operations })) };
  expect(metadataOnlyCommits(history, { a: 0, b: 2 })).toBe(2);
  expect(metadataOnlyCommits(history, { a: 0, b: 3 })).toBeUndefined();
});
