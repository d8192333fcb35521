import { expect, test } from "vitest";
import { nearestGap, treeRows } from "./tree-rows.ts";
import { typeChoices } from "./types.ts";

const field = (id, type = "int") => ({ id, name: `c${id}`, required: false, type });
const struct = (...fields) => ({ type: "struct", fields });
const schema = struct(field(1), field(2, struct(field(4), field(5))), field(3));
const ids = (rows) => rows.map(({ located, isDropped }) => located.field.id * (isDropped ? -1 : 1));

test("a dropped field stays where it was, and a search reaches into folded structs", () => {
  const pending = struct(field(3), field(2, struct(field(5), field(6))));
  expect(ids(treeRows(schema, pending, new Set()))).toEqual([-1, 3, 2, -4, 5, 6]);
  expect(ids(treeRows(schema, pending, new Set([2])))).toEqual([-1, 3, 2]);
  expect(ids(treeRows(schema, pending, new Set([2]), "C6"))).toEqual([2, 6]);
});

test("a drag lands only between siblings, and nowhere if it would change nothing", () => {
  const rows = treeRows(schema, schema, new Set());
  expect(nearestGap(rows, rows[0].located, 3.2)).toMatchObject({ line: 4, position: { after: 2 } });
  expect(nearestGap(rows, rows[3].located, 0)).toMatchObject({ line: 2, position: { before: 4 } });
  expect(nearestGap(rows, rows[0].located, 1.2)).toBeNull();
});

test("the type menu enables the committed type and its widenings only", () => {
  const legal = (type) => typeChoices(type).flatMap((each) => (each.obstacle ? [] : each.type));
  expect(legal("int")).toEqual(["int", "long"]);
  expect(legal("date")).toEqual(["date"]);
  expect(legal("decimal(27, 2)")).toEqual(
    [27, 28, 29, 38].map((digits) => `decimal(${digits}, 2)`),
  );
});
