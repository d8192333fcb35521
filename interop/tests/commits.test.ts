import { describe, expect, test } from "vitest";
import { contentsOf, openApi } from "../../apps/api/test/support.ts";
import { SETTINGS_SCRIPTS, SETTINGS_START } from "../../packages/core/test/settings-scripts.ts";
import { java, pyiceberg } from "../support/judges.ts";
import {
  bergscopeTable,
  columnsOf,
  committable,
  everyType,
  expectSameReads,
  javaTable,
  openFolder,
  sorted,
  sqlType,
  VERSIONS,
} from "../support/tables.ts";
import { valuesFor } from "../support/values.ts";

const BOTH = [java, pyiceberg];

/** Where PyIceberg cannot read a table, it must fail in the way that the docs name. */
async function expectReadsUnless(isBeyondPyIceberg, table, error) {
  await expectSameReads(table, isBeyondPyIceberg ? [java] : BOTH);
  if (!isBeyondPyIceberg) return;
  expect((await pyiceberg.attempt("read", { folder: table.folder })).error).toContain(error);
}

describe.each(VERSIONS)(
  "Java and PyIceberg read what Bergscope commits in format v%i",
  (version) => {
    test("every primitive type", async () => {
      const { fields, rows } = everyType(version);
      const table = await bergscopeTable(`(${columnsOf(fields)})`, version);
      await table.insert(rows);
      expect(sorted(await table.values())).toEqual(sorted(rows.map(Object.values)));
      await expectSameReads(table, BOTH);
    });

    test.each(Object.entries(valuesFor(2)))(
      "%s in a struct, a list and a map",
      async (type, cells) => {
        const own = sqlType(type);
        const columns = `(s struct<x: ${own}>, l array<${own}>, m map<string, ${own}>)`;
        const table = await bergscopeTable(columns, version);
        const values = [...cells, null];
        const keys = values.map((_, index) => `k${index}`);
        const rows = [
          ...values.map((cell) => ({ 1: { 4: cell }, 2: values, 3: { keys, values } })),
          { 1: null, 2: [], 3: { keys: [], values: [] } },
          { 1: null, 2: null, 3: null },
        ];
        await table.insert(rows);
        expect(sorted(await table.values())).toEqual(sorted(rows.map(Object.values)));
        await expectSameReads(table, BOTH);
      },
    );

    test("nested types and awkward names, as they evolve", async () => {
      const table = await bergscopeTable(
        `(id int NOT NULL, \`a.b\` float, \`列 1\` struct<x: int NOT NULL, \`__proto__\`: decimal(5, 1)>,
        l array<struct<p: int, q: string>>, m map<struct<k: int>, map<string, array<int NOT NULL>>>)`,
        version,
      );
      await table.commit(`INSERT INTO t VALUES
      (1, 1.5, (1, 2.5), array((1, 'a'), NULL), map(struct(1), map('x', array(1, 2), 'y', NULL))),
      (2, NULL, NULL, array(), NULL)`);
      await table.commit(`ALTER TABLE t ALTER COLUMN id TYPE bigint, \`a.b\` TYPE double FIRST;
      ALTER TABLE t ALTER COLUMN \`列 1\`.\`__proto__\` TYPE decimal(25, 1);
      ALTER TABLE t RENAME COLUMN l.element.p TO r; ALTER TABLE t DROP COLUMN l.element.q;
      ALTER TABLE t ADD COLUMN l.element.q date FIRST; ALTER TABLE t SET IDENTIFIER FIELDS id;
      INSERT INTO t VALUES (0.1, 5000000000, (2, NULL), array(('2024-02-29', 7)), map())`);
      await expectSameReads(table, BOTH);
    });

    test("a rollback, a restored schema and an undropped column", async () => {
      const table = await bergscopeTable("(a int, b string)", version);
      await table.commit("INSERT INTO t VALUES (1, 'kept')");
      const { currentSnapshotId: snapshotId } = await table.detail();
      await table.commit("ALTER TABLE t DROP COLUMN b; INSERT INTO t VALUES (2)");
      for (const [change, values] of [
        [{ op: "undrop", fieldId: 2, name: "c" }, ['[1,"kept"]', "[2,null]"]],
        [{ op: "restore", schemaId: 1 }, ["[1]", "[2]"]],
        [{ op: "rollback", snapshotId }, ["[1]"]],
        [{ op: "restore", schemaId: 0 }, ['[1,"kept"]']],
        [{ op: "insert", rows: [{ 1: 3 }] }, ['[1,"kept"]', "[3,null]"]],
      ]) {
        await table.commit([change]);
        expect(sorted(await table.values())).toEqual(values);
        await expectSameReads(table, BOTH);
      }
    });

    test("the merged manifests of a script's many inserts", async () => {
      const table = await bergscopeTable("(a int) PARTITIONED BY (bucket(3, a))", version);
      const values = Array.from({ length: 103 }, (_, n) => [n]);
      await table.commit(values.map(([n]) => `INSERT INTO t VALUES (${n});`).join(""));
      const { folder } = table;
      await java("append", { folder, rows: [{ 1: -1 }] });
      for (const judge of BOTH)
        expect(sorted((await judge("read", { folder })).rows)).toEqual(sorted([...values, [-1]]));
    });

    test.each(
      Object.entries(SETTINGS_SCRIPTS).filter(([name]) => version < 3 || name !== "an upgrade"),
    )("%s, and Java appends to the result", async (_, sql) => {
      const table = await bergscopeTable(SETTINGS_START.columns, version);
      await table.commit(
        `${SETTINGS_START.insert} ${sql} INSERT INTO t (id, kind) VALUES (3, 'c')`,
      );
      await table.commit("ALTER TABLE t SET TBLPROPERTIES ('format-version' = '3')");
      await java("append", { folder: table.folder, rows: [{ 1: "4" }] });
      await table.commit("INSERT INTO t (id) VALUES (5)");
      await expectSameReads(table, BOTH);
    });

    test("a rehearsal, which leaves the original as it was", async () => {
      const { folder } = await javaTable([{ name: "a", type: "int" }], version);
      await java("append", { folder, rows: [{ 1: 1 }] });
      const contents = contentsOf(folder);
      const { api, path } = await openFolder(folder, {});
      const copy = await committable(
        api,
        api.table((await api.post(`${path}/rehearsals`)).body.id),
      );
      await copy.commit([
        { op: "add", name: "b", type: "string" },
        { op: "insert", rows: [{ 1: 2, 2: "new" }] },
      ]);
      await java("append", { folder: copy.folder, rows: [{ 1: 3 }] });
      expect(sorted(await copy.values())).toEqual(["[1,null]", '[2,"new"]', "[3,null]"]);
      await expectSameReads(copy, BOTH);
      expect(contentsOf(folder)).toEqual(contents);
    });
  },
);

test.each(Object.entries(valuesFor(3)))("they read defaults of %s", async (type, cells) => {
  const table = await bergscopeTable("(id int, s struct<x: int>)", 3);
  await table.commit("INSERT INTO t VALUES (1, struct(1)), (2, NULL)");
  const finite = cells.filter((cell) => !/^(NaN|-?Infinity)$/.test(cell));
  const adds = finite.map((cell, index) => ({ op: "add", name: `d${index}`, type, default: cell }));
  await table.commit([...adds, { ...adds[0], parentId: 2, required: true }]);
  await table.commit([{ op: "set-default", fieldId: 4, value: finite[1] }]);
  await table.insert([{ 1: 3 }]);
  const byId = (await table.values()).sort(([a], [b]) => a - b);
  expect(byId.map((row) => row[2])).toEqual([finite[0], finite[0], finite[1]]);
  await expectReadsUnless(type.endsWith("_ns"), table, `type ${type} not supported`);
});

test("they read every demo table, at every snapshot", async () => {
  const api = await openApi();
  await api.workspace.seedDemoTables();
  const { tables } = (await api.get("/tables")).body;
  expect(tables).toHaveLength(5);
  for (const { id } of tables) await expectSameReads(await committable(api, api.table(id)), BOTH);
});

test.each(["unknown", "variant", "geometry", "geography"])(
  "they read rows that Bergscope inserts beside a column of %s",
  async (type) => {
    const table = await bergscopeTable("(id int)", 3);
    await table.commit([{ op: "add", name: "c", type }]);
    await table.insert([{ 1: 1 }]);
    await expectReadsUnless(type === "variant", table, "Unsupported field type: 'variant'");
  },
);

test("Java reads a name used again inside a list of lists, where PyIceberg goes by name", async () => {
  const table = await bergscopeTable("(l array<array<struct<p: int, q: string>>>)", 2);
  await table.commit(`INSERT INTO t VALUES (array(array((1, 'old'), NULL), array(), NULL));
    ALTER TABLE t DROP COLUMN l.element.element.q; ALTER TABLE t ADD COLUMN l.element.element.q date`);
  await expectReadsUnless(true, table, "Failed to parse string: 'old'");
});

test("Java reads a NULL list of structs, which PyIceberg takes for an empty one", async () => {
  const table = await bergscopeTable("(l array<struct<p: int>>)", 2);
  await table.commit("INSERT INTO t VALUES (NULL)");
  await expectSameReads(table, [java]);
  expect((await pyiceberg("read", { folder: table.folder })).rows).toEqual([[[]]]);
});
