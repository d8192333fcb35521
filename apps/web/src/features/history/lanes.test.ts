import { expect, test } from "vitest";
import { ancestorsOf, hasChanged, lanesOf, matcherFor } from "./lanes.ts";

const field = (id, parentId, path, ...oldNames) => ({
  id,
  parentId,
  path,
  events: [...oldNames, path.at(-1)].map((name, stage) => ({ name, stage })),
});
const FIELDS = [
  field(1, null, ["device"]),
  field(3, 1, ["device", "platform"], "OS"),
  field(4, 1, ["device", "build"]),
  field(2, null, ["line1"]),
];
const idsOf = (options) =>
  lanesOf(FIELDS, { isFolded: () => true, ...options }).map((lane) => lane.field.id);

test.for([
  ["os", [1, 3]],
  ["device.os", [1, 3]],
  ["#1", [1]],
  ["1", [1, 2]],
  ["nothing", []],
])("a search for %s finds old names and ids, inside folded structs too", ([query, ids]) => {
  expect(idsOf({ only: matcherFor(query) })).toEqual(ids);
});

test("folding hides children, and the filter keeps a changed field's parents", () => {
  expect(idsOf({})).toEqual([1, 2]);
  expect(idsOf({ only: hasChanged })).toEqual([1, 3]);
  expect(ancestorsOf(FIELDS, 3)).toEqual([1]);
  const open = lanesOf(FIELDS, { isFolded: () => false });
  expect(open.map(({ guides }) => guides)).toEqual([[], [true], [false], []]);
});
