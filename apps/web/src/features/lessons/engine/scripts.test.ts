import { expect, test } from "vitest";
import { commitsBefore, isSameSql, withPlaceholders, withSnapshotIds } from "./scripts.ts";

test("a step starts from the last setup and the accepted commits since", () => {
  const steps = [
    { setup: "CREATE a;INSERT 1", sql: "ALTER 1;\n-- look\nSELECT *", facts: {} },
    { sql: "ALTER 2", facts: { verdict: "refused" } },
    { sql: "ALTER 3", facts: {} },
    { setup: "CREATE b", sql: "ALTER 4", facts: {} },
  ];
  expect(steps.map((_, index) => commitsBefore({ steps }, index))).toEqual([
    ["CREATE a", "INSERT 1"],
    ["CREATE a", "INSERT 1", "ALTER 1"],
    ["CREATE a", "INSERT 1", "ALTER 1"],
    ["CREATE b"],
  ]);
});

test("a script that was only reviewed is not among the commits of the next step", () => {
  const steps = [
    { setup: "CREATE TABLE t (a INT)", sql: "DROP TABLE t", kind: "review", facts: {} },
    { sql: "SELECT * FROM t", facts: {} },
  ];
  expect(commitsBefore({ steps }, 1)).toEqual(["CREATE TABLE t (a INT)"]);
});

test("edited SQL follows a snapshot to its id in a rebuilt table", () => {
  const at = (id) => [{ id, sequenceNumber: 2 }];
  const kept = withPlaceholders("AS OF 9007199254740993 LIMIT 2", at("9007199254740993"));
  expect(withSnapshotIds(kept, at("8007199254740995"))).toBe("AS OF 8007199254740995 LIMIT 2");
  expect(withSnapshotIds(kept, [])).toBe("AS OF {{snapshot 2}} LIMIT 2");
});

test.each([
  ["select *\n  from T where a='x y' -- mine", true],
  ["SELECT * FROM t WHERE a = 'X y';", false],
  ["SELECT * FROM t WHERE a = 'x  y';", false],
  ["SELECT * FROM t; WHERE a = 'x y';", false],
  ["SELECT * FROM t -- WHERE a = 'x y';", false],
  ["SELECT * FROMt WHERE a = 'x y';", false],
])("%s is the step's own SQL: %s", (sql, isSame) => {
  expect(isSameSql(sql, "SELECT * FROM t WHERE a = 'x y';")).toBe(isSame);
});
