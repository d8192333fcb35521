import { describe, expect, test } from "vitest";
import { findingsOf, warehouses } from "../../test/review.ts";
import { entriesOf } from "./entries.ts";

const { review } = await warehouses();

const ADD = "ALTER TABLE payments ADD COLUMN fee_new decimal(12, 2)";
const DROP = "ALTER TABLE payments DROP COLUMN fee";
const RENAME = "ALTER TABLE payments RENAME COLUMN fee_new TO fee";
const FILL = "UPDATE payments SET fee_new = CAST(fee AS decimal(12, 2))";
const merge = (set) =>
  `MERGE INTO payments t USING fees s ON t.id = s.id WHEN MATCHED AND t.id > 0 THEN UPDATE SET ${set} WHEN NOT MATCHED THEN INSERT *`;

async function lossesIn(statements, options) {
  const result = await review(statements.join(";\n"), options);
  expect(result.summary.refused).toBe(0);
  return findingsOf(result).flatMap(({ code, losesData }) => (losesData ? code : []));
}

describe("an add, a drop and a rename", () => {
  const sql = [ADD, "COMMENT ON TABLE payments IS 'x'", DROP, RENAME].join(";\n");

  test("are one finding, with real rows only if they are asked for", async () => {
    const result = await review(sql, { showRows: true });
    expect(entriesOf(result).map(({ level, indexes }) => [level, indexes])).toEqual([
      ["safe", [1]],
      ["losesData", [0, 2, 3]],
    ]);
    const [finding] = result.statements[3].findings;
    expect(finding).toMatchObject({
      code: "values_lost",
      verdict: "breaking",
      params: { oldId: 2, fieldId: 7 },
    });
    expect(finding.rows.rows).toEqual([{ key: "9007199254740993", before: "1.20", after: null }]);
    expect(JSON.stringify(await review(sql))).not.toContain("1.20");
  });

  test.each(["spark", "trino", "flink"])(
    "have a way round in %s that lifts the finding",
    async (sqlDialect) => {
      const statements = [ADD, DROP, RENAME].map((each) =>
        sqlDialect === "flink" ? each.replace("COLUMN ", "") : each,
      );
      const { wayRound } = findingsOf(await review(statements.join(";"), { sqlDialect })).find(
        ({ losesData }) => losesData,
      );
      expect(
        await lossesIn(statements.toSpliced(wayRound.after + 1, 0, wayRound.sql), { sqlDialect }),
      ).toEqual([]);
    },
  );

  test("are accepted by a comment above any of them", async () => {
    const result = await review(`-- bergscope-ignore values_lost\n${sql}`);
    expect(
      findingsOf(result).filter(({ verdict, ignored }) => verdict !== "safe" && !ignored),
    ).toEqual([]);
  });
});

test("the way round comes after a statement that would overwrite its values", async () => {
  const statements = [ADD, "UPDATE payments SET fee_new = 0", DROP, RENAME];
  const { wayRound } = findingsOf(await review(statements.join(";"))).find(
    ({ losesData }) => losesData,
  );
  expect(wayRound.after).toBe(1);
  expect(await lossesIn(statements.toSpliced(2, 0, wayRound.sql))).toEqual([]);
});

test("a drop and an add of one name have a way round that takes their place", async () => {
  const result = await review(`${DROP}; ALTER TABLE payments ADD COLUMN FEE int`);
  const { wayRound, statements } = result.statements[1].findings[0];
  expect([statements, wayRound.after]).toEqual([[0, 1], null]);
  expect(await lossesIn([wayRound.sql])).toEqual([]);
});

test.each([
  ["an UPDATE", [ADD, FILL, DROP, RENAME]],
  ["one that is repeated too late, and so fails", [ADD, FILL, DROP, FILL, RENAME]],
  [
    "one with an alias and quotes",
    [
      ADD,
      "update prod.sales.PAYMENTS AS p set attempts = 1, p.`FEE_NEW` = p.`fee` where 1 = 1",
      DROP,
      RENAME,
    ],
  ],
  [
    "a MERGE from another table",
    [ADD, merge("t.attempts = 0, t.fee_new = s.amount"), DROP, RENAME],
  ],
  ["a MERGE of all columns", [ADD, merge("*"), DROP, RENAME]],
  [
    "an overwrite",
    [
      ADD,
      "INSERT OVERWRITE payments SELECT id, fee, attempts, s, CAST(fee AS decimal(12, 2)) FROM payments",
      DROP,
      RENAME,
    ],
  ],
  [
    "a detour",
    [
      ADD,
      "ALTER TABLE payments ADD COLUMN t string",
      "UPDATE payments SET t = fee",
      DROP,
      "UPDATE payments SET fee_new = t",
      RENAME,
      "ALTER TABLE payments DROP COLUMN t",
    ],
  ],
  [
    "an UPDATE after the names have moved",
    [
      ADD,
      "ALTER TABLE payments RENAME COLUMN fee TO old",
      RENAME,
      "UPDATE payments SET fee = old",
      "ALTER TABLE payments DROP COLUMN old",
    ],
  ],
  [
    "an UPDATE under the table's new name",
    [
      ADD,
      "ALTER TABLE payments RENAME TO p",
      FILL.replace("payments", "p"),
      "ALTER TABLE p RENAME TO payments",
      DROP,
      RENAME,
    ],
  ],
  [
    "nothing, in a table without rows",
    [ADD, DROP, RENAME].map((each) => each.replace("payments", "empty")),
  ],
])("no value is lost with %s", async (_, statements) => {
  expect(await lossesIn(statements)).toEqual([]);
});

test.each([
  ["comes after the drop", [ADD, DROP, FILL, RENAME]],
  [
    "comes after the rename",
    [ADD, DROP, RENAME, "UPDATE payments SET fee = CAST(fee AS decimal(12, 2))"],
  ],
  ["comes before the add", [FILL, ADD, DROP, RENAME]],
  ["is a MERGE after the drop", [ADD, DROP, merge("t.fee_new = s.fee"), RENAME]],
  ["sets a constant", [ADD, "UPDATE payments SET fee_new = 0 WHERE fee IS NOT NULL", DROP, RENAME]],
  [
    "names the column in a string",
    [ADD, "UPDATE payments SET fee_new = length('fee') /* fee */", DROP, RENAME],
  ],
  [
    "sets another column",
    [ADD, "UPDATE payments SET attempts = fee WHERE fee_new = fee", DROP, RENAME],
  ],
  ["merges another column of its own", [ADD, merge("t.fee_new = t.attempts"), DROP, RENAME]],
  ["is on another table", [ADD, "UPDATE empty SET fee_new = fee", DROP, RENAME]],
  ["is on a branch", [ADD, FILL.replace("payments", "sales.payments.branch_audit"), DROP, RENAME]],
  ["is commented out", [ADD, `-- ${FILL};\n${DROP}`, RENAME]],
  ["is overwritten", [ADD, FILL, "UPDATE payments SET fee_new = NULL", DROP, RENAME]],
  ["only adds a row", [ADD, "INSERT INTO payments VALUES (3, '1', 1, NULL, 1)", DROP, RENAME]],
  [
    "is missing for rows that the script inserts",
    ["INSERT INTO payments VALUES (1, 'a')", ADD, DROP, RENAME].map((each) =>
      each.replace("payments", "empty"),
    ),
  ],
])("values are lost if the backfill %s", async (_, statements) => {
  expect(await lossesIn(statements)).toEqual(["values_lost"]);
});

test.each([
  [[DROP], ["dropped"]],
  [["CREATE TABLE web.kept AS SELECT id, fee FROM payments", DROP], []],
  [["INSERT INTO empty SELECT p.* FROM sales.payments p", DROP], []],
  [["CREATE TABLE web.kept AS SELECT id, count(*) FROM payments WHERE fee > 0", DROP], ["dropped"]],
  [["CREATE TABLE web.kept AS SELECT * FROM payments", DROP, "DROP TABLE kept"], ["dropped"]],
  [["UPDATE payments SET attempts = s.a", "ALTER TABLE payments DROP COLUMN s.a"], []],
  [["UPDATE payments SET attempts = s.a", "ALTER TABLE payments DROP COLUMN s"], ["dropped"]],
  [[ADD, "ALTER TABLE payments DROP COLUMN fee_new"], []],
  [["DROP NAMESPACE web CASCADE"], ["namespace_dropped"]],
])("%j loses %j", async (statements, losses) => {
  expect(await lossesIn(statements)).toEqual(losses);
});

test("a copy under a condition says so", async () => {
  const { statements } = await review([ADD, `${FILL} WHERE id < 5`, DROP, RENAME].join(";\n"));
  expect(statements[2].findings[0].details.map(({ code, params }) => [code, params.where])).toEqual(
    [
      ["name_returns", 4],
      ["values_copied_partly", 2],
    ],
  );
});

test.each([
  ["DROP TABLE payments", "table_dropped"],
  ["DROP TABLE IF EXISTS payments PURGE", "table_purged"],
  ["REPLACE TABLE payments (a int) USING iceberg", "table_replaced"],
  ["CREATE OR REPLACE TABLE payments AS SELECT 1", "table_replaced"],
])("%s says how much would go", async (sql, code) => {
  const [finding] = findingsOf(await review(sql));
  expect(finding).toMatchObject({ code, verdict: "breaking", losesData: true });
  expect(finding.details[0].params).toMatchObject({ rows: "2", files: "1", snapshots: "1" });
});

test.each([
  [[ADD, FILL, DROP, RENAME, "UPDATE payments SET fee = abs(fee)"], "values_copied", "2"],
  [
    [ADD, `${FILL} WHERE id > 0`, DROP, RENAME, "UPDATE payments SET fee = abs(fee)"],
    "values_copied_partly",
    "2",
  ],
  [
    [ADD, FILL, DROP, RENAME, "UPDATE payments SET fee = abs(fee) WHERE id > 0"],
    "values_copied",
    "2",
  ],
])("a later update of the copy is not taken for the copy: %j", async (statements, code, line) => {
  const { statements: judged } = await review(statements.join(";\n"));
  const said = judged[2].findings.flatMap(({ details = [] }) => details);
  expect(said.filter((each) => each.code.startsWith("values_copied"))).toMatchObject([
    { code, message: expect.stringContaining(`Line ${line} `) },
  ]);
});
