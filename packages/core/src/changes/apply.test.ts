import { describe, expect, test } from "vitest";
import { metadataAfter, tableFrom } from "../../test/support.ts";
import { fieldsById } from "../schema/walk.ts";
import { rebaseChanges } from "./kinds.ts";

const AWKWARD = `CREATE TABLE t (
  id bigint NOT NULL, ts timestamp, region string, \`a.b\` int, score float NOT NULL,
  a struct<c: int>,
  places map<struct<zip: int>, struct<lat: float, lng: float>>,
  points array<struct<x: int, y: int NOT NULL>>, tags array<int>
) PARTITIONED BY (day(ts), region);
ALTER TABLE t SET IDENTIFIER FIELDS id`;

const v2 = await tableFrom(AWKWARD);
const v3 = await tableFrom(AWKWARD.replace(";", " TBLPROPERTIES ('format-version' = '3');"));
const judge = async (table, clause) => {
  const sql = clause.split(";").map((each) => `ALTER TABLE t ${each};`);
  const { verdict, findings } = await table.preview(sql.join("\n"));
  // What Spark would say to a statement is tested with the dialects.
  const own = findings.filter(({ code }) => code !== "spark_would_refuse");
  return `${verdict} ${own.findLast((finding) => finding.verdict === verdict).code}`;
};

test.each([
  ["ADD COLUMN n int FIRST", "safe added"],
  ["ADD COLUMN points.z int AFTER x", "safe added"],
  ["ADD COLUMN places.value.alt double", "safe added"],
  ["ADD COLUMN IF NOT EXISTS id int", "safe no_change"],
  ["ADD COLUMN id int", "refused name_taken"],
  ["ADD COLUMN ID int", "refused name_case_clash"],
  ["ADD COLUMN a.b int", "refused name_ambiguous"],
  ["ADD COLUMN ` ` int", "refused name_invalid"],
  ["ADD COLUMN ts_day int", "refused partition_name"],
  ["ADD COLUMN tags.n int", "refused parent_not_struct"],
  ["ADD COLUMN places.key.n int", "refused map_key_fixed"],
  ["ADD COLUMN n int NOT NULL", "refused required_needs_default"],
  ["ADD COLUMN n int DEFAULT 1", "refused default_needs_v3"],
  ["ADD COLUMN n struct<d: int DEFAULT 1>", "refused default_needs_v3"],
  ["ADD COLUMN n array<variant>", "refused type_needs_v3"],
  ["ADD COLUMN n struct<>", "refused struct_emptied"],
  ["ADD COLUMN n struct<d: int, d: int>", "refused name_taken"],
  ["ADD COLUMN n decimal(39, 0)", "refused decimal_invalid"],
  ["ADD COLUMN n strng", "refused type_unknown"],
  ["DROP COLUMN points.y", "breaking dropped"],
  ["DROP COLUMN IF EXISTS nothing", "safe no_change"],
  ["DROP COLUMN nothing", "refused column_not_found"],
  ["DROP COLUMN a.c", "refused struct_emptied"],
  ["DROP COLUMN tags.element", "refused not_a_struct_field"],
  ["DROP COLUMN ts", "refused partition_source"],
  ["DROP COLUMN id", "refused identifier_dropped"],
  ["DROP IDENTIFIER FIELDS id; DROP COLUMN id", "breaking dropped"],
  ["RENAME COLUMN ts TO at", "breaking renamed"],
  ["RENAME COLUMN score TO Score", "breaking renamed"],
  ["RENAME COLUMN score TO score", "safe no_change"],
  ["RENAME COLUMN score TO region", "refused name_taken"],
  ["RENAME COLUMN places.key.zip TO code", "refused map_key_fixed"],
  ["ALTER tags.element TYPE bigint", "safe widened"],
  ["ALTER places.lat TYPE double", "safe widened"],
  ["ALTER places.key.zip TYPE bigint", "refused map_key_fixed"],
  ["ALTER id TYPE int", "refused type_narrowed"],
  ["ALTER a TYPE string", "refused type_nested"],
  ["ALTER points.y FIRST", "safe moved"],
  ["ALTER score AFTER score", "refused move_onto_itself"],
  ["ALTER score DROP NOT NULL", "safe made_optional"],
  ["ALTER id DROP NOT NULL", "refused identifier_optional"],
  ["ALTER region SET NOT NULL", "breaking made_required"],
  ["ALTER region COMMENT 'where'", "safe doc_set"],
  ["ALTER region SET DEFAULT 'eu'", "refused default_needs_v3"],
  ["SET IDENTIFIER FIELDS score", "refused identifier_unfit"],
  ["SET IDENTIFIER FIELDS points.y", "refused identifier_unfit"],
  ["SET IDENTIFIER FIELDS region", "refused identifier_optional"],
])("v2: %s is %s", async (clause, outcome) => expect(await judge(v2, clause)).toBe(outcome));

test.each([
  ["ADD COLUMN n int NOT NULL DEFAULT 1", "safe added_with_default"],
  ["ADD COLUMN n variant", "safe added"],
  ["ADD COLUMN n int DEFAULT 1.5", "refused literal_invalid"],
  ["ADD COLUMN n double DEFAULT 'NaN'", "refused default_invalid"],
  ["ADD COLUMN n array<int> DEFAULT array(1)", "refused default_not_allowed"],
  ["ADD COLUMN n struct<u: unknown NOT NULL>", "refused unknown_required"],
  ["ADD COLUMN d date; ALTER d TYPE timestamp_ntz", "refused promotion_unsupported"],
  ["ALTER score SET DEFAULT 1; ALTER score DROP DEFAULT", "breaking required_default_cleared"],
])("v3: %s is %s", async (clause, outcome) => expect(await judge(v3, clause)).toBe(outcome));

test("of all pairs of types, only Iceberg's promotions are allowed", async () => {
  const types = "boolean,int,long,float,double,date,time,timestamp,timestamptz,string,uuid,binary"
    .split(",")
    .concat("fixed[3]", "fixed[4]", "decimal(9, 2)", "decimal(18, 2)", "decimal(18, 3)");
  const allowed = [];
  for (const from of types) {
    for (const to of types.filter((type) => type !== from)) {
      const { verdict } = await v2.preview([
        { op: "add", name: "n", type: from },
        { op: "widen", fieldId: 20, type: to },
      ]);
      if (verdict !== "refused") allowed.push(`${from} > ${to}`);
    }
  }
  expect(allowed).toEqual(["int > long", "float > double", "decimal(9, 2) > decimal(18, 2)"]);
});

test("a field moves only among its siblings", async () => {
  const { findings } = await v2.preview([{ op: "move", fieldId: 1, position: { before: 10 } }]);
  expect(findings).toMatchObject([{ code: "move_across_structs", params: { anchor: "a.c" } }]);
});

test("applying a change leaves its input alone", async () => {
  const { metadata } = await v2.open();
  const before = structuredClone({ ...metadata, document: null });
  const after = metadataAfter(metadata, { op: "rename", fieldId: 10, name: "d" });
  expect(fieldsById(after.schema).get(10).path).toEqual(["a", "d"]);
  expect({ ...metadata, document: null }).toEqual(before);
});

describe("ids", () => {
  test("are numbered as Iceberg Java numbers them", async () => {
    const table = await tableFrom("CREATE TABLE t (a int, b int, c int)");
    const { schema } = await table.commit(
      "ALTER TABLE t ADD COLUMN m map<string, struct<p: array<int>, q: int>>",
    );
    const ids = Object.fromEntries(
      [...fieldsById(schema)].map(([id, { field }]) => [field.name, id]),
    );
    expect(ids).toEqual({ a: 1, b: 2, c: 3, m: 4, key: 5, value: 6, p: 7, q: 8, element: 9 });
  });

  test("of schemas recur, and those of fields never do", async () => {
    const table = await tableFrom("CREATE TABLE t (a int); ALTER TABLE t ADD COLUMN b int");
    const dropped = await table.commit("ALTER TABLE t DROP COLUMN b");
    expect([dropped.schema["schema-id"], dropped.schemas.length, dropped.lastColumnId]).toEqual([
      0, 2, 2,
    ]);
    const { schema } = await table.commit("ALTER TABLE t ADD COLUMN b int");
    expect([schema["schema-id"], schema.fields[1].id]).toEqual([2, 3]);
  });

  test("that pending changes will take are shifted past those that someone else took", () => {
    const pending = [
      { op: "add", name: "s", type: "int", position: { after: 2 } },
      { op: "move", fieldId: 3, position: { before: 4 } },
      { op: "insert", rows: [{ 3: 1, 4: [{ 5: "4" }] }] },
    ];
    expect(rebaseChanges(pending, 3, 5)).toEqual([
      pending[0],
      { op: "move", fieldId: 3, position: { before: 6 } },
      { op: "insert", rows: [{ 3: 1, 6: [{ 7: "4" }] }] },
    ]);
  });
});

test("properties that name a column follow it", async () => {
  const table = await tableFrom(`CREATE TABLE t (s struct<x: int>, b int, c int) TBLPROPERTIES (
    'write.metadata.metrics.column.s.x' = 'full', 'write.parquet.bloom-filter-enabled.column.b' = 'true')`);
  const { properties } = await table.commit(
    "ALTER TABLE t RENAME COLUMN s TO r; ALTER TABLE t DROP COLUMN b",
  );
  expect(properties).toEqual({ "write.metadata.metrics.column.r.x": "full" });
});
