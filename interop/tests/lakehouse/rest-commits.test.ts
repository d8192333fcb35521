import { expect, test } from "vitest";
import { startMockServer } from "../../../apps/api/test/mock-server.ts";
import { untilTestEnds } from "../../../apps/api/test/remote-support.ts";
import {
  codeOf,
  commit,
  credentials,
  expectAgreement,
  REST,
  s3Request,
  startWithCatalog,
  uniqueName,
  uri,
  VENDED,
  VISITS,
  writtenTable,
} from "../../support/lakehouse.ts";
import { sorted } from "../../support/tables.ts";

const RENAME = [{ op: "rename", fieldId: 2, name: "town" }];
const REQUIRE_CITY = [{ op: "make-required", fieldId: 2 }];
const ADD_NOTE = "table.update_schema().add_column('note', types.StringType()).commit()";

/** A new table, opened through a proxy that can let PyIceberg in just ahead of a commit. */
async function opened(name) {
  const written = await writtenTable(REST, name);
  const proxy = await untilTestEnds(startMockServer(() => [500]));
  const [statuses, ahead] = [[], []];
  proxy.intercept = async ({ method, path, query, body }) => {
    if (method === "POST") await ahead.shift()?.();
    const reply = await fetch(`${uri}${path}?${query}`, { method, body: body || undefined });
    if (method === "POST") statuses.push(reply.status);
    return [reply.status, await reply.text()];
  };
  const api = await startWithCatalog({ ...VENDED, uri: proxy.url }, "--allow-writes");
  return { api, written, statuses, ahead, table: await api.tableNamed(written.name.at(-1)) };
}

test("names that need encoding are listed, read and committed to, with vended keys", async () => {
  const { api, table, written } = await opened(["销售 部", "a+b", `订单 ${uniqueName()}`]);
  expect(await table.detail()).toMatchObject({ namespace: ["销售 部", "a+b"] });
  expect(sorted(await table.values())).toEqual(sorted(VISITS));
  await commit(table, RENAME);
  expect((await expectAgreement(table, written)).columns.town).toBe(2);
  for (const path of ["/sources", "/tables", table.path, `${table.path}/history`]) {
    const { status, text } = await api.get(path);
    expect([status, text.includes(credentials.secretAccessKey)], path).toEqual([200, false]);
  }
});

test("a restore brings back a stored schema and its values", async () => {
  const { table, written } = await opened();
  await commit(table, [...RENAME, { op: "drop", fieldId: 4 }]);
  expect((await expectAgreement(table, written)).rows[0]).toHaveLength(3);
  const restored = await commit(table, [{ op: "restore", schemaId: 0 }]);
  expect(restored).toMatchObject({ currentSchemaId: 0, schemaIds: [0, 1] });
  expect(sorted((await expectAgreement(table, written)).rows)).toEqual(sorted(VISITS));
  expect(await commit(table, [...RENAME, { op: "drop", fieldId: 4 }])).toMatchObject({
    currentSchemaId: 1,
    schemaIds: [0, 1],
  });
});

test("a rollback keeps the retention settings of main", async () => {
  const { table, written } = await opened();
  const { snapshot } = await written.read();
  await written.append(6, "Oslo");
  await written.run(`table.manage_snapshots().create_branch(
    table.metadata.current_snapshot_id, "main", 9000000, 8000000, 7).commit()`);
  await commit(table, [{ op: "rollback", snapshotId: snapshot }]);
  const theirs = await expectAgreement(table, written);
  expect(theirs.snapshot).toBe(snapshot);
  expect(sorted(theirs.rows)).toEqual(sorted(VISITS));
  expect(theirs.main).toMatchObject({
    "max-ref-age-ms": 9000000,
    "max-snapshot-age-ms": 8000000,
    "min-snapshots-to-keep": 7,
  });
});

test("a column is made required only if no NULL arrives first", async () => {
  const { table, written, ahead, statuses } = await opened();
  ahead.push(() => written.append(6, null));
  expect(codeOf(await table.commit(REQUIRE_CITY))).toBe("data_moved");
  expect((await table.commit(REQUIRE_CITY)).status).toBe(422);
  await commit(table, [{ op: "make-required", fieldId: 1 }]);
  expect(statuses).toEqual([409, 200]);
  const { fields } = JSON.parse((await expectAgreement(table, written)).schema);
  expect(fields.map(({ required }) => required)).toEqual([true, false, false, false]);
});

test("a rename passes an append that gets in first, but not a schema change", async () => {
  const { table, written, ahead, statuses } = await opened();
  ahead.push(() => written.append(6, "Oslo"));
  await commit(table, RENAME);
  ahead.push(() => written.run(ADD_NOTE));
  expect(codeOf(await table.commit([{ op: "add", name: "mine", type: "int" }]))).toBe(
    "schema_moved",
  );
  expect(statuses).toEqual([200, 409]);
  const { columns, rows } = await expectAgreement(table, written);
  expect([columns.town, columns.note, columns.mine, rows.length]).toEqual([2, 7, undefined, 6]);
});

test("a stale base is refused before anything is sent", async () => {
  const { table, written, statuses } = await opened();
  const { base } = await table.detail();
  await written.run(ADD_NOTE);
  expect(codeOf(await table.commit(RENAME, base))).toBe("schema_moved");
  expect(statuses).toEqual([]);
});

test("the name mapping and column properties follow a change", async () => {
  const { table, written } = await opened();
  await written.run(`table.transaction().set_properties({
    "schema.name-mapping.default": table.schema().name_mapping.model_dump_json(),
    "write.metadata.metrics.column.city": "full"}).commit_transaction()`);
  await commit(table, [...RENAME, { op: "add", parentId: 3, name: "model", type: "string" }]);
  const { properties } = await expectAgreement(table, written);
  const [, city, device] = JSON.parse(properties["schema.name-mapping.default"]);
  expect(city.names.toSorted()).toEqual(["city", "town"]);
  expect(device.fields).toContainEqual({ "field-id": 7, names: ["model"] });
  expect(properties["write.metadata.metrics.column.town"]).toBe("full");
  expect(properties["write.metadata.metrics.column.city"]).toBeUndefined();
});

test("a v3 default keeps every digit on its way through the catalog", async () => {
  const { table, written } = await opened(["db", "upgraded"]);
  const updates = [{ action: "upgrade-format-version", "format-version": 3 }];
  const body = JSON.stringify({ requirements: [], updates });
  await fetch(`${uri}/v1/namespaces/db/tables/upgraded`, { method: "POST", body });
  const defaults = [
    ["long", "9007199254740993"],
    ["decimal(20, 2)", "123456789012345678.90"],
  ];
  await commit(
    table,
    defaults.map(([type, cell], n) => ({ op: "add", name: `c${n}`, type, default: cell })),
  );
  const { rows } = await expectAgreement(table, written);
  expect(rows[0].slice(4)).toEqual(defaults.map(([, cell]) => cell));
});

test("a rehearsal copy takes an insert, and the bucket stays as it was", async () => {
  const { api, table, written, statuses } = await opened();
  const objects = () => s3Request("GET", "lake?list-type=2&prefix=warehouse/");
  const before = await objects();
  expect(before).toContain(written.name.at(-1));
  expect(before).toContain("<IsTruncated>false<");
  const insert = [{ op: "insert", rows: [{ 1: "6", 2: "Oslo" }] }];
  expect(codeOf(await table.commit(insert))).toBe("insert_needs_engine");
  const copy = api.table((await api.post(`${table.path}/rehearsals`)).body.id);
  await commit(copy, [...RENAME, ...insert]);
  expect(sorted(await copy.values())).toEqual(sorted([...VISITS, ["6", "Oslo", null, null]]));
  expect((await api.send("DELETE", copy.path)).status).toBe(204);
  expect(await objects()).toBe(before);
  expect(statuses).toEqual([]);
});
