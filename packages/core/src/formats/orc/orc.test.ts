import { BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import { describe, expect, test } from "vitest";
import { ORDERS_FILE, sourceOf } from "../../../test/orc-files.ts";
import { decoding } from "../../problems/problem.ts";
import { concatBytes, fromHex, toUtf8 } from "../../schema/bytes.ts";
import { readFooter } from "./footer.ts";
import { openOrc } from "./read.ts";
import { booleanRun, byteRun, integerRun, Runs } from "./runs.ts";
import { Stream } from "./stream.ts";
import { readStripe } from "./stripe.ts";
import { timestampReader } from "./timestamps.ts";

const bytesOf = (hex) => fromHex(hex.replaceAll(" ", ""));
const tens = Array.from({ length: 16 }, (_, index) => 2040 + index * 10);

test.each([
  ["bytes", byteRun, "00 07 fe 44 85", [7, 7, 7, 0x44, -123]],
  ["booleans", booleanRun, "ff 81", [1, 0, 0, 0, 0, 0, 0, 1]],
  ["version 1", integerRun(1, false), "01 ff 64 fe 02 8001", [100, 99, 98, 97, 2, 128]],
  ["a short repeat", integerRun(2, false), "0a 2710", [10_000, 10_000, 10_000, 10_000, 10_000]],
  ["direct values", integerRun(2, false), "5e03 5ca1 ab1e dead beef", [23713, 43806, 57005, 48879]],
  [
    "a patched base",
    integerRun(2, false),
    "8e13 2b21 07d0 1e00 1470 2832 3c46 505a 646e 7882 8c96 a0aa b4be fce8",
    [2030, 2000, 2020, 1_000_000, ...tens],
  ],
  ["deltas", integerRun(2, false), "c609 0202 2242 4246", [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]],
  ["a fixed delta", integerRun(2, true), "c002 01 03", [-1, -3, -5]],
])("runs of %s are decoded, and end with an error", async (_, decode, hex, values) => {
  const source = sourceOf(bytesOf(hex));
  const runs = new Runs(new Stream({ source }, { start: 0, end: source.size }), decode);
  expect((await runs.take(values.length)).map(Number)).toEqual(values);
  await expect(runs.take(1)).rejects.toThrow("a stream ends before its values do");
});

test("any rows are the same, whether reached by the row index or by reading on", async () => {
  const [whole, reader] = await Promise.all([0, 1].map(() => openOrc(sourceOf(ORDERS_FILE))));
  const ranges = [
    [3100, 5],
    [3105, 900],
    [1999, 100],
    [1000, 1],
    [999, 2],
    [4090, 50],
    [0, 0],
  ];
  for (const column of reader.columns.keys()) {
    const all = await whole.read(column, 0, 4096);
    const parts = ranges.map(([start, count]) => all.slice(start, start + count));
    for (const [index, range] of ranges.entries())
      expect(await reader.read(column, ...range)).toEqual(parts[index]);
    expect(await Promise.all(ranges.map((range) => reader.read(column, ...range)))).toEqual(parts);
  }
});

test("a few rows cost one column of one stripe, from their entry of the row index on", async () => {
  // Too large to be fetched whole. Its footer points to the first copy.
  const source = sourceOf(concatBytes([ORDERS_FILE, new Uint8Array(2 ** 20), ORDERS_FILE]));
  const file = await readFooter(source);
  const [stripe, note] = [await readStripe(file, file.stripes[1]), file.root.children[2]];
  const reader = await openOrc(source);
  source.reads.length = 0;
  expect(await reader.read(2, 4093, 3)).toEqual(["n4093", "n4094", null]);
  const own = ["index", "present", "data", "length"].map((kind) => stripe.extentOf(note, kind));
  const ends = (extents) => extents.map(({ end }) => end).sort();
  expect(ends(source.reads)).toEqual(ends([stripe.footer, ...own]));
  expect(source.reads.find(({ end }) => end === own[2].end).start).toBeGreaterThan(own[2].start);
});

test.each([
  ["Asia/Shanghai", 0n, "2015-01-01T00:00:00"],
  ["GMT+08:00", 0n, "2015-01-01T00:00:00"],
  // Summer time began 66 days and 2 hours into that year.
  ["America/New_York", 5_709_599n, "2015-03-08T01:59:59"],
  ["America/New_York", 5_709_600n, "2015-03-08T03:00:00"],
])("a timestamp written in %s is what the clock showed there", (zone, seconds, shown) => {
  expect(timestampReader(zone, false)(seconds, 0n)).toBe(BigInt(Date.parse(`${shown}Z`)) * 1000n);
});

describe("a file that claims what it does not hold", () => {
  /** A protobuf message of [field, number or bytes] pairs. */
  function message(...fields) {
    const writer = new BinaryWriter();
    for (const [field, value] of fields) {
      if (typeof value === "number") writer.tag(field, WireType.Varint).uint64(value);
      else writer.tag(field, WireType.LengthDelimited).bytes(value);
    }
    return writer.finish();
  }
  const [INT, STRING, TIMESTAMP, LIST, STRUCT] = [3, 7, 9, 10, 12];

  /** One stripe of one column, whose streams are [kind, hex]. */
  function fileOf({ types = [[[1, INT]]], streams = [], rows = 1, encoding = [], ...more }) {
    const data = concatBytes(streams.map(([, hex]) => bytesOf(hex)));
    const stripe = message(
      ...streams.map(([kind, hex]) => [1, message([1, kind], [2, 1], [3, bytesOf(hex).length])]),
      ...[[], encoding, []].map((each) => [2, message(...each)]),
      ...(more.stripe ?? []),
    );
    const root = [
      [1, STRUCT],
      [2, 1],
      [3, toUtf8("a")],
    ];
    const footer = message(
      [3, message([1, 3], [3, data.length], [4, stripe.length], [5, rows])],
      ...[root, ...types].map((type) => [4, message(...type)]),
      [6, rows],
      ...(more.footer ?? []),
    );
    const { metadata = new Uint8Array(0), postscript = [] } = more;
    const end = message([1, footer.length], [5, metadata.length], ...postscript, [
      8000,
      toUtf8("ORC"),
    ]);
    return concatBytes([
      toUtf8("ORC"),
      data,
      stripe,
      metadata,
      footer,
      end,
      Uint8Array.of(end.length),
    ]);
  }
  const read = (parts) =>
    decoding("a.orc", async () => (await openOrc(sourceOf(fileOf(parts)))).read(0, 0, 2 ** 40));
  const list = [
    [
      [1, LIST],
      [2, 2],
    ],
    [[1, INT]],
  ];
  const text = [[[1, STRING]]];

  test("is otherwise read", async () => {
    expect(await read({ streams: [[1, "00 01 02"]], rows: 3 })).toEqual([1, 2, 3]);
  });

  test("does not pass for all NULL where a writer without a row index counted no values", async () => {
    const counted = (values) => [1, message([1, values])];
    const metadata = message([1, message(counted(3), counted(0))]);
    const statisticsWith = async (footer) => {
      const reader = await openOrc(sourceOf(fileOf({ rows: 3, metadata, footer })));
      return (await reader.rowGroups())[0].statistics([0]);
    };
    expect(await statisticsWith([[8, 1000]])).toMatchObject({ count: 3, nulls: 3 });
    expect(await statisticsWith([])).toBeUndefined();
  });

  test.each([
    ["rows", { streams: [[1, "00 01 02"]], rows: 2 ** 39 }, "ends before its values"],
    ["elements", { types: list, streams: [[2, "ff 80808010"]] }, "ends before its values"],
    ["too many elements", { types: list, streams: [[2, "ff ffffffff0f"]] }, "pageValues"],
    ["a long string", { types: text, streams: [[2, "ff ffffffff0f"]] }, "ends before its values"],
    [
      "a large dictionary",
      {
        types: text,
        streams: [[1, "ff 00"]],
        encoding: [
          [1, 1],
          [2, 2 ** 31],
        ],
      },
      "dictionary of a is too short",
    ],
    [
      "a type inside itself",
      {
        types: [
          [
            [1, LIST],
            [2, 1],
          ],
        ],
      },
      "do not form a tree",
    ],
    ["another count of rows", { footer: [[6, 9]] }, "its footer counts 9"],
    [
      "huge chunks",
      {
        postscript: [
          [2, 1],
          [3, 2 ** 32],
        ],
      },
      "claims chunks",
    ],
    ["LZO", { postscript: [[2, 3]] }, "compressed with `lzo`"],
    [
      "a later format",
      {
        postscript: [
          [4, 1],
          [4, 9999],
        ],
      },
      "unreleased format 1.9999",
    ],
    ["an encrypted column", { footer: [[10, message([3, message([1, 1])])]] }, "encrypted"],
    [
      "a time zone",
      { types: [[[1, TIMESTAMP]]], stripe: [[3, toUtf8("Mars/Olympus")]] },
      "unknown time zone Mars/Olympus",
    ],
  ])("is refused at once for %s", (_, parts, words) => expect(read(parts)).rejects.toThrow(words));
});
