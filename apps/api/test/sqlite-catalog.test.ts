import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import Database from "libsql";
import { expect, test } from "vitest";
import { openDatabase } from "../src/node/drivers/sqlite.ts";
import { openApi, scratchFolder } from "./support.ts";

/** A warehouse with the table `db.t` and a catalog that points at its second version. */
async function warehouse(sandboxFolder = scratchFolder()) {
  const made = await (await openApi([], { sandboxFolder })).create(
    "CREATE TABLE db.t (a int); INSERT INTO t VALUES (1)",
  );
  const metadata = `${(await made.detail()).folder}/metadata`;
  const files = [0, 1].map((n) => `${metadata}/0000${n}-${crypto.randomUUID()}.metadata.json`);
  for (const [n, file] of files.entries()) renameSync(`${metadata}/v${n + 1}.metadata.json`, file);
  rmSync(`${metadata}/version-hint.text`);
  const database = new Database(`${sandboxFolder}/catalog.db`);
  database.exec(
    "CREATE TABLE iceberg_tables (catalog_name, table_namespace, table_name, metadata_location, previous_metadata_location)",
  );
  database
    .prepare("INSERT INTO iceberg_tables VALUES ('default', 'db', 't', ?, NULL)")
    .run([`file://${files[1]}`]);
  const pointer = () => database.prepare("SELECT * FROM iceberg_tables").all()[0];
  return { root: sandboxFolder, metadata, files, pointer, database };
}

const opened = (root) => openApi([root], { openDatabase, allowWrites: true });

test("a catalog in an opened folder owns its tables, and commits swap its pointer", async () => {
  const { root, metadata, files, pointer } = await warehouse();
  writeFileSync(`${root}/notes.db`, "not a database");
  writeFileSync(`${metadata}/00009-failed.metadata.json`, readFileSync(files[0]));
  const api = await opened(root);
  expect((await api.get("/tables")).body.tables).toMatchObject([
    { source: "sqlite", catalog: "default", namespace: ["db"], name: "t", writable: true },
  ]);
  const table = await api.tableNamed("t");
  const { body } = await table.commit("ALTER TABLE t ADD COLUMN b int");
  expect(body.metadataFile).toMatch(/^metadata\/00002-/);
  expect(pointer()).toMatchObject({
    metadata_location: `file://${body.folder}/${body.metadataFile}`,
    previous_metadata_location: `file://${files[1]}`,
  });
  expect(await table.values()).toEqual([[1, null]]);
});

test("of two commits on one version, one wins and the other leaves nothing", async () => {
  const { root, metadata } = await warehouse();
  const table = await (await opened(root)).tableNamed("t");
  const { base } = await table.detail();
  const replies = await Promise.all(
    ["b", "c"].map((name) => table.commit([{ op: "add", name, type: "int" }], base)),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(readdirSync(metadata).filter((name) => name.startsWith("00002"))).toHaveLength(1);
});

test("a commit that meets a locked catalog leaves no file behind", async () => {
  const { root, metadata, database } = await warehouse();
  const table = await (await opened(root)).tableNamed("t");
  const before = readdirSync(metadata);
  database.exec("BEGIN IMMEDIATE");
  const { body } = await table.commit("ALTER TABLE t ADD COLUMN b int");
  database.exec("ROLLBACK");
  expect([body.error.code, readdirSync(metadata)]).toEqual(["sqlite_failed", before]);
});

test("a locked catalog is waited for while the server goes on", async () => {
  const { root, database } = await warehouse();
  const api = await opened(root);
  const [table, own] = [await api.tableNamed("t"), await api.create("CREATE TABLE own (a int)")];
  database.exec("BEGIN EXCLUSIVE");
  const reading = table.values();
  await own.commit("INSERT INTO own VALUES (2)");
  // Only a thread that is not blocked gets here before the read has given up.
  database.exec("ROLLBACK");
  expect([await reading, await own.values()]).toEqual([[[1]], [[2]]]);
});

test("a catalog that was found in a folder leads outside it only where that is allowed", async () => {
  const [{ root }, folder] = [await warehouse(), scratchFolder()];
  cpSync(`${root}/catalog.db`, `${folder}/catalog.db`);
  const rowsFrom = async (source, allowedLocations) => {
    const api = await openApi([source], { openDatabase, allowedLocations });
    const { body } = await api.get(`${(await api.tableNamed("t")).path}/rows`);
    return body.error?.code ?? body.rows.length;
  };
  expect(await rowsFrom(folder, [])).toBe("path_outside");
  expect(await rowsFrom(folder, [root])).toBe(1);
  expect(await rowsFrom(`${folder}/catalog.db`, [])).toBe(1);
});

test("a catalog that has vanished hides no other table", async () => {
  const { root } = await warehouse();
  const api = await opened(root);
  const [lost, own] = [await api.tableNamed("t"), await api.create("CREATE TABLE own (a int)")];
  renameSync(`${root}/catalog.db`, `${root}/catalog.old`);
  expect((await own.detail()).name).toBe("own");
  expect((await lost.detail()).error.code).toBe("file_missing");
});

test("a copied warehouse is read where it lies, and not written", async () => {
  const [{ root }, copy] = [await warehouse(), scratchFolder()];
  cpSync(root, copy, { recursive: true });
  const table = await (await opened(copy)).tableNamed("t");
  expect(await table.detail()).toMatchObject({
    folder: `${copy}/db/t`,
    readOnlyReason: { code: "read_only_copied" },
  });
  rmSync(`${root}/db`, { recursive: true });
  expect(await table.values()).toEqual([[1]]);
});

test("without its catalog, a folder that was dropped and created again offers both tables", async () => {
  const [old, fresh] = [await warehouse(), await warehouse()];
  cpSync(fresh.files[0], fresh.files[0].replace(fresh.root, old.root));
  const api = await openApi([`${old.root}/db/t`]);
  const { alternatives, notices, currentSnapshotId } = await (await api.tableNamed("t")).detail();
  expect([currentSnapshotId, notices.at(-1).code]).toEqual([null, "several_tables"]);
  expect(alternatives).toMatchObject([{ file: old.files[1] }]);
  const [{ id }] = (await api.post("/sources", { location: alternatives[0].file })).body.tables;
  expect(await api.table(id).values()).toEqual([[1]]);
});

test("a search goes by the catalog's pointer, and not by the newest file in the folder", async () => {
  const { root, metadata, files } = await warehouse();
  const failed = readFileSync(files[1], "utf8").replace('"name":"a"', '"name":"never"');
  writeFileSync(`${metadata}/00009-failed.metadata.json`, failed);
  const api = await opened(root);
  await expect
    .poll(async () => (await api.get("/search?q=a")).body)
    .toMatchObject({ complete: true, columns: [{ path: ["a"] }] });
  expect((await api.get("/search?q=never")).body.columns).toEqual([]);
});

test("a configured name shows only its own catalog, and a file all, under the same ids", async () => {
  const { root, database } = await warehouse();
  database.exec(
    "INSERT INTO iceberg_tables SELECT 'Prod', 'db', 'u', metadata_location, NULL FROM iceberg_tables",
  );
  const uri = `sqlite:///${root}/catalog.db`;
  async function listed(...names) {
    const api = await openApi([], { openDatabase });
    for (const name of names) await api.workspace.addCatalog(name, { uri });
    return { api, ...(await api.get("/tables")).body };
  }
  const [prod, usual] = (await listed(uri)).tables;
  expect([prod.catalog, usual.catalog]).toEqual(["Prod", "default"]);
  expect(await listed("prod")).toMatchObject({ tables: [prod], problems: [] });
  expect((await listed("Prod", "default")).tables).toEqual([prod, usual]);
  const { api, tables } = await listed("default");
  expect(tables).toEqual([usual]);
  expect((await api.table(prod.id).detail()).error.code).toBe("table_not_found");
  expect(await listed("lake")).toMatchObject({
    tables: [],
    problems: [{ code: "catalog_name_absent", params: { known: "Prod, default" } }],
  });
});
