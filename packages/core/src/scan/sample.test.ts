import { expect, test, vi } from "vitest";
import { tableFrom } from "../../test/support.ts";

const inserts = (count, value) => `INSERT INTO t (id) VALUES (${value});`.repeat(count);
const eras = (rows) => rows.files.map((file) => file.schemaId);

test("finds a rare era among many files, and holds still while more arrive", async () => {
  const table = await tableFrom(`CREATE TABLE t (id int); ${inserts(20, 0)}
    ALTER TABLE t ADD COLUMN a int; ${inserts(1, 1)} ALTER TABLE t ADD COLUMN b int; ${inserts(20, 2)}`);
  const { before } = await table.preview([], { files: 1 });
  expect(eras(before)).toEqual([0, 1, 2]);
  expect(before.notices).toEqual([]);
  expect((await table.preview([])).before.files).toHaveLength(8);
  await table.commit(inserts(2, 3));
  expect((await table.preview([], { files: 1 })).before.rows).toEqual(before.rows);
});

test("takes the oldest and the newest of more than eight eras, and names those it left out", async () => {
  const steps = Array.from(
    { length: 10 },
    (_, n) => `${inserts(1, n)} ALTER TABLE t ADD COLUMN c${n} int;`,
  );
  const { before } = await (await tableFrom(`CREATE TABLE t (id int); ${steps.join("")}`)).preview(
    [],
  );
  expect(eras(before)).toEqual([0, 1, 2, 3, 4, 5, 6, 9]);
  expect(before.notices).toMatchObject([{ code: "era_not_found", params: { schemaIds: "7, 8" } }]);
});

test("a sample of no files gives the verdict alone", async () => {
  const table = await tableFrom(`CREATE TABLE t (id int); ${inserts(2, 0)}`);
  const { verdict, before, after } = await table.preview("ALTER TABLE t ADD COLUMN a int", {
    files: 0,
  });
  const none = { rows: [], files: [], notices: [] };
  expect([verdict, before, after]).toMatchObject(["safe", none, none]);
});

test("a further edit reads nothing from storage", async () => {
  const table = await tableFrom(`CREATE TABLE t (id int, s string); ${inserts(3, 1)}`);
  await table.preview("ALTER TABLE t ADD COLUMN a int");
  const read = vi.spyOn(table.storage, "read");
  const { after } = await table.preview(
    "ALTER TABLE t ALTER id TYPE bigint; ALTER TABLE t RENAME COLUMN s TO r",
  );
  expect(after.rows.map((row) => row.values)).toEqual(Array(3).fill(["1", null]));
  expect(
    read.mock.calls.filter(([path]) => /\.(avro|parquet)$|metadata\.json$/.test(path)),
  ).toEqual([]);
});
