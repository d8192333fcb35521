/** Replays what Hive 2.3 really returned for Parquet files; see fixtures/README.md. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openParquet } from "../formats/parquet/read.ts";
import { writeParquet } from "../formats/parquet/write.ts";
import { withFreshIds } from "../schema/fresh-ids.ts";
import { normalCell } from "../schema/values.ts";
import { parseSql } from "../sql/parse.ts";
import { fieldFrom } from "../sql/values.ts";
import { metastoreRefusal } from "./metastore.ts";
import { readingOf } from "./reading.ts";

const observed = JSON.parse(
  readFileSync(new URL("../../../../fixtures/hive/observed.json", import.meta.url), "utf8"),
);
const MODES = { "parquet-by-name": "byName", "parquet-by-position": "byPosition" };
const cases = observed.filter(({ mode }) => mode in MODES);

function fieldsOf(columns, firstId = 0) {
  const text =
    typeof columns === "string"
      ? columns
      : columns.map(({ name, type }) => `${name} ${type}`).join();
  const fields = parseSql(`CREATE TABLE t (${text})`)[0].columns.map((node) =>
    fieldFrom(node, { path: [], now: 0 }),
  );
  let id = firstId;
  return withFreshIds({ type: "struct", fields }, () => ++id).fields;
}

function afterStatement(fields, statement) {
  const [, verb, list] = /(ADD|REPLACE) COLUMNS \((.*)\)/.exec(statement) ?? [];
  if (verb) return [...(verb === "ADD" ? fields : []), ...fieldsOf(list)];
  const [, name, definition, anchor] = /CHANGE (?:COLUMN )?(\w+) (\w+ \S+)(?: AFTER (\w+))?/.exec(
    statement,
  );
  const others = fields.filter((field) => field.name !== name);
  const index = anchor
    ? others.findIndex((field) => field.name === anchor) + 1
    : fields.findIndex((field) => field.name === name);
  return others.toSpliced(index, 0, ...fieldsOf(definition));
}

/** A value as Hive prints it, as a cell. */
function cellOf(type, text) {
  if (text === null) return null;
  if (type === "boolean") return text === "true";
  // Hive prints NUL bytes for a decimal that no longer fits, and NULL through MapReduce.
  if (typeof type === "string") return /^\0+$/.test(text) ? null : normalCell(type, text);
  const members = typeof text === "string" ? JSON.parse(text) : text;
  return Object.fromEntries(type.fields.map(({ id, name }) => [id, members[name]]));
}

async function hiveRows({ fields, rows, partitionFields }, schema, mode) {
  const cells = rows.map((row) =>
    Object.fromEntries(fields.map(({ id, type }, at) => [id, cellOf(type, row[at])])),
  );
  const { bytes } = writeParquet(fields, cells);
  const reader = await openParquet({
    path: "f",
    size: bytes.length,
    read: async (a, b) => bytes.slice(a, b),
  });
  const { error, projection } = readingOf(
    schema,
    { file: "f", columns: reader.columns, constants: new Map(), partitionFields },
    mode,
  );
  if (error) return error.params.exception;
  const columns = await Promise.all(fields.map((_, column) => reader.read(column, 0, rows.length)));
  return rows.map((_, row) => projection().project(columns.map((column) => column[row])));
}

test("every Parquet case is replayed", () => expect(cases).toHaveLength(270));

test.each(cases)("$id", async (observation) => {
  const {
    schema_before,
    schema_after,
    old_partition_schema_after: kept,
    writes_after: writes = [],
  } = observation;
  const [before, after] = [fieldsOf(schema_before), fieldsOf(schema_after, 100)];
  const steps = [before];
  for (const statement of observation.change) steps.push(afterStatement(steps.at(-1), statement));
  expect(metastoreRefusal(steps) === null).toBe(observation.metastore_accepted);

  const isStale = kept && JSON.stringify(kept) !== JSON.stringify(schema_after);
  const inPartition = (name) => (name === "old" && isStale ? fieldsOf(kept) : undefined);
  const isOverwritten = writes.some(
    ({ insert, partition }) => insert !== "INTO" && partition === "old",
  );
  const files = [
    ...(isOverwritten
      ? []
      : [{ fields: before, rows: observation.rows_written, partitionFields: inPartition("old") }]),
    ...writes.map(({ rows, partition }) => ({
      fields: after,
      rows,
      partitionFields: inPartition(partition),
    })),
  ];
  const schema = { type: "struct", fields: after };
  const read = (
    await Promise.all(files.map((file) => hiveRows(file, schema, MODES[observation.mode])))
  ).flat();
  const expected = observation.error
    ? [observation.error.class.replace("java.lang.", "")]
    : observation.rows_read.map((row) => after.map(({ type }, at) => cellOf(type, row[at])));
  expect(read.sort()).toEqual(expected.sort());
});
