import { readdirSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { openDatabase } from "../../../apps/api/src/node/drivers/sqlite.ts";
import { editMetadata, openApi, scratchFolder } from "../../../apps/api/test/support.ts";
import { statementsOf } from "../../../packages/core/src/sql/script.ts";
import { java, spark } from "../../support/judges.ts";
import { openFolder, sorted } from "../../support/tables.ts";

const DAY_MS = 86_400_000;
/** It needs quoting as a name, and again inside a procedure's argument. */
const NAME = "it's-t";
const T = `db.\`${NAME}\``;

/** Runs a script as it is printed, comments and all, and gives the last statement's rows. */
function run(sql) {
  const all = statementsOf(sql);
  return spark("run", {
    statements: all.map(({ end }, at) => sql.slice(all[at - 1]?.next ?? 0, end)),
  });
}

/** Spark creates the table and runs a script on it. */
async function sparkTable(definition, properties, script) {
  const warehouse = scratchFolder();
  await spark("use", { warehouse });
  const pairs = Object.entries({ "format-version": 2, ...properties }).map(
    ([key, value]) => `'${key}' = '${value}'`,
  );
  await run(
    `CREATE NAMESPACE db; CREATE TABLE ${T} ${definition} TBLPROPERTIES (${pairs}); ${script}`,
  );
  const table = await openFolder(`${warehouse}/db/${NAME}`);
  const overview = async () => (await table.api.get(`${table.path}/overview`)).body;
  return { ...table, overview };
}

const findingIn = ({ findings }, code) => findings.find((finding) => finding.code === code);
const numbers = async (sql) => (await run(sql)).map((row) => row.map(Number));
const repeat = (count, statement) =>
  Array.from({ length: count }, (_, at) => statement(at)).join(";");

/** Spark runs the finding's remedy. The finding is then gone, and the rows are as they were. */
async function expectMended(table, code, evidence) {
  const before = await table.overview();
  expect(findingIn(before, code)).toMatchObject(evidence);
  const rows = sorted(await run(`SELECT * FROM ${T}`));
  await run(before.remedies[code]);
  const after = await table.overview();
  expect(after.isPartial).toBe(false);
  expect(findingIn(after, code)).toBeUndefined();
  expect(sorted(await run(`SELECT * FROM ${T}`))).toEqual(rows);
  return after;
}

/** Moves every snapshot into the past. */
async function age(table, days) {
  const file = await editMetadata(table, (json) => {
    for (const each of [...json.snapshots, ...json["snapshot-log"]])
      each["timestamp-ms"] = Number(each["timestamp-ms"]) - days * DAY_MS;
  });
  // Hadoop keeps a checksum beside each file.
  rmSync(file.replace(/[^/]+$/, ".$&.crc"), { force: true });
}

test.each([1, 2, 3])(
  "totals, sizes and partitions are those of Spark's metadata tables, in format v%i",
  async (version) => {
    const table = await sparkTable(
      "(id int, at timestamp, price decimal(9, 2), region string, pad string) PARTITIONED BY (years(at))",
      { "format-version": version, ...(version > 1 && { "write.delete.mode": "merge-on-read" }) },
      `INSERT INTO ${T} SELECT id, timestamp_seconds(id * 100000), id % 2, NULL, uuid() FROM range(-100, 900);
    ALTER TABLE ${T} DROP PARTITION FIELD at_year;
    ALTER TABLE ${T} ADD PARTITION FIELD price;
    ALTER TABLE ${T} ADD PARTITION FIELD region;
    INSERT INTO ${T} SELECT id, NULL, id % 3 - 1.5, nullif(concat('区', id % 2), '区0'), repeat(uuid(), id % 3) FROM range(2000);
    ALTER TABLE ${T} ALTER COLUMN price TYPE decimal(30, 2);
    INSERT INTO ${T} SELECT id, NULL, -1.5, '区1', uuid() FROM range(3000);
    DELETE FROM ${T} WHERE id % 7 = 0 AND region IS NULL;
    DELETE FROM ${T} WHERE at < TIMESTAMP '1970-01-01';
    ALTER TABLE ${T} SET TBLPROPERTIES ('write.target-file-size-bytes' = '32768')`,
    );
    const { totals, counted, specs, growth } = await table.overview();
    const [[dataFiles, records, dataBytes]] = await numbers(
      `SELECT count(*), sum(record_count), sum(file_size_in_bytes) FROM ${T}.data_files`,
    );
    // Deletion vectors share a Puffin file, so each counts with its own bytes.
    const [[files, bytes]] = await numbers(
      `SELECT count(*), sum(coalesce(content_size_in_bytes, file_size_in_bytes)) FROM ${T}.files`,
    );
    expect(totals).toMatchObject({ dataFiles, records, deleteFiles: files - dataFiles });
    expect(totals.bytes).toBe(bytes);
    expect(files > dataFiles).toBe(version > 1);
    expect(counted).toMatchObject({ files: dataFiles, records, bytes: dataBytes });
    expect(growth.map(({ snapshotId }) => [snapshotId])).toEqual(
      await run(`SELECT snapshot_id FROM ${T}.history ORDER BY made_current_at`),
    );

    const sizes = (await numbers(`SELECT file_size_in_bytes FROM ${T}.data_files`)).flat();
    const within = ({ minBytes, maxBytes }) =>
      sizes.filter((size) => size >= minBytes && size < (maxBytes ?? Infinity));
    expect(counted.sizes.map((bar) => bar.files)).toEqual(
      counted.sizes.map((bar) => within(bar).length),
    );
    expect(counted.sizes.filter((bar) => bar.files).length).toBeGreaterThan(2);

    const size = "total_data_file_size_in_bytes";
    expect(
      counted.specs.map((spec) => [
        spec.specId,
        spec.partitions,
        spec.files,
        spec.records,
        spec.bytes,
        spec.largestBytes,
      ]),
    ).toEqual(
      await numbers(`SELECT spec_id, count(*), sum(file_count), sum(record_count), sum(${size}), max(${size})
      FROM ${T}.partitions WHERE file_count > 0 GROUP BY spec_id ORDER BY spec_id DESC`),
    );
    expect(specs.map((spec) => spec.files)).toEqual(counted.specs.map((spec) => spec.files));
    const text = ({ value }) => String(value ?? "None");
    const largest =
      await run(`SELECT ${size}, file_count, record_count, partition.at_year, partition.price, partition.region
    FROM ${T}.partitions ORDER BY 1 DESC LIMIT 6`);
    expect(
      sorted(
        counted.largest.map(({ bytes, files, records, values }) => [
          ...[bytes, files, records].map(String),
          ...(values.length === 1
            ? [text(values[0]), "None", "None"]
            : ["None", ...values.map(text)]),
        ]),
      ),
    ).toEqual(sorted(largest));
  },
);

const IN_PARTS = "(id bigint, part int) PARTITIONED BY (part)";
const insert = (parts, rows = parts) =>
  `INSERT INTO ${T} SELECT id, id % ${parts} FROM range(${rows})`;

test("small files are merged, though no partition has more than two", async () => {
  const table = await sparkTable(
    IN_PARTS,
    {},
    repeat(2, () => insert(25)),
  );
  const after = await expectMended(table, "small_files", { mergeable: { files: 50 } });
  expect(after.totals.dataFiles).toBe(25);
});

test("small files under two specs are merged", async () => {
  const script = `${repeat(2, () => insert(12))}; ALTER TABLE ${T} REPLACE PARTITION FIELD part WITH id; ${insert(12)}`;
  const after = await expectMended(await sparkTable(IN_PARTS, {}, script), "small_files", {
    mergeable: { files: 24 },
  });
  expect(after.totals.dataFiles).toBe(12);
});

test.each([
  [2, IN_PARTS],
  [3, IN_PARTS],
  [2, "(id bigint, part int)"],
])("delete files of format v%i are applied and removed: %s", async (version, definition) => {
  const properties = { "format-version": version, "write.delete.mode": "merge-on-read" };
  const inserts = definition === IN_PARTS ? insert(12, 1200) : repeat(12, () => insert(12, 100));
  const table = await sparkTable(
    definition,
    properties,
    `${inserts}; DELETE FROM ${T} WHERE id < 12`,
  );
  const after = await expectMended(table, "delete_files", { deleteFiles: 12 });
  expect(after.totals.deleteFiles).toBe(0);
});

test("equality deletes are applied and removed", async () => {
  const table = await sparkTable(IN_PARTS, {}, insert(2, 100));
  for (let id = 0; id < 10; id++)
    await java("delete-equal", {
      folder: table.folder,
      fieldId: 1,
      row: { 1: String(id), 2: id % 2 },
    });
  const after = await expectMended(table, "delete_files", { dataFiles: 2, deleteFiles: 10 });
  expect(after.totals).toMatchObject({ deleteFiles: 0, records: 90 });
});

test("a remedy mends the table of its own catalog, while another with that table is current", async () => {
  const script = `CREATE NAMESPACE db; CREATE TABLE ${T} ${IN_PARTS}; ${repeat(2, () => insert(10))}`;
  const warehouse = scratchFolder();
  const catalog = await spark("use", { warehouse, renames: true });
  await run(script);
  const other = await sparkTable(
    IN_PARTS,
    {},
    repeat(2, () => insert(10)),
  );
  const api = await openApi([warehouse], { openDatabase });
  const { path } = await api.tableNamed(NAME);
  const overview = async () => (await api.get(`${path}/overview`)).body;
  const { remedies } = await overview();
  expect(remedies.small_files).toMatch(`CALL ${catalog}.system.`);
  await run(remedies.small_files);
  expect(await overview()).toMatchObject({ findings: [], totals: { dataFiles: 10 } });
  expect((await other.overview()).totals.dataFiles).toBe(20);
});

test("dropped values are a finding until their erasure plan has run", async () => {
  const table = await sparkTable(
    "(id bigint, part int)",
    {},
    `${repeat(2, () => insert(3))}; ALTER TABLE ${T} DROP COLUMN part`,
  );
  const columns = async () => findingIn(await table.overview(), "dropped_values")?.columns;
  expect(await columns()).toMatchObject([{ fieldId: 2, liveFiles: 2 }]);
  await run(
    `CALL system.rewrite_data_files(table => "${T}", options => map('rewrite-all', 'true'))`,
  );
  expect(await columns()).toMatchObject([{ liveFiles: 0, commits: 2 }]);
  await run((await table.api.get(`${table.path}/columns/2/erasure`)).body.script);
  expect(await columns()).toBeUndefined();
});

test("files under an old spec are rewritten", async () => {
  const table = await sparkTable(
    IN_PARTS,
    {},
    `${insert(1)}; ALTER TABLE ${T} ADD PARTITION FIELD bucket(2, id); ${insert(2)}`,
  );
  await expectMended(table, "old_spec_files", { files: 1, dataFiles: 3, specIds: [0] });
});

test("a long history's manifests, branches, snapshots and metadata files are each mended", async () => {
  const table = await sparkTable(IN_PARTS, {}, insert(1));
  const append = (count) =>
    table.commit(repeat(count, (id) => `INSERT INTO \`${NAME}\` VALUES (${id}, 0)`));
  for (let commit = 0; commit < 60; commit++) await append(1);
  await run(`ALTER TABLE ${T} CREATE TAG kept; ALTER TABLE ${T} CREATE BRANCH \`my-fix\`;
    INSERT INTO ${T}.\`branch_my-fix\` VALUES (-1, 0); ALTER TABLE ${T} ADD PARTITION FIELD bucket(2, id)`);
  for (let commit = 0; commit < 50; commit++) await append(1);
  await age(table, 40);

  const [[manifests]] = await numbers(`SELECT count(*) FROM ${T}.manifests`);
  const merged = await expectMended(table, "many_manifests", {
    manifests,
    needed: 2,
    specIds: [0, 1],
  });
  expect(merged.manifests.total).toBe(2);
  await expectMended(table, "stale_branches", { branches: [{ name: "my-fix", ahead: 1 }] });

  const { snapshots, expirable } = findingIn(await table.overview(), "many_snapshots");
  await expectMended(table, "many_snapshots", { expirable: 111 });
  expect(await numbers(`SELECT count(*) FROM ${T}.snapshots`)).toEqual([[snapshots - expirable]]);
  expect(await run(`SELECT name FROM ${T}.refs ORDER BY name`)).toEqual([["kept"], ["main"]]);

  await expectMended(table, "metadata_files_kept", { versions: 100 });
  const versions = () =>
    readdirSync(`${table.folder}/metadata`).filter((name) => /^v.*json$/.test(name)).length;
  const held = versions();
  await run(insert(1));
  expect(versions()).toBe(held);
});
