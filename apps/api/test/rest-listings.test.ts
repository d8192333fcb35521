import { describe, expect, test } from "vitest";
import { denyingLists } from "./mock-catalog.ts";
import { failureOf } from "./remote-support.ts";
import { connected, EVENTS, RENAME } from "./rest-support.ts";

const codesOf = (problems) => problems.map(({ code }) => code);
const namesOf = ({ tables }) => tables.map(({ namespace, name }) => [...namespace, name].join("."));
const TABLES = {
  "web.raw.events": EVENTS.file,
  "web.raw.clicks": EVENTS.file,
  "hr.pay": EVENTS.file,
};

describe("paging", () => {
  test("follows nextPageToken too", async () => {
    const { api, catalog, connect } = await connected({ tables: TABLES, pageSize: 1 });
    catalog.intercept = (_, answer) => {
      const [status, { "next-page-token": nextPageToken, ...body }] = answer();
      return [status, { ...body, nextPageToken }];
    };
    await connect();
    expect(namesOf((await api.get("/tables")).body)).toEqual(Object.keys(TABLES));
  });

  test("stops at a page that comes again", async () => {
    const { api, catalog, connect } = await connected();
    await connect();
    catalog.intercept = () => [200, { namespaces: [], "next-page-token": "same" }];
    expect(codesOf((await api.get("/tables")).body.problems)).toEqual(["listing_endless"]);
  });
});

describe("endpoints", () => {
  const LOAD = "GET /v1/{prefix}/namespaces/{namespace}/tables/{table}";
  const LISTS = ["GET /v1/{prefix}/namespaces", "GET v1/{prefix}/namespaces/{ns}/tables"];

  test("without one for commits, a table is read-only", async () => {
    const { api, table, posts } = await connected({ config: { endpoints: [LOAD, ...LISTS] } });
    const { body } = await (await table()).commit(RENAME);
    expect([body.error.code, posts()]).toEqual(["read_only_endpoints", []]);
    expect((await api.get("/tables")).body.tables).toMatchObject([{ writable: false }]);
  });

  test("without those for lists, none is asked for, and a table is found by name", async () => {
    const { api, catalog, connect } = await connected({ config: { endpoints: [LOAD] } });
    await connect();
    expect(codesOf((await api.get("/tables")).body.problems)).toEqual(["listing_unoffered"]);
    expect(namesOf(await api.workspace.lookUp("prod.web.raw.events"))).toEqual(["web.raw.events"]);
    expect(catalog.requests.map(({ path }) => path.split("/").at(-1))).toEqual([
      "config",
      "events",
    ]);
  });

  test("without one that loads a table, that is said", async () => {
    const { api, table } = await connected({ config: { endpoints: LISTS } });
    expect((await api.get((await table()).path)).body.error.code).toBe("tables_unloadable");
  });
});

describe("a catalog that refuses to list", () => {
  async function restricted(tablesToo = true) {
    const { api, catalog } = await connected({ tables: TABLES });
    catalog.intercept = denyingLists(tablesToo);
    const opened = await api.workspace.openSource({
      name: "prod",
      properties: { uri: catalog.url },
    });
    const at = `/sources/${api.workspace.catalogs[0].id}`;
    return { api, catalog, opened, at };
  }

  test("opens with a notice, which Home repeats", async () => {
    const { api, opened } = await restricted();
    const notice = { code: "namespaces_unlisted", params: { cause: "HTTP 403: No right to list" } };
    expect(opened.problems).toMatchObject([notice]);
    await expect
      .poll(async () => (await api.get("/inventory")).body.problems)
      .toMatchObject([notice]);
  });

  test("does not open if it refuses the sign-in", async () => {
    const { catalog, connect } = await connected({ properties: { token: "old" } });
    catalog.intercept = ({ path }) => (path.endsWith("config") ? undefined : [401]);
    expect(await failureOf(connect())).toMatchObject({
      code: "token_refused",
      params: { setting: "token" },
    });
  });

  test.each([
    ["prod.web.raw.events", ["web.raw.events"], []],
    ["web.raw.events", ["web.raw.events"], []],
    ['lake."web.raw".EVENTS', ["web.raw.events"], []],
    ["prod.web.raw.nothing", [], []],
    ["sandbox.hr.pay", [], []],
    ["events", [], ["namespaces_unlisted"]],
  ])("looks up %s", async (name, names, problems) => {
    const found = await (await restricted()).api.workspace.lookUp(name);
    expect([namesOf(found), codesOf(found.problems)]).toEqual([names, problems]);
  });

  test("finds a full name in Home's search", async () => {
    const { api } = await restricted();
    const search = async () => namesOf((await api.get("/search?q=prod.hr.pay")).body);
    await expect.poll(search).toEqual(["hr.pay"]);
  });

  test("reviews a script, and leaves in doubt only a table that is denied too", async () => {
    const { api, catalog } = await restricted();
    const sql = "ALTER TABLE prod.hr.pay ADD COLUMN n int";
    const { body } = await api.post("/reviews", { sql });
    expect([body.statements[0].verdict, body.problems]).toEqual(["safe", []]);
    catalog.intercept = () => [403];
    const denied = (await api.post("/reviews", { sql })).body;
    expect(codesOf(denied.problems)).toEqual(["catalog_denied"]);
  });

  test("commits no script to another table than the one that it names", async () => {
    const { api } = await restricted();
    const { tables } = await api.workspace.lookUp("hr.pay");
    const add = (name) => api.table(tables[0].id).commit(`ALTER TABLE ${name} ADD COLUMN n int`);
    expect((await add("prod.web.raw.pay")).body.error.code).toBe("other_table");
    expect((await add("prod.hr.pay")).status).toBe(201);
  });

  test("lists a namespace that was opened by name", async () => {
    const { api, at } = await restricted(false);
    expect((await api.get(`${at}/named?name=web.raw`)).body.namespaces).toEqual([["web", "raw"]]);
    expect(namesOf((await api.get("/tables")).body)).toEqual(["web.raw.events", "web.raw.clicks"]);
    for (const name of ["web.nothing", "..", "web.`..`.x"])
      expect((await api.get(`${at}/named?name=${name}`)).body.error.code).toBe("name_not_found");
  });

  test("lists a table that was opened by name, and no other", async () => {
    const { api, at } = await restricted();
    expect(namesOf((await api.get(`${at}/named?level=web&name=raw.clicks`)).body)).toEqual([
      "web.raw.clicks",
    ]);
    expect(namesOf((await api.get(`${at}/named?name=prod.hr.pay`)).body)).toEqual(["hr.pay"]);
    expect(namesOf((await api.get("/tables")).body)).toEqual(["hr.pay", "web.raw.clicks"]);
  });
});
