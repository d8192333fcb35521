import fc from "fast-check";
import { expect, test } from "vitest";
import { SETTINGS_SCRIPTS, SETTINGS_START } from "../../../test/settings-scripts.ts";
import { tableFrom } from "../../../test/support.ts";
import { describeTable } from "../../inspect/describe.ts";
import { baseOf } from "../../metadata/base.ts";
import { fromUtf8, toUtf8 } from "../../schema/bytes.ts";
import { fieldsById, pathLabel } from "../../schema/walk.ts";
import { commitChanges } from "../commit.ts";
import { exportDiff } from "../export-diff.ts";
import { settingsOf } from "../settings.ts";

const alter = (...clauses) => clauses.map((clause) => `ALTER TABLE t ${clause};`).join("\n");
const commit = (table, sql) => commitChanges(table, baseOf(table.metadata), { sql });
const INSERT = "INSERT INTO t (id) VALUES (2);";

async function copyOf(history = "", version = 2) {
  const original = await tableFrom(`CREATE TABLE db.t ${SETTINGS_START.columns}
    TBLPROPERTIES ('format-version' = '${version}'); ${history}`);
  const copy = await original.workspace.rehearse((await original.open()).handle.entry.id);
  return { original, copy };
}

const scriptFor = (copy) =>
  exportDiff(copy, copy.handle.original.schemaId, copy.metadata.schema["schema-id"], "spark");
const clausesOf = ({ statements }) =>
  statements.map(({ text }) => text.replace(/^ALTER TABLE db\.t\s+|;$/g, ""));

/** By name, since a column that was added and dropped again in the copy used up an id. */
function stateOf(metadata) {
  const { formatVersion, partitionFields, sortFields, properties, refs } = settingsOf(metadata);
  const fields = fieldsById(metadata.schema);
  const named = (field) => ({ ...field, fieldId: pathLabel(fields.get(field.fieldId).path) });
  return {
    formatVersion,
    columns: [...fields.values()].map(({ path }) => pathLabel(path)),
    partitioning: partitionFields.map(named),
    order: sortFields.map(named),
    properties: new Set(properties.filter(({ key }) => key !== "gc.enabled")),
    refs: new Set(refs),
  };
}

/** Runs the copy's script on the original as an engine does, a commit for each statement. */
async function expectRepeated(original, copy) {
  const script = scriptFor(copy);
  expect(script.warnings).toEqual([]);
  for (const { text } of script.statements) await original.commit(text);
  expect(stateOf((await original.open()).metadata)).toEqual(stateOf(copy.metadata));
  return clausesOf(script);
}

test.each(Object.entries(SETTINGS_SCRIPTS).filter(([, sql]) => !sql.includes("INSERT")))(
  "%s, rehearsed, is repeated on the original",
  async (_, sql) => {
    const { original, copy } = await copyOf(SETTINGS_START.insert, 1);
    expect([describeTable(copy).rehearsalOf.hasChanged, scriptFor(copy).text]).toEqual([false, ""]);
    const changed = await commit(copy, sql);
    expect(describeTable(changed).rehearsalOf.hasChanged).toBe(true);
    await expectRepeated(original, changed);
  },
);

test("a column is let go of before it is dropped, and added before it is used", async () => {
  const metrics = "write.metadata.metrics.column";
  const { original, copy } = await copyOf(
    alter(
      "ADD PARTITION FIELD month(ts)",
      "WRITE ORDERED BY kind, id",
      `SET TBLPROPERTIES ('${metrics}.id' = 'full')`,
    ),
  );
  const sql = alter(
    "SET TBLPROPERTIES ('format-version' = '3')",
    "ADD COLUMN n int",
    "WRITE ORDERED BY n",
    "REPLACE PARTITION FIELD ts_month WITH day(ts)",
    "REPLACE PARTITION FIELD kind WITH n AS part",
    "DROP COLUMN kind",
    "RENAME COLUMN id TO key",
    `SET TBLPROPERTIES ('${metrics}.n' = 'none')`,
  );
  expect(await expectRepeated(original, await commit(copy, sql))).toEqual([
    "SET TBLPROPERTIES ('format-version' = '3')",
    "DROP PARTITION FIELD kind",
    "WRITE ORDERED BY id",
    "DROP COLUMN kind",
    "RENAME COLUMN id TO key",
    "ADD COLUMN n int",
    "REPLACE PARTITION FIELD month(ts) WITH day(ts)",
    "ADD PARTITION FIELD n AS part",
    "WRITE ORDERED BY n",
    `SET TBLPROPERTIES ('${metrics}.n' = 'none')`,
  ]);
});

test("any rehearsal without inserts is repeated", async () => {
  const pick = fc.constantFrom;
  const [column, ref] = [pick("id", "kind", "n", "m"), pick("BRANCH r", "TAG r", "BRANCH main")];
  const term = pick("kind", "n", "bucket(4, id)", "bucket(4, n)", "day(ts)", "month(ts)");
  const [alias, retention] = [pick("", "", "AS p", "AS q"), pick("", "RETAIN 2 DAYS")];
  const snapshot = pick("AS OF VERSION $0", "AS OF VERSION $1");
  const words = (...parts) =>
    fc
      .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
      .map((all) => all.join(" "));
  const clause = fc.oneof(
    words("ADD COLUMN", column, "int"),
    words("DROP COLUMN", column),
    words("RENAME COLUMN", column, "TO", column),
    words("ADD PARTITION FIELD", term, alias),
    words("DROP PARTITION FIELD", term),
    words("REPLACE PARTITION FIELD", term, "WITH", term, alias),
    words("WRITE", pick("", "LOCALLY", "DISTRIBUTED BY PARTITION"), "ORDERED BY", column),
    pick("WRITE UNORDERED", "UNSET TBLPROPERTIES ('write.distribution-mode')"),
    column.map((name) => `SET TBLPROPERTIES ('write.metadata.metrics.column.${name}' = 'full')`),
    words("CREATE OR REPLACE", ref, snapshot, retention),
    words("DROP", ref),
  );
  const clauses = fc.array(clause, { minLength: 8, maxLength: 20 });
  const seen = new Set();

  async function repeats(version, history, rehearsal) {
    const original = await tableFrom(`CREATE TABLE db.t (id int, kind int, ts timestamp)
      TBLPROPERTIES ('format-version' = '${version}'); ${INSERT} ${INSERT}`);
    async function withAccepted(start, all) {
      let table = start;
      const { snapshots } = start.metadata;
      for (const each of all) {
        const sql = alter(each.replace(/\$(\d)/, (_, index) => snapshots[index].id));
        table = await commit(table, sql).catch((error) =>
          error.problem ? table : Promise.reject(error),
        );
      }
      return table;
    }
    const { handle } = await withAccepted(await original.open(), history);
    const copy = await withAccepted(await original.workspace.rehearse(handle.entry.id), rehearsal);
    for (const each of await expectRepeated(original, copy)) seen.add(/^\w+ [A-Z]*/.exec(each)[0]);
  }
  await fc.assert(fc.asyncProperty(pick(1, 2), clauses, clauses, repeats), {
    seed: 5,
    numRuns: 40,
  });
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "DROP PARTITION",
      "REPLACE PARTITION",
      "DROP COLUMN",
      "DROP TAG",
      "CALL ",
    ]),
  );
});

test("a branch with rehearsed rows is made where they begin, and a tag on them is left out", async () => {
  const { copy } = await copyOf(INSERT);
  const sql = `${alter("CREATE BRANCH b RETAIN 2 DAYS")} INSERT INTO t.branch_b (id) VALUES (3);
    CALL system.fast_forward('t', 'main', 'b'); ${alter("CREATE TAG late")}`;
  const script = scriptFor(await commit(copy, sql));
  expect(clausesOf(script)).toEqual([
    `CREATE BRANCH b AS OF VERSION ${copy.metadata.currentSnapshotId} RETAIN 2 DAYS`,
  ]);
  expect(script.warnings).toMatchObject([
    { code: "export_lacks_rows" },
    { code: "export_lacks_ref", params: { name: "late" } },
  ]);
});

test("a branch of an empty table starts empty in the original too", async () => {
  const script = scriptFor(await commit((await copyOf()).copy, alter("CREATE BRANCH b")));
  expect([clausesOf(script), script.warnings]).toEqual([["CREATE BRANCH b"], []]);
});

test("main's retention is set without taking main back to where it was copied", async () => {
  const { copy } = await copyOf(INSERT);
  const clause = "REPLACE BRANCH main RETAIN 9 DAYS";
  expect(clausesOf(scriptFor(await commit(copy, alter(clause))))).toEqual([clause]);
});

test("a name mapping is not set with ids that the original may give to other columns", async () => {
  const { copy } = await copyOf();
  const mapping = `SET TBLPROPERTIES ('schema.name-mapping.default' = '[{"field-id":6,"names":["n"]}]')`;
  const script = scriptFor(await commit(copy, alter("ADD COLUMN n int", mapping)));
  expect(clausesOf(script)).toEqual(["ADD COLUMN n int"]);
  expect(script.warnings).toMatchObject([{ code: "export_cannot_repeat" }]);
});

test("a copy of a copy repeats what was rehearsed in both", async () => {
  const { original, copy } = await copyOf();
  await commit(copy, alter("ADD PARTITION FIELD id"));
  const second = await original.workspace.rehearse(copy.handle.entry.id);
  expect(
    await expectRepeated(original, await commit(second, alter("WRITE ORDERED BY id"))),
  ).toHaveLength(2);
});

test("a copy of release 0.1.0 goes by its first version, and says so if that is gone", async () => {
  const { original, copy } = await copyOf();
  const { storage, workspace } = original;
  const { folder, entry } = copy.handle;
  const record = JSON.parse(fromUtf8(await storage.read(`${folder}/bergscope.json`)));
  for (const key of ["lastColumnId", "snapshotId", "checkpoint"]) delete record.original[key];
  await storage.replace(`${folder}/bergscope.json`, toUtf8(JSON.stringify(record)));
  await commit(copy, alter("ADD COLUMN n int", "ADD PARTITION FIELD n"));
  await expectRepeated(original, await workspace.open(entry.id));

  await storage.remove(`${folder}/metadata/v1.metadata.json`);
  const script = scriptFor(await workspace.open(entry.id));
  expect(clausesOf(script)).toEqual(["ADD COLUMN n int"]);
  expect(script.warnings).toMatchObject([{ code: "export_lacks_settings" }]);
});
