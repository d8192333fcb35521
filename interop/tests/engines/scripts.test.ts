import { describe, expect, test } from "vitest";
import { openApi } from "../../../apps/api/test/support.ts";
import { engineOn, stateOf } from "../../support/engines.ts";
import { CREATES, randomStatements } from "../../support/random-sql.ts";

const [SCRIPTS, STATEMENTS] = [Number(process.env.SCRIPTS ?? 30), 15];

/** Bergscope does what such a statement says, with a remark that the engine fails on it. */
const FAILS_THERE = ["trino_nested_add_fault", "spark_would_refuse"];

/** Refusals that docs/compatibility.md names as differences from Iceberg Java, which Spark calls. */
const STRICTER = ["struct_emptied", "not_a_struct_field", "old_spec_in_use"];

/** Each side draws its own snapshot ids, so refs are compared by the rows that they see. */
const withRefs = (metadata) => ({
  ...stateOf(metadata),
  refs: Object.fromEntries(
    Array.from(metadata.refs, ([name, { snapshotId, ...ref }]) => {
      const { summary } = metadata.snapshots.find(({ id }) => id === snapshotId);
      return [name, { ...ref, rows: summary["total-records"] }];
    }),
  ),
});
const withIds = (sql, { snapshots }) => sql.replace(/#(\d)/, (_, index) => snapshots[index].id);

describe.each(["spark", "trino", "flink"])("%s and Bergscope run the same scripts", (dialect) => {
  const seen = { accepted: 0, refused: 0 };
  const seeds = Array.from({ length: SCRIPTS }, (_, index) => index + 1);
  // Only Spark has statements for branches and tags, which need snapshots.
  const inserts =
    dialect === "spark" ? [1, 2].map((id) => `INSERT INTO t (id) VALUES (${id})`) : [];
  const state = dialect === "spark" ? withRefs : stateOf;

  test.each(seeds)("seed %i", async (seed) => {
    const start = [CREATES[dialect][seed % 2].replace("TABLE t", "TABLE db.t"), ...inserts];
    const [api, engine, next] = [
      await openApi(),
      await engineOn(dialect),
      randomStatements(dialect, seed),
    ];
    const table = await api.create(start.join(";"), dialect);
    const ours = async () => (await api.workspace.open(table.id)).metadata;
    for (const sql of start) await engine.run(sql);
    expect(state(await ours())).toEqual(state(engine.metadata()));

    const log = [];
    for (let count = 0; count < STATEMENTS; count++) {
      const sql = next(await ours());
      const own = withIds(sql, await ours());
      const { findings = [] } = await table.preview(own);
      if (dialect === "spark" && findings.some(({ code }) => STRICTER.includes(code))) continue;
      // Chance decides what Trino does there; faults.test.ts shows that.
      if (findings.some(({ code }) => code === "trino_time_field_fault")) continue;
      const { error } = await engine.attempt(withIds(sql, engine.metadata()));
      if (findings.some(({ code }) => FAILS_THERE.includes(code))) {
        expect(error, sql).toBeDefined();
        continue;
      }
      const reply = await table.commit(own);
      log.push(sql);
      const story = `${log.join(";\n")}\n${dialect}: ${error?.replace(sql, "").slice(0, 400)}\nBergscope: ${reply.body.error?.message}`;
      expect(reply.status === 201, story).toBe(error === undefined);
      expect(state(await ours()), story).toEqual(state(engine.metadata()));
      seen[error === undefined ? "accepted" : "refused"]++;
    }
  });

  test("many statements were accepted, and many refused", () => {
    expect(Math.min(seen.accepted, seen.refused)).toBeGreaterThan((SCRIPTS * STATEMENTS) / 4);
  });
});

test.each(
  `integer | smallint | bigint | real | double | varchar | varchar(5) | char(3) | varbinary | uuid | boolean | date
  | decimal(9, 2) | timestamp(6) | array(integer)`.split(/\s+\| /),
)("Trino and Bergscope agree on a bloom filter of %s", async (type) => {
  const [api, engine] = [await openApi(), await engineOn("trino")];
  const filter = "parquet_bloom_filter_columns = ARRAY['c']";
  const create = `CREATE TABLE u (c ${type}) WITH (${filter})`;
  const created = await api.post("/tables", { sql: create, sqlDialect: "trino" });
  const { error } = await engine.attempt(create);
  await engine.run("DROP TABLE IF EXISTS u");
  expect(created.status === 201, error).toBe(error === undefined);

  const plain = `CREATE TABLE t (c ${type})`;
  const table = await api.create(plain, "trino");
  await engine.run(plain);
  for (const clause of [`SET PROPERTIES ${filter}`, "ADD COLUMN IF NOT EXISTS c date NOT NULL"]) {
    const sql = `ALTER TABLE t ${clause}`;
    const { error: refusal } = await engine.attempt(sql);
    expect((await table.commit(sql)).status === 201, refusal).toBe(refusal === undefined);
  }
});
