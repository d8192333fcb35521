import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { editVersion, made, openCounted } from "./history-support.ts";
import { FIXTURES } from "./support.ts";

const MANIFEST = /\/(?!snap-)[^/]+\.avro$/;
const DROPPED = `
  CREATE TABLE t (id INT, secret STRING, place STRUCT<x: INT, y: INT>) USING iceberg;
  INSERT INTO t VALUES (1, 'a', (1, 2)), (2, NULL, (3, NULL));
  INSERT INTO t VALUES (3, NULL, (5, 6));
  ALTER TABLE t DROP COLUMN secret;
  INSERT INTO t VALUES (4, (7, 8));
  ALTER TABLE t ADD COLUMN fresh INT;`;

const byId = ({ columns }) => Object.fromEntries(columns.map((column) => [column.id, column]));

test("the census counts nested and dropped ids, and has no sum where no file states one", async () => {
  const census = await (await made(DROPPED)).get("/columns");
  expect(census).toMatchObject({ dataFiles: 3, records: 4, manifests: { read: 3, total: 3 } });
  expect(census).toMatchObject({ isPartial: false, unreadable: [], notices: [] });
  const { 2: secret, 3: place, 4: x, 5: y, 6: fresh } = byId(census);
  expect(secret).toMatchObject({ files: 2, nulls: 2, filesUnknown: 1 });
  expect(secret.stored).toEqual({ files: 2, bytes: secret.bytes, filesUnknown: 0 });
  expect(secret.bytes).toBeGreaterThan(0);
  expect(y).toMatchObject({ files: 3, nulls: 1, filesUnknown: 0 });
  expect(place).toMatchObject({ files: 0, bytes: null, nulls: null, filesUnknown: 3 });
  expect(place.stored).toEqual({ files: 3, bytes: x.bytes + y.bytes, filesUnknown: 0 });
  expect(fresh).toMatchObject({ files: 0, bytes: null, nulls: null, filesUnknown: 3 });
  expect(fresh.stored).toEqual({ files: 0, bytes: null, filesUnknown: 0 });
});

test("a file without statistics may hold any column of its schema, and no other", async () => {
  const { get } = await openCounted(`${FIXTURES}/nested_evolution`);
  const { 7: dropped, 16: added } = byId(await get("/columns"));
  expect(dropped.stored).toMatchObject({ files: 1, filesUnknown: 1 });
  expect(added.stored).toMatchObject({ files: 2, filesUnknown: 0 });
  const { files, ...counts } = await get("/columns/7/files");
  expect(counts).toMatchObject({ filesHolding: 1, filesUnknown: 1, checked: { dataFiles: 3 } });
  expect(files.map(({ certain }) => certain)).toEqual([true, false]);
});

test("under a name mapping, an older file may hold a column that was added later", async () => {
  const { folder } = await made(DROPPED);
  editVersion(folder, 6, (json) => {
    json.properties["schema.name-mapping.default"] = "[]";
  });
  const { get } = await openCounted(folder);
  expect(byId(await get("/columns"))[6].stored).toMatchObject({ files: 0, filesUnknown: 3 });
});

test("counting in steps, or after a commit, reads each manifest once", async () => {
  const { table, get, takeReads } = await openCounted((await made(DROPPED)).folder);
  expect((await get("/columns?manifestLimit=0")).manifests).toEqual({ read: 0, total: 3 });
  expect(takeReads(MANIFEST)).toHaveLength(0);
  expect((await get("/columns?manifestLimit=2")).dataFiles).toBe(2);
  expect(takeReads(MANIFEST)).toHaveLength(2);
  await get("/columns");
  expect(takeReads(/\.(avro|parquet)$/)).toHaveLength(1);
  await table.commit("INSERT INTO t VALUES (5, NULL, 1)");
  takeReads(/./);
  expect((await get("/columns")).dataFiles).toBe(4);
  expect(takeReads(MANIFEST)).toHaveLength(1);
});

test("a census stops when its request is aborted", { timeout: 60_000 }, async () => {
  const { folder } = await made(
    `CREATE TABLE t (id INT); ${"INSERT INTO t VALUES (1);".repeat(20)}`,
  );
  const controller = new AbortController();
  const onRead = (path) => MANIFEST.test(path) && controller.abort("closed");
  const { api, table, takeReads } = await openCounted(folder, { onRead });
  const reply = await api.app.request(`/api/v1${table.path}/columns`, {
    signal: controller.signal,
  });
  expect((await reply.json()).error.code).toBe("request_cancelled");
  expect(takeReads(MANIFEST).length).toBeLessThan(10);
});

test("a missing manifest is named, and the census and a list of files give what the others hold", async () => {
  const { folder, get: before } = await made(DROPPED);
  const { currentSnapshotId } = await before("");
  const { path } = (await before(`/snapshots/${currentSnapshotId}/manifests`)).manifests.at(-1);
  rmSync(path);
  const { get } = await openCounted(folder);
  const missing = { code: "file_missing", params: { file: path } };
  const census = await get("/columns");
  expect(census).toMatchObject({
    dataFiles: 2,
    records: 2,
    isPartial: true,
    unreadable: [missing],
    notices: [{ code: "census_partial", params: { count: 1, total: 3 } }],
  });
  expect(byId(census)[2].stored.files).toBe(1);
  expect(await get("/columns/2/files")).toMatchObject({ filesHolding: 1, problems: [missing] });
});

test("files that a rollback left behind are listed apart from live ones", async () => {
  const { table, get } = await made(DROPPED);
  const [first, , last] = (await get("/snapshots")).snapshots;
  expect(await get("/columns/2/files?limit=1")).toMatchObject({
    files: { length: 1 },
    filesHolding: 2,
  });
  expect((await get("/columns/2/files?scope=older")).files).toEqual([]);
  await table.commit([{ op: "rollback", snapshotId: first.id }]);
  expect((await get("/columns/2/files")).files).toMatchObject([{ records: 2, refs: ["main"] }]);
  expect(await get("/columns/2/files?scope=older")).toMatchObject({
    files: [{ records: 1, certain: true, snapshotId: last.id, refs: [] }],
    checked: { snapshots: 2, dataFiles: 2 },
  });
});

test("an older file names the tag that keeps it", async () => {
  const { get } = await openCounted(`${FIXTURES}/history_and_partitions`);
  const { files } = await get("/columns/1/files?scope=older");
  expect(files.flatMap(({ refs }) => refs)).toEqual(["v1.0", "v1.0"]);
  expect((await get("/columns/99/files")).error.code).toBe("field_id_not_found");
});
