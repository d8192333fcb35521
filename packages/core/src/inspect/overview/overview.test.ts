import fc from "fast-check";
import { expect, test } from "vitest";
import { rewriteManifests } from "../../../test/rewrite-manifest.ts";
import { codeOf, tableFrom } from "../../../test/support.ts";
import { growthOf } from "./growth.ts";
import { readOverview } from "./overview.ts";
import { sumPartitions } from "./partitions.ts";
import { listFilesBySize } from "./sized-files.ts";

const overviewOf = async (table, options) => readOverview(await table.open(), options);
const codesOf = ({ findings }) => findings.map(({ code }) => code);

/** A table whose two manifests each list files of these sizes, in the partitions given. */
async function withFiles(files, properties = "'write.target-file-size-bytes' = '12800'") {
  const table = await tableFrom(
    `CREATE TABLE t (p int) PARTITIONED BY (p) TBLPROPERTIES (${properties}); INSERT INTO t VALUES (1)`,
  );
  await table.commit("INSERT INTO t VALUES (2)");
  return rewriteManifests(table, (manifests) =>
    manifests.map(({ records: [model], ...manifest }, half) => ({
      ...manifest,
      records: files
        .map(([f1000, f104, f0 = 1], at) => ({
          ...model,
          f0,
          f2: { ...model.f2, f100: `/${at}`, f102: { f1000 }, f104 },
        }))
        .filter((_, at) => at % 2 === half),
    })),
  );
}

test("a file on a bar's edge counts in the larger bar, and a deleted one in none", async () => {
  const sizes = [0, 99, 100, 799, 800, 9599, 9600, 12800, 2 ** 40];
  const table = await withFiles([...sizes.map((size) => [1, size]), [7, 5, 2]]);
  const { counted, totals } = await overviewOf(table);
  expect(counted.sizes.map(({ minBytes, maxBytes, files }) => [minBytes, maxBytes, files])).toEqual(
    [
      [0, 100, 2],
      [100, 800, 2],
      [800, 3200, 1],
      [3200, 9600, 1],
      [9600, 12800, 1],
      [12800, null, 2],
    ],
  );
  const bytes = sizes.reduce((a, b) => a + b);
  expect(counted.specs).toEqual([
    { specId: 0, partitions: 1, files: 9, records: 9, bytes, largestBytes: bytes },
  ]);
  // The summary still says 2.
  expect(totals).toEqual({ dataFiles: 9, deleteFiles: 0, records: 9, bytes });
  for (const { minBytes, maxBytes, files } of counted.sizes) {
    const page = await listFilesBySize(await table.open(), {
      minBytes,
      maxBytes: maxBytes ?? undefined,
    });
    expect(page.files).toHaveLength(files);
  }
});

test("small files count only where a partition has several", async () => {
  const lone = Array.from({ length: 40 }, (_, at) => [at, 10]);
  expect(codesOf(await overviewOf(await withFiles(lone)))).toEqual([]);
  const paired = [...lone, ...lone.slice(0, 10), [11, 800]];
  expect((await overviewOf(await withFiles(paired))).findings).toMatchObject([
    {
      code: "small_files",
      dataFiles: 51,
      mergeable: { files: 20, bytes: 200 },
      threshold: { bytes: 800 },
    },
  ]);
});

test("the pages of a range give each file once, whatever is committed meanwhile", async () => {
  const table = await withFiles(Array.from({ length: 900 }, (_, at) => [1, at]));
  const paths = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = await listFilesBySize(await table.open(), {
      minBytes: 100,
      maxBytes: 800,
      cursor,
    });
    if (!cursor) await table.commit("INSERT INTO t VALUES (3)");
    paths.push(...page.files.map(({ path }) => Number(path.slice(1))));
    cursor = page.next;
  }
  expect(paths.sort()).toEqual(Array.from({ length: 700 }, (_, at) => at + 100));
});

test("a partition is one before and after its types are widened, with exact values", async () => {
  const table = await tableFrom(`
    CREATE TABLE t (i int, f float, d decimal(4, 2), s string, b boolean) PARTITIONED BY (i, f, d, s, b);
    INSERT INTO t VALUES (-1, 0.5, -1.25, '冰"', true), (NULL, NULL, NULL, NULL, NULL)`);
  await table.commit(`
    ALTER TABLE t ALTER COLUMN i TYPE bigint;
    ALTER TABLE t ALTER COLUMN f TYPE double;
    ALTER TABLE t ALTER COLUMN d TYPE decimal(30, 2)`);
  await table.commit(`INSERT INTO t VALUES (-1, 0.5, -1.25, '冰"', true),
    (9007199254740993, 0, 0, 'null', false), (9007199254740992, 0, 0, 'null', false)`);
  const { largest } = (await overviewOf(table)).counted;
  const rows = largest.map(({ values, files }) => [files, ...values.map(({ value }) => value)]);
  expect(rows).toHaveLength(4);
  expect(rows).toEqual(
    expect.arrayContaining([
      [2, expect.toBeOneOf([-1, "-1"]), 0.5, "-1.25", '冰"', true],
      [1, null, null, null, null, null],
      [1, "9007199254740993", 0, "0.00", "null", false],
      [1, "9007199254740992", 0, "0.00", "null", false],
    ]),
  );
});

test("partitions sum to the same however few are held at once", async () => {
  const file = fc.tuple(fc.nat(40), fc.nat(20));
  const manifest = fc.record({
    specId: fc.nat(1),
    files: fc.array(file, { maxLength: 30, size: "max" }),
  });
  const isSame = async (manifests) => {
    async function* read() {
      for (const { specId, files } of manifests) {
        const keys = [...new Set(files.map(([key]) => `[${key}]`))];
        const places = files.map(([key]) => keys.indexOf(`[${key}]`));
        yield {
          specId,
          sizes: { keys, places, records: keys.map(() => 1), sizes: files.map(([, size]) => size) },
        };
      }
    }
    const whole = await sumPartitions(read, 10);
    expect(await sumPartitions(read, 10, 3)).toEqual(whole);
    const bytes = new Map();
    for (const { specId, files } of manifests)
      for (const [key, size] of files)
        bytes.set(`${specId} ${key}`, (bytes.get(`${specId} ${key}`) ?? 0) + size);
    expect(whole.largest.map((each) => each.bytes)).toEqual(
      [...bytes.values()].sort((a, b) => b - a).slice(0, 6),
    );
    expect(whole.specs.reduce((sum, { partitions }) => sum + partitions, 0)).toBe(bytes.size);
  };
  await fc.assert(fc.asyncProperty(fc.array(manifest, { maxLength: 5 }), isSame), {
    seed: 16,
    numRuns: 40,
  });
});

test("dropped values are found in live files when the commits that wrote them have expired", async () => {
  const table = await tableFrom(
    "CREATE TABLE t (id int, s struct<a: int>, x int); INSERT INTO t VALUES (1, named_struct('a', 1), 1)",
  );
  await table.commit("ALTER TABLE t DROP COLUMN x; INSERT INTO t VALUES (2, named_struct('a', 2))");
  await table.commit("ALTER TABLE t DROP COLUMN s; INSERT INTO t VALUES (3)");
  await table.editMetadata((json) => {
    json.snapshots = json.snapshots.slice(-1);
  });
  expect(codesOf(await overviewOf(table, { manifestLimit: 0 }))).toEqual([]);
  expect((await overviewOf(table)).findings[0].columns).toEqual([
    { fieldId: 2, path: ["s"], commits: 0, liveFiles: 2 },
    { fieldId: 3, path: ["x"], commits: 0, liveFiles: 1 },
  ]);
});

test("a long history keeps its ends, its spike and its gap", () => {
  const snapshots = Array.from({ length: 10_000 }, (_, at) => ({
    id: `${at}`,
    parentId: at ? `${at - 1}` : null,
    timestampMs: at === 7000 ? 0 : at * 1000,
    summary: at === 5555 ? {} : { "total-records": `${at === 1234 ? 1e9 : at}` },
  }));
  const ids = growthOf({ snapshots, currentSnapshotId: "9999" }).map(
    ({ snapshotId }) => +snapshotId,
  );
  expect(ids.length).toBeLessThan(400);
  expect(ids).toEqual(ids.toSorted((a, b) => a - b));
  expect(ids).toEqual(expect.arrayContaining([0, 1234, 5555, 9999]));
});

test("a summary that gives files no size does not know it", async () => {
  const table = await withFiles([
    [1, 10],
    [1, 20],
  ]);
  await table.editMetadata((json) => {
    json.snapshots.at(-1).summary["total-files-size"] = "0";
  });
  expect((await overviewOf(table, { manifestLimit: 0 })).totals.bytes).toBeNull();
  expect((await overviewOf(table)).totals.bytes).toBe(30);
});

test("a cancelled count stops", async () => {
  const table = await withFiles([
    [1, 1],
    [1, 1],
  ]);
  expect(await codeOf(() => overviewOf(table, { signal: AbortSignal.abort() }))).toBe(
    "request_cancelled",
  );
});
