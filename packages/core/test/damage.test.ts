import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openOrc } from "../src/formats/orc/read.ts";
import { BergscopeError, readCensus, readRows } from "../src/index.ts";
import { decoding } from "../src/problems/problem.ts";
import { filesBelow } from "../src/storage/storage.ts";
import { openSample, SAMPLE_ROWS, SAMPLES, sampleBytes } from "./format-samples.ts";
import { ORDERS_FILE, sourceOf } from "./orc-files.ts";
import { fixtureTable, onlyTableIn, tableFrom } from "./support.ts";

const RUNS = Number(process.env.BERGSCOPE_DAMAGE_RUNS ?? 60);
const place = fc.noBias(fc.nat(1_000_000));
const damage = fc.oneof(
  fc.record({ cutAt: place }),
  fc.record({ at: place, bytes: fc.uint8Array({ minLength: 1, maxLength: 4 }) }),
  // Long runs of continuation bits make the largest counts and lengths.
  fc.record({
    at: place,
    bytes: fc.constantFrom([0xfe, 0xff, 0xff, 0xff, 0x07], [0xff, 0xff, 0xff, 0xff, 0x0f]),
  }),
);

function damaged(whole, { cutAt, at, bytes }) {
  if (cutAt !== undefined) return whole.slice(0, cutAt % whole.length);
  const copy = whole.slice();
  copy.set(bytes.slice(0, whole.length - (at % whole.length)), at % whole.length);
  return copy;
}

/** The result, or undefined after an error that Bergscope explains. Any other error fails the test. */
const explained = (reading) =>
  reading.catch((error) => {
    if (!(error instanceof BergscopeError)) throw error;
  });

const forAllDamage = (check) =>
  fc.assert(fc.asyncProperty(damage, check), { seed: 5, numRuns: RUNS, endOnFailure: true });

describe("damage gives a clear error or a valid read", { timeout: 600_000 }, () => {
  test.each(SAMPLES)("in %s", (name) =>
    forAllDamage(async (how) => {
      const rows = await explained(
        openSample(name, damaged(sampleBytes(name), how)).then((read) => read(0, 120)),
      );
      if (rows && how.cutAt !== undefined) expect(rows).toEqual(SAMPLE_ROWS.slice(0, rows.length));
    }),
  );

  test("in an ORC file's stripes, statistics and row indexes", () =>
    forAllDamage((how) =>
      explained(
        decoding("orders.orc", async () => {
          const reader = await openOrc(sourceOf(damaged(ORDERS_FILE, how)));
          const stripes = await reader.rowGroups();
          for (const column of reader.columns.keys()) {
            for (const stripe of stripes) stripe.statistics([column]);
            await Promise.all(stripes.map((stripe) => stripe.pages([column], [1])));
            for (const start of [2040, 4090]) await reader.read(column, start, 20);
          }
        }),
      ),
    ));

  test.each([
    ["nested_evolution", /metadata\.json$/],
    ["unusual_names", /metadata\.json$/],
    ["readd_swap_reorder", /snap-.*avro$/],
    ["readd_swap_reorder", /m\d\.avro$/],
    ["all_primitive_types", /m\d\.avro$/],
    ["imported_v1", /\.parquet$/],
    ["v3_deletion_vectors", /\.puffin$/],
  ])("in %s's %s", async (name, pattern) => {
    const { storage, values, open } = await fixtureTable(name);
    const read = new Set();
    const { read: readFile } = storage;
    storage.read = (path, range) => readFile.call(storage, read.add(path) && path, range);
    const rows = await values();
    expect((await open()).metadata.currentSnapshotId).not.toBeNull();
    const file = [...read].findLast((path) => pattern.test(path));
    const whole = await storage.read(file);
    await forAllDamage(async (how) => {
      await storage.replace(file, damaged(whole, how));
      const table = await onlyTableIn(storage);
      await explained(table.preview([{ op: "make-required", fieldId: 2 }]));
      await explained(table.open().then(readCensus));
      const page = await explained(
        table.open().then((opened) => readRows(opened, { limit: 1000 })),
      );
      // A cut file never loses rows without a word.
      if (page && !page.notices.length && how.cutAt !== undefined) {
        expect(page.rows.map((row) => row.values)).toEqual(rows);
      }
    });
  });
});

test("a page header without the lengths of its levels is an error, not an endless loop", async () => {
  const [name, at] = ["brotli-item-lists.parquet", 444_644];
  const bytes = damaged(sampleBytes(name), { at, bytes: [0xfe, 0xff, 0xff, 0xff, 0x07] });
  await expect((await openSample(name, bytes))(0, 120)).rejects.toThrow("a page header is damaged");
});

describe("one bad file", () => {
  async function tableWith(pattern, harm) {
    const { storage } = await tableFrom(
      "CREATE TABLE t (a int); INSERT INTO t VALUES (1); INSERT INTO t VALUES (2)",
    );
    const file = `/sandbox/${(await filesBelow(storage, "/sandbox")).find((path) => pattern.test(path))}`;
    await harm(storage, file);
    return { file, table: await onlyTableIn(storage) };
  }
  const HARMS = {
    file_missing: (storage, file) => storage.remove(file),
    file_cut: async (storage, file) =>
      storage.replace(file, (await storage.read(file)).slice(0, -20)),
    file_corrupt: (storage, file) => storage.replace(file, new Uint8Array(64)),
  };
  const cases = Object.keys(HARMS).flatMap((code) =>
    [/parquet$/, /m0\.avro$/].map((pattern) => [pattern, code]),
  );

  test.each(cases)("%s is named as %s, and the rest is read on request", async (pattern, code) => {
    const { file, table } = await tableWith(pattern, HARMS[code]);
    await expect(table.values()).rejects.toMatchObject({ problem: { code, params: { file } } });
    const partial = { rows: [{ values: [2] }], unreadable: [{ code, params: { file } }] };
    expect(await readRows(await table.open(), { limit: 10, reportUnreadable: true })).toMatchObject(
      partial,
    );
    const { before, verdict } = await table.preview("ALTER TABLE t ADD COLUMN b int");
    expect([before, verdict]).toMatchObject([partial, "safe"]);
  });

  test("keeps a change from being proved safe", async () => {
    const { file, table } = await tableWith(/m0\.avro$/, HARMS.file_missing);
    const { findings } = await table.preview("ALTER TABLE t ALTER a SET NOT NULL");
    expect(findings).toMatchObject([
      { verdict: "refused", code: "proof_unreadable", params: { file } },
    ]);
  });
});
