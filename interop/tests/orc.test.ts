import { readFileSync } from "node:fs";
import { cellConditions, fieldsById, sparkPath } from "@bergscope/core/pure";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder } from "../../apps/api/test/support.ts";
import { formatDecimal } from "../../packages/core/src/schema/decimal.ts";
import { formatDate, formatTimestamp } from "../../packages/core/src/schema/temporal.ts";
import { openSample } from "../../packages/core/test/format-samples.ts";
import { HIVE_FIELDS, HIVE_ROWS, HIVE_TYPE } from "../../packages/core/test/orc-rows.js";
import { java } from "../support/judges.ts";
import { everyType, expectSameReads, openFolder, sorted } from "../support/tables.ts";
import { valuesFor } from "../support/values.ts";

const SEEDS = Number(process.env.SEQUENCES) > 1500 ? 20 : 5;
const ROWS = 4500;
const CODECS = ["zlib", "zstd", "snappy", "lz4", "none"];

const isIndexed = (seed) => seed % 7 !== 4;

async function orcTable(fields, properties = {}) {
  const folder = `${scratchFolder()}/db/t`;
  await java("create", { folder, fields, properties: { "format-version": "3", ...properties } });
  const append = (rows) => java("append", { folder, format: "orc", rows });
  return { ...(await openFolder(folder)), append };
}

/** Numbers in stretches, each of which suits another kind of run. */
function numbersOf(seed) {
  const draws = fc.sample(fc.noBias(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n)), {
    seed,
    numRuns: 997,
  });
  let at = 0;
  const draw = (bits) => BigInt.asIntN(bits, draws[at++ % draws.length] + BigInt(at));
  const below = (count) => Number(BigInt.asUintN(30, draw(64))) % count;
  return (most) => {
    const numbers = [];
    while (numbers.length < ROWS) {
      const bits = 1 + below(most);
      let [last, step] = [draw(bits), draw(8)];
      const next = [
        () => last,
        () => last + step,
        () => last + step * BigInt(below(50)),
        () => draw(bits),
        () => (below(60) ? draw(4) : draw(most)),
        () => (below(3) ? draw(bits) : null),
        () => null,
      ][below(7)];
      for (let left = 1 + below(below(2) ? 12 : 1500); left > 0; left--) {
        const number = next();
        last = number ?? last;
        numbers.push(number === null ? null : BigInt.asIntN(most, number));
      }
    }
    return numbers;
  };
}

/** ORC's Java writer turns the last second before 1970 into the first after it. */
const instant = (digits, zone) => (n) =>
  formatTimestamp(n < 0n ? n - 10n ** BigInt(digits) : n, digits) + zone;
const hex = (n, length) =>
  BigInt.asUintN(length * 4, n)
    .toString(16)
    .padStart(length, "0");
const floating = (n) => (n % 101n === 7n ? "NaN" : n === 1n ? -0 : Number(n) / 4);

/** By type: the bits that its numbers have, and the cell for one. */
const CELLS = {
  boolean: [8, (n) => n > 0n],
  int: [32, Number],
  long: [64, String],
  float: [20, floating],
  double: [50, floating],
  "decimal(9, 2)": [28, (n) => formatDecimal(n, 2)],
  "decimal(38, 10)": [63, (n) => formatDecimal(n * (n < 0n ? -n : n), 10)],
  date: [20, (n) => formatDate(Number(n))],
  timestamp: [56, instant(6, "")],
  timestamptz: [56, instant(6, "+00:00")],
  timestamp_ns: [62, instant(9, "")],
  string: [40, (n) => `${["冰", "😀", "", "\uFFFD"][Number(n & 3n)]}${n}`],
  binary: [40, (n) => hex(n, 2 * Number(n & 7n)).slice(0, 2 * Number(n & 7n))],
  "fixed[3]": [24, (n) => hex(n, 6)],
};

async function countOf({ api, path }, where) {
  const sums = { count: 0, examined: 0 };
  for (let cursor = ""; cursor !== null; ) {
    const query = new URLSearchParams({ where, cursor });
    const { body } = await api.get(`${path}/rows/count?${query}`);
    for (const key of Object.keys(sums)) sums[key] += body[key];
    cursor = body.next;
  }
  return sums;
}

async function seededTable(seed) {
  const types = Object.keys(CELLS);
  const inner = { type: "struct", fields: [{ name: "n", type: "int" }] };
  const nested = [inner, { type: "map", key: "string", value: { type: "list", element: "long" } }];
  const fields = [...types, ...nested].map((type, index) => ({ name: `c${index + 1}`, type }));
  const table = await orcTable(fields, {
    "write.orc.compression-codec": CODECS[seed % 5],
    "write.orc.compression-strategy": seed % 2 ? "speed" : "compression",
    // With none, only the file's own statistics rule anything out.
    "write.metadata.metrics.default": seed % 2 && isIndexed(seed) ? "full" : "none",
    ...(seed % 2 === 0 && {
      "write.orc.bloom.filter.columns": fields
        .slice(0, types.length)
        .map(({ name }) => name)
        .join(),
    }),
    "orc.encoding.strategy": seed % 2 ? "SPEED" : "COMPRESSION",
    "orc.write.format": seed % 4 === 3 ? "0.11" : "0.12",
    "orc.dictionary.key.threshold": String(seed % 3 ? 1 : 0),
    "orc.compress.size": String(seed % 3 === 1 ? 262_144 : 1000),
    "orc.stripe.row.count": "2048",
    "orc.row.index.stride": String(isIndexed(seed) ? 1000 : 0),
  });
  const numbers = numbersOf(seed);
  const innerId = fields.length + 1;
  const listOf = (n) => (n % 5n ? [String(n), null, "0"].slice(Number(n & 3n)) : null);
  const columns = [
    ...Object.values(CELLS),
    [32, (n) => ({ [innerId]: n % 3n ? Number(n) : null })],
    [64, (n) => ({ keys: n & 1n ? ["k"] : [], values: n & 1n ? [listOf(n)] : [] })],
  ].map(([bits, cellOf]) => numbers(bits).map((n) => (n === null ? n : cellOf(n))));
  const rows = Array.from({ length: ROWS }, (_, row) => columns.map((cells) => cells[row]));
  await table.append(
    rows.map((row) => Object.fromEntries(row.map((cell, index) => [index + 1, cell]))),
  );
  return { table, rows, innerId };
}

test.each(Array.from({ length: SEEDS }, (_, seed) => seed))(
  "seeded table %i reads as it was written, and pruning loses no row",
  async (seed) => {
    const { table, rows, innerId } = await seededTable(seed);
    expect(await table.values("", 700)).toEqual(rows);
    const byId = fieldsById((await table.detail()).schema);
    let skipping = 0;
    for (const id of [...Object.keys(CELLS).map((_, index) => index + 1), innerId]) {
      const located = byId.get(id);
      const cellOf = (row) => (id === innerId ? (row.at(-2)?.[id] ?? null) : row[id - 1]);
      const column = sparkPath(located.path);
      const conditions = cellConditions(located, cellOf(rows[(997 * seed + 331 * id) % ROWS]));
      for (const { text: where } of conditions) {
        // No statistics tell of a comparison of two columns, so with one nothing is skipped.
        const whole = await countOf(table, `${where} OR ${column} <> ${column}`);
        const pruned = await countOf(table, where);
        expect(whole, where).toEqual({ count: pruned.count, examined: ROWS });
        if (pruned.examined < ROWS) skipping++;
      }
    }
    expect(skipping > 5).toBe(isIndexed(seed));
    // Rows that begin inside a stripe, in every column at once.
    const wanted = rows.findLast((row) => row[2] !== null)[2];
    expect(await table.values(`where=c3=${wanted}`)).toEqual(
      rows.filter((row) => row[2] === wanted),
    );
    await java("delete-first", { folder: table.folder });
    const { rows: theirs } = await java("read", { folder: table.folder });
    expect(sorted(await table.values())).toEqual(sorted(theirs));
  },
);

test("every type's extremes read as in Java, also after changes of schema", async () => {
  const { fields, rows } = everyType(3);
  const table = await orcTable(fields);
  await table.append(rows);
  await table.commit(`ALTER TABLE t ALTER COLUMN c2 TYPE bigint; ALTER TABLE t ALTER COLUMN c4 TYPE double;
    ALTER TABLE t ALTER COLUMN c6 TYPE decimal(20, 2); ALTER TABLE t RENAME COLUMN c1 TO flag;
    ALTER TABLE t DROP COLUMN c3; ALTER TABLE t ADD COLUMN c3 string FIRST`);
  await expectSameReads(table, [java]);
  expect((await table.values())[0]).toHaveLength(Object.keys(valuesFor(3)).length);
  // Java's ORC reader refuses a default.
  await table.commit("ALTER TABLE t ADD COLUMN later int DEFAULT 7");
  expect((await table.values()).map((row) => row.at(-1))).toEqual(rows.map(() => 7));
});

const ZONES = ["UTC", "Asia/Shanghai", "America/Los_Angeles", "Australia/Lord_Howe", "GMT-03:30"];

test.each([...ZONES, "PRC", "Europe/London"])(
  "a file that Hive wrote in %s reads as in Java",
  async (zone) => {
    const table = await orcTable(HIVE_FIELDS);
    const seconds = fc.sample(fc.noBias(fc.bigInt(-(2n ** 31n) / 2n, 2n ** 32n)), {
      seed: 1,
      numRuns: 300,
    });
    const times = seconds.map((each) => formatTimestamp(each * 1_000_001n, 6).replace("T", " "));
    const rows = [...HIVE_ROWS, ...times.map((at) => [...HIVE_ROWS[0].slice(0, -1), at])];
    await java("migrate-orc", { folder: table.folder, zone, type: HIVE_TYPE, rows });
    await expectSameReads(table, [java]);
  },
);

// Java writes such a file, but fails on its metrics, and so cannot commit it.
test("variants are read from a file of Java's", async () => {
  const path = `${scratchFolder()}/variants.orc`;
  const fields = [{ id: 1, name: "v", type: "variant", required: false }];
  const values = [{ a: 1, b: [true, null, "冰"] }, { c: {} }, 7, 1.5, "x", [], null];
  const rows = values.map((value) => ({ 1: value }));
  await java("write-orc", { path, schema: { type: "struct", fields }, rows });
  const read = await openSample(path, new Uint8Array(readFileSync(path)), fields);
  expect((await read(0, 9)).map(([text]) => JSON.parse(text))).toEqual(values);
});

test("LZO is named as a codec that cannot be read", async () => {
  const table = await orcTable(HIVE_FIELDS, { "write.orc.compression-codec": "lzo" });
  await table.append([{ 1: 1 }]);
  const { error } = (await table.api.get(`${table.path}/rows`)).body;
  expect(error).toMatchObject({ code: "codec_unsupported", params: { codec: "lzo" } });
});
