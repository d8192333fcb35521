import fc from "fast-check";
import { expect, test } from "vitest";
import { tableFrom } from "../../test/support.ts";
import { diffSchemas, fewestMoves } from "./diff.ts";

const fields = (ids) => ids.map((id) => ({ id, name: `c${id}`, required: false, type: "int" }));

test("one column sent to the end is one move, not a move of all the others", () => {
  expect(fewestMoves(fields([1, 2, 3, 4]), fields([2, 3, 4, 1]))).toEqual([1]);
  expect(fewestMoves(fields([1, 2, 3]), fields([4, 1, 3]))).toEqual([]);
});

test("no smaller set of moves exists", () => {
  const ids = [1, 2, 3, 4, 5, 6, 7];
  const isOrdered = (list) => list.every((id, index) => !index || list[index - 1] < id);
  const isFewest = (order) => {
    const moved = fewestMoves(fields(ids), fields(order));
    expect(isOrdered(order.filter((id) => !moved.includes(id)))).toBe(true);
    for (let mask = 0; mask < 128; mask++) {
      const kept = order.filter((_, index) => mask & (1 << index));
      if (isOrdered(kept)) expect(kept.length).toBeLessThanOrEqual(7 - moved.length);
    }
  };
  fc.assert(fc.property(fc.shuffledSubarray(ids, { minLength: 7 }), isFewest), { seed: 2 });
});

test("finds every kind of difference in structs, lists and maps", async () => {
  const table = await tableFrom(`CREATE TABLE t (
    a int NOT NULL, gone struct<x: int, y: int>, l array<struct<p: float, q: int>>, m map<string, int>
  ) TBLPROPERTIES ('format-version' = '3')`);
  const { schemas } = await table.commit(`
    ALTER TABLE t ALTER a DROP NOT NULL COMMENT 'key' SET DEFAULT 1;
    ALTER TABLE t DROP COLUMN gone;
    ALTER TABLE t RENAME COLUMN l.p TO r;
    ALTER TABLE t ALTER l.r TYPE double, m.value TYPE bigint, m FIRST;
    ALTER TABLE t ADD COLUMN l.s struct<z: int>`);
  const summary = (from, to) =>
    diffSchemas(from, to).map(({ kind, fieldId, path }) => `${kind} ${fieldId} ${path.join(".")}`);
  expect(summary(schemas[0], schemas[1])).toEqual([
    "moved 4 m",
    "widened 11 m.value",
    "made-optional 1 a",
    "doc 1 a",
    "default 1 a",
    "renamed 8 l.element.r",
    "widened 8 l.element.r",
    "added 12 l.element.s",
    "dropped 2 gone",
  ]);
  expect(summary(schemas[1], schemas[0])).toEqual(
    expect.arrayContaining(["narrowed 11 m.value", "made-required 1 a", "added 2 gone"]),
  );
});

const schemaOf = (ids) => ({ type: "struct", "schema-id": 0, fields: fields(ids) });
const movesOf = (from, to) =>
  diffSchemas(schemaOf(from), schemaOf(to)).filter(({ kind }) => kind === "moved");

test("of two fields that change sides, the one whose position changed has moved", () => {
  expect(movesOf([1, 2, 3, 4], [5, 1, 3, 2])).toMatchObject([{ fieldId: 2, from: "2", to: "4" }]);
  expect(movesOf([1, 2, 3], [3, 2, 1]).map(({ fieldId }) => fieldId)).toEqual([3, 1]);
});

test("a field that moved and has its old position names a sibling that it passed", () => {
  expect(movesOf([1, 2, 3], [4, 5, 3, 1, 2])).toMatchObject([
    { fieldId: 3, from: "3", to: "3", passed: { name: "c1", side: "before" } },
  ]);
  const orders = fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7, 8], { minLength: 5 });
  const isTrue = (from, to) => {
    for (const { fieldId, passed, ...move } of movesOf(from, to)) {
      expect(passed !== undefined).toBe(move.from === move.to);
      if (!passed) continue;
      const isBefore = (ids) => ids.indexOf(fieldId) < ids.indexOf(Number(passed.name.slice(1)));
      const isNowBefore = passed.side === "before";
      expect([isBefore(from), isBefore(to)]).toEqual([!isNowBefore, isNowBefore]);
    }
  };
  fc.assert(fc.property(orders, orders, isTrue), { seed: 2, numRuns: 500 });
});
