/** Parquet files that no Iceberg writer makes, and that tables hold all the same. */
import { parquetMetadata } from "hyparquet";
import { ByteWriter } from "hyparquet-writer";
import { writeMetadata } from "hyparquet-writer/src/metadata.js";
import { expect, test } from "vitest";
import { viewOf } from "../src/schema/bytes.ts";
import { parquetOf, reading, withDataFile } from "./foreign-files.ts";
import { codeOf, tableFrom } from "./support.ts";

const optional = (name, more) => ({ name, repetition_type: "OPTIONAL", ...more });
const column = (more) => optional("a", { field_id: 1, ...more });
const required = (name, more) => ({ name, repetition_type: "REQUIRED", ...more });

async function read(type, bytes, records) {
  const table = await tableFrom(
    `CREATE TABLE t (a ${type}, n int) TBLPROPERTIES ('format-version' = '3'); INSERT INTO t VALUES (NULL, 1)`,
  );
  const { rows, notices } = await reading(await withDataFile(table, bytes, records));
  return { values: rows.map(([value]) => value), notices };
}

const readAs = (type, elements, values) =>
  read(type, parquetOf(elements, { a: values }), values.length);

function withFooter(bytes, edit) {
  const footer = parquetMetadata(bytes);
  const writer = new ByteWriter();
  writer.appendBytes(bytes.subarray(0, -8 - footer.metadata_length));
  edit(footer);
  writeMetadata(writer, footer);
  writer.appendBytes(bytes.subarray(-4));
  return new Uint8Array(writer.getBuffer());
}

test("INT96 is read as Spark writes it, where its microseconds wrap around too", async () => {
  const DAY = 86_400_000_000n;
  const asSpark = (time, extraMicros = 0n) => {
    const micros = BigInt.asIntN(64, time + extraMicros + 2_440_588n * DAY);
    const bytes = new Uint8Array(12);
    viewOf(bytes).setBigInt64(0, (micros % DAY) * 1000n, true);
    viewOf(bytes).setInt32(8, Number(micros / DAY), true);
    return bytes;
  };
  const microsOf = (text) => BigInt(Date.parse(text)) * 1000n;
  // The calendar repeats after 400 years, and a Date ends before the year 290000.
  const far = microsOf("2000-12-30T23:00:00Z") + 720n * 146_097n * DAY;
  const times = [
    asSpark(microsOf("2024-01-01T20:34:56Z"), 123_456n),
    asSpark(microsOf("1969-12-31T23:59:59Z")),
    asSpark(far),
  ];
  const plain = parquetOf([column({ type: "FIXED_LEN_BYTE_ARRAY", type_length: 12 })], {
    a: times,
  });
  const bytes = withFooter(plain, ({ schema, row_groups }) => {
    schema[1] = column({ type: "INT96" });
    row_groups[0].columns[0].meta_data.type = "INT96";
  });
  expect(await read("timestamp_ntz", bytes, 3)).toEqual({
    values: [
      "2024-01-01T20:34:56.123456",
      "1969-12-31T23:59:59.000000",
      "+290000-12-30T23:00:00.000000",
    ],
    notices: [],
  });
});

const FOREIGN = ["stored_type_foreign"];

test.each(["float", "double"])("FLOAT16 is read as %s, with a notice", async (type) => {
  const half = { type: "FIXED_LEN_BYTE_ARRAY", type_length: 2, logical_type: { type: "FLOAT16" } };
  expect(await readAs(type, [column(half)], [1.5, null, -65504])).toEqual({
    values: [1.5, null, -65504],
    notices: FOREIGN,
  });
});

test("UINT_64 is read as a long where it fits, and is an error where it does not", async () => {
  const unsigned = [column({ type: "INT64", converted_type: "UINT_64" })];
  expect(await readAs("bigint", unsigned, [0n, 2n ** 63n - 1n])).toEqual({
    values: ["0", "9223372036854775807"],
    notices: FOREIGN,
  });
  expect(await codeOf(() => readAs("bigint", unsigned, [2n ** 63n]))).toBe("value_too_wide");
});

test("a map that stores only keys has NULL values, with a notice", async () => {
  const list = [
    column({ num_children: 1, converted_type: "LIST" }),
    { name: "list", repetition_type: "REPEATED", num_children: 1 },
    required("element", { field_id: 3, type: "INT32" }),
  ];
  const bytes = withFooter(parquetOf(list, { a: [[1, 2], [], null] }), ({ schema }) => {
    schema[1].converted_type = "MAP";
  });
  expect(await read("map<int, int>", bytes, 3)).toEqual({
    values: [{ keys: [1, 2], values: [null, null] }, { keys: [], values: [] }, null],
    notices: FOREIGN,
  });
});

test("a footer may count no rows, with a notice, but no other wrong number", async () => {
  const counting = (count) =>
    withFooter(parquetOf([column({ type: "INT32" })], { a: [1, 2] }), (footer) => {
      footer.num_rows = count;
    });
  expect(await read("int", counting(0n), 2)).toEqual({
    values: [1, 2],
    notices: ["footer_count_zero"],
  });
  expect(await codeOf(() => read("int", counting(3n), 2))).toBe("file_corrupt");
});

test("a variant's shredded key wins over the same key in value, even where it is missing", async () => {
  const binary = { type: "BYTE_ARRAY" };
  const elements = [
    column({ num_children: 3 }),
    required("metadata", binary),
    optional("value", binary),
    optional("typed_value", { num_children: 1 }),
    required("x", { num_children: 2 }),
    optional("value", binary),
    optional("typed_value", { type: "INT32" }),
  ];
  // The keys x and y, and the object {"x": 1, "y": 2}.
  const metadata = Uint8Array.of(1, 2, 0, 1, 2, 0x78, 0x79);
  const value = Uint8Array.of(2, 2, 0, 1, 0, 2, 4, 12, 1, 12, 2);
  const variants = [9, null].map((x) => ({
    metadata,
    value,
    typed_value: { x: { value: null, typed_value: x } },
  }));
  expect(await readAs("variant", elements, variants)).toEqual({
    values: ['{"x":9,"y":2}', '{"y":2}'],
    notices: [],
  });
});
