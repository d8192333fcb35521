import { expect, test } from "vitest";
import { SETTINGS_SCRIPTS, SETTINGS_START, settingsReached } from "../../test/settings-scripts.ts";
import { codeOf, onlyTableIn, tableFrom } from "../../test/support.ts";
import { baseOf } from "../metadata/base.ts";
import { commitChanges } from "../plan/commit.ts";
import { exportChanges } from "../plan/export.ts";

const start = (version = 2) =>
  tableFrom(`CREATE TABLE t ${SETTINGS_START.columns} TBLPROPERTIES ('format-version' = '${version}');
    ${SETTINGS_START.insert}`);
const alter = (...clauses) => clauses.map((clause) => `ALTER TABLE t ${clause};`).join("\n");
const codesOf = async (table, sql) => (await table.preview(sql)).findings.map(({ code }) => code);
const shared = await start();

test.each(Object.entries(SETTINGS_SCRIPTS))(
  "%s: the script, its changes and its export all commit the same",
  async (_, sql) => {
    const table = await start(1);
    const { steps } = await table.preview(sql);
    const { text } = await exportChanges(await table.open(), { sql }, "spark");
    const before = settingsReached((await table.open()).metadata);
    await table.commit(sql);
    const { metadata, pointer } = await (await onlyTableIn(table.storage)).open();
    expect(pointer.file).toMatch(/v3.metadata.json$/);
    expect(settingsReached(metadata)).not.toEqual(before);
    for (const edit of [text, steps.map(({ change }) => change)])
      expect(settingsReached(await (await start(1)).commit(edit))).toEqual(
        settingsReached(metadata),
      );
  },
);

test("a preview gives rows their partitions today and under the new spec, where an insert then lands", async () => {
  const table = await start();
  const sql = `${alter("REPLACE PARTITION FIELD kind WITH hours(ts)", "ADD PARTITION FIELD bucket(16, id)", "ADD PARTITION FIELD months(ts)")}
    INSERT INTO t VALUES (34, 'b', TIMESTAMP '1969-12-31 23:30:00', NULL)`;
  expect((await table.preview(sql)).partitions).toEqual({
    // The spec's own example: 34 hashes to 2017239379.
    rows: [
      ["2031-03-04-05", "4", "2031-03"],
      ["1969-12-31-23", `${2017239379 % 16}`, "1969-12"],
    ],
    files: [
      { specId: 0, partition: "kind=a" },
      { specId: 1, partition: "ts_hour=1969-12-31-23/id_bucket_16=3/ts_month=1969-12" },
    ],
    specs: [
      { specId: 0, fields: ["kind"], files: 1 },
      { specId: 1, fields: ["hour(ts)", "bucket(16, id)", "month(ts)"], files: 1 },
    ],
  });
});

test("a partition field that is dropped and added again in one commit moves, and keeps its id", async () => {
  const table = await start();
  await table.commit(alter("ADD PARTITION FIELD id"));
  const { specs } = await table.commit(
    alter("DROP PARTITION FIELD kind", "ADD PARTITION FIELD kind AS kind"),
  );
  expect(specs.at(-1).fields).toEqual(specs.at(-2).fields.toReversed());
});

test("rows that go into a branch reach main only when it is published", async () => {
  const table = await start();
  const write = `${alter("CREATE BRANCH b")} INSERT INTO t.branch_b (id) VALUES (2);`;
  const publish = "CALL system.fast_forward('t', 'main', 'b');";
  const idsAfter = async (sql) =>
    (await table.preview(sql)).after.rows.map(({ values }) => values[0]);
  expect([await idsAfter(write), await idsAfter(write + publish)]).toEqual([["1"], ["1", "2"]]);
  const { currentSnapshotId: first } = await table.commit(write);
  expect([(await table.values()).length, (await table.values({ ref: "b" })).length]).toEqual([
    1, 2,
  ]);
  expect(await idsAfter(publish)).toEqual(["1", "2"]);

  const { snapshots } = await table.commit(publish);
  const time = new Date(snapshots[1].timestampMs).toISOString();
  expect(await idsAfter(`CALL system.rollback_to_timestamp('t', TIMESTAMP '${time}')`)).toEqual([
    "1",
  ]);
  await table.commit(`CALL system.set_current_snapshot('t', ${first})`);
  expect(await idsAfter("CALL system.set_current_snapshot(table => 't', ref => 'b')")).toEqual([
    "1",
    "2",
  ]);
});

test("a branch is not put on files that today's schema cannot read", async () => {
  const table = await tableFrom(
    "CREATE TABLE t (a int); INSERT INTO t VALUES (1); INSERT INTO t VALUES (NULL)",
  );
  const [good, bad] = (await table.open()).metadata.snapshots;
  await table.commit(
    `CALL system.rollback_to_snapshot('t', ${good.id}); ${alter("ALTER COLUMN a SET NOT NULL")}`,
  );
  expect(await codesOf(table, alter(`CREATE BRANCH b AS OF VERSION ${bad.id}`))).toEqual([
    "holds_nulls",
  ]);
  expect(await codesOf(table, alter(`CREATE TAG b AS OF VERSION ${bad.id}`))).toEqual([
    "ref_created",
  ]);
});

test.each([
  ["SET TBLPROPERTIES ('write.format.defualt' = 'orc')", ["property_set", "property_near_miss"]],
  ["SET TBLPROPERTIES ('my.team' = 'data', '__proto__' = 'x')", ["property_set", "property_set"]],
  ["SET TBLPROPERTIES ('write.delete.mode' = 'fast')", ["property_set", "property_value_unknown"]],
  ["SET TBLPROPERTIES ('commit.retry.num-retries' = '-1')", ["property_value_refused"]],
  ["SET TBLPROPERTIES ('write.metadata.metrics.column.ghost' = 'full')", ["column_not_found"]],
  ["SET TBLPROPERTIES ('write.data.path' = '/elsewhere')", ["location_not_allowed"]],
  ["SET TBLPROPERTIES ('schema.name-mapping.default' = '{')", ["name_mapping_invalid"]],
  ["SET TBLPROPERTIES ('format-version' = '1')", ["format_downgrade"]],
  ["DROP BRANCH main", ["main_is_branch"]],
  ["CREATE TAG a RETAIN 99999999999999 DAYS", ["retention_invalid"]],
  ["CREATE TAG a WITH SNAPSHOT RETENTION 2 SNAPSHOTS", ["retention_of_tag"]],
])("%s is %j", async (clause, codes) => {
  expect(await codesOf(shared, alter(clause))).toEqual(codes);
});

test("what would spoil the table in Spark gets a new id here, and is kept out of the export", async () => {
  const table = await start(1);
  await table.commit(
    alter("DROP PARTITION FIELD kind", "SET TBLPROPERTIES ('format-version' = '2')"),
  );
  const sql = alter("ADD PARTITION FIELD kind");
  expect(await codesOf(table, sql)).toEqual(["partition_added", "partition_id_fault"]);
  const { statements } = await exportChanges(await table.open(), { sql }, "spark");
  expect(statements).toMatchObject([{ expressible: false }]);
  expect((await table.commit(sql)).specs.at(-1).fields).toMatchObject([
    { fieldId: 1000, name: "kind_1000", transform: "void" },
    { fieldId: 1001, name: "kind", transform: "identity" },
  ]);
});

test.each([
  [alter("ADD PARTITION FIELD id"), alter("ADD PARTITION FIELD days(ts)"), "layout_moved"],
  [alter("WRITE ORDERED BY id"), alter("WRITE ORDERED BY ts"), "layout_moved"],
  [alter("ADD PARTITION FIELD id"), SETTINGS_START.insert, "no failure"],
  [alter("ADD COLUMN c int"), alter("ADD PARTITION FIELD id"), "no failure"],
  [alter("CREATE TAG a"), alter("CREATE TAG a"), "ref_exists"],
  [alter("DROP BRANCH b"), SETTINGS_START.insert, "no failure"],
  [alter("ALTER COLUMN kind SET NOT NULL"), "INSERT INTO t (id) VALUES (2)", "data_moved"],
  [alter("DROP BRANCH b"), "INSERT INTO t.branch_b (id) VALUES (2)", "refs_moved"],
  [
    "CALL system.fast_forward('t', 'main', 'b')",
    "INSERT INTO t.branch_b (id) VALUES (2)",
    "refs_moved",
  ],
])("%s, when another writer was first with %s, ends in %s", async (sql, other, code) => {
  const table = await start();
  await table.commit(alter("CREATE BRANCH b"));
  const seen = await table.open();
  await table.commit(other);
  const commit = async () => commitChanges(await table.open(), baseOf(seen.metadata), { sql });
  expect(await codeOf(commit)).toBe(code);
});

test("Trino is not given a sort order without the distribution that comes with it", async () => {
  const scripts = ["WRITE ORDERED BY id", "WRITE LOCALLY ORDERED BY id"].map(async (clause) =>
    exportChanges(await shared.open(), { sql: alter(clause) }, "trino"),
  );
  const [ranged, local] = await Promise.all(scripts);
  expect(ranged.text).toContain(
    "extra_properties = MAP(ARRAY['write.distribution-mode'], ARRAY['range'])",
  );
  expect(ranged.warnings).toMatchObject([{ code: "trino_extra_property" }]);
  expect([local.warnings, local.text.includes("extra_properties")]).toEqual([[], false]);
});
