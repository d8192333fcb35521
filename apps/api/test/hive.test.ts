import { hiveComparisonShape } from "@bergscope/core/shapes";
import { expect, test } from "vitest";
import { FIXTURES, openApi } from "./support.ts";

const SCRIPT = `CREATE TABLE t (id int, name string, city string) TBLPROPERTIES ('format-version' = '3');
  INSERT INTO t VALUES (1, 'north', 'Oslo')`;
const valuesOf = ({ rows }) => rows.map((row) => row.values);
const reasons = ({ wires }) =>
  wires.flatMap(({ outcome, reason }) => (reason ? `${outcome} ${reason.code}` : []));

async function previewed(sql, script = SCRIPT) {
  const api = await openApi();
  const table = await api.create(script);
  const post = async (route, body) => (await api.post(`${table.path}/${route}`, body)).body;
  return { post, ...(await post("preview", { sql, include: ["hive"] })) };
}

test("a rename is lost by name and survives by position", async () => {
  const sql = "ALTER TABLE t RENAME COLUMN name TO zone";
  const { hive, after, post } = await previewed(sql);
  expect(hive.byPosition).toEqual({ metastoreAccepts: true, rows: after.rows });
  expect(valuesOf(hive.byName)).toEqual([[1, null, "Oslo"]]);
  const [{ iceberg, byName, byPosition }] = hive.files;
  expect([iceberg, byName, byPosition].map(reasons)).toEqual([
    ["correct hive_same_id"],
    ["wrong hive_name_missing"],
    ["correct hive_same_position"],
  ]);
  const { all, ...rewrites } = await post("hive/rewrites", { sql });
  expect(rewrites).toMatchObject({
    byName: all,
    byPosition: { files: 0, bytes: 0 },
    sampled: false,
  });
  expect(all.files).toBe(1);
  expect(await post("preview", { sql })).not.toHaveProperty("hive");
});

test("dropped values return, defaults do not apply, and inserted rows are compared too", async () => {
  const { hive, after } =
    await previewed(`ALTER TABLE t DROP COLUMN name; ALTER TABLE t ADD COLUMNS (name string, n int DEFAULT 7);
    INSERT INTO t VALUES (2, 'Lima', 'south', 8)`);
  const inserted = [2, "Lima", "south", 8];
  expect([after, hive.byName, hive.byPosition].map(valuesOf)).toEqual([
    [[1, "Oslo", null, 7], inserted],
    [[1, "Oslo", "north", null], inserted],
    [[1, "north", "Oslo", null], inserted],
  ]);
  expect(reasons(hive.files[0].iceberg)).toEqual([
    "correct hive_new_id",
    "correct hive_iceberg_default",
  ]);
  expect(reasons(hive.files[0].byName)).toEqual([
    "wrong hive_dropped_returns",
    "default hive_no_default",
  ]);
});

test("a move that the metastore refuses still reads by name, and fails by position", async () => {
  const { hive, after } = await previewed("ALTER TABLE t ALTER id AFTER city");
  expect(hive.byName).toEqual({ metastoreAccepts: false, rows: after.rows });
  expect(hive.byPosition).toMatchObject({
    metastoreAccepts: false,
    error: { code: "hive_query_fails" },
  });
  expect(hive.refusal.params).toMatchObject({ position: 3, from: "string", to: "int" });
});

test("an old partition hides a new column, unless it was altered with CASCADE", async () => {
  const { post } = await previewed(
    "",
    `${SCRIPT}; ALTER TABLE t ADD COLUMN n int; INSERT INTO t VALUES (2, 'a', 'b', 5)`,
  );
  const lastColumn = async (body) =>
    valuesOf((await post("hive", { changes: [], ...body })).hive.byName).map((row) => row[3]);
  expect([await lastColumn({}), await lastColumn({ partitionSchemaId: 0 })]).toEqual([
    [null, 5],
    [null, null],
  ]);
});

test("any two schemas of any table compare, and a file reads right under its own", async () => {
  const api = await openApi([FIXTURES]);
  for (const { id } of (await api.get("/tables")).body.tables) {
    const { schemaIds } = await api.table(id).detail();
    for (const [from, to] of schemaIds.flatMap((a) => schemaIds.map((b) => [a, b]))) {
      const { rows, hive } = hiveComparisonShape.parse(
        (await api.post(`/tables/${id}/hive`, { between: { from, to } })).body,
      );
      for (const [index, { iceberg, byName, byPosition }] of hive.files.entries()) {
        const isOwn =
          rows.files[index].schemaId === to && !Object.keys(rows.files[index].origins).length;
        for (const reading of [byName, byPosition]) {
          const isCorrect = reading.wires.every(({ outcome }) => outcome === "correct");
          if (isOwn || isCorrect) expect(reading.rows).toEqual(iceberg.rows);
        }
      }
    }
  }
}, 60_000);
