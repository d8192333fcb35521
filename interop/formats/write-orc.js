// Has Iceberg Java write fixtures/formats/*.orc and fixtures/orc. Run support/prepare.js first.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import * as tables from "../../packages/core/test/orc-rows.js";
import { SAMPLE_FIELDS } from "../../packages/core/test/sample-fields.js";
import { CLASSES, INTEROP, icebergJdk, LIBRARIES } from "../support/tools.js";

const FIXTURES = join(INTEROP, "..", "fixtures");
const scratch = mkdtempSync(join(tmpdir(), "orc-"));
const byId = (row) => Object.fromEntries(row.map((cell, index) => [index + 1, cell]));

const sampleRows = JSON.parse(readFileSync(join(FIXTURES, "formats", "expected.json"), "utf8"));
const samples = ["none", "zlib", "snappy", "lz4", "zstd"].map((codec) => ({
  command: "write-orc",
  path: join(scratch, "formats", codec === "snappy" ? "snappy-runs-v1.orc" : `${codec}.orc`),
  schema: { type: "struct", fields: SAMPLE_FIELDS },
  rows: sampleRows.map(byId),
  properties: {
    "write.orc.compression-codec": codec,
    "orc.write.format": codec === "snappy" ? "0.11" : "0.12",
    "orc.compress.size": "512",
  },
}));

const properties = {
  "write.format.default": "orc",
  "orc.stripe.row.count": "2048",
  "orc.row.index.stride": "1000",
  "orc.compress.size": "2048",
  "write.orc.bloom.filter.columns": "note,spiky",
};
const changes = [
  { op: "rename", fieldId: 2, name: "town" },
  { op: "widen", fieldId: 1, type: "long" },
];
const orders = [
  { command: "create", fields: tables.ORDER_FIELDS, properties },
  { command: "append", rows: tables.ORDER_ROWS.map(byId) },
  { command: "delete-first" },
  { command: "delete-equal", fieldId: 1, row: { 1: 3001 } },
  { command: "change", changes },
].map((step) => ({ ...step, folder: join(scratch, "orc", "orders"), format: "orc" }));

const migrated = [
  { command: "create", fields: tables.HIVE_FIELDS },
  { command: "migrate-orc", type: tables.HIVE_TYPE, rows: tables.HIVE_ROWS },
].map((step) => ({ ...step, folder: join(scratch, "orc", "migrated"), zone: "America/New_York" }));

const replies = execFileSync(
  join(icebergJdk(), "bin", "java"),
  ["-Dfile.encoding=UTF-8", "-cp", [CLASSES, join(LIBRARIES, "*")].join(delimiter), "Judge"],
  { input: [...samples, ...orders, ...migrated].map((step) => JSON.stringify(step)).join("\n") },
);
if (replies.includes('"error"')) throw new Error(String(replies));
rmSync(join(FIXTURES, "orc"), { recursive: true, force: true });
cpSync(scratch, FIXTURES, { recursive: true, filter: (path) => !path.endsWith(".crc") });
rmSync(scratch, { recursive: true });
