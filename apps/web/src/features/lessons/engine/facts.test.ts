import { expect, test } from "vitest";
import { mismatches } from "./facts.ts";

const observed = {
  problem: null,
  rows: { id: ["1", "2"], city: ["Oslo", null] },
  ids: { id: 1, city: 2 },
  hive: { byName: "fails" },
};
const wrong = (stated, actual = observed) => mismatches(stated, actual).map(({ fact }) => fact);

test("only the stated facts count, and a missing field has a null id", () => {
  expect(wrong({ rows: { city: ["Oslo", null] }, ids: { gone: null } })).toEqual([]);
});

test("a column must match in every value, in order and in type", () => {
  for (const id of [["1"], ["2", "1"], [1, 2], ["1", "2", "3"]]) {
    expect(wrong({ rows: { id } })).toEqual(["rows.id"]);
  }
  expect(mismatches({ rows: { town: [null] } }, observed)).toEqual([
    { fact: "rows.town", stated: "[null]", actual: "null" },
  ]);
});

test("a failure bears out no step that does not state it", () => {
  expect(wrong({ hive: { byName: { id: ["1", "2"] } } })).toEqual(["hive.byName"]);
  const refused = { ...observed, problem: "type_narrowed" };
  expect(wrong({ ids: { id: 1 } }, refused)).toEqual(["problem"]);
  expect(wrong({ problem: "type_narrowed" }, refused)).toEqual([]);
});
