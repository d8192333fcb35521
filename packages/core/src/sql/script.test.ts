import fc from "fast-check";
import { expect, test } from "vitest";
import { commentOut, countCommentedOut } from "./comments.ts";
import { withoutCommitted } from "./draft/committed.ts";
import { tokensOf } from "./lexer.ts";
import { parseSql } from "./parse.ts";
import { fixPunctuation } from "./punctuation.ts";
import {
  partitionScript,
  splitStatements,
  startsWith,
  statementsOf,
  tableNameOf,
} from "./script.ts";

const NESTED = "/* a /* b; */ ， ; ' */";

test("a nested comment is one comment to the parser, the splitter and the punctuation fix", () => {
  const sql = `ALTER TABLE t ${NESTED} DROP COLUMN a`;
  expect(parseSql(sql)).toMatchObject([{ actions: [{ op: "drop", path: ["a"] }] }]);
  expect(splitStatements(sql)).toEqual([sql]);
  expect(fixPunctuation(`${sql}；`)).toBe(`${sql};`);
});

test("a plain quote that a curly one closes is fixed", () => {
  expect(fixPunctuation("INSERT INTO t VALUES ('杭州’)")).toBe("INSERT INTO t VALUES ('杭州')");
});

test("the tokens of any text add up to it", () => {
  const piece = fc.constantFrom(..."'\"`\\;-/*\n\r ‘’，a列😀", "--", "/*", "*/");
  const addsUp = (pieces) => {
    const sql = pieces.join("");
    expect([...tokensOf(sql)].map(({ text }) => text).join("")).toBe(sql);
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 30 }), addsUp), { seed: 1, numRuns: 500 });
});

test("comments and strings do not hide or fake a statement", () => {
  const creates = (sql) =>
    statementsOf(sql).flatMap((each) => (startsWith(each, "create table") ? each.start : []));
  expect(creates("\uFEFF-- new\r\n/* ; */ create\ttable t")).toEqual([17]);
  expect(creates("A; CREATE TABLE t; B ';CREATE TABLE' -- ;CREATE TABLE")).toEqual([3]);
  expect(splitStatements("A ';' `;`; -- ;\nB; -- end")).toEqual(["A ';' `;`", " -- ;\nB"]);
});

test.each([
  ["/* x */ alter table db . `a.b c` add column x int", ["db", "a.b c"]],
  ["INSERT INTO db.t(a) VALUES (1)", ["db", "t"]],
  ["CREATE TABLE IF NOT EXISTS t (a int)", ["t"]],
  ["SELECT a FROM db.t", ["db", "t"]],
  [
    "CALL prod.system.rollback_to_snapshot(snapshot_id => 1, table => 'db.`a.b`')",
    ["prod", "db", "a.b"],
  ],
  ["ALTER TABLE db.", undefined],
])("%s names %j", (sql, parts) => {
  expect(tableNameOf(statementsOf(sql)[0])?.parts).toEqual(parts);
});

test.each([
  ["A; -- a\nUSE x;\nB;", "A; -- a\n-- USE x;\nB;"],
  ["A; USE (';'\r\n) ; B", "A; -- USE (';'\r\n-- ) ;\nB"],
  ["ALTER TABLE t\nUSE x", "-- ALTER TABLE t\n-- USE x;"],
])("one statement of %j is commented out, and no other", (sql, expected) => {
  const commented = commentOut(sql, sql.indexOf("USE"));
  expect([commented, countCommentedOut(commented)]).toEqual([expected, 1]);
});

test.each([
  ["-- drop the old column\n-- update the docs later\nALTER TABLE t DROP COLUMN a;", 0],
  ["-- drop what's old\n-- ALTER TABLE t\n--   DROP COLUMN a;\n-- use db; set x = 1;", 3],
  ["/* UPDATE t SET a = ';';\r\n   DELETE FROM t */", 2],
  ["INSERT INTO t VALUES ('-- DROP TABLE t;')", 0],
])("%j has %i statements in its comments", (sql, count) => {
  expect(countCommentedOut(sql)).toBe(count);
});

test("a script is parted with each statement's comments", () => {
  const sql = "-- one\nA; -- first\n-- two\nB;\nA 2 -- last";
  expect(partitionScript(sql, (each) => startsWith(each, "a"))).toEqual({
    passing: "-- one\nA; -- first\nA 2 -- last",
    others: "-- two\nB;",
  });
});

const SENT = "-- why\nINSERT INTO t VALUES (1)";
test.each([
  [`${SENT};\n-- more\nINSERT INTO t VALUES (2);`, "-- more\nINSERT INTO t VALUES (2);", false],
  [`SELECT * FROM t;\n${SENT}`, "SELECT * FROM t;", false],
  [`${SENT}\nALTER TABLE t ADD`, "ALTER TABLE t ADD", false],
  [`${SENT}; INSERT INTO t VALUES (1);`, "INSERT INTO t VALUES (1);", false],
  ["INSERT  INTO t\nVALUES ( 1 );", "", false],
  [`${SENT}, (2);`, "-- INSERT INTO t VALUES (1), (2);", true],
  ["INSERT INTO t VALUES (12)", "INSERT INTO t VALUES (12)", true],
])("typing on to %j leaves %j", (draft, sql, isDoubtful) => {
  expect(withoutCommitted(draft, SENT)).toEqual({ sql, isDoubtful });
});
