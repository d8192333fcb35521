import { createHash } from "node:crypto";
import { describe, expect, test, vi } from "vitest";
import {
  describeTable,
  findColumnFiles,
  hiveRewrites,
  previewChanges,
  readCensus,
  readRows,
  readTree,
} from "../src/index.ts";
import { lastInsertAsDeletes } from "./equality-deletes.ts";
import { rewriteManifests } from "./rewrite-manifest.ts";
import { onlyTableIn, tableFrom } from "./support.ts";

const MANIFEST = /-m\d+\.avro$/;
const ADD = "ALTER TABLE t ADD COLUMN fresh int FIRST";

/** Bytes that do not compress, so that few entries make a large manifest. */
const noise = (seed, length) =>
  createHash("shake128", { outputLength: length }).update(String(seed)).digest();

/** The entry of a file that does not exist, but is otherwise like this one. */
const likeness = (record, index, noiseBytes) => ({
  ...record,
  f2: {
    ...record.f2,
    f100: `${record.f2.f100}.${index}`,
    f128: [{ f129: 1, f130: noise(index, noiseBytes) }],
  },
});

const rowsUpTo = (count) => Array.from({ length: count }, (_, index) => `(${index})`).join();

/** Ten files that exist, at the start of a manifest of this many. */
async function tableOf(files) {
  const table = await tableFrom(
    `CREATE TABLE t (a int) PARTITIONED BY (truncate(1, a)); INSERT INTO t VALUES ${rowsUpTo(10)}`,
  );
  return rewriteManifests(table, ([manifest]) => {
    const { records } = manifest;
    while (records.length < files) records.push(likeness(records[0], records.length, 600));
    return [manifest];
  });
}

/** What a piece of work asks of the storage. */
async function costOf({ storage }, work) {
  const spies = ["read", "stat", "list"].map((method) => vi.spyOn(storage, method));
  await work();
  const [reads, stats, lists] = spies.map(({ mock }) => [...mock.calls]);
  const lengths = spies[0].mock.settledResults.map(({ value }) => value.length ?? 0);
  for (const spy of spies) spy.mockRestore();
  return {
    requests: reads.length + stats.length + lists.length,
    files: [...new Set(reads.map(([path]) => path))].map((path) => path.replace(/.*\./, "")).sort(),
    manifestBytes: lengths
      .filter((_, at) => MANIFEST.test(reads[at][0]))
      .reduce((a, b) => a + b, 0),
  };
}

describe("with very many files", { timeout: 60_000 }, () => {
  test("opening, the first tree, a preview and the first rows cost the same for ten times as many", async () => {
    const costs = [];
    for (const table of [await tableOf(1000), await tableOf(10_000)]) {
      const cost = await costOf(table, async () => {
        await readTree(await table.open(), {});
        expect((await table.preview(ADD)).after).toMatchObject({
          rows: { length: 8 },
          unreadable: [],
        });
        expect(await table.values({ limit: 5 })).toEqual([[0], [1], [2], [3], [4]]);
      });
      costs.push(cost);
    }
    expect(costs[1]).toEqual(costs[0]);
    // The list and the manifest; the sandbox's record and two metadata files; eight data files; the hint.
    const files = ["avro", "avro", "json", "json", "json", ...Array(8).fill("parquet"), "text"];
    expect(costs[0]).toMatchObject({ files, manifestBytes: (32 + 96) * 1024 });
  });

  test("a further edit at the same base asks nothing of the storage, and another base does", async () => {
    const table = await tableOf(1000);
    const { id, base } = describeTable(await table.open());
    const preview = async (sql, at) =>
      previewChanges(await table.workspace.openAt(id, at), { sql });
    await preview(ADD, base);
    const edit = "ALTER TABLE t RENAME COLUMN a TO b";
    expect(await costOf(table, () => preview(edit, base))).toMatchObject({ requests: 0 });
    await (await onlyTableIn(table.storage)).commit(ADD);
    expect((await preview(edit, undefined)).before.columns).toHaveLength(2);
    expect((await preview(edit, base)).before.columns).toHaveLength(2);
  });

  test("checks that need every file go by the census", async () => {
    const table = await tableOf(3000);
    expect(await readCensus(await table.open())).toMatchObject({ dataFiles: 3000, records: 3000 });
    const cost = await costOf(table, async () => {
      const { verdict } = await table.preview("ALTER TABLE t ALTER a SET NOT NULL");
      expect(verdict).toBe("breaking");
    });
    // No more than the preview's own sample.
    expect(cost.manifestBytes).toBe(96 * 1024);
    expect(await hiveRewrites(await table.open(), { sql: ADD })).toMatchObject({
      all: { files: 3000 },
      unknown: { files: 190 },
      byPosition: { files: 2810 },
      sampled: true,
    });
    const found = await findColumnFiles(await table.open(), 1, { scope: "live", limit: 3 });
    expect(found).toMatchObject({ files: { length: 3 }, filesHolding: 3000, filesUnknown: 0 });
  });

  test("one null among them refuses to make the column required, and names its file", async () => {
    const table = await rewriteManifests(await tableOf(3000), ([manifest]) => {
      manifest.records[2500].f2.f110[0].f122 = 1;
      return [manifest];
    });
    const { findings } = await table.preview("ALTER TABLE t ALTER a SET NOT NULL");
    expect(findings).toMatchObject([
      { code: "holds_nulls", params: { file: expect.stringMatching(/\.2500$/) } },
    ]);
  });

  test("a check stops when its request is cancelled, and gives no verdict", async () => {
    const table = await tableOf(1000);
    const [opened, request] = [await table.open(), new AbortController()];
    const read = table.storage.read.bind(table.storage);
    table.storage.read = (path, range) => {
      if (/snap-/.test(path)) request.abort();
      return read(path, range);
    };
    const sql = "ALTER TABLE t ALTER a SET NOT NULL";
    await expect(previewChanges(opened, { sql }, request)).rejects.toMatchObject({
      problem: { code: "request_cancelled" },
    });
  });

  test("paging gives every row once, past the entries that are read first", async () => {
    const made = await tableFrom(
      `CREATE TABLE t (a int) PARTITIONED BY (a); INSERT INTO t VALUES ${rowsUpTo(350)}`,
    );
    const table = await rewriteManifests(made, ([manifest]) => {
      for (const [index, record] of manifest.records.entries()) {
        record.f2.f128[0].f130 = noise(index, 800);
        if (index % 7 === 0) record.f0 = 2;
      }
      return [manifest];
    });
    const values = [];
    for (let cursor = ""; cursor !== null; ) {
      const page = await readRows(await table.open(), { limit: 37, cursor });
      values.push(...page.rows.map((row) => row.values[0]));
      cursor = page.next;
    }
    expect(values).toEqual([...Array(350).keys()].filter((value) => value % 7));
  });

  test("a preview finds the old era at the end of a large merged manifest", async () => {
    const made = await tableFrom(`CREATE TABLE t (a int); INSERT INTO t VALUES (1);
      ALTER TABLE t ADD COLUMN b int; INSERT INTO t VALUES (2, 2)`);
    const table = await rewriteManifests(made, ([newer, older]) => {
      const { records } = newer;
      while (records.length < 8000) records.push(likeness(records[0], records.length, 300));
      records.push({ ...older.records[0], f0: 0, f3: 1, f4: 1 });
      return [{ ...newer, row: { ...newer.row, minSequenceNumber: 1 } }];
    });
    const cost = await costOf(table, async () => {
      const { before } = await table.preview(ADD, { files: 1 });
      expect(before.rows.map(({ values }) => values)).toEqual([
        [1, null],
        [2, 2],
      ]);
    });
    expect(cost.manifestBytes).toBe(8 * 96 * 1024);
  });
});

test("a file's rows need only its own manifest, if that is named and in the snapshot", async () => {
  const made = await tableFrom(`CREATE TABLE t (a int); ${"INSERT INTO t VALUES (1);".repeat(3)}`);
  const [newest] = (await readTree(await made.open(), {})).groups[0].manifests;
  const file = newest.listed.first[0].path;
  const manifestsRead = async (manifest) => {
    const table = await onlyTableIn(made.storage);
    const read = async () => expect(await table.values({ file, manifest })).toEqual([[1]]);
    return (await costOf(table, read)).files.filter((kind) => kind === "avro").length - 1;
  };
  expect([await manifestsRead(newest.path), await manifestsRead("merged.avro")]).toEqual([1, 3]);
});

test("a delete manifest is read only for files in the partitions that it may touch", async () => {
  const made = await tableFrom(`CREATE TABLE t (k int, day int) PARTITIONED BY (day);
    INSERT INTO t VALUES (1, -5), (1, 7), (2, 7), (1, 8), (1, 300), (1, NULL);
    INSERT INTO t VALUES (1, 7), (9, 9), (1, NULL)`);
  const table = await lastInsertAsDeletes(made, [1]);
  await table.commit("ALTER TABLE t ALTER day TYPE bigint");
  expect(await table.values()).toEqual([
    [1, "-5"],
    [2, "7"],
    [1, "8"],
    [1, "300"],
  ]);

  const { files } = await readRows(await table.open(), { limit: 10 });
  const manifestsRead = async ({ path: file }) => {
    const fresh = await onlyTableIn(table.storage);
    const { mock } = vi.spyOn(table.storage, "read").mockClear();
    await fresh.values({ file });
    return mock.calls.filter(([path]) => MANIFEST.test(path)).length;
  };
  const counts = [];
  for (const file of files) counts.push(await manifestsRead(file));
  expect(counts).toEqual([1, 2, 2, 1]);
});
