import { fieldsById } from "@bergscope/core/pure";
import { expect, test } from "vitest";
import { mergePages } from "../api/rows.ts";
import { cellAt, valueParts, valueText } from "./cells.ts";
import { alignedIds, columnsShowing } from "./columns.ts";

const field = (id, name, type = "string") => ({ id, name, type, required: false });
const struct = (...fields) => ({ type: "struct", fields });
const items = {
  type: "list",
  "element-id": 5,
  element: struct(field(7, "sku"), field(6, "n", "int")),
};
const schema = struct(
  field(1, "device", struct(field(2, "os"), field(3, "build"))),
  field(4, "items", items),
);

function read(device, origins) {
  const row = { values: [device, null], file: 0, position: 0 };
  const rows = { schema, columns: schema.fields, rows: [row], files: [{ origins }] };
  return cellAt(rows, row, fieldsById(schema).get(3));
}

test("a NULL struct is told from a struct of NULLs, and takes no default", () => {
  expect(read({ 2: null, 3: null }, {})).toMatchObject({ value: null, nullParent: null });
  expect(read(null, { 3: { kind: "default" } })).toMatchObject({
    kind: "stored",
    nullParent: { path: ["device"] },
  });
});

test("a leaf shares the origin only of an ancestor that the file lacks", () => {
  expect(read(null, { 1: { kind: "absent" } }).kind).toBe("absent");
  expect(read({ 3: "x" }, { 1: { kind: "mapped" } })).toMatchObject({ value: "x", kind: "stored" });
});

test("structs in a list show today's names and order, and mark what the file lacks", () => {
  const value = [{ 6: null, 7: "a" }, null];
  expect(valueText(value, items)).toBe('[{sku: "a", n: NULL}, NULL]');
  expect(valueText(value, items, 4)).toBe("[{sk…");
  const parts = valueParts(value, items, { origins: { 6: { kind: "absent" } } });
  expect(parts.filter(({ kind }) => kind === "null").map(({ origin }) => origin)).toEqual([
    "absent",
    undefined,
  ]);
});

test("a dropped column keeps its place among the new order", () => {
  const flat = (...ids) => struct(...ids.map((id) => field(id, `c${id}`)));
  expect(alignedIds([flat(1, 2, 3, 4), flat(4, 2, 5)])).toEqual([1, 4, 2, 3, 5]);
});

test("a change lights the columns that show it", () => {
  const lit = (id) => [...columnsShowing(schema, new Set([id]))];
  expect([lit(1), lit(3), lit(6)]).toEqual([[2, 3], [3], [4]]);
});

test("merged pages keep each row with its own file", () => {
  const page = (...paths) => ({
    files: paths.map((path) => ({ path })),
    rows: paths.map((_, file) => ({ file })),
    unreadable: [],
    notices: [],
  });
  const { rows, files } = mergePages([page("a", "b"), page("b", "c")]);
  expect(rows.map(({ file }) => files[file].path)).toEqual(["a", "b", "b", "c"]);
  expect(files).toHaveLength(3);
});
