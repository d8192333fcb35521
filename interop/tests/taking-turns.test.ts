import { describe, expect, test } from "vitest";
import { java, pyiceberg } from "../support/judges.ts";
import {
  bergscopeTable,
  columnsOf,
  everyType,
  expectSameReads,
  javaTable,
  sorted,
  VERSIONS,
} from "../support/tables.ts";

const FIELDS = [
  { name: "id", type: "int" },
  { name: "part", type: "string" },
];
const BY_PART = { op: "partition", fieldId: 2, transform: "identity" };
const rowsOf = (...ids) => ids.map((id) => ({ 1: id, 2: id % 2 ? "odd" : "even" }));
const idsIn = async (table) => (await table.values()).map(([id]) => id).sort((a, b) => a - b);

describe.each(VERSIONS)("format v%i", (version) => {
  test.each(["parquet", "avro"])("Java commits %s on top of Bergscope", async (format) => {
    const { fields, rows } = everyType(version);
    const table = await bergscopeTable(`(${columnsOf(fields)}) PARTITIONED BY (c1)`, version);
    const { folder } = table;
    await table.insert(rows);
    const id = fields.length + 1;
    const list = { type: "list", element: { type: "struct", fields: FIELDS } };
    const changes = [
      { op: "rename", fieldId: 1, name: "flag" },
      { op: "add", name: "items", type: { type: "map", key: "int", value: list } },
    ];
    await java("change", { folder, changes });
    const items = { keys: [1], values: [[{ [id + 4]: 7, [id + 5]: "x" }, null]] };
    const theirs = rows.map((row) => ({ ...row, [id]: items }));
    await java("append", { folder, format, rows: theirs });
    await table.insert(theirs);
    const all = [...rows.map((row) => ({ ...row, [id]: null })), ...theirs, ...theirs];
    expect(sorted(await table.values())).toEqual(sorted(all.map(Object.values)));
    await expectSameReads(table, [java]);
  });
});

test("both append while Java upgrades the table from v1 to v2 and v3", async () => {
  const table = await javaTable(FIELDS, 1, [BY_PART]);
  const { folder } = table;
  for (const version of VERSIONS) {
    const changes = [{ op: "property", key: "format-version", value: String(version) }];
    await java("change", { folder, changes });
    await table.insert(rowsOf(version * 10, version * 10 + 1));
    await java("append", { folder, rows: rowsOf(version * 10 + 2) });
    expect((await table.detail()).formatVersion).toBe(version);
  }
  expect(await idsIn(table)).toEqual([10, 11, 12, 20, 21, 22, 30, 31, 32]);
  await expectSameReads(table, [java, pyiceberg]);
});

describe.each([2, 3])("deletes in format v%i", (version) => {
  test.each(["parquet", "avro", "orc"])(
    "as %s reach older rows, and no newer ones",
    async (format) => {
      const table = await javaTable(FIELDS, version, [BY_PART]);
      const { folder } = table;
      await java("append", { folder, rows: rowsOf(1, 3, 5), ...(format === "orc" && { format }) });
      await table.insert(rowsOf(2, 4, 6));
      await java("delete-first", { folder, format });
      await table.insert(rowsOf(1));
      expect(await idsIn(table)).toEqual([1, 3, 4, 5, 6]);
      if (format === "parquet") await expectSameReads(table, [pyiceberg]);

      for (const row of rowsOf(3, 4))
        await java("delete-equal", { folder, format, fieldId: 1, row });
      await table.insert(rowsOf(4));
      expect(await idsIn(table)).toEqual([1, 4, 5, 6]);
      await table.commit("ALTER TABLE t ALTER COLUMN id TYPE bigint");
      await expectSameReads(table, [java]);
      const { error } = await pyiceberg.attempt("read", { folder });
      expect(error).toContain("does not yet support equality deletes");
    },
  );
});

const leaf = (type) => `{ optional binary value; optional ${type} typed_value; }`;
const SHREDDED_OBJECT = `optional group typed_value { required group a ${leaf("int64")} }`;

test.each([
  ["Parquet", {}],
  ["Avro", { format: "avro" }],
  ["Parquet, shredded as a long", { shredding: "optional int64 typed_value;" }],
  ["Parquet, shredded as an object", { shredding: SHREDDED_OBJECT }],
])("Bergscope reads the variants that Java writes as %s", async (_, options) => {
  const table = await bergscopeTable("(id int, v variant)", 3);
  const values = [{ a: 1, b: [true, null, "冰"] }, { a: "text" }, { c: {} }, 7, 1.5, "x", [], null];
  const rows = values.map((value, id) => ({ 1: id, 2: value }));
  await java("append", { folder: table.folder, rows, ...options });
  expect((await table.values()).map(([, text]) => text && JSON.parse(text))).toEqual(values);
});
