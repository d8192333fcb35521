import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { contentsOf, copyOfFixture, editMetadata, FIXTURES, openApi } from "./support.ts";

const SCRIPT = "CREATE TABLE t (a int, b string); INSERT INTO t VALUES (1, 'x')";
const metadataText = ({ folder, metadataFile }) =>
  readFileSync(`${folder}/${metadataFile}`, "utf8");

test("a schema change writes one metadata file, of the size that the preview gave", async () => {
  const table = await (await openApi()).create(SCRIPT);
  const { folder } = await table.detail();
  writeFileSync(`${folder}/metadata/.version-hint.text.crc`, "stale");
  const { "metadata/.version-hint.text.crc": _, ...before } = contentsOf(folder);
  const sql = "ALTER TABLE t RENAME COLUMN b TO c; ALTER TABLE t ADD COLUMN d int";
  const { cost, schema } = await table.preview(sql);
  expect(await table.commit(sql)).toMatchObject({
    status: 201,
    body: { schema, currentSchemaId: 1 },
  });
  const { "metadata/v3.metadata.json": written, ...rest } = contentsOf(folder);
  expect(rest).toEqual({ ...before, "metadata/version-hint.text": "3" });
  expect(cost).toEqual({
    metadataFiles: 1,
    metadataFile: "v3.metadata.json",
    snapshots: 0,
    manifests: 0,
    dataFiles: 0,
    bytes: written.length,
  });
  expect((await table.commit("ALTER TABLE t RENAME COLUMN c TO c")).body.metadataFile).toBe(
    "metadata/v3.metadata.json",
  );
});

test("keys and numbers that Bergscope does not understand are kept", async () => {
  const table = await (await openApi()).create(SCRIPT);
  const extra = { id: "long:9223372036854775807", isLosslessNumber: true };
  await editMetadata(table, (json) => {
    for (const holder of [
      json,
      json.schemas[0].fields[1],
      json.snapshots[0],
      json.refs.main,
      json["metadata-log"][0],
    ]) {
      holder.vendor = extra;
    }
    Object.defineProperty(json.properties, "__proto__", { value: "kept", enumerable: true });
  });
  const text = metadataText(
    (await table.commit("ALTER TABLE t RENAME COLUMN b TO c; INSERT INTO t VALUES (2, 'y')")).body,
  );
  expect(text.split('"vendor":{"id":9223372036854775807,"isLosslessNumber":true}')).toHaveLength(7);
  expect(text).toContain('"__proto__":"kept"');
});

test("defaults are written as Iceberg Java needs them, also when carried over", async () => {
  const table = await (await openApi()).create(`CREATE TABLE t (
    f float DEFAULT 1, l bigint DEFAULT 9007199254740993, d decimal(5, 2) DEFAULT 1.5, i int DEFAULT 7
  ) TBLPROPERTIES ('format-version' = '3')`);
  const text = metadataText(
    (await table.commit("ALTER TABLE t ALTER f TYPE double, i TYPE bigint")).body,
  );
  const defaults = [...text.matchAll(/"initial-default":([^,}]+)/g)].map(([, value]) => value);
  expect(defaults).toEqual(Array(2).fill(["1.0", "9007199254740993", '"1.50"', "7"]).flat());
});

test("format v1 keeps its lone schema in step; the log is capped; gzip is kept", async () => {
  const api = await openApi();
  const table =
    await api.create(`CREATE TABLE t (a int) TBLPROPERTIES ('format-version' = 1, 'write.metadata.previous-versions-max' = 2);
    ALTER TABLE t ADD COLUMN b int; ALTER TABLE t ADD COLUMN c int; ALTER TABLE t ADD COLUMN d int`);
  const json = JSON.parse(metadataText(await table.detail()));
  expect(json.schema).toEqual(json.schemas[3]);
  expect(json["metadata-log"].map((entry) => entry["metadata-file"].slice(-16))).toEqual([
    "v2.metadata.json",
    "v3.metadata.json",
  ]);
  await editMetadata(table, ({ properties }) =>
    Object.assign(properties, { "write.metadata.compression-codec": "gzip" }),
  );
  expect((await table.commit("ALTER TABLE t DROP COLUMN d")).body.metadataFile).toBe(
    "metadata/v5.gz.metadata.json",
  );
});

test("changes commit together or not at all", async () => {
  const table = await (await openApi()).create(SCRIPT);
  const before = contentsOf((await table.detail()).folder);
  const reply = await table.commit(
    "INSERT INTO t VALUES (2, 'y'); ALTER TABLE t DROP COLUMN b; ALTER TABLE t ALTER a TYPE string",
  );
  expect(reply).toMatchObject({ status: 422, body: { error: { code: "type_incompatible" } } });
  expect(contentsOf((await table.detail()).folder)).toEqual(before);
});

test("a base goes stale with any schema change, and with an append only for what depends on the data", async () => {
  const table = await (await openApi()).create(SCRIPT);
  const { base, currentSnapshotId: snapshotId } = await table.detail();
  const statusOf = async (edit) => (await table.commit(edit, base)).status;
  expect(await statusOf("INSERT INTO t VALUES (2, 'y')")).toBe(201);
  expect(await statusOf("ALTER TABLE t ALTER a SET NOT NULL")).toBe(409);
  expect(await statusOf([{ op: "rollback", snapshotId }])).toBe(409);
  expect(await statusOf("INSERT INTO t VALUES (3, 'z')")).toBe(201);
  expect(await statusOf("ALTER TABLE t RENAME COLUMN b TO c")).toBe(201);
  expect(await statusOf("ALTER TABLE t ADD COLUMN d int")).toBe(409);
  expect(await statusOf("INSERT INTO t VALUES (4, 'w')")).toBe(409);
  expect(await table.values()).toEqual([
    [1, "x"],
    [2, "y"],
    [3, "z"],
  ]);
});

describe("a user's table", () => {
  async function ownTable(options) {
    const { folder } = await (await (await openApi()).create(SCRIPT)).detail();
    const api = await openApi([folder], options);
    return { api, folder, table: await api.tableNamed("t") };
  }

  test("is written only with --allow-writes, and never reset or deleted", async () => {
    const sql = "ALTER TABLE t ADD COLUMN c int";
    expect(await (await ownTable()).table.commit(sql)).toMatchObject({
      status: 403,
      body: { error: { code: "read_only_flag" } },
    });
    const { api, table } = await ownTable({ allowWrites: true });
    expect((await table.commit(sql)).status).toBe(201);
    expect((await api.send("DELETE", table.path)).status).toBe(403);
    expect((await api.post(`${table.path}/reset`)).status).toBe(403);
  });

  test("is not written once a catalog has committed to it", async () => {
    const { folder, table } = await ownTable({ allowWrites: true });
    const json = metadataText(await table.detail()).replace(
      /"last-updated-ms":\d/,
      '"last-updated-ms":9',
    );
    writeFileSync(`${folder}/metadata/00003-0f5e.metadata.json`, json);
    expect(await table.detail()).toMatchObject({
      writable: false,
      metadataFile: "metadata/00003-0f5e.metadata.json",
      notices: [{ code: "version_guessed" }],
    });
    expect((await table.commit("ALTER TABLE t ADD COLUMN c int")).body.error.code).toBe(
      "read_only_catalog",
    );
  });

  test("opens at its newest version past a gap, and commits above that", async () => {
    const { folder, table } = await ownTable({ allowWrites: true });
    for (const value of [3, 4, 5, 6]) await table.commit(`INSERT INTO t (a) VALUES (${value})`);
    rmSync(`${folder}/metadata/v3.metadata.json`);
    writeFileSync(`${folder}/metadata/version-hint.text`, "2");
    expect(await table.detail()).toMatchObject({
      metadataFile: "metadata/v6.metadata.json",
      notices: [{ code: "version_gap", params: { missing: 3, reached: 2 } }],
    });
    expect((await table.commit("INSERT INTO t (a) VALUES (7)")).body).toMatchObject({
      metadataFile: "metadata/v7.metadata.json",
      notices: [],
    });
    expect((await table.values()).map(([a]) => a)).toEqual([1, 3, 4, 5, 6, 7]);
  });

  test("is found past a lagging or garbled hint", async () => {
    const { folder, table } = await ownTable();
    for (const hint of ["1\n", "\0\0", "", "99"]) {
      writeFileSync(`${folder}/metadata/version-hint.text`, hint);
      expect((await table.detail()).metadataFile).toBe("metadata/v2.metadata.json");
    }
  });
});

describe("a rehearsal copy", () => {
  test.each(["history_and_partitions", "v3_deletion_vectors", "imported_v1"])(
    "of %s shares its files and writes only its own",
    async (name) => {
      const folder = copyOfFixture(name);
      const api = await openApi([folder]);
      const original = await api.tableNamed(name);
      const [files, rows, detail] = [
        contentsOf(folder),
        await original.values(),
        await original.detail(),
      ];
      const { body } = await api.post(`${original.path}/rehearsals`);
      expect(body).toMatchObject({
        source: "sandbox",
        writable: true,
        location: body.folder,
        rehearsalOf: { name },
      });
      expect(body.uuid).not.toBe(detail.uuid);
      const json = JSON.parse(metadataText(body));
      expect(json).toMatchObject({ properties: { "gc.enabled": "false" }, "metadata-log": [] });
      expect(Object.keys(json.properties).filter((key) => key.endsWith(".path"))).toEqual([]);

      const copy = api.table(body.id);
      const { added } = (await api.get(`${copy.path}/tree`)).body;
      expect(added).toMatchObject({ manifests: 0, dataFiles: 0 });
      const row = Object.fromEntries(
        detail.schema.fields.map(({ id }, index) => [id, rows[0][index]]),
      );
      expect(
        (
          await copy.commit([
            { op: "add", name: "extra", type: "int" },
            { op: "insert", rows: [row] },
          ])
        ).status,
      ).toBe(201);
      expect(await copy.values()).toEqual([...rows, rows[0]].map((values) => [...values, null]));
      const restarted = await openApi([], { sandboxFolder: api.sandboxFolder });
      expect(await restarted.table(body.id).values()).toHaveLength(rows.length + 1);
      await api.post(`${copy.path}/reset`);
      expect(await copy.values()).toEqual(rows);
      await api.send("DELETE", copy.path);
      expect(contentsOf(folder)).toEqual(files);
    },
  );

  test("exports its changes for the original, and keeps a sandbox original from being removed", async () => {
    const api = await openApi([FIXTURES]);
    const original = await api.create(SCRIPT.replace("TABLE t", "TABLE db.t"));
    const copy = api.table((await api.post(`${original.path}/rehearsals`)).body.id);
    const { text } = (await api.post(`${copy.path}/script`, { sql: "ALTER TABLE t DROP COLUMN b" }))
      .body;
    expect(text).toBe("ALTER TABLE db.t\n  DROP COLUMN b;\n");
    expect((await api.send("DELETE", original.path)).body.error.code).toBe("table_shared");
  });
});

test("a base stays good when another writer spells the same schema differently", async () => {
  const table = await (await openApi()).create(
    "CREATE TABLE t (a int COMMENT 'x', s struct<b: int>)",
  );
  const { base } = await table.detail();
  await editMetadata(table, ({ schemas: [schema] }) => {
    schema.fields = schema.fields.map((field) =>
      Object.fromEntries(Object.entries(field).reverse()),
    );
    schema["identifier-field-ids"] = [];
  });
  expect((await table.commit("ALTER TABLE t RENAME COLUMN a TO c", base)).status).toBe(201);
});
