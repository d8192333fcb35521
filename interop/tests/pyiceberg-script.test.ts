import { expect, test } from "vitest";
import { pyiceberg } from "../support/judges.ts";
import { comparable } from "../support/schemas.ts";
import { expectInexpressible, runsExportedScripts } from "../support/script-suite.ts";
import { ENGINES, pendingScript, startTable } from "../support/scripts.ts";
import { VALUES } from "../support/values.ts";

runsExportedScripts("pyiceberg", [1, 2, 3], 18);

test.each(Object.entries(VALUES))("defaults of %s", async (type, [first, second]) => {
  const table = await startTable(3);
  const script = await pendingScript(
    table,
    [
      { op: "add", name: "c", type, required: true, default: first },
      { op: "set-default", fieldId: 22, value: null },
      { op: "set-default", fieldId: 22, value: second },
    ],
    "pyiceberg",
  );
  const { schema } = await ENGINES.pyiceberg(table, script);
  expect(comparable(schema)).toEqual(comparable(script.schema));
});

const NANOS = "2024-02-29T01:02:03.000000004";
const INNER = 'types.NestedField(1, "x", types.IntegerType(), initial_default=1, write_default=1)';

test.each([
  ["ALTER COLUMN b COMMENT NULL", 'update_column("b", doc=None)', "another schema"],
  ["ADD COLUMN c variant", 'add_column("c", types.VariantType())', "no attribute 'VariantType'"],
  [
    "ADD COLUMN c struct<x: int DEFAULT 1>",
    `add_column("c", types.StructType(${INNER}))`,
    "another schema",
  ],
  [
    `ADD COLUMN c timestamp_ns DEFAULT '${NANOS}'`,
    `add_column("c", types.TimestampNanoType(), default_value="${NANOS}")`,
    "Cannot convert",
  ],
])("PyIceberg cannot %s", async (clause, call, outcome) => {
  const text = `from pyiceberg import types
from pyiceberg.catalog import load_catalog
table = load_catalog().load_table("db.t")
with table.update_schema() as update:
    update.${call}`;
  const sql = `ALTER TABLE t ${clause}`;
  expect(await expectInexpressible("pyiceberg", 3, sql, () => ({ text }))).toContain(outcome);
});

test("PyIceberg's SQL catalog commits nothing to a format v3 table", async () => {
  const table = await startTable(3);
  const { text } = await pendingScript(table, "ALTER TABLE t DROP COLUMN a", "pyiceberg");
  const metadata = `${table.folder}/metadata/v1.metadata.json`;
  const { error } = await pyiceberg.attempt("run", { metadata, script: text });
  expect(error).toContain("Writing V3 is not yet supported");
});
