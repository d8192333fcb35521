import { expect, test } from "vitest";
import { editMetadata, openApi } from "./support.ts";

const valuesOf = ({ rows }) => rows.map((row) => row.values);

async function tableOf(columns, partitioning, row, more = "") {
  const api = await openApi();
  const table = await api.create(
    `CREATE TABLE t (${columns}) PARTITIONED BY (${partitioning}); INSERT INTO t VALUES (${row}); ${more}`,
  );
  const post = async (route, body) => (await api.post(`${table.path}/${route}`, body)).body;
  return { table, post, compare: async (body) => (await post("hive", body)).hive };
}

test.each([
  ["last", "k int, a string, b string, shard int", "1, 'A', 'B', 5", [1, "A", 5]],
  ["first", "shard int, k int, a string, b string", "5, 1, 'A', 'B'", [5, 1, "A"]],
  ["in the middle", "k int, a string, shard int, b string", "1, 'A', 5, 'B'", [1, 5, "A"]],
])("a partition column that is %s comes from the path", async (_, columns, row, expected) => {
  const { compare, table } = await tableOf(columns, "shard", row);
  const sql = "ALTER TABLE t DROP COLUMN a";
  const hive = await compare({ sql });
  expect([valuesOf(hive.byPosition), hive.refusal]).toEqual([[expected], null]);
  const reasons = hive.files[0].byPosition.wires.flatMap(({ reason }) => reason ?? []);
  expect(Object.fromEntries(reasons.map(({ code, params }) => [code, params]))).toEqual({
    hive_other_position: { column: "b", position: 2, stored: "a" },
    hive_from_path: { column: "shard" },
  });
  expect(valuesOf(hive.byName)).toEqual(valuesOf((await table.preview(sql)).after));
});

const COLUMNS = "k int, a string, shard int";

test("moving a partition column changes nothing for Hive, and asks for no rewrite", async () => {
  const { compare, post } = await tableOf(COLUMNS, "shard", "1, 'A', 5");
  const sql = "ALTER TABLE t ALTER shard FIRST";
  const hive = await compare({ sql });
  expect([valuesOf(hive.byPosition), hive.refusal]).toEqual([[[5, 1, "A"]], null]);
  expect((await post("hive/rewrites", { sql })).byPosition.files).toBe(0);
});

test("the metastore counts positions without partition columns, and will not rename one", async () => {
  const { compare } = await tableOf("shard int, a string, k int", "shard", "5, 'A', 1");
  expect((await compare({ sql: "ALTER TABLE t DROP COLUMN a" })).refusal).toMatchObject({
    code: "hive_refuses",
    params: { position: 1, column: "k" },
  });
  const renamed = await compare({ sql: "ALTER TABLE t RENAME COLUMN shard TO part" });
  expect(renamed.refusal).toMatchObject({
    code: "hive_partition_renamed",
    params: { column: "shard" },
  });
  expect(valuesOf(renamed.byName)).toEqual([[5, "A", 1]]);
});

test("without CASCADE a new column is hidden, and a widened partition column still reads", async () => {
  const { compare } = await tableOf(
    COLUMNS,
    "shard",
    "1, 'A', NULL",
    `INSERT INTO t VALUES (2, 'B', 5); ALTER TABLE t ADD COLUMN n int;
    INSERT INTO t VALUES (3, 'C', 5, 9); ALTER TABLE t ALTER shard TYPE bigint`,
  );
  const hive = await compare({ changes: [], partitionSchemaId: 0 });
  expect(valuesOf(hive.byName)).toEqual([
    [1, "A", null, null],
    [2, "B", "5", null],
    [3, "C", "5", null],
  ]);
});

test.each([
  ["the source of a bucket", COLUMNS, "bucket(4, shard)", "1, 'A', 5"],
  [
    "a struct with a partition source",
    "k int, a string, s struct<p: int>",
    "s.p",
    "1, 'A', struct(5)",
  ],
])("%s stays a data column", async (_, columns, partitioning, row) => {
  const { compare } = await tableOf(columns, partitioning, row);
  const hive = await compare({ sql: "ALTER TABLE t DROP COLUMN a" });
  expect([hive.refusal.code, hive.byPosition.error.code]).toEqual([
    "hive_refuses",
    "hive_query_fails",
  ]);
});

test("each file is read by the spec that it was written under", async () => {
  const { compare, table } = await tableOf("a int, b int, shard int", "shard", "1, 2, 5");
  await editMetadata(table, (json) => {
    json["partition-specs"].push({ "spec-id": 1, fields: [] });
    json["default-spec-id"] = 1;
  });
  await table.commit("INSERT INTO t VALUES (3, 4, 6)");
  expect(valuesOf((await compare({ sql: "ALTER TABLE t DROP COLUMN a" })).byPosition)).toEqual([
    [1, 5],
    [3, 4],
  ]);
});
