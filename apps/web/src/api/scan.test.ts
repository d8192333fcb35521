import { expect, test } from "vitest";
import { sumCounts } from "./scan.ts";

test("a file that goes on in the next page is listed once", () => {
  const file = (path, count, rows) => ({ path, format: "orc", count, rowGroups: [{ rows }] });
  const page = (files, next) => ({
    ...{ count: 3, examined: 10, filesDone: 1, ms: 5, rowGroups: { total: 2, matched: 1 } },
    ...{ stripes: 2, files, next, unreadable: [{ message: "gone" }] },
  });
  expect(
    sumCounts([page([file("a", 1, 7), file("b", 2, 8)], "more"), page([file("b", 3, 9)], null)]),
  ).toEqual({
    ...{ count: 6, examined: 20, filesDone: 2, ms: 10, rowGroups: { total: 4, matched: 2 } },
    files: [
      file("a", 1, 7),
      { path: "b", format: "orc", count: 5, rowGroups: [{ rows: 8 }, { rows: 9 }] },
    ],
    unreadable: [{ message: "gone" }],
    stripes: 4,
    next: null,
  });
});
