import { existsSync } from "node:fs";
import * as shapes from "@bergscope/core/shapes";
import { describe, expect, test } from "vitest";
import { contentsOf, copyOfFixture, FIXTURES, openApi, seedSmallTables } from "./support.ts";

const USER_EVENTS = `
CREATE TABLE user_events (user_id BIGINT, event_type STRING, event_time TIMESTAMP) USING iceberg;
ALTER TABLE user_events ADD COLUMN ip_address STRING;
ALTER TABLE user_events RENAME COLUMN event_type TO event_name;`;

async function fixture(name) {
  const api = await openApi([`${FIXTURES}/${name}`]);
  return { api, table: await api.tableNamed(name) };
}

describe("reading", () => {
  test("replies have the shapes that the OpenAPI document gives", async () => {
    const { api, table } = await fixture("nested_evolution");
    const detail = await table.detail();
    for (const [shape, body] of [
      [shapes.tableListShape, (await api.get("/tables?cursor=")).body],
      [shapes.tableShape, detail],
      [shapes.rowsShape, (await api.get(`${table.path}/rows`)).body],
      [shapes.snapshotListShape, (await api.get(`${table.path}/snapshots`)).body],
      [shapes.previewShape, await table.preview([{ op: "add", name: "n", type: "long" }])],
    ]) {
      expect(shape.parse(body)).toEqual(body);
    }
    expect(detail.id).toMatch(/^[\w-]+$/);
    const { body: document, text } = await api.get("/openapi.json");
    expect(document.openapi).toBe("3.1.0");
    const routes = [
      "",
      "/history",
      "/diff",
      "/rows",
      "/preview",
      "/commits",
      "/snapshots/{snapshotId}/manifests",
    ];
    expect(Object.keys(document.paths)).toEqual(
      expect.arrayContaining(routes.map((route) => `/api/v1/tables/{id}${route}`)),
    );
    for (const [, name] of text.matchAll(/#\/components\/schemas\/(\w+)/g)) {
      expect(document.components.schemas).toHaveProperty(name);
    }
  });

  test("a diff and a snapshot's manifests", async () => {
    const { api, table } = await fixture("user_events");
    const { differences } = (await api.get(`${table.path}/diff?from=0&to=2`)).body;
    expect(differences).toMatchObject([
      { kind: "renamed", fieldId: 2 },
      { kind: "added", fieldId: 4 },
    ]);
    const { currentSnapshotId } = await table.detail();
    const { manifests, next } = (
      await api.get(`${table.path}/snapshots/${currentSnapshotId}/manifests`)
    ).body;
    expect(manifests.map(({ content, schemaId }) => [content, schemaId])).toEqual([
      ["data", 2],
      ["data", 1],
      ["data", 0],
    ]);
    expect(next).toBeNull();
  });

  test("a cursor pins its snapshot and schema, and negative zero keeps its sign", async () => {
    const api = await openApi();
    const table = await api.create("CREATE TABLE t (x double); INSERT INTO t VALUES (1), (-0.0)");
    const { next } = (await api.get(`${table.path}/rows?limit=1`)).body;
    await table.commit("ALTER TABLE t ADD COLUMN y int; INSERT INTO t VALUES (3, 3)");
    const page = await api.get(`${table.path}/rows?cursor=${next}`);
    expect(page.body).toMatchObject({ schemaId: 0, rows: [{ values: [-0] }], next: null });
    expect(page.text).toContain("[-0.0]");
  });

  test("time travel by time uses the snapshot of that moment, under its schema", async () => {
    const { api, table } = await fixture("user_events");
    const [first, second] = (await api.get(`${table.path}/snapshots`)).body.snapshots;
    const at = async (ms) =>
      (await api.get(`${table.path}/rows?asOf=${new Date(ms).toISOString()}`)).body;
    expect(await at(second.timestampMs - 1)).toMatchObject({ snapshotId: first.id, schemaId: 0 });
    expect(await at(second.timestampMs)).toMatchObject({ snapshotId: second.id, schemaId: 1 });
    expect((await at(first.timestampMs - 1)).error.code).toBe("no_snapshot_at_time");
  });

  test.each([
    ["/rows?limit=1001", 400, "request_invalid"],
    ["/rows?limit=ten", 400, "request_invalid"],
    ["/rows?cursor=nonsense", 400, "cursor_invalid"],
    ["/rows?snapshot=1&ref=main", 400, "time_travel_ambiguous"],
    ["/rows?snapshot=1", 404, "snapshot_not_found"],
    ["/rows?ref=constructor", 404, "ref_not_found"],
    ["/rows?schema=9", 404, "schema_not_found"],
    ["/rows?file=/etc/passwd", 404, "file_not_in_snapshot"],
    ["/diff?from=0", 400, "request_invalid"],
    ["/nothing", 404, "route_not_found"],
    ["x", 404, "table_not_found"],
  ])("%s is %i", async (suffix, status, code) => {
    const { api, table } = await fixture("user_events");
    expect(await api.get(table.path + suffix)).toMatchObject({
      status,
      body: { error: { code, message: expect.any(String) } },
    });
  });
});

describe("a preview", () => {
  test("shows the same rows under the new schema, and writes nothing", async () => {
    const folder = copyOfFixture("user_events");
    const table = await (await openApi([folder], { allowWrites: true })).tableNamed("user_events");
    const files = contentsOf(folder);
    const { verdict, findings, before, after, schema, base } = await table.preview(
      "ALTER TABLE user_events RENAME COLUMN event_name TO action; ALTER TABLE user_events ADD COLUMN country string FIRST",
    );
    expect({ verdict, base }).toEqual({ verdict: "breaking", base: (await table.detail()).base });
    expect(findings).toMatchObject([
      { change: 0, verdict: "breaking" },
      { change: 1, verdict: "safe" },
    ]);
    expect(before.rows.map((row) => row.values)).toEqual(await table.values());
    expect(after.rows.map((row) => row.values)).toEqual(
      before.rows.map((row) => [null, ...row.values]),
    );
    expect(after.columns.slice(0, 3)).toEqual([
      { id: 5, name: "country" },
      { id: 1, name: "user_id" },
      { id: 2, name: "action" },
    ]);
    expect(after.files[0].origins).toMatchObject({
      2: { storedName: "event_type" },
      4: { kind: "absent" },
      5: { kind: "absent" },
    });
    expect(schema["schema-id"]).toBe(3);
    expect(contentsOf(folder)).toEqual(files);
  });

  test("answers bad input with its place or its cause", async () => {
    const { api, table } = await fixture("user_events");
    const post = (body) => api.post(`${table.path}/preview`, body);
    expect(await post({ sql: "ALTER TABLE t\n  RENAME x" })).toMatchObject({
      status: 400,
      body: { error: { line: 2, column: 10 } },
    });
    expect((await post({})).body.error.code).toBe("sql_or_changes");
    expect(
      (await post({ changes: [{ op: "add", name: "a", type: "int", parent: 2 }] })).status,
    ).toBe(400);
    expect(await post({ changes: [{ op: "drop", fieldId: 99 }] })).toMatchObject({
      status: 200,
      body: { verdict: "refused", schema: null },
    });
    const init = { method: "POST", headers: { "content-type": "application/json" } };
    const statusOf = async (body) =>
      (await api.app.request(`/api/v1${table.path}/preview`, { ...init, body })).status;
    const nested = "[".repeat(20_000) + "]".repeat(20_000);
    expect(await statusOf("{")).toBe(400);
    expect(await statusOf(`{"changes": [{"op": "insert", "rows": [{"1": ${nested}}]}]}`)).toBe(422);
    expect(await statusOf(JSON.stringify({ sql: `-- "${nested}` }))).toBe(200);
    expect(await statusOf(" ".repeat(9 * 1024 * 1024))).toBe(413);
  });
});

describe("creating", () => {
  test("the same script twice offers a fresh namespace", async () => {
    const api = await openApi();
    await seedSmallTables(api);
    const { status, body } = await api.post("/tables", { sql: USER_EVENTS });
    expect(status).toBe(201);
    expect(body).toMatchObject({
      folder: `${api.sandboxFolder}/sandbox/user_events`,
      currentSchemaId: 2,
      notices: [{ code: "spark_timestamp" }],
    });
    expect(body.schema.fields.map(({ id, name, type }) => `${id} ${name} ${type}`)).toEqual([
      "1 user_id long",
      "2 event_name string",
      "3 event_time timestamptz",
      "4 ip_address string",
    ]);
    const again = await api.post("/tables", { sql: USER_EVENTS.toUpperCase() });
    expect(again).toMatchObject({
      status: 409,
      body: { error: { params: { freeNamespace: "sandbox_2" } } },
    });
    expect((await api.post("/tables", { sql: USER_EVENTS, namespace: ["sandbox_2"] })).status).toBe(
      201,
    );
  });

  test.each([
    ["CREATE TABLE `a/b` (x int)", 400],
    ["CREATE TABLE `a\\b` (x int)", 400],
    ["CREATE TABLE `..`.t (x int)", 400],
    ["ALTER TABLE t ADD COLUMN x int", 400],
    ["CREATE TABLE t (x int) USING parquet", 422],
    ["CREATE TABLE t (x int) LOCATION '/tmp/t'", 422],
    ["CREATE TABLE t (x int) TBLPROPERTIES ('write.data.path' = '/tmp/t')", 422],
    ["CREATE TABLE t (x int, X int)", 422],
    ["CREATE TABLE t (x date) PARTITIONED BY (hour(x))", 422],
    ["CREATE TABLE t (x date) PARTITIONED BY (year(x), day(x))", 422],
    ["CREATE TABLE t (x date, x_day int) PARTITIONED BY (day(x))", 422],
    ["CREATE TABLE t (x int); INSERT INTO t VALUES (1); ALTER TABLE t DROP COLUMN y", 422],
  ])("%s is %i and leaves nothing", async (sql, status) => {
    const api = await openApi();
    expect((await api.post("/tables", { sql })).status).toBe(status);
    expect(existsSync(api.sandboxFolder)).toBe(false);
  });

  test("a reset goes back to the table as created, and a delete removes it", async () => {
    const api = await openApi();
    const table = await api.create("CREATE TABLE t (a int); INSERT INTO t VALUES (1)");
    const { folder } = await table.detail();
    const created = contentsOf(folder);
    const { base } = (
      await table.commit("ALTER TABLE t ADD COLUMN b int; INSERT INTO t VALUES (2, 2)")
    ).body;
    await api.post(`${table.path}/reset`);
    expect(contentsOf(folder)).toEqual(created);
    await table.commit("ALTER TABLE t ADD COLUMN c string");
    expect(await table.values()).toEqual([[1, null]]);
    expect((await table.commit([{ op: "drop", fieldId: 2 }], base)).status).toBe(409);
    expect((await api.send("DELETE", table.path)).status).toBe(204);
    expect(existsSync(folder)).toBe(false);
  });
});
