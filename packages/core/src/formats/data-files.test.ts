import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, test } from "vitest";
import { list, openSample, SAMPLE_ROWS, SAMPLES, sampleBytes } from "../../test/format-samples.ts";
import { openParquet } from "./parquet/read.ts";
import { groupVariantText } from "./variant/shredded.ts";

test.each(SAMPLES)("%s reads exactly, from any row", async (name) => {
  const read = await openSample(name, sampleBytes(name));
  for (const [start, count] of [
    [0, 120],
    [0, 1],
    [15, 2],
    [16, 16],
    [33, 60],
    [69, 2],
    [70, 1],
    [119, 5],
  ]) {
    expect(await read(start, count)).toEqual(SAMPLE_ROWS.slice(start, start + count));
  }
});

const parquet = (options) => new Uint8Array(parquetWriteBuffer(options));

test("the lists of old writers read like any other", async () => {
  const root = { name: "table", num_children: 1 };
  const group = {
    name: "l",
    field_id: 1,
    repetition_type: "OPTIONAL",
    converted_type: "LIST",
    num_children: 1,
  };
  const leaf = { name: "x", type: "INT32", field_id: 3, repetition_type: "REQUIRED" };
  const repeated = { field_id: 2, repetition_type: "REPEATED", num_children: 1 };
  const struct = { type: "struct", fields: [{ id: 3, name: "x", type: "int", required: true }] };
  const read = async (name, element) => {
    const schema = [root, group, { ...repeated, name }, leaf];
    const bytes = parquet({ schema, columnData: [{ name: "l", data: [[1, 2], [], null] }] });
    return (await openSample("old.parquet", bytes, [{ id: 1, name: "l", type: list(2, element) }]))(
      0,
      3,
    );
  };
  // The same levels mean a list of structs under one name and a list of ints under another.
  expect(await read("array", struct)).toEqual([[[{ 3: 1 }, { 3: 2 }]], [[]], [null]]);
  expect(await read("l_tuple", struct)).toEqual([[[{ 3: 1 }, { 3: 2 }]], [[]], [null]]);
  expect(await read("bag", "int")).toEqual([[[1, 2]], [[]], [null]]);
});

test.each([false, true])(
  "a variant is its JSON text, with every digit (shredded: %s)",
  async (shredding) => {
    const data = [
      { id: 2n ** 63n - 1n, tags: ["a", null], deep: { ok: true } },
      { id: 7n, other: 1.5 },
      { id: "text" },
    ];
    const bytes = parquet({
      columnData: [
        { name: "v", type: "VARIANT", data, shredding: shredding ? { id: "INT64" } : undefined },
      ],
    });
    const reader = await openParquet({
      path: "v",
      size: bytes.length,
      read: async (a, b) => bytes.slice(a, b),
    });
    const [column] = reader.columns;
    expect(column.children.some(({ name }) => name === "typed_value")).toBe(shredding);
    expect((await reader.read(0, 0, 3)).map((parts) => groupVariantText(column, parts))).toEqual([
      '{"deep":{"ok":true},"id":9223372036854775807,"tags":["a",null]}',
      '{"id":7,"other":1.5}',
      '{"id":"text"}',
    ]);
  },
);

test("the first rows of a large row group cost a small part of it", async () => {
  const data = Array.from({ length: 400_000 }, (_, n) => n * 1.1);
  const columnData = [{ name: "x", type: "DOUBLE", data, offsetIndex: false }];
  const bytes = parquet({
    columnData,
    codec: "UNCOMPRESSED",
    rowGroupSize: data.length,
    pageSize: 16_384,
  });
  let fetched = 0;
  const read = async (start, end) => {
    fetched += end - start;
    return bytes.slice(start, end);
  };
  const reader = await openParquet({ path: "big", size: bytes.length, read });
  expect(await reader.read(0, 0, 50)).toEqual(data.slice(0, 50));
  expect(fetched / bytes.length).toBeLessThan(0.05);
});
