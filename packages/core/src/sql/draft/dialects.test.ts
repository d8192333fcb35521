import { expect, test } from "vitest";
import { tableFrom } from "../../../test/support.ts";
import { rebased, withChanges, withoutSteps } from "./revise.ts";

const START = "CREATE TABLE db.t (a int NOT NULL, b string, s struct<x: int, y: int>)";
const alter = (...clauses) => clauses.map((clause) => `ALTER TABLE t ${clause};`).join("\n");

async function draft(sqlDialect, sql) {
  const table = await tableFrom(START);
  const target = async () => ({
    lastColumnId: (await table.open()).metadata.lastColumnId,
    judge: (changes) => table.preview({ changes, sqlDialect }),
  });
  const script = { sql, sqlDialect, ...(await table.preview({ sql, sqlDialect })) };
  return { table, target, script };
}

const WIDEN = { op: "widen", fieldId: 1, type: "long" };
const RENAME_NEW = { op: "rename", fieldId: 6, name: "order" };

test.each([
  ["trino", "", WIDEN, alter("ALTER COLUMN a SET DATA TYPE bigint")],
  ["flink", "", WIDEN, alter("MODIFY a BIGINT NOT NULL")],
  ["trino", alter("ADD COLUMN c varchar"), RENAME_NEW, alter('ADD COLUMN "order" varchar')],
  ["flink", alter("ADD c STRING"), RENAME_NEW, alter("ADD `order` STRING")],
  [
    "trino",
    // A backslash escapes nothing here, so the string ends where Spark's would go on.
    "COMMENT ON COLUMN t.b IS 'c:\\' -- kept",
    { op: "add-partition-field", fieldId: 2, transform: "identity" },
    `COMMENT ON COLUMN t.b IS 'c:\\'; -- kept\n${alter("SET PROPERTIES partitioning = ARRAY['b']")}`,
  ],
])("a click in %s turns %j into that dialect's SQL", async (dialect, sql, change, expected) => {
  const { target, script } = await draft(dialect, sql);
  expect(await withChanges(await target(), script, [change])).toEqual({
    sql: expected,
    leftOut: [],
  });
});

test.each([
  ["trino", { op: "move", fieldId: 2, position: "first" }, "move"],
  ["flink", { op: "drop", fieldId: 4 }, "nested"],
])(
  "a click that %s has no statement for is left out, and says why",
  async (dialect, change, limit) => {
    const { target, script } = await draft(dialect, "-- empty");
    expect(await withChanges(await target(), script, [change])).toMatchObject({
      sql: "-- empty",
      leftOut: [{ findings: [{ code: "engine_cannot", params: { limit } }] }],
    });
  },
);

test.each([
  [
    "flink",
    "MODIFY a BIGINT COMMENT 'c'",
    1,
    ["MODIFY a BIGINT NOT NULL", "MODIFY a BIGINT NOT NULL COMMENT 'c'"],
  ],
  ["flink", "ADD (c INT, d INT)", 0, ["ADD d INT"]],
  [
    "trino",
    "SET PROPERTIES partitioning = ARRAY['a', 'b']",
    0,
    ["SET PROPERTIES partitioning = ARRAY['b']"],
  ],
  [
    "trino",
    "ALTER COLUMN s SET DATA TYPE row(x bigint)",
    0,
    ["ALTER COLUMN s.x SET DATA TYPE bigint"],
  ],
])("in %s, one change can be taken out of %s", async (dialect, clause, index, rest) => {
  const { target, script } = await draft(dialect, alter(clause));
  const { sql } = await withoutSteps(await target(), script, (_, at) => at === index);
  expect(sql).toBe(alter(...rest));
});

test.each([
  ["trino", "ALTER COLUMN a SET DATA TYPE bigint", 'ALTER COLUMN "from" SET DATA TYPE bigint'],
  ["flink", "MODIFY a BIGINT NOT NULL", "MODIFY `from` BIGINT NOT NULL"],
])("a %s draft follows a column that someone else renamed", async (dialect, before, after) => {
  const { table, target, script } = await draft(dialect, alter(before));
  await table.commit(alter("RENAME COLUMN a TO `from`"));
  const { sql } = await rebased(await target(), script.sql, { ...script, lastColumnId: 5 });
  expect(sql).toBe(alter(after));
});
