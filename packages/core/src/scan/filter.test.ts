import fc from "fast-check";
import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, test } from "vitest";
import { conditionsOn, domainOf } from "../../test/conditions.ts";
import { fixtureTable, onlyTableIn, tableFrom } from "../../test/support.ts";
import { writeParquet } from "../formats/parquet/write.ts";
import { planChanges } from "../plan/plan.ts";
import { countRows, explainScan, readRows } from "../plan/rows.ts";
import { valuesAt } from "../schema/prune.ts";
import { ancestryOf, fieldsById } from "../schema/walk.ts";

const inSmallParts = ({ columnData, ...rest }) =>
  parquetWriteBuffer({
    ...rest,
    columnData: columnData.map((column) => ({ ...column, columnIndex: true, bloomFilter: true })),
    rowGroupSize: 5,
    pageSize: 12,
  });

/** Bergscope writes one row group with one page, of which nothing could be skipped. */
async function splitNewestFiles({ open, storage }) {
  const table = await open();
  const { files, rows, columns, schema } = await readRows(table, { limit: 1000 });
  for (const [index, { path, sequenceNumber }] of files.entries()) {
    if (sequenceNumber !== files.at(-1).sequenceNumber) continue;
    const own = rows.filter(({ file }) => file === index);
    const cells = own.map(({ values }) =>
      Object.fromEntries(columns.map(({ id }, at) => [id, values[at]])),
    );
    await storage.replace(
      table.files.resolve(path),
      writeParquet(schema.fields, cells, inSmallParts).bytes,
    );
  }
}

async function allPages(read) {
  const pages = [await read()];
  while (pages.at(-1).next) pages.push(await read(pages.at(-1).next));
  return pages;
}

const rowsOf = async (table, request) =>
  (await allPages((cursor) => readRows(table, { limit: 1000, ...request, cursor }))).flatMap(
    ({ rows }) => rows.map(({ values }) => values),
  );

function columnsOf(schema) {
  const isPlain = (located) => ancestryOf(located).every(({ role }) => role === "field");
  return [...fieldsById(schema).values()]
    .filter(
      (located) =>
        typeof located.field.type === "string" && domainOf(located.field.type) && isPlain(located),
    )
    .map((located) => ({
      name: located.path.map((name) => `\`${name}\``).join("."),
      type: located.field.type,
      cellOf: (row) => valuesAt(located, row[ancestryOf(located).at(-1).index])[0] ?? null,
    }));
}

const CREATE = `CREATE TABLE t (i int, f float, d decimal(4, 2), s string, day date, ts timestamp, b boolean, u uuid,
  r struct<x: int, y: string>) TBLPROPERTIES ('format-version' = '3')`;
const TERMS = [
  "i",
  "bucket(3, i)",
  "truncate(10, i)",
  "f",
  "truncate(10, d)",
  "bucket(2, d)",
  "s",
  "truncate(1, s)",
  "bucket(4, s)",
  "month(day)",
  "day(ts)",
  "hour(ts)",
  "year(ts)",
  "b",
  "u",
  "bucket(2, u)",
  "r.x",
];
const CHANGES = [
  ...TERMS.flatMap((term) => [`ADD PARTITION FIELD ${term}`, `DROP PARTITION FIELD ${term}`]),
  "ALTER COLUMN i TYPE bigint",
  "ALTER COLUMN f TYPE double",
  "ALTER COLUMN r.x TYPE bigint",
  "ALTER COLUMN d TYPE decimal(20, 2)",
  "ADD COLUMN n int DEFAULT 9",
  "ADD COLUMN r.z string",
  "DROP COLUMN r.y; ALTER TABLE t ADD COLUMN r.y string DEFAULT 'ab'",
  "RENAME COLUMN r.x TO tmp; ALTER TABLE t RENAME COLUMN r.y TO x; ALTER TABLE t RENAME COLUMN r.tmp TO y",
];

async function evolvedTable(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 4000 });
  const pick = (items) => items[numbers.pop() % items.length];
  // Few values to a column in each insert, so that bounds are narrow.
  function cellsFor({ type }) {
    if (typeof type === "string") {
      const some = [0, 1].map(() => pick([...domainOf(type).cells, null]));
      return () => pick(some);
    }
    const members = type.fields.map((field) => [field.id, cellsFor(field)]);
    return () =>
      pick([null, ...Array(3).fill(Object.fromEntries(members.map(([id, make]) => [id, make()])))]);
  }
  const table = await tableFrom(CREATE);
  for (let commit = 0; commit < 5; commit++) {
    for (let count = 0; count < 4; count++) {
      const sql = `ALTER TABLE t ${pick(CHANGES)}`;
      if ((await table.preview(sql, { files: 0 })).verdict !== "refused") await table.commit(sql);
    }
    const { schema } = (await table.open()).metadata;
    const rows = [0, 1]
      .flatMap(() => Array.from({ length: 6 }, cellsFor({ type: schema })))
      .filter(Boolean);
    await table.commit([{ op: "insert", rows }]);
    await splitNewestFiles(table);
  }
  return (await onlyTableIn(table.storage)).open();
}

/** Gives the kinds of reason for which something was skipped. */
async function checkAgainstUnpruned(table, seed, numRuns) {
  const everything = await rowsOf(table);
  const reasons = new Set();
  const property = fc.asyncProperty(
    conditionsOn(columnsOf(table.metadata.schema)),
    fc.boolean(),
    async ({ sql: where, on }, isHurried) => {
      const expected = everything.filter((row) => on(row) === true);
      const request = { where, ...(isHurried && { searchMs: 0, limit: 7 }) };
      expect(await rowsOf(table, request)).toEqual(expected);
      const counts = await allPages((cursor) => countRows(table, { ...request, cursor }));
      const scan = await explainScan(table, { where });
      const sum = (items, key) => items.reduce((total, item) => total + item[key], 0);
      expect([sum(counts, "count"), sum(counts, "filesDone")]).toEqual([
        expected.length,
        scan.files.matched,
      ]);
      expect(scan.files.matched + sum(scan.skipped, "files")).toBe(scan.files.total);
      for (const { level, reason } of scan.skipped) reasons.add(`${level} ${reason.by}`);
      for (const { reason, rows, rowsKept } of counts
        .flatMap(({ files }) => files)
        .flatMap(({ rowGroups }) => rowGroups))
        if (rowsKept < rows) reasons.add(reason ? `group ${reason.by}` : "page");
    },
  );
  await fc.assert(property, { seed, numRuns });
  return reasons;
}

describe("a pruned scan gives the rows of an unpruned one", { timeout: 120_000 }, () => {
  test("in evolved tables, where every kind of pruning takes part", async () => {
    const reasons = new Set();
    for (let seed = 1; seed <= Number(process.env.FILTER_SEEDS ?? 6); seed++)
      for (const reason of await checkAgainstUnpruned(await evolvedTable(seed), seed, 40))
        reasons.add(reason);
    for (const reason of [
      "manifest partition",
      "file partition",
      "file statistics",
      "group statistics",
      "group bloom-filter",
      "group constant",
      "page",
    ])
      expect(reasons).toContain(reason);
  });

  test.each([
    "history_and_partitions",
    "imported_v1",
    "nested_evolution",
    "readd_swap_reorder",
    "type_widening",
    "v3_deletion_vectors",
  ])("in %s", async (name) =>
    expect(
      (await checkAgainstUnpruned(await (await fixtureTable(name)).open(), 1, 30)).size,
    ).toBeGreaterThan(0),
  );
});

test("an imported file's bounds are not trusted once the name mapping has moved a name", async () => {
  const table = await fixtureTable("imported_v1");
  expect((await explainScan(await table.open(), { where: "name IS NULL" })).files.matched).toBe(0);
  const sql =
    "ALTER TABLE imported_v1 RENAME COLUMN name TO old; ALTER TABLE imported_v1 ADD COLUMN name string";
  const { result } = await planChanges(await table.open(), { sql });
  const emptied = (await rowsOf(result)).filter((row) => row[1] === null);
  expect(emptied).not.toEqual([]);
  expect(await rowsOf(result, { where: "old IS NULL" })).toEqual(emptied);
});

test("a skipped file comes with the bounds that decided it", async () => {
  const table =
    await tableFrom(`CREATE TABLE t (id bigint, ts timestamp) PARTITIONED BY (month(ts));
    INSERT INTO t VALUES (1, '2026-01-05');
    INSERT INTO t VALUES (2, '2026-02-05'), (9007199254740992, '2026-03-01'), (5, '2026-03-02'), (9007199254740993, '2026-04-01')`);
  const scan = await explainScan(await table.open(), {
    where: "ts >= '2026-03-01' AND NOT id <> 9007199254740993",
  });
  expect([scan.manifests, scan.files]).toEqual([
    { total: 2, matched: 1 },
    { total: 4, inManifests: 3, inPartitions: 2, matched: 1 },
  ]);
  expect(
    scan.skipped.map(({ level, reason, examples: [{ range }] }) => [
      level,
      reason.by,
      reason.condition,
      range.lower,
      range.upper,
    ]),
  ).toEqual([
    ["manifest", "partition", "ts >= '2026-03-01'", 672, 672],
    ["file", "partition", "ts >= '2026-03-01'", 673, 673],
    ["file", "statistics", "NOT (id <> 9007199254740993)", "5", "9007199254740992"],
  ]);
});
