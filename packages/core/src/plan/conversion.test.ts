import { expect, test } from "vitest";
import { tableFrom } from "../../test/support.ts";
import { exportConversion } from "./conversion.ts";

const START = `CREATE TABLE db.t (id int NOT NULL COMMENT 'key', kind string, s struct<x: int>, l array<struct<y: int>>)
  PARTITIONED BY (kind)`;
const [ID, KIND, S, X, ELEMENT, Y] = [1, 2, 3, 5, 6, 7];

async function converted(fieldId, type, dialect, more = "") {
  const table = await tableFrom(`${START}; ${more}`);
  return { table, ...(await exportConversion(await table.open(), fieldId, type, dialect)) };
}
const flat = (text) => text.replace(/\s+/g, " ");

test.each([
  ["spark", "UPDATE db.t SET id_new = CAST(id AS string) WHERE id IS NOT NULL;"],
  ["trino", "UPDATE db.t SET id_new = CAST(id AS varchar) WHERE id IS NOT NULL;"],
  ["flink", "INSERT OVERWRITE db.t SELECT id, CAST(id AS STRING), kind, s, l FROM db.t;"],
])("%s adds a column, fills it and then swaps the names", async (sqlDialect, filling) => {
  const { table, statements, warnings } = await converted(ID, "string", sqlDialect);
  const texts = statements.map(({ text }) => flat(text)).filter((text) => !text.startsWith("SET"));
  expect(texts.splice(1, 1)).toEqual([filling]);
  const { schema } = await table.commit({ sql: texts.join("\n"), sqlDialect });
  expect(schema.fields.slice(0, 2)).toEqual([
    { id: ID, name: "id_old", type: "int", required: false, doc: "key" },
    { id: 8, name: "id", type: "string", required: false, doc: "key" },
  ]);
  expect(warnings).toMatchObject([{ code: "conversion_window" }]);
});

test("the passing names are free ones", async () => {
  const { text } = await converted(
    ID,
    "string",
    "spark",
    "ALTER TABLE t ADD COLUMNS (ID_new int, id_old int)",
  );
  expect(text).toContain("RENAME COLUMN id TO id_old_2;");
  expect(text).toContain("RENAME COLUMN id_new_2 TO id;");
});

test("a nested field is filled only where its struct is there", async () => {
  const { text } = await converted(X, "string", "spark");
  expect(flat(text)).toContain("SET s.x_new = CAST(s.x AS string) WHERE s.x IS NOT NULL;");
});

test("it warns that the sort order stays with the old column", async () => {
  const { text } = await converted(ID, "string", "trino", "ALTER TABLE t WRITE ORDERED BY id");
  expect(text).toContain("-- WARNING: The table stays partitioned or sorted by `id_old`.");
});

test("a column that gave a partition field its name keeps that name", async () => {
  const { text, warnings } = await converted(KIND, "int", "spark");
  expect(text).toContain("SET kind_new = CAST(kind AS int)");
  expect(text).not.toContain("RENAME");
  expect(warnings).toMatchObject([
    { code: "conversion_keeps_name", params: { old: "kind", column: "kind_new" } },
    { code: "conversion_layout" },
  ]);
});

test.each([
  ["spark", S, "string", "", "type_nested"],
  ["spark", ELEMENT, "string", "", "type_nested"],
  ["spark", 99, "string", "", "field_not_found"],
  ["spark", Y, "string", "", "update_collection"],
  ["spark", ID, "uuid", "", "declare_type"],
  ["trino", X, "string", "", "update_nested"],
  ["flink", ID, "string", "ALTER TABLE t DROP PARTITION FIELD kind", "overwrite"],
])("%s gets no script for field %i as %s %s", async (dialect, fieldId, type, more, reason) => {
  const { problem } = await converted(fieldId, type, dialect, more).catch((error) => error);
  expect(problem.params.limit ?? problem.code).toBe(reason);
});
