import { copyFileSync, existsSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { openApi, scratchFolder } from "../../../apps/api/test/support.ts";
import { java, searcher, spark } from "../../support/judges.ts";
import { committable } from "../../support/tables.ts";

// Short enough to be whole in a truncated bound.
const MARKER = "Qz7marker";
const COLUMNS = "(id int, part int, secret string)";
const SECRET = 3;
const DROP = "ALTER TABLE db.t DROP COLUMN secret";

const rowsOf = (from, to, secret = `concat('${MARKER}', id)`) =>
  `SELECT id, id % 2, ${secret} FROM range(${from}, ${to})`;
const run = (script) => spark("run", { statements: script.split(/;\n/).filter((s) => s.trim()) });

async function opened(folder, text = MARKER) {
  const api = await openApi([folder.replace(/\/[^/]+\/[^/]+$/, "")], { allowWrites: true });
  const table = await committable(api, await api.tableNamed(folder.split("/").at(-1)));
  async function plan(fieldId = SECRET) {
    const reply = await api.get(`${table.path}/columns/${fieldId}/erasure?fresh=true&limit=999`);
    expect(reply.status, reply.text).toBe(200);
    return reply.body;
  }
  const metadata = async () => (await api.workspace.open(table.id)).metadata;
  return { ...table, plan, metadata, search: () => searcher("search", { folder, text }) };
}

async function sparkTable(definition, properties, script) {
  const warehouse = scratchFolder();
  const pairs = Object.entries({ "format-version": 2, ...properties });
  await spark("use", { warehouse });
  await run(`CREATE TABLE db.t ${definition}
    TBLPROPERTIES (${pairs.map(([key, value]) => `'${key}' = '${value}'`)});\n${script}`);
  return opened(`${warehouse}/db/t`);
}

const pathsIn = ({ holders }, isWanted = () => true) =>
  holders.flatMap(({ kind, files }) =>
    files.filter((file) => isWanted({ kind, ...file })).map(({ path }) => path),
  );
const kindsIn = ({ holders }) => holders.map(({ kind }) => kind);
const codesOf = (problems) => problems.map(({ code }) => code);
const purposesOf = ({ steps }) => steps.map(({ purpose }) => purpose.code.replace("erase_", ""));

/** The rows of each branch, and the table's properties. */
async function stateOf(table) {
  const { refs, properties } = await table.metadata();
  const branches = [...refs.keys()].filter((name) => refs.get(name).type === "branch").sort();
  const rows = [];
  for (const name of branches)
    rows.push(name, (await table.values(`ref=${encodeURIComponent(name)}`)).map(String).sort());
  return { rows, properties };
}

/** The plan names just the files in which the search finds the marker. Spark then runs it as printed. */
async function expectErased(table, { fieldId = SECRET, orphans = [], rounds = 1 } = {}) {
  const plan = await table.plan(fieldId);
  const [found, before] = [await table.search(), await stateOf(table)];
  expect(found).not.toEqual([]);
  expect(plan.isComplete).toBe(true);
  // Hadoop keeps a checksum beside each file, and removes the two together.
  const unnamed = found.filter((path) => !pathsIn(plan).includes(path) && !path.endsWith(".crc"));
  expect(unnamed).toEqual(orphans);
  // A sketch has only hashes.
  const sure = pathsIn(plan, ({ kind, certain }) => certain && kind !== "statistics");
  expect(sure.filter((path) => !found.includes(path))).toEqual([]);

  await run(plan.script);
  if (rounds > 1) await run((await table.plan(fieldId)).script);
  expect(await table.search()).toEqual([]);
  expect(pathsIn(plan).filter(existsSync)).toEqual([]);
  expect(await table.plan(fieldId)).toMatchObject({ holders: [], steps: [], isComplete: true });
  expect(await stateOf(table)).toEqual(before);
  return plan;
}

const deleteEqual = ({ folder }, fieldId, id) =>
  java("delete-equal", { folder, fieldId, row: { 1: id, 2: id % 2, 3: `${MARKER}${id}` } });

test("branches, tags, two specs, statistics and an orphan file", async () => {
  const table = await sparkTable(
    `${COLUMNS} PARTITIONED BY (part)`,
    {},
    `INSERT INTO db.t ${rowsOf(0, 10)};
    ALTER TABLE db.t CREATE TAG \`it's old\`;
    ALTER TABLE db.t CREATE BRANCH \`a.b-c\`;
    INSERT INTO db.t.\`branch_a.b-c\` ${rowsOf(10, 14)};
    ALTER TABLE db.t REPLACE PARTITION FIELD part WITH bucket(2, id);
    INSERT INTO db.t ${rowsOf(20, 30)};
    DELETE FROM db.t WHERE id = 3;
    CALL system.compute_table_stats('db.t');
    ${DROP};
    INSERT INTO db.t VALUES (40, 0)`,
  );
  const [[file]] = await run("SELECT file_path FROM db.t.files WHERE record_count > 1");
  const [orphan, lastWeek] = [
    `${table.folder}/data/failed.parquet`,
    Date.now() / 1000 - 7 * 86_400,
  ];
  copyFileSync(file, orphan);
  utimesSync(orphan, lastWeek, lastWeek);

  const plan = await expectErased(table, { orphans: [orphan] });
  expect(kindsIn(plan)).toEqual(["data", "manifest", "statistics"]);
  expect(plan.refs.map(({ name }) => name).sort()).toEqual(["a.b-c", "it's old", "main"]);
  expect([...(await table.metadata()).refs.keys()].sort()).toEqual(["a.b-c", "main"]);
});

test.each([
  [2, ""],
  [2, "PARTITIONED BY (part)"],
  [3, "PARTITIONED BY (part)"],
])("equality and position deletes on two branches, in format v%i %s", async (version, layout) => {
  const table = await sparkTable(
    `${COLUMNS} ${layout}`,
    { "format-version": version, "write.delete.mode": "merge-on-read" },
    `INSERT INTO db.t ${rowsOf(0, 12)};\nDELETE FROM db.t WHERE id = 7`,
  );
  await deleteEqual(table, SECRET, 4);
  await run("ALTER TABLE db.t CREATE BRANCH audit");
  await deleteEqual(table, 1, 2);
  await deleteEqual(table, SECRET, 5);
  await run(DROP);
  expect(await table.values()).toHaveLength(8);
  const plan = await expectErased(table);
  expect(kindsIn(plan)).toEqual(["data", "equality-deletes", "manifest"]);
});

test("a column that the table was partitioned by, named in summaries and statistics", async () => {
  const table = await sparkTable(
    `${COLUMNS} PARTITIONED BY (secret)`,
    { "write.summary.partition-limit": 100 },
    `INSERT INTO db.t ${rowsOf(0, 4)};
    ALTER TABLE db.t DROP PARTITION FIELD secret;
    INSERT INTO db.t ${rowsOf(4, 8)};
    CALL system.compute_partition_stats('db.t');
    ${DROP}`,
  );
  const plan = await expectErased(table);
  expect(kindsIn(plan)).toEqual(["data", "manifest", "manifest-list", "statistics", "metadata"]);
});

test("a default, in compressed metadata files", async () => {
  const table = await sparkTable(
    "(id int, part int)",
    { "format-version": 3, "write.metadata.compression-codec": "gzip" },
    "INSERT INTO db.t VALUES (1, 1)",
  );
  await table.commit(`ALTER TABLE t ADD COLUMN secret string DEFAULT '${MARKER}'`);
  await run(`INSERT INTO db.t VALUES (2, 0, NULL);\n${DROP}`);
  expect(kindsIn(await expectErased(table))).toEqual(["data", "manifest", "metadata"]);
});

test.each([
  [1, "parquet"],
  [2, "avro"],
  [2, "orc"],
])("a member of a struct without statistics, in format v%i as %s", async (version, format) => {
  const table = await sparkTable(
    "(id int, part int, person struct<age: int, secret: string>)",
    {
      "format-version": version,
      "write.format.default": format,
      "write.metadata.metrics.default": "none",
    },
    `INSERT INTO db.t ${rowsOf(0, 6, `named_struct('age', id, 'secret', '${MARKER}')`)};
    ALTER TABLE db.t DROP COLUMN person.secret;
    INSERT INTO db.t VALUES (9, 1, named_struct('age', 9))`,
  );
  const { holders } = await expectErased(table, { fieldId: 5 });
  expect(holders).toMatchObject([{ kind: "data", holding: 1, unknown: 0 }]);
});

test("a table whose commits merge manifests", async () => {
  const table = await sparkTable(
    COLUMNS,
    { "commit.manifest.min-count-to-merge": 2 },
    `INSERT INTO db.t ${rowsOf(0, 4)};\nINSERT INTO db.t ${rowsOf(4, 8)};\n${DROP}`,
  );
  expect(purposesOf(await expectErased(table))).toContain("pause_merging");
});

test("a compacted table keeps its data files, its earlier history and its earlier tag", async () => {
  const table = await sparkTable(
    "(id int, part int)",
    {},
    `INSERT INTO db.t VALUES (100, 0);
    ALTER TABLE db.t CREATE TAG early;
    INSERT INTO db.t VALUES (101, 0);
    ALTER TABLE db.t ADD COLUMN secret string;
    INSERT INTO db.t ${rowsOf(0, 4)};
    ${DROP};
    CALL system.rewrite_data_files(table => 'db.t', options => map('rewrite-all', 'true'))`,
  );
  const plan = await expectErased(table);
  expect(purposesOf(plan)).toEqual(["move_on", "expire", "orphans"]);
  expect(plan.steps[1].costs[0].params).toEqual({ lost: 2, total: 4 });
  expect((await table.metadata()).snapshots).toHaveLength(3);
  expect(await table.values("ref=early")).toEqual([[100, 0]]);
});

test("bounds of a removed file, in a manifest that has live ones too", async () => {
  const table = await sparkTable(
    `${COLUMNS} PARTITIONED BY (part)`,
    {},
    `INSERT INTO db.t VALUES (1, 1, '${MARKER}'), (2, 2, NULL);
    ${DROP};
    INSERT INTO db.t VALUES (3, 3);
    DELETE FROM db.t WHERE part = 1`,
  );
  expect(purposesOf(await expectErased(table))).toEqual(["rewrite_manifests", "expire", "orphans"]);
});

test("a branch with its own retention takes a second round, and the plan says so", async () => {
  const table = await sparkTable(
    COLUMNS,
    {},
    `INSERT INTO db.t ${rowsOf(0, 4)};
    ALTER TABLE db.t CREATE BRANCH kept WITH SNAPSHOT RETENTION 5 SNAPSHOTS 7 DAYS;
    ${DROP}`,
  );
  const { warnings } = await expectErased(table, { rounds: 2 });
  expect(codesOf(warnings)).toEqual(["erase_second_round"]);
  expect((await table.metadata()).refs.get("kept").minSnapshotsToKeep).toBe(5);
});

test("a table whose name needs every kind of quoting", async () => {
  const warehouse = scratchFolder();
  const name = "`select`.`it's ``a`` 表; --`";
  await spark("use", { warehouse });
  await run(`CREATE TABLE ${name} ${COLUMNS};
    INSERT INTO ${name} ${rowsOf(0, 4)};
    ALTER TABLE ${name} CREATE BRANCH \`b'\`;
    ALTER TABLE ${name} DROP COLUMN secret`);
  await expectErased(await opened(`${warehouse}/select/it's \`a\` 表; --`));
});

test("the demo's email, as the manual erases it", async () => {
  const { workspace, sandboxFolder } = await openApi();
  await workspace.seedDemoTables();
  await spark("use", { warehouse: sandboxFolder });
  // As much of every address as a truncated bound keeps.
  await expectErased(await opened(`${sandboxFolder}/demo/club_members`, "@exampl"));
});
