import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { gzipSync } from "node:zlib";
import Database from "libsql";
import { expect, test } from "vitest";
import { openDatabase } from "../src/node/drivers/sqlite.ts";
import { startMockCatalog } from "./mock-catalog.ts";
import { runCommand, startServer } from "./process.ts";
import { failureOf, fixtureFacts, QUICK, untilTestEnds } from "./remote-support.ts";
import { openApi, ROOT, scratchFolder } from "./support.ts";
import { viewMetadata } from "./views.ts";

const DBT = `${ROOT}/fixtures/dbt`;
const CREATE = "CREATE TABLE sales.payments (payment_id bigint, fee string)";
const PAYMENTS = { catalog: "prod", namespace: ["sales"], name: "payments" };
const QUERY = "SELECT payment_id,\n  fee\nFROM payments";

function folderOf(files, root = scratchFolder()) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(`${root}/${path}`), { recursive: true });
    writeFileSync(`${root}/${path}`, contents);
  }
  return root;
}

async function search(readers, table = PAYMENTS) {
  const index = await (await openApi([], { readers })).workspace.readers();
  return { ...index.searched, mentions: index.mentionsOf(table, ["fee"]) };
}

const linesOf = ({ mentions }) => Object.fromEntries(mentions.map((m) => [m.name, m.line]));
const codesOf = ({ problems }) => problems.map(({ code }) => code);

test("a folder is searched without what was installed, and its paths stay as given", async () => {
  const root = folderOf({
    "a/b/Report.SQL": QUERY,
    "wide.sql": Buffer.from(`\uFEFF${QUERY}`, "utf16le"),
    "notes.txt": QUERY,
    "site/manifest.json": '{"name": "A web app"}',
    ".git/x.sql": QUERY,
    "node_modules/x.sql": QUERY,
    "dbt_packages/x.sql": QUERY,
    "env/pyvenv.cfg": "",
    "env/x.sql": QUERY,
    "pom.xml": "",
    "target/classes/x.sql": QUERY,
  });
  const given = relative(".", root).replaceAll("\\", "/");
  const files = [`${given}/a/b/Report.SQL`, `${given}/wide.sql`];
  expect(await search([`./${given}/`, `${root}/wide.sql`])).toEqual({
    views: 0,
    dbtModels: 0,
    sqlFiles: 2,
    problems: [],
    mentions: files.map((file) => ({ kind: "sql-file", name: file, file, line: 2 })),
  });
});

test("what cannot be searched is named, and the rest is searched", async () => {
  const root = folderOf({
    "good.sql": QUERY,
    "dump.sql": Buffer.alloc(8 * 1024 * 1024 + 1, " "),
    "target/manifest.json": '{"nodes": {',
  });
  symlinkSync(root, `${root}/loop`, "junction");
  const found = await search([root, scratchFolder()]);
  expect(codesOf(found)).toEqual([
    "readers_link_skipped",
    "file_corrupt",
    "readers_empty",
    "limit_exceeded",
  ]);
  expect(linesOf(found)).toEqual({ [`${root}/good.sql`]: 2 });
});

test.each([
  ["gone", "readers_missing"],
  ["notes.txt", "readers_unusable"],
  ["package.json", "readers_unusable"],
  ["manifest.json", "file_corrupt"],
])("the path %s is refused with %s", async (name, code) => {
  const root = folderOf({ "notes.txt": "", "package.json": "{}", "manifest.json": "{" });
  const { workspace } = await openApi([], { readers: [`${root}/${name}`] });
  for (const call of [() => workspace.checkReaders(), () => workspace.readers()])
    expect(await failureOf(call())).toMatchObject({ code, message: expect.stringContaining(name) });
});

const DBT_LINES = {
  stg_payments: 7,
  fct_fees: 2,
  fct_net: null,
  "snapshot.fee_history": 4,
  "test.source_not_null_billing_charges_fee": null,
};

function copyOfProject(files = {}) {
  const root = scratchFolder();
  cpSync(DBT, root, { recursive: true });
  return folderOf(files, root);
}

test("a dbt project's nodes are found once each, at the lines of their files", async () => {
  const root = copyOfProject({ "target/compiled/shop/x.sql": QUERY, "target/run/x.sql": QUERY });
  for (const paths of [
    [root],
    [`${root}/target`],
    [`${root}/models`, `${root}/target/manifest.json`],
  ]) {
    const found = await search(paths);
    expect(linesOf(found)).toEqual(DBT_LINES);
    expect(found).toMatchObject({
      dbtModels: 7,
      sqlFiles: paths[0] === root ? 1 : 0,
      problems: [],
    });
    expect(found.mentions).toContainEqual({
      kind: "dbt-model",
      name: "stg_payments",
      file: `${root}/models/staging/stg_payments.sql`,
      line: 7,
    });
  }
  const built = { catalog: "prod", namespace: ["analytics"], name: "stg_payments" };
  expect(linesOf(await search([root], built))).toEqual({ fct_revenue: 1 });
});

test("a manifest that was not compiled, and lies apart from its project, still tells", async () => {
  const json = readFileSync(`${DBT}/target/manifest.json`, "utf8");
  const parsed = JSON.parse(json, (key, value) => (key === "compiled_code" ? undefined : value));
  const root = folderOf({ "prod.json": JSON.stringify(parsed) });
  expect(Object.keys(linesOf(await search([`${root}/prod.json`]))).sort()).toEqual([
    "fct_fees",
    "snapshot.fee_history",
    "stg_payments",
  ]);
});

test("files count where the manifest is out of date", async () => {
  const root = copyOfProject({
    "models/staging/stg_payments.sql": "select payment_id from {{ source('billing', 'charges') }}",
    "models/new.sql": "select fee from {{ source('billing', 'charges') }}",
  });
  const { stg_payments: _, ...others } = DBT_LINES;
  expect(linesOf(await search([root]))).toEqual({ ...others, [`${root}/models/new.sql`]: 1 });
});

async function warehouse() {
  const root = scratchFolder();
  const table = await (await openApi([], { sandboxFolder: root })).create(CREATE);
  const { folder, metadataFile } = await table.detail();
  const writeView = (name, contents) => {
    const path = `finance/${name}/metadata/00001-a.gz.metadata.json`;
    return `${folderOf({ [path]: gzipSync(JSON.stringify(contents)) }, root)}/${path}`;
  };
  return { root, writeView, tableFile: `${folder}/${metadataFile}` };
}

const mentionsOf = async (api, table, query = "") =>
  (await api.get(`${table.path}/columns/2/mentions${query}`)).body;

test("a SQLite catalog's views are searched at their current versions", async () => {
  const { root, writeView, tableFile } = await warehouse();
  const database = new Database(`${root}/catalog.db`);
  database.exec(
    "CREATE TABLE iceberg_tables (catalog_name, table_namespace, table_name, metadata_location, iceberg_type)",
  );
  const insert = database.prepare("INSERT INTO iceberg_tables VALUES ('prod', ?, ?, ?, ?)");
  insert.run(["sales", "payments", tableFile, "TABLE"]);
  const views = {
    fees: writeView("fees", viewMetadata(["SELECT 1", QUERY])),
    mended: writeView("mended", viewMetadata([QUERY, "SELECT * FROM payments"])),
    web: writeView("web", viewMetadata([QUERY], { namespace: ["web"] })),
    damaged: writeView("damaged", { "view-uuid": "1" }),
    lost: `${root}/nowhere.metadata.json`,
    outside: `${folderOf({ "v.json": JSON.stringify(viewMetadata([QUERY])) })}/v.json`,
  };
  for (const [name, file] of Object.entries(views))
    insert.run(["finance", name, `file://${file}`, "VIEW"]);
  database.close();

  const api = await openApi([root], { openDatabase });
  expect((await api.get("/tables")).body.tables).toMatchObject([{ name: "payments" }]);
  const { mentions, searched } = await mentionsOf(api, await api.tableNamed("payments"));
  const parts = ["prod", "finance", "fees"];
  expect(mentions).toEqual([{ kind: "view", name: parts.join("."), parts, file: null, line: 2 }]);
  expect(searched.views).toBe(3);
  expect(searched.problems.map(({ code, params }) => `${code} ${params.view}`).sort()).toEqual(
    ["damaged", "lost", "outside"].map((name) => `view_unloaded prod.finance.${name}`),
  );
});

test("a view that is new in a warehouse folder is found", async () => {
  const { root, writeView } = await warehouse();
  const api = await openApi([root]);
  writeView("fees", viewMetadata([QUERY]));
  const index = await api.workspace.readers();
  const table = await (await api.tableNamed("payments")).detail();
  expect(index.searched).toMatchObject({ views: 1, problems: [] });
  expect(index.mentionsOf(table, ["fee"])).toMatchObject([
    { name: `${table.catalog}.finance.fees` },
  ]);
});

async function restCatalog(intercept) {
  const tables = { "sales.payments": fixtureFacts("v3_deletion_vectors").file };
  const catalog = await untilTestEnds(startMockCatalog({ tables }));
  catalog.intercept = intercept;
  const { workspace } = await openApi([], QUICK);
  await workspace.addCatalog("prod", { uri: catalog.url });
  return { catalog, workspace };
}

test("a REST catalog's views are read page by page, and one that is denied is named", async () => {
  const { workspace } = await restCatalog(({ path, query }) => {
    const page = query.get("pageToken")
      ? { identifiers: [{ name: "a b" }] }
      : { identifiers: [{ name: "secret" }], "next-page-token": "2" };
    if (path.endsWith("/sales/views")) return [200, page];
    if (path.endsWith("/views/a%20b")) return [200, { metadata: viewMetadata([QUERY]) }];
    return path.endsWith("/views/secret") ? [403] : undefined;
  });
  const index = await workspace.readers();
  expect(linesOf({ mentions: index.mentionsOf(PAYMENTS, ["fee"]) })).toEqual({
    "prod.sales.a b": 2,
  });
  expect(index.searched.problems).toMatchObject([
    { code: "view_unloaded", params: { view: "prod.sales.secret" } },
  ]);
});

test.each([
  [404, []],
  [501, []],
  [403, ["views_unlisted"]],
  [500, ["views_unlisted"]],
])("a listing of views that answers %i gives the problems %j", async (status, codes) => {
  const { workspace } = await restCatalog(({ path }) =>
    path.endsWith("/views") ? [status] : undefined,
  );
  expect(codesOf((await workspace.readers()).searched)).toEqual(codes);
});

test("a catalog that names its routes is not asked for views that it lacks", async () => {
  const config = { overrides: { prefix: "lake" }, endpoints: ["GET /v1/{prefix}/namespaces"] };
  const { workspace, catalog } = await restCatalog(({ path }) =>
    path === "/v1/config" ? [200, config] : undefined,
  );
  expect((await workspace.readers()).searched).toMatchObject({ views: 0, problems: [] });
  expect(catalog.requests.filter(({ path }) => path.endsWith("/views"))).toEqual([]);
});

test("a source that did not open is a problem, since it may have views", async () => {
  const { root } = await warehouse();
  const { workspace } = await openApi();
  await workspace.openSources([{ location: root }, { location: scratchFolder() }]);
  expect(codesOf((await workspace.readers()).searched)).toEqual(["no_table"]);
});

test("the route keeps what it read until it is asked afresh or a source is opened", async () => {
  const root = folderOf({ "a.sql": QUERY });
  const api = await openApi([], { readers: [root] });
  const table = await api.create(CREATE);
  const counted = async (query) => (await mentionsOf(api, table, query)).mentions.length;
  expect(await counted()).toBe(1);
  writeFileSync(`${root}/b.sql`, QUERY);
  expect([await counted(), await counted("?fresh=true"), await counted()]).toEqual([1, 2, 2]);
  rmSync(`${root}/a.sql`);
  await api.workspace.addSource((await warehouse()).root);
  expect(await counted()).toBe(1);
  const unknown = await api.get(`${table.path}/columns/9/mentions`);
  expect([unknown.status, unknown.body.error.code]).toEqual([404, "field_id_not_found"]);
});

test("a rehearsal copy answers with the names of its original", async () => {
  const readers = [folderOf({ "a.sql": "SELECT fee FROM sales.payments" })];
  const api = await openApi([], { readers });
  const original = await api.create(CREATE);
  const copy = api.table((await api.post(`${original.path}/rehearsals`)).body.id);
  expect((await copy.commit([{ op: "rename", fieldId: 2, name: "cost" }])).status).toBe(201);
  expect((await mentionsOf(api, copy)).mentions).toMatchObject([{ kind: "sql-file", line: 1 }]);
});

test("the command takes --readers several times, and does not start with a wrong one", async () => {
  const home = folderOf({ "a.sql": QUERY });
  const flags = ["--data-dir", `${home}/data`, "--readers", DBT, "--readers"];
  const api = await startServer([...flags, `${home}/a.sql`]);
  const found = await mentionsOf(api, await api.create(CREATE));
  expect(linesOf(found)).toEqual({ ...DBT_LINES, [`${home}/a.sql`]: 2 });
  const { code, stderr } = await runCommand(["--port", "0", ...flags, `${home}/gone`]).ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining("gone` does not exist")]);
});
