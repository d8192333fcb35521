import { erasureShape } from "@bergscope/core/shapes";
import { expect, test } from "vitest";
import { fileStorage } from "../src/node/file-storage.ts";
import { startMockCatalog } from "./mock-catalog.ts";
import { untilTestEnds } from "./remote-support.ts";
import { contentsOf, openApi } from "./support.ts";

const SCRIPT = `CREATE TABLE db.t (id int, secret string);
  INSERT INTO t VALUES (1, 'a'); INSERT INTO t VALUES (2, 'b'); ALTER TABLE t DROP COLUMN secret`;

test("a plan has its shape and writes nothing, and a bad request names its cause", async () => {
  const api = await openApi();
  const { path } = await api.create(SCRIPT);
  const before = contentsOf(api.sandboxFolder);
  const { body } = await api.get(`${path}/columns/2/erasure?limit=1`);
  expect(erasureShape.parse(body)).toEqual(body);
  expect(body.holders[0]).toMatchObject({ kind: "data", holding: 2, files: [{ certain: true }] });
  expect(contentsOf(api.sandboxFolder)).toEqual(before);

  for (const [rest, status, code] of [
    ["1/erasure", 422, "field_not_dropped"],
    ["3/erasure", 404, "field_id_not_found"],
    ["x/erasure", 400, "request_invalid"],
    ["2/erasure?open=-1", 400, "request_invalid"],
  ]) {
    const reply = await api.get(`${path}/columns/${rest}`);
    expect([reply.status, reply.body.error.code]).toEqual([status, code]);
  }
});

test("a plan under way tells its progress, until it is cancelled", async () => {
  let gate = null;
  async function read(path, range) {
    if (path.endsWith("-m0.avro")) await gate;
    return fileStorage.read(path, range);
  }
  const api = await openApi([], { storage: { ...fileStorage, read } });
  const route = `${(await api.create(SCRIPT)).path}/columns/2/erasure`;
  const progress = async () => (await api.get(`${route}/progress`)).body.progress;
  const stop = new AbortController();
  gate = new Promise((resolve) => stop.signal.addEventListener("abort", resolve));
  const reply = api.app.request(`/api/v1${route}?fresh=true`, { signal: stop.signal });
  await expect.poll(progress).toEqual({ stage: "manifests", read: 0, total: 2 });
  stop.abort();
  expect((await (await reply).json()).error.code).toBe("request_cancelled");
  expect(await progress()).toBeNull();
});

test("a catalog's table is named with its catalog, and a rehearsal copy gets no statements", async () => {
  const api = await openApi();
  const table = await api.create(SCRIPT);
  const { folder, metadataFile } = await table.detail();
  const tables = { "web.visits": `${folder}/${metadataFile}` };
  const catalog = await untilTestEnds(startMockCatalog({ tables }));
  await api.workspace.openSources([{ name: "my-prod", properties: { uri: catalog.url } }]);
  const { steps } = (await api.get(`${(await api.tableNamed("visits")).path}/columns/2/erasure`))
    .body;
  expect(steps.at(-1).statements).toEqual([
    "CALL `my-prod`.system.remove_orphan_files(table => '`my-prod`.web.visits');",
  ]);

  const copy = (await api.post(`${table.path}/rehearsals`)).body;
  expect((await api.get(`/tables/${copy.id}/columns/2/erasure`)).body).toMatchObject({
    steps: [],
    warnings: [{ code: "erase_shared_files" }],
  });
});
