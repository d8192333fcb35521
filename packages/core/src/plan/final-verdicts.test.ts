import { expect, test } from "vitest";
import { tableFrom } from "../../test/support.ts";

const COLUMNS = "CREATE TABLE t (id int NOT NULL, paid int, old int, s struct<x: int, y: int>)";
const filled = await tableFrom(
  `${COLUMNS}; INSERT INTO t VALUES (1, 2, 3, (4, 5)); ALTER TABLE t ADD COLUMN late int`,
);

async function judge(clauses, table = filled) {
  const sql = clauses.split(";").map((clause) => `ALTER TABLE t ${clause};`);
  const { verdict, findings } = await table.preview(sql.join("\n"));
  const breaking = findings.filter((finding) => finding.verdict === "breaking");
  return [verdict, ...breaking.map(({ change, code }) => `${change} ${code}`)];
}

const SWAP_IN = "ADD COLUMN p2 bigint; DROP COLUMN paid; RENAME COLUMN p2 TO paid";

test.each([
  "ADD COLUMN n int; RENAME COLUMN n TO m",
  "ADD COLUMN n int; DROP COLUMN n",
  "ADD COLUMN n struct<a: int, b: int>; DROP COLUMN n.a; RENAME COLUMN n.b TO c",
  "RENAME COLUMN paid TO p; RENAME COLUMN p TO paid",
  "ALTER COLUMN paid SET NOT NULL; ALTER COLUMN paid DROP NOT NULL",
  "ALTER COLUMN id DROP NOT NULL; ALTER COLUMN id SET NOT NULL",
  "SET IDENTIFIER FIELDS id; DROP IDENTIFIER FIELDS id",
])("%s is safe", async (clauses) => {
  expect(await judge(clauses)).toEqual(["safe"]);
});

test.each([
  [SWAP_IN, ["1 dropped", "2 values_lost"]],
  ["DROP COLUMN paid; ADD COLUMN PAID int", ["0 dropped", "1 values_lost"]],
  ["RENAME COLUMN paid TO was; ADD COLUMN paid int", ["0 renamed", "1 values_lost"]],
  ["DROP COLUMN s.x; ADD COLUMN s.x int", ["0 dropped", "1 values_lost"]],
  ["DROP COLUMN s; ADD COLUMN s struct<x: int>", ["0 dropped", "1 values_lost"]],
  // The last step of a migration whose backfill was an earlier commit.
  ["DROP COLUMN paid; RENAME COLUMN old TO paid", ["0 dropped", "1 renamed"]],
  ["RENAME COLUMN paid TO p; DROP COLUMN p", ["1 dropped"]],
  // No row was written since `late` was added.
  ["DROP COLUMN paid; RENAME COLUMN late TO paid", ["0 dropped", "1 renamed", "1 values_lost"]],
  ["DROP COLUMN late; ADD COLUMN late string", ["0 dropped"]],
])("%s breaks: %j", async (clauses, findings) => {
  expect(await judge(clauses)).toEqual(["breaking", ...findings]);
});

test("findings speak of the names that readers know, and of a name that changes its column", async () => {
  const sql = ["paid TO p", "old TO paid", "p TO old"].map(
    (each) => `ALTER TABLE t RENAME COLUMN ${each}`,
  );
  const { findings } = await filled.preview(sql.join(";"));
  expect(findings.map(({ code, params }) => `${code} ${params.column}`)).toEqual([
    ...["renamed paid", "renamed old", "name_moved paid", "renamed paid", "name_moved old"],
  ]);
});

test("an empty table loses no values", async () => {
  expect(await judge(SWAP_IN, await tableFrom(COLUMNS))).toEqual(["breaking", "1 dropped"]);
});

test("a preview counts the statements that were commented out", async () => {
  const sql = "-- why\n-- UPDATE t SET paid = 1;\nALTER TABLE t ADD COLUMN n int";
  expect((await filled.preview(sql)).commentedOut).toBe(1);
});
