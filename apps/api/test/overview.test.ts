import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { overviewShape, sizedFilesShape } from "@bergscope/core/shapes";
import { expect, test, vi } from "vitest";
import { fileStorage } from "../src/node/file-storage.ts";
import { copyOfFixture, FIXTURES, openApi } from "./support.ts";

async function open(folder, options) {
  const api = await openApi([folder], options);
  const table = await api.tableNamed(folder.split("/").at(-1));
  const get = async (route) => (await api.get(table.path + route)).body;
  return { api, table, get };
}

test.each(readdirSync(FIXTURES))(
  "%s: the count agrees with the summary and the census",
  async (name) => {
    const { table, get } = await open(`${FIXTURES}/${name}`);
    const [overview, listed, census] = await Promise.all(
      ["/overview", "/overview/files", "/columns"].map(get),
    );
    expect(overviewShape.parse(overview)).toEqual(overview);
    expect(sizedFilesShape.parse(listed)).toEqual(listed);
    const { totals, currentSnapshotId } = await table.detail();
    // This one's summary has no totals, so the count gives them.
    if (name === "v3_deletion_vectors")
      Object.assign(totals, { dataFiles: 3, deleteFiles: 2, records: 9 });
    expect(overview).toMatchObject({ totals, isPartial: false, unreadable: [] });
    expect(overview.lastCommit?.id ?? null).toBe(currentSnapshotId);
    expect(overview.counted).toMatchObject({
      files: census.dataFiles,
      records: census.records,
      bytes: listed.files.reduce((sum, { bytes }) => sum + bytes, 0),
    });
    const dropped = overview.findings.find(({ code }) => code === "dropped_values")?.columns ?? [];
    for (const { fieldId, liveFiles } of dropped)
      expect(liveFiles).toBe(census.columns.find(({ id }) => id === fieldId).stored.files);
  },
);

test("steps read each manifest once, and no data file", async () => {
  const read = vi.fn(fileStorage.read);
  const { get } = await open(`${FIXTURES}/history_and_partitions`, {
    storage: { ...fileStorage, read },
  });
  const opened = () =>
    read.mock.calls.map(([path]) => path).filter((path) => /-m\d+\.avro$|\.parquet$/.test(path));
  const first = await get("/overview?manifestLimit=0");
  expect(first).toMatchObject({ counted: null, isPartial: true, manifests: { read: 0 } });
  expect(first.findings.map(({ code }) => code)).toContain("old_spec_files");
  expect(opened()).toEqual([]);
  expect(await get("/overview?manifestLimit=1")).toMatchObject({
    counted: null,
    manifests: { read: 1 },
  });
  expect(opened()).toHaveLength(1);
  const whole = await get("/overview");
  expect(whole.specs).toEqual(first.specs);
  expect(opened()).toHaveLength(whole.manifests.total);
});

test("a manifest that cannot be read is named, and counts again once it is back", async () => {
  const folder = copyOfFixture("user_events");
  const { get } = await open(folder);
  const [name] = readdirSync(`${folder}/metadata`).filter((each) => /-m0\.avro$/.test(each));
  const file = `${folder}/metadata/${name}`;
  const bytes = readFileSync(file);
  writeFileSync(file, bytes.subarray(0, -30));
  const unreadable = [{ code: "file_cut", params: { file } }];
  expect(await get("/overview")).toMatchObject({
    isPartial: true,
    unreadable,
    notices: [{ code: "census_partial", params: { count: 1, total: 3 } }],
    totals: { dataFiles: 3 },
    counted: { files: 2 },
  });
  expect(await get("/overview/files")).toMatchObject({ unreadable, files: [{}, {}], next: null });
  writeFileSync(file, bytes);
  expect(await get("/overview")).toMatchObject({ isPartial: false, counted: { files: 3 } });
});

test("without its manifest list, a table still shows what its metadata says", async () => {
  const folder = copyOfFixture("user_events");
  for (const name of readdirSync(`${folder}/metadata`))
    if (name.startsWith("snap-")) rmSync(`${folder}/metadata/${name}`);
  expect(await (await open(folder)).get("/overview")).toMatchObject({
    isPartial: true,
    unreadable: [{ code: "file_missing" }],
    counted: null,
    totals: { dataFiles: 3 },
    growth: [{ dataFiles: 1 }, { dataFiles: 2 }, { dataFiles: 3 }],
    specs: [{ files: null }],
    refs: [{ name: "main" }],
  });
});

test.each([
  ["/overview?manifestLimit=-1", "request_invalid"],
  ["/overview/files?minBytes=small", "request_invalid"],
  ["/overview/files?cursor=x", "cursor_invalid"],
])("%s is refused", async (route, code) => {
  const { api, table } = await open(`${FIXTURES}/user_events`);
  expect(await api.get(table.path + route)).toMatchObject({
    status: 400,
    body: { error: { code } },
  });
});
