import { expect, test } from "vitest";
import { cardRows, changedRows, SIZES, stackedWires, wiresBetween } from "./cards.ts";

const schema = (...fields) => ({
  type: "struct",
  fields: fields.map(([id, name, type]) => ({ id, name, type })),
});
const before = schema([1, "a", "int"], [2, "b", "string"]);
const after = schema([3, "b", "string"], [1, "c", "long"]);

test("rows are compared by id, and a dropped one comes last", () => {
  expect(changedRows(after, before)).toMatchObject([
    { id: 3, state: "added" },
    { id: 1, oldName: "a", oldType: "int" },
    { id: 2, state: "dropped" },
  ]);
});

test("a wire joins equal ids, never equal names, in each of the stacked files", () => {
  const { head, tableRow, fileRow, between } = SIZES;
  const second = head + 2 * fileRow + between;
  expect(wiresBetween(changedRows(after, before), [before, after].map(cardRows))).toMatchObject([
    { id: 1, file: 0, from: head + 1.5 * tableRow, to: head + 0.5 * fileRow },
    { id: 3, file: 1, from: head + 0.5 * tableRow, to: second + head + 0.5 * fileRow },
    { id: 1, file: 1, from: head + 1.5 * tableRow, to: second + head + 1.5 * fileRow },
  ]);
});

test("under the table, only lit ids are wired, and a fold moves the next file down", () => {
  const { head, tableRow, fileRow, between, fold } = SIZES;
  const files = [before, after].map((each) => ({ rows: cardRows(each), hasFold: true }));
  const first = head + 3 * tableRow + between + head;
  const second = first + 2 * fileRow + fold + between + head;
  expect(stackedWires(changedRows(after, before), files, new Set([1])).wires).toMatchObject([
    { id: 1, file: 0, from: head + 1.5 * tableRow, to: first + 0.5 * fileRow },
    { id: 1, file: 1, from: head + 1.5 * tableRow, to: second + 1.5 * fileRow },
  ]);
});
