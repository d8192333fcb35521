import { readdirSync, readFileSync } from "node:fs";
import { openAvroData } from "../src/formats/avro/data-file.ts";
import { openParquet } from "../src/formats/parquet/read.ts";
import { decoding } from "../src/problems/problem.ts";
import { projectionOf } from "../src/scan/projection.ts";

const FOLDER = new URL("../../../fixtures/formats/", import.meta.url);

export const SAMPLES = readdirSync(FOLDER).filter((name) => name !== "expected.json");
export const SAMPLE_ROWS = JSON.parse(readFileSync(new URL("expected.json", FOLDER), "utf8"));
export const sampleBytes = (name) => new Uint8Array(readFileSync(new URL(name, FOLDER)));

const field = (id, name, type) => ({ id, name, type, required: false });
export const list = (id, element) => ({
  type: "list",
  "element-id": id,
  element,
  "element-required": false,
});
const tag = { type: "struct", fields: [field(15, "x", "int")] };
const FIELDS = Object.entries({
  id: "long",
  city: "string",
  amount: "decimal(38, 4)",
  ratio: "double",
  at: "timestamptz",
  flag: "boolean",
  grid: list(11, list(12, "int")),
  tags: {
    type: "map",
    "key-id": 13,
    key: "string",
    "value-id": 14,
    value: tag,
    "value-required": false,
  },
}).map(([name, type], index) => field(index + 1, name, type));

/** Opens a file's bytes, and gives a function from a range of rows to their cells. */
export function openSample(path, bytes, fields = FIELDS) {
  return decoding(path, async () => {
    const source = {
      path,
      size: bytes.length,
      read: async (start, end) => bytes.slice(start, end),
    };
    const reader = path.endsWith(".avro") ? openAvroData(bytes, path) : await openParquet(source);
    const { columns } = reader;
    const { project } = projectionOf(fields, {
      file: path,
      columns,
      isMapped: false,
      constants: new Map(),
    });
    return (start, count) =>
      decoding(path, async () => {
        const values = await Promise.all(
          columns.map((_, column) => reader.read(column, start, count)),
        );
        return (values[0] ?? []).map((_, row) => project(values.map((column) => column[row])));
      });
  });
}
