import { describe, expect, test } from "vitest";
import { tableFrom } from "../../../test/support.ts";

const table =
  await tableFrom(`CREATE TABLE t (id int NOT NULL, d date, kind string, r struct<x: int>, l array<struct<x: int>>,
  m map<string, struct<x: int, y: int>>) PARTITIONED BY (kind) TBLPROPERTIES ('format-version' = '3');
  ALTER TABLE t ADD COLUMN gone int; ALTER TABLE t DROP COLUMN gone`);

/** The findings of a script, or the problem that kept it from being read. */
const problemsOf = (sql, sqlDialect) =>
  table.preview({ sql: sql.replace(/^…/, "ALTER TABLE t"), sqlDialect }).then(
    ({ findings }) => findings,
    ({ problem }) => [problem],
  );

describe("a script that fails", () => {
  test.each([
    ["… SET PROPERTIES format_version = 2", "spark", "trino"],
    ["… ADD COLUMN c row(a integer)", "spark", "trino"],
    ["… ADD COLUMN c varbinary", "spark", "trino"],
    ["… MODIFY id BIGINT", "spark", "flink"],
    ["… SET ('k' = 'v')", "trino", "flink"],
    ["… ADD PARTITION FIELD day(d)", "trino", "spark"],
    ["… ADD COLUMN c string", "trino", "spark"],
    ["… ADD COLUMN c int", "flink", "spark"],
    ["CALL system.fast_forward('t', 'a', 'b')", "trino", "spark"],
    ["… MODIFY id BIGINT; CREATE VIEW v AS SELECT 1", "spark", "flink"],
  ])("as %s in %s is offered %s", async (sql, dialect, suggestedDialect) => {
    const [{ params, message }] = await problemsOf(sql, dialect);
    expect(params.suggestedDialect).toBe(suggestedDialect);
    expect(message).toMatch(new RegExp(`It can be read as ${suggestedDialect} SQL\\.$`, "i"));
  });

  test.each([
    ["… FROBNICATE", "spark"],
    ["… ADD COLUMN c nonesuch", "trino"],
    ["CREATE VIEW v AS SELECT 1", "flink"],
    ["CALL system.migrate('a', 'b')", "trino"],
    // Flink would read this, only to refuse it.
    ["… MODIFY r.x BIGINT", "spark"],
  ])("as %s in %s is offered no other dialect", async (sql, dialect) => {
    const [{ code, params }] = await problemsOf(sql, dialect);
    expect(code).toMatch(/^(sql|type)_/);
    expect(params).not.toHaveProperty("suggestedDialect");
  });
});

test.each([
  ["… ADD COLUMN IF NOT EXISTS c int", "syntax"],
  ["… ALTER COLUMN id SET DATA TYPE bigint", "syntax"],
  ['… DROP COLUMN "d"', "syntax"],
  ["… ADD COLUMN c timestamptz", "syntax"],
  ["… ADD COLUMN 列 int", "unquoted_name"],
  ["… ALTER COLUMN id TYPE bigint COMMENT 'c'", "several_actions"],
  ["… ADD COLUMN c uuid", "declare_type"],
  ["… ADD COLUMN c int DEFAULT 1", "add_default"],
  ["… ADD COLUMN c array<int NOT NULL>", "required_elements"],
  ["… ALTER COLUMN d SET NOT NULL", "make_required"],
  ["… ALTER COLUMN id SET DEFAULT 1", "change_default"],
  ["CALL bergscope.restore_schema('t', 1)", "own_procedure"],
  ["CALL bergscope.undrop_column('t', 14)", "own_procedure"],
  ["… ADD COLUMN c int COMMENT 'c' FIRST", undefined],
])("%s runs, with a remark if Spark would not take it", async (sql, limit) => {
  const findings = await problemsOf(sql, "spark");
  expect(findings.map(({ verdict }) => verdict ?? "refused")).not.toContain("refused");
  const remarks = findings.filter(({ code }) => code === "spark_would_refuse");
  expect(remarks).toMatchObject(limit ? [{ verdict: "safe", params: { limit } }] : []);
});

test.each([
  ["trino", "ADD COLUMN c integer NOT NULL", "add_required"],
  ["trino", "ADD COLUMN m.value.z integer", "in_map"],
  ["trino", "ADD COLUMN l.z integer", "short_path"],
  ["trino", "RENAME COLUMN l.element.x TO z", "rename_in_list"],
  ["trino", "ALTER COLUMN d DROP NOT NULL", "already_optional"],
  ["trino", "SET PROPERTIES partitioning = ARRAY['days(d)']", "transform"],
  ["trino", "SET PROPERTIES parquet_bloom_filter_columns = ARRAY['d']", "bloom_column"],
  ["trino", "SET PROPERTIES parquet_bloom_filter_columns = ARRAY['r']", "bloom_column"],
  ["flink", "ADD r.z INT", "nested"],
  ["flink", "ADD value INT", "unquoted_name"],
  ["flink", "DROP D", "letter_case"],
  ["flink", "RENAME kind TO sort", "partition_key"],
  ["flink", "MODIFY r ROW<x BIGINT>", "nested_type"],
  ["flink", "ADD PRIMARY KEY (id)", "enforced_key"],
  ["flink", "RESET ('connector')", "set_property"],
])("%s refuses %s", async (dialect, clause, limit) => {
  expect(await problemsOf(`… ${clause}`, dialect)).toMatchObject([
    { verdict: "refused", code: "engine_cannot", params: { limit } },
  ]);
});

test("Trino does not mind NOT NULL on a column that it need not add", async () => {
  const findings = await problemsOf("… ADD COLUMN IF NOT EXISTS d date NOT NULL", "trino");
  expect(findings).toMatchObject([{ verdict: "safe", code: "no_change" }]);
});

test("Trino replaces a row's only field by one in another letter case", async () => {
  const sql = 'ALTER TABLE t ALTER COLUMN r SET DATA TYPE row("X" date)';
  const { schema } = await table.preview({ sql, sqlDialect: "trino" });
  expect(schema.fields[3].type.fields).toEqual([
    { id: 15, name: "X", required: false, type: "date" },
  ]);
});
