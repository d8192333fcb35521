import { expect, test } from "vitest";
import { commitDiff } from "./commit-diff.ts";

const snapshot = (number, parentId) => ({
  id: String(number),
  parentId,
  sequenceNumber: number,
  added: { dataFiles: 1 },
  removed: { dataFiles: 0 },
  totals: { dataFiles: number },
});

test("a commit is compared with where it started, and never with a guess", () => {
  const all = [
    snapshot(1, null),
    snapshot(2, "1"),
    snapshot(3, "2"),
    snapshot(5, "4"),
    snapshot(7, null),
  ];
  expect(commitDiff(all, "1")).toEqual({ from: "-", to: "1" });
  expect(commitDiff(all, "3")).toEqual({ from: "2", to: "3" });
  expect(commitDiff(all, "3", "1")).toEqual({ from: "1", to: "3" });
  expect([commitDiff(all, "3", "3"), commitDiff(all, "5"), commitDiff(all, "7")]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
