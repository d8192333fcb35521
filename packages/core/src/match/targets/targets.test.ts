import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, test } from "vitest";
import { matchOf, outcomeOf } from "../../../test/match.ts";
import { codeOf, fixtureTable, tableFrom } from "../../../test/support.ts";
import { printJson } from "../../formats/json.ts";
import { sparkField } from "../../sql/dialects/spark/text.ts";
import { filesBelow } from "../../storage/storage.ts";

const V3 = "TBLPROPERTIES ('format-version' = '3')";
const record = (fields, name = "r") => ({ type: "record", name, fields });
const avro = (...fields) => ({ format: "avro", text: printJson(record(fields)) });
const json = (schema) => ({ format: "json-schema", text: JSON.stringify(schema) });
const parquet = (bytes) => ({ format: "parquet", footer: Buffer.from(bytes).toString("base64") });

/** The columns that an empty table gets from a target, as SQL. */
async function columnsFrom(target) {
  const table = await tableFrom(`CREATE TABLE t (placeholder int) ${V3}`);
  const { schema, notes } = await outcomeOf(table, target);
  return { notes, columns: schema.fields.map((field) => `${field.name} ${sparkField(field)}`) };
}

describe("Avro", () => {
  const logical = (type, logicalType, more) => ({ type, logicalType, ...more });

  test.each([
    ["long", 9007199254740993n, "bigint NOT NULL DEFAULT 9007199254740993"],
    [["null", "string"], null, "string"],
    [["float", "null"], 0.5, "float DEFAULT 0.5"],
    ["bytes", "\u00ff\u0001", "binary NOT NULL DEFAULT X'ff01'"],
    [logical("int", "date"), 1, "date NOT NULL DEFAULT DATE '1970-01-02'"],
    [logical("int", "time-millis"), 1500, "time NOT NULL DEFAULT TIME '00:00:01.500000'"],
    [
      logical("long", "timestamp-millis"),
      1000,
      "timestamp NOT NULL DEFAULT TIMESTAMP '1970-01-01 00:00:01+00:00'",
    ],
    [logical("long", "local-timestamp-micros"), undefined, "timestamp_ntz NOT NULL"],
    [
      logical("long", "timestamp-nanos", { "adjust-to-utc": false }),
      undefined,
      "timestamp_ns NOT NULL",
    ],
    [
      logical("bytes", "decimal", { precision: 5, scale: 2 }),
      "\u00ff",
      "decimal(5, 2) NOT NULL DEFAULT -0.01",
    ],
    [logical("string", "uuid"), undefined, "uuid NOT NULL"],
    [{ type: "map", values: ["null", "int"] }, undefined, "map<string, int> NOT NULL"],
    [
      logical("array", "map", {
        items: record(
          [
            { name: "key", type: "int" },
            { name: "value", type: "long" },
          ],
          "kv",
        ),
      }),
      undefined,
      "map<int, bigint NOT NULL> NOT NULL",
    ],
  ])("type %#", async (type, given, column) => {
    expect(await columnsFrom(avro({ name: "c", type, default: given }))).toEqual({
      columns: [`c ${column}`],
      notes: [],
    });
  });

  test("names are followed by namespace, and what Iceberg lacks is noted", async () => {
    const point = (namespace, type) => ({ ...record([{ name: "x", type }], "Point"), namespace });
    const target = avro(
      { name: "either", type: [point("a", "int"), point("b", "long")] },
      { name: "p", type: ["null", "a.Point"], doc: "here" },
      { name: "next", type: ["null", "r"] },
      { name: "kind", type: { type: "enum", name: "Kind", symbols: ["A"] }, default: "A" },
      { name: "tags", type: { type: "array", items: "Kind" }, default: [] },
    );
    expect(await columnsFrom(target)).toEqual({
      columns: [
        "p struct<x: int NOT NULL> COMMENT 'here'",
        "kind string NOT NULL DEFAULT 'A'",
        "tags array<string NOT NULL> NOT NULL",
      ],
      notes: [
        "match_no_equivalent either",
        "match_recursive next",
        "match_nearest_type kind",
        "match_nearest_type tags.element",
        "match_default_unfit tags",
      ],
    });
  });

  test("an alias is a rename, once, and a column that Iceberg cannot match stays", async () => {
    const table = await tableFrom("CREATE TABLE t (old int, u string)");
    const target = avro(
      { name: "new", aliases: ["old"], type: ["int", "null"], default: 5 },
      { name: "u", type: ["int", "string"] },
    );
    const { changes, notes } = await outcomeOf(table, target);
    expect(changes).toEqual([{ op: "rename", fieldId: 1, name: "new" }]);
    expect(notes).toEqual(["match_no_equivalent u", "match_default_needs_v3 old"]);
    expect((await matchOf(table, target, { pending: changes })).changes).toEqual([]);
  });
});

describe("JSON Schema", () => {
  test("types, formats, nulls, references and required", async () => {
    const target = json({
      $defs: {
        "a/b": { properties: { id: { type: "integer", format: "int32" } }, required: ["id"] },
        node: { properties: { up: { $ref: "#/$defs/node" }, n: { type: "number" } } },
      },
      allOf: [{ $ref: "#/$defs/a~1b" }],
      required: ["at", "day", "tags", "kind"],
      properties: {
        at: { type: "string", format: "date-time", description: "when" },
        day: { type: ["string", "null"], format: "date" },
        parent: { anyOf: [{ $ref: "#/%24defs/a~1b" }, { type: "null" }] },
        tags: { type: "array", items: { type: "string", nullable: true } },
        counts: { type: "object", additionalProperties: { type: "integer" } },
        kind: { enum: ["a", "b"], default: "a" },
        tree: { $ref: "#/$defs/node" },
        any: { type: ["string", "integer"] },
        far: { $ref: "address.json#/x" },
      },
    });
    expect(await columnsFrom(target)).toEqual({
      columns: [
        "id int NOT NULL",
        "at timestamp NOT NULL COMMENT 'when'",
        "day date",
        "parent struct<id: int NOT NULL>",
        "tags array<string> NOT NULL",
        "counts map<string, bigint NOT NULL>",
        "kind string NOT NULL DEFAULT 'a'",
        "tree struct<n: double>",
      ],
      notes: [
        "match_constraints kind",
        "match_recursive tree.up",
        "match_no_equivalent any",
        "match_external_reference far",
      ],
    });
  });

  test("keys keep their order, and a long default its digits", async () => {
    const text = `{"properties": {"b": {"type": "integer", "default": 9223372036854775807},
      "2025": {"type": "boolean"}, "__proto__": {"type": "boolean"}, "7": {"$ref": "#/properties/2025"}}}`;
    expect((await columnsFrom({ format: "json-schema", text })).columns).toEqual([
      "b bigint DEFAULT 9223372036854775807",
      "2025 boolean",
      "__proto__ boolean",
      "7 boolean",
    ]);
  });

  test("a column keeps a type that JSON cannot tell from another", async () => {
    const table = await tableFrom("CREATE TABLE t (a int, b decimal(9, 2), c uuid, d int)");
    const [a, b, c] = ["integer", "number", "string"].map((type) => ({ type }));
    const target = json({ properties: { a, b, c, d: { ...a, maximum: 2 ** 40 } } });
    expect((await outcomeOf(table, target)).steps).toEqual(["widen d"]);
  });
});

describe("Parquet", () => {
  test.each(["nested_evolution", "user_events"])("%s matches its own newest file", async (name) => {
    const table = await fixtureTable(name);
    const files = (await filesBelow(table.storage, "/sandbox")).filter((path) =>
      path.endsWith(".parquet"),
    );
    const counts = [];
    for (const file of files)
      counts.push(
        (await matchOf(table, parquet(await table.storage.read(`/sandbox/${file}`)))).changes
          .length,
      );
    expect(Math.min(...counts)).toBe(0);
    expect(Math.max(...counts)).toBeGreaterThan(0);
  });

  test("an unsigned long, and a variant that is not marked, fit their columns", async () => {
    const table = await tableFrom(`CREATE TABLE t (n bigint, v variant) ${V3}`);
    const bytes = (name) => ({ name, type: "BYTE_ARRAY", repetition_type: "REQUIRED" });
    const schema = [
      { name: "root", num_children: 2 },
      { name: "n", type: "INT64", converted_type: "UINT_64", repetition_type: "OPTIONAL" },
      { name: "v", num_children: 2, repetition_type: "OPTIONAL" },
      bytes("metadata"),
      bytes("value"),
    ];
    const columnData = ["n", "v"].map((name) => ({ name, data: [null] }));
    expect(
      await outcomeOf(table, parquet(parquetWriteBuffer({ schema, columnData }))),
    ).toMatchObject({
      changes: [],
      notes: ["match_nearest_type n", "match_type_kept n", "match_type_kept v"],
    });
  });

  test("the footer alone is enough", async () => {
    const columnData = [{ name: "n", data: [1n], type: "INT64", nullable: false }];
    const file = Buffer.from(parquetWriteBuffer({ columnData }));
    const footer = file.subarray(-8 - file.readUInt32LE(file.length - 8));
    expect((await columnsFrom(parquet(footer))).columns).toEqual(["n bigint NOT NULL"]);
  });
});

const AVRO = JSON.stringify(record([{ name: "a", type: ["null", "long"] }]), null, 2);
const SCHEMA = { type: "struct", fields: [{ id: 1, name: "a", required: false, type: "long" }] };
const METADATA = {
  "current-schema-id": 4,
  schemas: [
    { "schema-id": 9, fields: [] },
    { ...SCHEMA, "schema-id": 4 },
  ],
};

test.each([
  ["avro", `\uFEFF${AVRO.replaceAll("\n", "\r\n")}`],
  ["avro", `/* "licence */\n${AVRO} // the end`],
  ["avro", JSON.stringify({ subject: "s", version: 1, id: 7, schema: AVRO })],
  ["avro", `[{"type": "fixed", "name": "f", "size": 1}, ${AVRO}]`],
  [
    "json-schema",
    JSON.stringify({
      schemaType: "JSON",
      schema: '{"properties": {"a": {"type": "integer", "format": "int64"}}}',
    }),
  ],
  ["iceberg", JSON.stringify(SCHEMA)],
  ["iceberg", ["```json", JSON.stringify(SCHEMA), "```\n"].join("\n")],
  ["iceberg", JSON.stringify(METADATA)],
  ["iceberg", JSON.stringify({ "metadata-location": "x", metadata: METADATA })],
  ["sql", "\uFEFFCREATE TABLE prod.x (\r\n a BIGINT)\r\nUSING parquet LOCATION 's3://b/x'"],
  ["sql", "CREATE TABLE other (b int); CREATE TABLE db.T (a bigint);"],
])("%s is read and detected in form %#", async (format, text) => {
  const table = await tableFrom("CREATE TABLE t (a int)");
  for (const given of [format, "detect"]) {
    expect(await matchOf(table, { format: given, text })).toMatchObject({
      format,
      changes: [{ op: "widen", fieldId: 1, type: "long" }],
    });
  }
});

/** Each definition holds the next one twice. */
const doubling = Object.fromEntries(
  Array.from({ length: 40 }, (_, at) => {
    const next = at < 39 ? { $ref: `#/$defs/d${at + 1}` } : { type: "string" };
    return [`d${at}`, { properties: { a: next, b: next } }];
  }),
);

test.each([
  ["target_unrecognized", { format: "detect", text: "id,name" }],
  ["target_other_format", { format: "json-schema", text: AVRO }],
  ["target_other_format", { format: "avro", text: "CREATE TABLE t (a int)" }],
  ["target_not_json", { format: "avro", text: AVRO.slice(0, -9) }],
  ["target_not_json", { format: "iceberg", text: "" }],
  ["target_no_columns", { format: "avro", text: '"string"' }],
  ["target_no_columns", json({ type: "object" })],
  ["target_invalid", avro({ type: "int" })],
  ["target_invalid", { format: "iceberg", text: '{"type": "struct", "fields": [{"name": "a"}]}' }],
  ["target_invalid", parquet("id,name,and,more")],
  ["target_invalid", parquet("PAR1 and then it is cut")],
  ["target_type_invalid", json({ properties: { a: { type: "int" } } })],
  ["target_reference_missing", avro({ name: "a", type: "Address" })],
  ["target_reference_missing", json({ properties: { a: { $ref: "#/$defs/constructor" } } })],
  ["target_name_repeated", avro({ name: "a", type: "int" }, { name: "a", type: "int" })],
  ["target_registry_type", { format: "detect", text: '{"schemaType": "PROTOBUF", "schema": "x"}' }],
  ["target_create_missing", { format: "sql", text: "ALTER TABLE t ADD COLUMN b int" }],
  [
    "target_create_ambiguous",
    { format: "sql", text: "CREATE TABLE a (x int); CREATE TABLE b (x int)" },
  ],
  ["target_too_large", json({ $ref: "#/$defs/d0", $defs: doubling })],
  ["type_too_deep", { format: "avro", text: "[".repeat(100_000) + "]".repeat(100_000) }],
])("%s in case %#", async (code, target) => {
  const table = await tableFrom("CREATE TABLE t (a int)");
  expect(await codeOf(() => matchOf(table, target))).toBe(code);
});

describe("a CREATE TABLE in another dialect", () => {
  const trino = "CREATE TABLE iceberg.db.t (a bigint, s ROW(x varchar)) WITH (format = 'PARQUET')";

  test("is read in the one that is named, or detected with a note", async () => {
    const table = await tableFrom("CREATE TABLE t (a int)");
    const named = await matchOf(table, { format: "sql", text: trino }, { sqlDialect: "trino" });
    expect(named.changes.map(({ op }) => op).sort()).toEqual(["add", "widen"]);
    const detected = await matchOf(table, { format: "detect", text: trino }, {});
    expect(detected.changes).toEqual(named.changes);
    expect(detected.notes[0].message).toBe("The text is read as Trino SQL.");
    await expect(matchOf(table, { format: "sql", text: trino }, {})).rejects.toThrow(
      "It can be read as Trino SQL.",
    );
  });

  test("gives Flink's primary key as the identifier fields", async () => {
    const table = await tableFrom("CREATE TABLE t (b int, a int NOT NULL)");
    const text = "CREATE TABLE t (b INT, a INT, PRIMARY KEY (a) NOT ENFORCED)";
    const { changes } = await matchOf(table, { format: "sql", text }, { sqlDialect: "flink" });
    expect(changes).toEqual([{ op: "set-identifiers", fieldIds: [2] }]);
  });
});
