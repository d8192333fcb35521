import { expect, test } from "vitest";
import { rewriteManifests } from "../../../test/rewrite-manifest.ts";
import { onlyTableIn, tableFrom } from "../../../test/support.ts";
import { readColumnCommits } from "./commits.ts";

const commitsOf = async (table, fieldId) =>
  (await readColumnCommits(await table.open(), fieldId, { limit: 1000 })).commits;
const figuresOf = async (table, fieldId) =>
  (await commitsOf(table, fieldId)).map(({ records, nulls, lower, upper }) => [
    records,
    nulls,
    lower,
    upper,
  ]);

/** Sets or, with undefined, removes a statistic of a manifest's entry. */
function state({ f2: file }, mapId, fieldId, value) {
  const pair = file[`f${mapId}`].find((each) => Object.values(each)[0] === fieldId);
  if (value === undefined) file[`f${mapId}`] = file[`f${mapId}`].filter((each) => each !== pair);
  else pair[Object.keys(pair)[1]] = value;
}

const edited = async (sql, edit) =>
  rewriteManifests(await tableFrom(sql), (manifests) => {
    edit(manifests[0]);
    return manifests;
  });

const TWO_FILES = `CREATE TABLE t (p INT, a DOUBLE, s STRUCT<x: INT, y: INT>) PARTITIONED BY (p);
  INSERT INTO t VALUES (1, 5, (1, 1)), (1, NULL, NULL), (2, -2, (NULL, 2))`;

test.for([1, 2, 3])(
  "in format v%i, widened bounds stay exact and a later column has no past",
  async (version) => {
    const table =
      await tableFrom(`CREATE TABLE t (a INT) TBLPROPERTIES ('format-version' = '${version}');
    INSERT INTO t VALUES (-7), (NULL), (3);
    ALTER TABLE t ALTER COLUMN a TYPE BIGINT; ALTER TABLE t ADD COLUMN b STRING;
    INSERT INTO t VALUES (9007199254740993, NULL); ALTER TABLE t DROP COLUMN b;
    INSERT INTO t VALUES (NULL)`);
    expect(await figuresOf(table, 1)).toEqual([
      [3, 1, "-7", "3"],
      [1, 0, "9007199254740993", "9007199254740993"],
      [1, 1, null, null],
    ]);
    expect(await commitsOf(table, 2)).toMatchObject([
      { inSchema: false, records: 3, nulls: null, bytes: null },
      { inSchema: true, records: 1, nulls: 1, bytes: expect.any(Number) },
      { inSchema: false, records: 1, nulls: null, bytes: null },
    ]);
  },
);

test("a figure is known only if every file states it", async () => {
  expect(await figuresOf(await tableFrom(TWO_FILES), 2)).toEqual([[3, 1, -2, 5]]);
  const table = await edited(TWO_FILES, ({ records: [first, second] }) => {
    state(second, 110, 2, -1);
    state(second, 125, 2, undefined);
    state(first, 128, 2, Buffer.from(new Float64Array([Number.NaN]).buffer));
    state(first, 108, 5, undefined);
  });
  expect(await figuresOf(table, 2)).toEqual([[3, null, null, null]]);
  expect(await commitsOf(table, 3)).toMatchObject([{ nulls: null, bytes: null }]);
});

test("a struct's size is its fields', and a field of a NULL struct is NULL however it was counted", async () => {
  const table = await edited(TWO_FILES, ({ records: [first] }) => {
    state(first, 109, 4, 1);
    state(first, 110, 4, 0);
  });
  const [[s], [x], [y]] = await Promise.all([3, 4, 5].map((id) => commitsOf(table, id)));
  expect(x).toMatchObject({ values: 3, nulls: 2, lower: 1, upper: 1 });
  expect(s).toMatchObject({ nulls: null, bytes: x.bytes + y.bytes });
});

test("entries that inherit their snapshot, in maps with optional values, are read alike", async () => {
  const table = await edited(TWO_FILES, ({ schema, records }) => {
    for (const entry of records) entry.f1 = null;
    for (const { type } of schema.fields.at(-1).type.fields) {
      const value = type[1]?.items?.fields[1];
      if (value) value.type = ["null", value.type];
    }
  });
  expect(await figuresOf(table, 2)).toEqual([[3, 1, -2, 5]]);
});

test("files that a commit only carries over or deletes are not its own", async () => {
  const sql = "CREATE TABLE t (a INT); INSERT INTO t VALUES (1), (NULL); INSERT INTO t VALUES (2)";
  const table = await rewriteManifests(await tableFrom(sql), ([newer, older]) => {
    const [carried] = older.records;
    const others = [0, 1, 2].map((f0) => ({ ...carried, f0, f3: 1, f4: 1 }));
    const removed = { ...others[2], f1: newer.records[0].f1 };
    return [{ ...newer, records: [...others, removed, ...newer.records] }];
  });
  expect(await figuresOf(table, 1)).toEqual([
    [2, 1, 1, 1],
    [1, 0, 2, 2],
  ]);
});

test("merged manifests cost one more list, and each commit keeps its own figures", async () => {
  const values = Array.from({ length: 104 }, (_, at) => at);
  const { storage } = await tableFrom(
    `CREATE TABLE t (a INT); ${values.map((at) => `INSERT INTO t VALUES (${at});`).join("")}`,
  );
  const table = await onlyTableIn(storage);
  const [paths, read] = [new Set(), storage.read.bind(storage)];
  storage.read = (path, range) => paths.add(path) && read(path, range);
  expect(await figuresOf(table, 1)).toEqual(values.map((at) => [1, 0, at, at]));
  expect([...paths].filter((path) => path.includes("/snap-"))).toHaveLength(2);
  expect([...paths].filter((path) => path.endsWith(".parquet"))).toEqual([]);
});

test("a rounded snapshot id still finds its files, and files that are not found are not a 0", async () => {
  const table = await tableFrom(
    "CREATE TABLE t (a INT); INSERT INTO t VALUES (1); INSERT INTO t VALUES (2)",
  );
  await table.editMetadata(({ snapshots: [first, second] }) => {
    first["snapshot-id"] = 1000;
    second.summary["added-data-files"] = "2";
  });
  expect(await commitsOf(await onlyTableIn(table.storage), 1)).toMatchObject([
    { records: 1, lower: 1 },
    { records: null, nulls: null, problem: { code: "added_files_short" } },
  ]);
});
