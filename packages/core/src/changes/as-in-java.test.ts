import { expect, test } from "vitest";
import { tableFrom } from "../../test/support.ts";
import { readManifestList } from "../manifests/manifest-list.ts";
import { NAME_MAPPING } from "../schema/name-mapping.ts";

test("a new column cannot take the short path of a field in a list", async () => {
  const table = await tableFrom("CREATE TABLE t (a array<struct<b: int>>)");
  const { findings } = await table.preview([{ op: "add", name: "a.b", type: "int" }]);
  expect(findings.map(({ code }) => code)).toEqual(["name_ambiguous"]);
});

test.each([
  ["geometry", "breaking"],
  ["variant", "refused"],
])("a %s as an identifier field is %s", async (type, verdict) => {
  const sql = `CREATE TABLE t (a ${type} NOT NULL) TBLPROPERTIES ('format-version' = '3')`;
  const table = await tableFrom(sql);
  expect((await table.preview("ALTER TABLE t SET IDENTIFIER FIELDS a")).verdict).toBe(verdict);
});

test("a name mapping stays as it is rather than hold one dotted name twice", async () => {
  const mapping = '[{"field-id":1,"names":["a"],"fields":[{"field-id":2,"names":["b"]}]}]';
  const table = await tableFrom(
    `CREATE TABLE t (a struct<b: int>) TBLPROPERTIES ('${NAME_MAPPING}' = '${mapping}')`,
  );
  const { properties } = await table.commit([{ op: "rename", fieldId: 1, name: "a.b" }]);
  expect(properties[NAME_MAPPING]).toBe(mapping);
});

test("no rows are inserted under an identity partition of a fixed type", async () => {
  const table = await tableFrom("CREATE TABLE t (a fixed(1)) PARTITIONED BY (a)");
  const { findings } = await table.preview("INSERT INTO t VALUES (X'00')");
  expect(findings.map(({ code }) => code)).toEqual(["partition_fixed"]);
});

test("an empty table under such a partition can still start a branch", async () => {
  const table = await tableFrom("CREATE TABLE t (a fixed(1)) PARTITIONED BY (a)");
  const { refs } = await table.commit("ALTER TABLE t CREATE BRANCH b");
  expect([...refs.keys()]).toEqual(["b"]);
});

test("uuids get no bounds, since engines order them differently", async () => {
  const table = await tableFrom(`CREATE TABLE t (a uuid) PARTITIONED BY (a);
    INSERT INTO t VALUES ('f79c3e09-677c-4bbd-a479-3f349cb785e7')`);
  const { files, metadata } = await table.open();
  const [manifest] = await readManifestList(files, metadata.snapshots[0]);
  expect(manifest.partitions).toBeNull();
});

test("a geometry is the same type with its default parameter spelt out", async () => {
  const table = await tableFrom(
    "CREATE TABLE t (a geometry) TBLPROPERTIES ('format-version' = '3')",
  );
  const { findings } = await table.preview([
    { op: "widen", fieldId: 1, type: "geometry(OGC:CRS84)" },
  ]);
  expect(findings.map(({ code }) => code)).toEqual(["no_change"]);
});
