import { expect, test } from "vitest";
import { codeOf, tableFrom } from "../../test/support.ts";
import { parseSql } from "./parse.ts";
import { fixPunctuation } from "./punctuation.ts";

const table = await tableFrom("CREATE TABLE events (user_id bigint, 城市 string)");
const changesOf = async (sql) => (await table.preview(sql)).steps.map((step) => step.change);
const problemOf = (sql) => {
  try {
    return parseSql(sql);
  } catch (error) {
    return error.problem;
  }
};

test.each([
  "alter table EVENTS rename column USER_ID to uid",
  "\uFEFF-- why\r\nALTER TABLE events\r\n  RENAME COLUMN user_id TO uid;\r\n",
  "/* a /* nested */ comment */ ALTER TABLE prod.db.events RENAME COLUMN `user_id` TO `uid`;;",
  'ALTER TABLE "db"."events" RENAME COLUMN "user_id" TO "uid" -- it\'s done，really',
  "ALTER\u00A0TABLE\u3000events\tRENAME COLUMN user_id TO uid",
])("reads %j", async (sql) => {
  expect(await changesOf(sql)).toEqual([{ op: "rename", fieldId: 1, name: "uid" }]);
});

test("names mean what they do after the statements before", async () => {
  const sql = `ALTER TABLE events RENAME COLUMN 城市 TO 地区;
    ALTER TABLE events ADD COLUMNS (城市 STRUCT<a INT> COMMENT '所在，城市', \`a\`\`b\` varchar(9) AFTER 城市);
    ALTER TABLE events ALTER COLUMN 城市.a TYPE BIGINT`;
  expect(await changesOf(sql)).toMatchObject([
    { op: "rename", fieldId: 2 },
    { op: "add", name: "城市", doc: "所在，城市" },
    { op: "add", name: "a`b", type: "string", position: { after: 3 } },
    { op: "widen", fieldId: 4, type: "long" },
  ]);
});

test.each([
  [
    "ALTER TABLE t\r\n  ADD COLUM x int",
    { code: "sql_syntax", params: { line: 2, column: 7, found: "COLUM" } },
  ],
  [
    "ALTER TABLE t DROP COLUMN a\nALTER TABLE t",
    { code: "sql_syntax", params: { line: 2, column: 1 } },
  ],
  ["\x1b[0mALTER", { code: "sql_syntax", params: { found: "U+001B" } }],
  ["ALTER TABLE t ADD COLUMN x", { code: "sql_incomplete", params: { column: 27 } }],
  ["INSERT INTO t VALUES ('a)", { code: "sql_unclosed", params: { column: 23, opening: "'" } }],
  ["SELECT * FROM t /* a", { code: "sql_unclosed", params: { opening: "/*" } }],
  ["DROP TABLE t", { code: "sql_unsupported", params: { statement: "DROP TABLE" } }],
  ["ALTER TABLE t SET LOCATION 'x'", { code: "sql_unsupported" }],
  [
    "INSERT INTO t VALUES （1，2）；",
    { code: "sql_punctuation", params: { column: 22, characters: "（ ， ） ；" } },
  ],
  [`INSERT INTO t VALUES ${"(".repeat(50_000)}`, { code: "type_too_deep" }],
])("explains %#", (sql, expected) => expect(problemOf(sql)).toMatchObject(expected));

test("a syntax error says in words what was expected", () => {
  expect(problemOf("ALTER TABLE t ADD COLUM x int").message).toMatch(
    /Expected `PARTITION`, `COLUMN`, or `COLUMNS`\.$/,
  );
  expect(problemOf("ALTER TABLE t ADD COLUMN x").message).toMatch(/`MAP`, or a type\.$/);
});

test("the punctuation fix leaves strings, names and comments alone", () => {
  const sql = "INSERT INTO `t（1）` VALUES （‘你好，世界’， '甲；乙'， “x”）； -- 完成。";
  expect(fixPunctuation(sql)).toBe(
    "INSERT INTO `t（1）` VALUES ('你好，世界', '甲；乙', \"x\"); -- 完成。",
  );
});

test("Hive's CHANGE COLUMN changes a type, a comment and a place, but no name", async () => {
  expect(
    await changesOf("ALTER TABLE events CHANGE COLUMN 城市 城市 string COMMENT 'x' FIRST"),
  ).toEqual([
    { op: "widen", fieldId: 2, type: "string" },
    { op: "set-doc", fieldId: 2, doc: "x" },
    { op: "move", fieldId: 2, position: "first" },
  ]);
  expect(problemOf("ALTER TABLE events CHANGE user_id uid bigint").code).toBe("sql_unsupported");
});

test("another table's name is refused", async () => {
  const { findings } = await table.preview("ALTER TABLE orders DROP COLUMN user_id");
  expect(findings).toMatchObject([{ verdict: "refused", code: "other_table" }]);
});

test.each([
  ["string", String.raw`'it\'s' ' a\tb \u4e2d'`, "it's a\tb 中"],
  ["string", "'it''s'", "it's"],
  ["bigint", "-9223372036854775808L", "-9223372036854775808"],
  [
    "decimal(38, 10)",
    "1234567890123456789012345678.0123456789BD",
    "1234567890123456789012345678.0123456789",
  ],
  ["double", "0.1F", 0.10000000149011612],
  ["double", "CAST('-Infinity' AS DOUBLE)", "-Infinity"],
  ["double", "-0.0", -0],
  ["timestamp_ntz", "TIMESTAMP_NTZ '2024-02-29 08:00:00+08:00'", "2024-02-29T08:00:00.000000"],
  ["timestamp", "TIMESTAMP '2025-03-01 08:00:00.000001+08:00'", "2025-03-01T00:00:00.000001+00:00"],
  ["timestamp_ntz", "DATE '2025-03-01'", "2025-03-01T00:00:00.000000"],
  ["date", "'1969-12-31'", "1969-12-31"],
  ["binary", "X'00FF'", "00ff"],
  ["boolean", "FALSE", false],
  ["array<array<int>>", "array(array(1, NULL), array(), NULL)", [[1, null], [], null]],
  [
    "map<int, struct<a: int, b: int>>",
    "map(7, named_struct('b', 2))",
    { keys: [7], values: [{ 4: null, 5: 2 }] },
  ],
])("a %s reads %s back", async (type, literal, cell) => {
  const own = await tableFrom(`CREATE TABLE t (c ${type}); INSERT INTO t VALUES (${literal})`);
  expect(await own.values()).toEqual([[cell]]);
});

test.each([
  ["VALUES (1)", "value_count"],
  ["VALUES (1.5, NULL)", "literal_invalid"],
  ["VALUES (2147483648, NULL)", "literal_invalid"],
  ["VALUES (NULL, NULL)", "value_required"],
  ["(m) VALUES (map())", "value_required"],
  ["(id, id) VALUES (1, 2)", "column_repeated"],
  ["VALUES (1, map('a', 1, 'a', 2))", "map_key_repeated"],
  ["VALUES (1, map(NULL, 1))", "value_required"],
])("INSERT %s is refused as %s", async (rest, code) => {
  const script = `CREATE TABLE t (id int NOT NULL, m map<string, int>); INSERT INTO t ${rest}`;
  expect(await codeOf(() => tableFrom(script))).toBe(code);
});

test("SELECT sees the statements before it, and old versions", async () => {
  const own = await tableFrom(
    "CREATE TABLE t (a int, s struct<x: int>); INSERT INTO t VALUES (1, struct(2))",
  );
  const { currentSnapshotId } = (await own.open()).metadata;
  const { results } = await own.preview(`
    ALTER TABLE t RENAME COLUMN a TO b; INSERT INTO t (b) VALUES (3);
    SELECT s.x, b FROM t; SELECT * FROM t VERSION AS OF ${currentSnapshotId}; SELECT b FROM t LIMIT 1; SELECT a FROM t`);
  const shown = results.map(({ columns, rows }) => [
    columns.map(({ name }) => name),
    rows.map(({ values }) => values),
  ]);
  expect(shown.slice(0, 3)).toEqual([
    [
      ["s.x", "b"],
      [
        [2, 1],
        [null, 3],
      ],
    ],
    [["a", "s"], [[1, { 3: 2 }]]],
    [["b"], [[1]]],
  ]);
  expect(results[3].unreadable).toMatchObject([{ code: "column_not_found" }]);
});

test("a type's missing parenthesis is reported in its own statement", () => {
  const sql = "ALTER TABLE t ADD COLUMN p decimal(10, 2;\nALTER TABLE t DROP COLUMN a;\n";
  expect(() => parseSql(sql)).toThrow("Line 1, column 41");
});
