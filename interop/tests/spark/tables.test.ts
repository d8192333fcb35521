import { expect, test } from "vitest";
import { scratchFolder } from "../../../apps/api/test/support.ts";
import { spark } from "../../support/judges.ts";
import { openFolder, sorted } from "../../support/tables.ts";

const MERGE_ON_READ = ["delete", "update", "merge"]
  .map((kind) => `'write.${kind}.mode' = 'merge-on-read'`)
  .join();

/** Spark creates db.t and runs a script on it. */
async function sparkTable(definition, version, format, script) {
  const warehouse = scratchFolder();
  const properties = `'format-version' = '${version}', 'write.format.default' = '${format}'${version > 1 ? `, ${MERGE_ON_READ}` : ""}`;
  const create = `CREATE TABLE db.t ${definition} TBLPROPERTIES (${properties})`;
  const run = (text) => spark("run", { statements: text.split(";") });
  await spark("use", { warehouse });
  await run(`${create}; ${script}`);
  return { ...(await openFolder(`${warehouse}/db/t`)), run };
}

const snapshotsOf = async ({ api, id }) => (await api.workspace.open(id)).metadata.snapshots;

/** Compares every snapshot, the named refs and the present, and gives the snapshots. */
async function expectSparksRows(table, refs = [], normal = (row) => row) {
  const snapshots = await snapshotsOf(table);
  const reads = [
    ["", null],
    ...snapshots.map(({ id }) => [`snapshot=${id}`, id]),
    ...refs.map((ref) => [`ref=${ref}`, ref]),
  ];
  for (const [query, version] of reads) {
    const { columns, rows } = await spark("read", { folder: table.folder, version });
    const page = (await table.api.get(`${table.path}/rows?${query}`)).body;
    expect(
      page.columns?.map(({ name }) => name),
      JSON.stringify(page.error),
    ).toEqual(columns);
    expect(sorted((await table.values(query)).map(normal)), query).toEqual(
      sorted(rows.map(normal)),
    );
  }
  return snapshots;
}

const wrote = (snapshots, key) => snapshots.some(({ summary }) => Number(summary[key]) > 0);

test.each([
  [2, "parquet"],
  [3, "parquet"],
  [2, "avro"],
  [2, "orc"],
  [3, "orc"],
])("deletes and maintenance in format v%i, as %s", async (version, format) => {
  const table = await sparkTable(
    "(id bigint, part int, note string) PARTITIONED BY (part)",
    version,
    format,
    `
    INSERT INTO db.t SELECT id, id % 3, concat('n', id) FROM range(60);
    DELETE FROM db.t WHERE id % 7 = 0;
    UPDATE db.t SET note = 'updated', part = 2 WHERE id % 5 = 0;
    ALTER TABLE db.t CREATE TAG before_merge;
    ALTER TABLE db.t CREATE BRANCH audit;
    ALTER TABLE db.t RENAME COLUMN note TO remark;
    MERGE INTO db.t t USING (SELECT id FROM range(50, 70)) s ON t.id = s.id
      WHEN MATCHED AND s.id % 2 = 0 THEN DELETE WHEN MATCHED THEN UPDATE SET remark = NULL
      WHEN NOT MATCHED THEN INSERT (id, part, remark) VALUES (s.id, NULL, 'merged');
    DELETE FROM db.t.branch_audit WHERE id % 11 = 1;
    CALL system.rewrite_manifests('db.t');
    CALL system.rewrite_position_delete_files('db.t', map('rewrite-all', 'true'));
    CALL system.rewrite_data_files(table => 'db.t', where => 'part = 2', options => map('rewrite-all', 'true'));
    DELETE FROM db.t WHERE id % 4 = 1`,
  );
  const refs = ["before_merge", "audit"];
  const snapshots = await expectSparksRows(table, refs);
  expect(wrote(snapshots, version === 3 ? "added-dvs" : "added-position-delete-files")).toBe(true);
  expect(wrote(snapshots, "manifests-replaced") && wrote(snapshots, "deleted-data-files")).toBe(
    true,
  );

  await table.run("CALL system.expire_snapshots('db.t', TIMESTAMP '9999-01-01', 2)");
  await table.commit("INSERT INTO t VALUES (100, 1, 'from Bergscope')");
  expect((await expectSparksRows(table, refs)).length).toBeLessThan(snapshots.length);
});

test("deletion vectors with array, bitset and run containers", async () => {
  const table = await sparkTable(
    "(id int)",
    3,
    "parquet",
    `
    INSERT INTO db.t SELECT id FROM range(0, 140000, 1, 1);
    DELETE FROM db.t WHERE (id < 65536 AND id % 5 > 0) OR id BETWEEN 65600 AND 131000 OR id % 1000 = 999;
    DELETE FROM db.t WHERE id % 3 = 0`,
  );
  expect(wrote(await expectSparksRows(table), "removed-dvs")).toBe(true);
});

test.each([
  [1, "parquet"],
  [3, "parquet"],
  [2, "avro"],
  [2, "orc"],
  [3, "orc"],
])("nested and partition evolution in format v%i, as %s", async (version, format) => {
  const columns = `(id int, at timestamp, price decimal(9, 2), s struct<a: int, b: float>,
    l array<array<struct<p: int, q: string>>>, m map<string, struct<v: int>>) PARTITIONED BY (days(at))`;
  const table = await sparkTable(
    columns,
    version,
    format,
    `
    INSERT INTO db.t VALUES
      (1, TIMESTAMP '1969-12-31 23:59:59.999999', -1.5, (1, 1.1), array(array((1, 'a'), NULL), array()), map('k', struct(1))),
      (2, NULL, NULL, NULL, NULL, map());
    ALTER TABLE db.t ADD PARTITION FIELD id;
    ALTER TABLE db.t ADD COLUMNS (s.c binary FIRST, m.value.w timestamp_ntz);
    ALTER TABLE db.t DROP COLUMNS (l.element.element.q, m.value.v);
    ALTER TABLE db.t ADD COLUMN l.element.element.q date;
    INSERT INTO db.t VALUES (3, TIMESTAMP '2024-02-29', 3, (X'00ff', 3, NULL), array(array((3, DATE '0001-01-01'))),
      map('k', struct(TIMESTAMP_NTZ '2024-02-29 01:02:03')));
    ALTER TABLE db.t ALTER COLUMN id TYPE bigint, price TYPE decimal(30, 2), s.b TYPE double;
    ALTER TABLE db.t RENAME COLUMN s.a TO z;
    ALTER TABLE db.t REPLACE PARTITION FIELD at_day WITH bucket(4, price);
    INSERT INTO db.t VALUES (9007199254740993, NULL, 12345678901234567890.12, (NULL, 4, 0.1), array(), NULL);
    DELETE FROM db.t WHERE s IS NULL;
    CALL system.rewrite_data_files(table => 'db.t', options => map('rewrite-all', 'true'))`,
  );
  expect(await expectSparksRows(table)).toHaveLength(5);
});

test.each(["false", "true"])("variants, with write.parquet.shred-variants %s", async (shred) => {
  const values = [
    '{"a": 1, "b": [true, null, "冰"]}',
    '{"a": 2.5, "c": {"d": "x"}}',
    '{"a": 3}',
    "7",
    '"x"',
    "null",
  ];
  const rows = values.map((json, id) => `(${id}, parse_json('${json}'))`);
  const table = await sparkTable(
    "(id int, v variant)",
    3,
    "parquet",
    `
    ALTER TABLE db.t SET TBLPROPERTIES ('write.parquet.shred-variants' = '${shred}');
    INSERT INTO db.t VALUES ${rows}, (9, NULL);
    DELETE FROM db.t WHERE id = 2`,
  );
  const normal = ([id, text]) => [id, text === null ? [] : [JSON.parse(text)]];
  expect(await expectSparksRows(table, [], normal)).toHaveLength(2);
});
