import { expect, test } from "vitest";
import { lastCondition, soughtRange } from "./condition.ts";

test.each([
  ["SELECT * FROM t WHERE a = 1; select * from t where b = 'where' limit 3;", "b = 'where'"],
  [
    "SELECT * FROM t\nWHERE a > 1 -- why\n AND limit IS NULL; -- done",
    "a > 1 -- why\n AND limit IS NULL",
  ],
  ["SELECT * FROM t WHERE a = 1; SELECT `where` FROM t", undefined],
  ["INSERT INTO t VALUES (1)", undefined],
])("the condition of %j", (sql, condition) => {
  expect(lastCondition(sql)).toBe(condition);
});

test("only a plain comparison of the drawn column is marked on its bounds", () => {
  expect(soughtRange("AMOUNT>=5", "amount")).toEqual({ value: 5, from: 5, to: Infinity });
  expect(soughtRange("amount < -1.5", "amount")).toMatchObject({ from: -Infinity, to: -1.5 });
  expect(soughtRange("amount = 5", "amount")).toMatchObject({ from: 5, to: 5 });
  for (const other of ["id = 5", "amount <> 5", "amount = 5 OR amount = 9"])
    expect(soughtRange(other, "amount")).toBeUndefined();
});
