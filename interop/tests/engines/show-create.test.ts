import { expect, test } from "vitest";
import { openApi } from "../../../apps/api/test/support.ts";
import { engineOn, stateOf } from "../../support/engines.ts";
import { CREATES } from "../../support/random-sql.ts";

const SPARK = `CREATE TABLE t (id bigint NOT NULL COMMENT 'it\\'s', k int NOT NULL, \`a b\` decimal(9, 2), kind string, ts timestamp,
  local timestamp_ntz, bin binary, r struct<x: int NOT NULL COMMENT 'in', \`y z\`: date>, l array<struct<f: float>>, m map<string, double>)
  USING iceberg`;

/** What each engine's own output keeps of a table. */
const AS_SHOWN = {
  spark: (state) => state,
  // It prints a row's field "Y" without the quotes that would keep its capital.
  trino: (state) => JSON.parse(JSON.stringify(state).replace('"name":"Y"', '"name":"y"')),
  // It shows neither the format version nor the columns' comments.
  flink: (state) => ({
    ...state,
    formatVersion: 2,
    fields: state.fields.map(({ doc, ...field }) => field),
  }),
};

test.each([
  ["spark", SPARK],
  [
    "spark",
    `${SPARK} PARTITIONED BY (kind, days(ts), bucket(4, id), truncate(2, r.x)) COMMENT 'a \\'table\\''
      TBLPROPERTIES ('format-version' = '1', 'k' = 'v')`,
    "ALTER TABLE t WRITE ORDERED BY `a b` DESC, bucket(8, k), truncate(3, kind) NULLS LAST, hours(ts), r.x",
    "ALTER TABLE t SET IDENTIFIER FIELDS id, k",
    "INSERT INTO t (id, k) VALUES (1, 1)",
  ],
  ...CREATES.trino.map((create) => ["trino", create]),
  [
    "trino",
    `CREATE TABLE t ("a b" uuid, "order" time(6), z timestamp(6) with time zone, bin varbinary, r row("x y" date, n bigint))
      WITH (partitioning = ARRAY['"a b"', 'hour(z)', 'truncate("r.n", 5)'], sorted_by = ARRAY['"order" NULLS LAST'],
      parquet_bloom_filter_columns = ARRAY['bin'], object_store_layout_enabled = true, max_commit_retry = 7)`,
  ],
  [
    "trino",
    "CREATE TABLE t (a int) WITH (format = 'ORC', orc_bloom_filter_columns = ARRAY['a'], orc_bloom_filter_fpp = 0.01)",
  ],
  ...CREATES.flink.map((create) => ["flink", create]),
  [
    "flink",
    `CREATE TABLE t (\`value\` BYTES, f BINARY(4), tm TIME, ts TIMESTAMP(3), z TIMESTAMP_LTZ, b BOOLEAN, n MULTISET<STRING>,
      r ROW<\`x y\` DATE NOT NULL, l ARRAY<ROW<d DOUBLE>>> NOT NULL)`,
  ],
])("what %s shows of table %# reads as the same table", async (dialect, ...statements) => {
  const [api, engine] = [await openApi(), await engineOn(dialect)];
  for (const sql of statements) await engine.run(sql);
  const [[shown]] = await engine.run("SHOW CREATE TABLE t");
  const { metadata } = await api.workspace.open((await api.create(shown, dialect)).id);
  expect(stateOf(metadata), shown).toEqual(AS_SHOWN[dialect](stateOf(engine.metadata())));
});
