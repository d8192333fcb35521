import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { fail } from "@bergscope/core";
import { describe, expect, test } from "vitest";
import { fileStorage } from "../src/node/file-storage.ts";
import { startMockCatalog } from "./mock-catalog.ts";
import { startMockStore } from "./mock-store.ts";
import { startServer } from "./process.ts";
import { fixtureFacts, untilTestEnds } from "./remote-support.ts";
import { copyOfFixture, FIXTURES, openApi, scratchFolder } from "./support.ts";

const SCRIPT = "CREATE TABLE t (a int); INSERT INTO t VALUES (1)";
const codesOf = (problems) => problems.map(({ code }) => code);
const namesOf = ({ tables }) => tables.map(({ name }) => name);
const silence = () => new Promise(() => {});

test("fresh=true reads a table's files again, on any of its routes", async () => {
  const folder = copyOfFixture("user_events");
  const api = await openApi([folder]);
  const table = await api.tableNamed("user_events");
  const rows = (query = "") => api.get(`${table.path}/rows${query}`);
  expect((await rows()).status).toBe(200);
  rmSync(`${folder}/data`, { recursive: true });
  expect((await rows("?fresh=true")).body.error.code).toBe("file_missing");

  cpSync(`${FIXTURES}/user_events/data`, `${folder}/data`, { recursive: true });
  expect((await rows()).status).toBe(200);
  rmSync(`${folder}/data`, { recursive: true });
  expect((await api.get(`${table.path}?fresh=true`)).status).toBe(200);
  expect((await rows()).body.error.code).toBe("file_missing");
  expect((await rows("?fresh=yes")).status).toBe(400);
  const { paths } = (await api.get("/openapi.json")).body;
  const { parameters } = paths["/api/v1/tables/{id}/rows"].get;
  expect(parameters.map(({ name }) => name)).toEqual(expect.arrayContaining(["fresh", "limit"]));
});

test("metadata/ is listed only when it has changed, and another writer's commit shows at once", async () => {
  const writer = await (await openApi()).create(SCRIPT);
  const { folder } = await writer.detail();
  const listed = [];
  const list = (path) => {
    listed.push(path);
    return fileStorage.list(path);
  };
  const api = await openApi([folder], { storage: { ...fileStorage, list } });
  const [table, own] = [await api.tableNamed("t"), await api.create(SCRIPT)];
  const readBoth = () => Promise.all([table.values(), own.values()]);
  const stamp = () => fileStorage.folderStamp(`${api.sandboxFolder}/sandbox/t/metadata`);
  const distinct = async () => new Set([await stamp(), await stamp()]).size;
  await expect.poll(distinct, { timeout: 4000 }).toBe(1);
  await readBoth();
  listed.length = 0;
  await readBoth();
  expect(listed.filter((path) => path.endsWith("/metadata"))).toEqual([]);
  await writer.commit("INSERT INTO t VALUES (2)");
  expect(await table.values()).toEqual([[1], [2]]);
});

test("a table that is opened by an old metadata file says so", async () => {
  const { folder } = await (await (await openApi()).create(SCRIPT)).detail();
  const noticesOf = async (version) => {
    const api = await openApi([`${folder}/metadata/v${version}.metadata.json`]);
    return (await (await api.tableNamed("t")).detail()).notices;
  };
  expect(await noticesOf(1)).toMatchObject([
    { code: "version_old", params: { file: "v2.metadata.json" } },
  ]);
  expect(await noticesOf(2)).toEqual([]);
});

test("discovery names the links, the unreadable folders and the depths that it skips", async () => {
  const root = scratchFolder();
  const deep = "1/2/3/4/5/6/7/8/deep";
  for (const path of ["db/found", "locked/hidden", deep])
    cpSync(`${FIXTURES}/user_events`, `${root}/${path}`, { recursive: true });
  symlinkSync(`${FIXTURES}/user_events`, `${root}/db/linked`, "junction");
  const list = async (file) =>
    file.endsWith("/locked")
      ? fail("file_unreadable", { file, cause: "denied" })
      : fileStorage.list(file);
  const api = await openApi([], { storage: { ...fileStorage, list } });
  const opened = (await api.post("/sources", { location: root })).body;
  expect((await api.get("/tables")).body).toEqual(opened);
  expect(namesOf(opened)).toEqual(["found"]);
  expect(opened.problems.map(({ code, params }) => [code, params.folders])).toEqual([
    ["links_skipped", "db/linked"],
    ["folders_unreadable", "locked"],
    ["folders_too_deep", deep],
  ]);
  rmSync(`${root}/db/found`, { recursive: true });
  const { body } = await api.post("/sources", { location: `${root}/db` });
  expect(body.error.code).toBe("links_skipped");
});

test("a view's folder and a silent server keep no other source from starting", async () => {
  const view = scratchFolder();
  mkdirSync(`${view}/metadata`);
  const json = {
    "view-uuid": crypto.randomUUID(),
    "format-version": 1,
    "current-version-id": 1,
    versions: [],
  };
  writeFileSync(`${view}/metadata/v1.metadata.json`, JSON.stringify(json));
  const store = await untilTestEnds(startMockStore(FIXTURES));
  store.intercept = silence;
  const sources = [view, `${store.url}/lake/t`, `${FIXTURES}/type_widening`];
  const api = await startServer([...sources, "--data-dir", scratchFolder()]);
  const { body } = await api.get("/tables");
  expect(namesOf(body)).toContain("type_widening");
  expect(codesOf(body.problems)).toEqual(["view_unsupported", "source_slow"]);
}, 30_000);

describe("a catalog that falls silent", () => {
  async function twoCatalogs() {
    const api = await openApi([`${FIXTURES}/type_widening`]);
    const { file } = fixtureFacts("user_events");
    const [silent, other] = await Promise.all(
      ["db.lost", "db.found"].map((name) =>
        untilTestEnds(startMockCatalog({ tables: { [name]: file } })),
      ),
    );
    await api.workspace.addCatalog("silent", { uri: silent.url });
    await api.workspace.addCatalog("other", { uri: other.url });
    return { api, silent };
  }

  test("holds up no other source's tables", async () => {
    const { api, silent } = await twoCatalogs();
    const { promise: answering, resolve } = withResolvers();
    silent.intercept = () => answering;
    const first = (await api.get("/tables")).body;
    expect(namesOf(first)).toEqual(["type_widening", "found"]);
    resolve(undefined);
    expect(namesOf((await api.get(`/tables?cursor=${first.next}`)).body)).toEqual(["lost"]);
  });

  test("is no longer waited for once the read is cancelled", async () => {
    const { api, silent } = await twoCatalogs();
    const table = await api.tableNamed("lost");
    const abort = new AbortController();
    silent.intercept = () => {
      abort.abort();
      return silence();
    };
    const reply = await api.app.request(`/api/v1${table.path}/rows`, { signal: abort.signal });
    expect((await reply.json()).error.code).toBe("request_cancelled");
    silent.intercept = undefined;
    expect((await table.values()).sort()).toEqual(fixtureFacts("user_events").rows);
  });
});

function withResolvers() {
  let resolve = (_value) => {};
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
