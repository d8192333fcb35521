import { expect, test } from "vitest";
import { compareFile, mostDifferent } from "./comparison.ts";
import { wiresOf } from "./file-wires.ts";
import { sinceWritten } from "./since.ts";

// The file has (gone, id, place<city, zip>). The table has (place<city, code>, id, unit DEFAULT 'kg').
const text = (id, name) => ({ id, name, type: "string" });
const place = { type: "struct", fields: [text(4, "city"), text(5, "code")] };
const schema = {
  type: "struct",
  fields: [
    { id: 3, name: "place", type: place },
    { id: 2, name: "id", type: "long" },
    text(6, "unit"),
  ],
};
const source = {
  path: "f",
  origins: {
    2: { kind: "widened", storedName: "id" },
    5: { kind: "stored", storedName: "zip" },
    6: { kind: "default" },
  },
};
const rows = { schema, columns: schema.fields, files: [source] };
const columns = ["gone", "id", "place", "place.city", "place.zip"].map((path, index) => ({
  id: index + 1,
  path: path.split("."),
  position: (index % 3) + 1,
}));
const COLUMN_OF = { 3: 2, 4: 3, 5: 4, 2: 1, 6: null };

function reading(codes, unit, amiss = {}, error = null) {
  const wires = [3, 4, 5, 2, 6].map((fieldId) => ({
    fieldId,
    column: amiss[fieldId] ? null : COLUMN_OF[fieldId],
    outcome: amiss[fieldId] ?? "correct",
    reason: fieldId in source.origins ? {} : null,
  }));
  const read = codes?.map((code, position) => ({
    file: 0,
    position,
    values: [{ 4: "Oslo", 5: code }, "9007199254740993", unit],
  }));
  return { wires, error, rows: read ?? null };
}

const CODES = ["0150", null, "NULL"];
const NULLS = [null, null, null];
const iceberg = reading(CODES, "kg");
const fileWith = (byName, byPosition = iceberg) => ({
  columns,
  partitionIds: [],
  iceberg,
  byName,
  byPosition,
});
const idsOf = ({ columns }) => columns.map(({ field }) => field.id);
const renamed = fileWith(reading(NULLS, null, { 5: "wrong", 6: "default" }));

test("cells are judged by leaf and by value, and the text NULL is not NULL", () => {
  const comparison = compareFile(rows, renamed);
  expect(idsOf(comparison)).toEqual([5, 6]);
  expect(comparison.byName.cells.map((row) => row.map(({ mark }) => mark))).toEqual([
    ["wrong", "default"],
    ["correct", "default"],
    ["wrong", "default"],
  ]);
  expect(comparison.byName).toMatchObject({ verdict: "wrong", counts: { all: 6, wrong: 2 } });
  expect(comparison.byPosition).toMatchObject({ verdict: "correct", counts: { all: 6, wrong: 0 } });
});

test.each([
  ["chance", reading(CODES, "kg", { 5: "wrong" })],
  ["default", reading(CODES, null, { 6: "default" })],
  ["fails", reading(null, null, { 2: "fails" }, { code: "hive_query_fails" })],
  ["unreadable", reading(null, null, {}, { code: "file_missing" })],
])("a reading's verdict can be %s", (verdict, byName) => {
  expect(compareFile(rows, fileWith(byName)).byName.verdict).toBe(verdict);
});

test("a wrong struct shows all its leaves, and a failing query's columns give way", () => {
  const failing = reading(null, null, { 2: "fails" }, { code: "hive_query_fails" });
  const struct = reading(NULLS, "kg", { 3: "wrong" });
  expect(idsOf(compareFile(rows, fileWith(struct, failing)))).toEqual([4, 5]);
  expect(idsOf(compareFile(rows, fileWith(iceberg, failing)))).toEqual([2]);
});

test("where Hive is right, the changed columns are shown and none is said to differ", () => {
  const comparison = compareFile(rows, fileWith(iceberg));
  expect([idsOf(comparison), comparison.differs]).toEqual([[5, 2, 6], false]);
});

test("the file shown first is the most misread one that has rows", () => {
  const empty = { ...renamed, byPosition: renamed.byName, iceberg: reading([], "kg") };
  expect(mostDifferent([fileWith(iceberg), empty, renamed, { ...renamed }])).toBe(renamed);
});

test("only Iceberg fills in a default, and only positions are numbered", () => {
  const targets = (mode) => wiresOf(schema, renamed, source, mode).targets;
  expect(targets("iceberg").at(-1)).toMatchObject({ filler: "default", isPinned: true });
  expect(targets("byName").at(-1)).toMatchObject({ filler: "absent", lacksDefault: true });
  expect(targets("byName")[2]).toMatchObject({ isWrong: true, position: undefined });
  expect(targets("byPosition").map(({ position }) => position)).toEqual([1, 1, 2, 2, 3]);
});

test("a partition column has no position on either side, and Hive fills it from the path", () => {
  const byPosition = reading(CODES, "kg");
  byPosition.wires[3].column = null;
  const columns = [
    { id: 2, path: ["id"], position: 1 },
    { id: 6, path: ["unit"], position: 2 },
  ];
  const file = { ...fileWith(iceberg, byPosition), columns, partitionIds: [2] };
  const { sources, targets } = wiresOf(schema, file, source, "byPosition");
  expect(sources.map(({ position }) => position)).toEqual([undefined, 1]);
  expect(targets.slice(3)).toMatchObject([
    { id: 2, position: undefined, filler: "partition" },
    { id: 6, position: 2 },
  ]);
});

test("what happened since a file was written is read from its own columns", () => {
  const { changes, isReordered } = sinceWritten(schema, renamed, source);
  expect(changes.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    "dropped gone",
    "added unit",
    "renamed place.code",
    "widened id",
  ]);
  expect(isReordered).toBe(true);
});
