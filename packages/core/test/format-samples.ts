import { readdirSync, readFileSync } from "node:fs";
import { openAvroData } from "../src/formats/avro/data-file.ts";
import { openOrc } from "../src/formats/orc/read.ts";
import { openParquet } from "../src/formats/parquet/read.ts";
import { decoding } from "../src/problems/problem.ts";
import { projectionOf } from "../src/scan/projection.ts";
import { SAMPLE_FIELDS } from "./sample-fields.js";

export { list } from "./sample-fields.js";

const FOLDER = new URL("../../../fixtures/formats/", import.meta.url);

export const SAMPLES = readdirSync(FOLDER).filter((name) => name !== "expected.json");
export const SAMPLE_ROWS = JSON.parse(readFileSync(new URL("expected.json", FOLDER), "utf8"));
export const sampleBytes = (name) => new Uint8Array(readFileSync(new URL(name, FOLDER)));

/** Opens a file's bytes, and gives a function from a range of rows to their cells. */
export function openSample(path, bytes, fields = SAMPLE_FIELDS) {
  return decoding(path, async () => {
    const source = {
      path,
      size: bytes.length,
      read: async (start, end) => bytes.slice(start, end),
    };
    const open = path.endsWith(".orc") ? openOrc : openParquet;
    const reader = path.endsWith(".avro") ? openAvroData(bytes, path) : await open(source);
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
