import { cpSync, renameSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { startMockCatalog } from "./mock-catalog.ts";
import { fixtureFacts, QUICK, untilTestEnds } from "./remote-support.ts";
import { contentsOf, openApi, scratchFolder } from "./support.ts";

const add = (name) => `ALTER TABLE ${name} ADD COLUMN note string`;

/** A warehouse folder of this name with these tables. */
async function warehouse(name, ...tables) {
  const sandboxFolder = `${scratchFolder()}/${name}`;
  const maker = await openApi([], { sandboxFolder });
  for (const table of tables) await maker.create(`CREATE TABLE ${table} (id int)`);
  return sandboxFolder;
}

async function opened(sources, options) {
  const api = await openApi(sources, { allowWrites: true, ...QUICK, ...options });
  const nameOf = ({ catalog, namespace, name }) => [catalog, ...namespace, name].join(".");
  return {
    ...api,
    async named(name) {
      const { tables } = (await api.get("/tables")).body;
      return api.table(tables.find((table) => nameOf(table) === name).id);
    },
    lookUp: async (name) =>
      (await api.get(`/lookup?name=${encodeURIComponent(name)}`)).body.tables.map(nameOf).sort(),
    script: async (table, sql, dialect = "spark") =>
      (await api.post(`${table.path}/script`, { sql, dialect })).body.text,
  };
}

const codesOf = async (table, sql) => (await table.preview(sql)).findings.map(({ code }) => code);

test("a statement for another open table is refused with both names, and writes nothing", async () => {
  const folder = await warehouse("lake", "prod.people", "staging.people");
  const [api, before] = [await opened([folder]), contentsOf(folder)];
  const prod = await api.named("lake.prod.people");
  for (const sql of [
    add("staging.people"),
    "insert into LAKE.Staging.PEOPLE values (1)",
    "CALL bergscope.restore_schema('staging.people', 0)",
  ]) {
    const { status, body } = await prod.commit(sql);
    expect([status, body.error.code]).toEqual([422, "other_table"]);
    expect(body.error.message).toMatch(/lake\.staging\.people.*lake\.prod\.people/);
    expect((await api.post(`${prod.path}/script`, { sql })).status).toBe(422);
  }
  const { results } = await prod.preview("SELECT * FROM staging.people");
  expect(results[0].unreadable).toMatchObject([{ code: "other_table" }]);
  expect(contentsOf(folder)).toEqual(before);
  for (const name of ["people", "PROD.People", "lake.prod.people"])
    expect(await codesOf(prod, add(name))).toEqual(["added"]);
});

test("a name leads to the tables that it fits best, and to all of them in a tie", async () => {
  const sources = [
    await warehouse("prod", "crm.customers"),
    await warehouse("dev", "crm.customers"),
  ];
  const api = await opened(sources);
  expect(await api.lookUp("prod.crm.customers")).toEqual(["prod.crm.customers"]);
  expect(await api.lookUp("CRM.`customers`")).toEqual(["dev.crm.customers", "prod.crm.customers"]);
  expect(await api.lookUp("orders")).toEqual([]);
  const dev = await api.named("dev.crm.customers");
  expect(await codesOf(dev, add("prod.crm.customers"))).toEqual(["other_table"]);
  expect(await codesOf(dev, "CALL prod.system.restore_schema('crm.customers', 0)")).toEqual([
    "other_table",
  ]);
  const call = "CALL dev.system.restore_schema('prod.crm.customers', 0)";
  expect(await codesOf(dev, call)).toEqual(["other_table"]);

  const alone = await opened(sources.map((source) => `${source}/crm/customers`));
  expect(await alone.lookUp("prod.crm.customers")).toEqual(["prod.crm.customers"]);
});

test("of two neighbours that differ in letter case, the one that is spelt exactly is meant", async () => {
  const folder = await warehouse("lake", "db.people", "db.other");
  renameSync(`${folder}/db/other`, `${folder}/db/People`);
  const api = await opened([folder]);
  const lower = await api.named("lake.db.people");
  expect(await codesOf(lower, add("People"))).toEqual(["other_table"]);
  expect(await codesOf(lower, add("PEOPLE"))).toEqual(["added"]);
  expect(await api.lookUp("db.People")).toEqual(["lake.db.People"]);
  expect(await codesOf(lower, add("glue.db.People"))).toEqual(["other_table"]);
  const copy = api.table((await api.post(`${lower.path}/rehearsals`)).body.id);
  expect(await codesOf(copy, add("db.People"))).toEqual(["other_table"]);

  cpSync(`${folder}/db/people`, `${folder}/DB/people`, { recursive: true });
  const upper = await api.named("lake.DB.people");
  expect(await codesOf(upper, add("db.people"))).toEqual(["other_table"]);
  expect(await api.lookUp("db.people")).toEqual(["lake.db.people"]);
});

test("a script that makes a table keeps to the names of the other open tables", async () => {
  const api = await opened([await warehouse("prod", "crm.customers")]);
  const run = async (sql) => {
    const { body } = await api.post("/tables", { sql });
    return body.error?.code ?? body.notices.map(({ code }) => code);
  };
  const create = "CREATE TABLE IF NOT EXISTS customers (id int)";
  expect(await run(`${create}; ${add("prod.crm.customers")}`)).toBe("other_table");
  expect(await run(create)).toEqual(["table_open_elsewhere"]);
  expect(await run(`${create}; ${add("crm.customers")}`)).toBe("other_table");
  const two = `CREATE TABLE u (id int); ${add("a.u")}`;
  expect(await run(`${two}; INSERT INTO b.u VALUES (1, '')`)).toBe("table_names_differ");
  expect(await run(two)).toEqual(["qualifier_unmatched"]);
});

describe("a folder's table", () => {
  test("takes a qualifier that matches nothing open, with a note, and exports it as typed", async () => {
    const api = await opened([await warehouse("lake", "prod.people")]);
    const table = await api.named("lake.prod.people");
    const sql = `${add("Glue.hr.People")}; ALTER TABLE people DROP COLUMN id`;
    expect(await codesOf(table, sql)).toEqual(["added", "qualifier_unmatched", "dropped"]);
    for (const dialect of ["spark", "trino"])
      expect(
        (await api.script(table, sql, dialect)).replaceAll('"', "").match(/TABLE .*/g),
      ).toEqual(Array(2).fill("TABLE Glue.hr.People"));
    expect(await api.script(table, sql, "pyiceberg")).toContain(
      'load_catalog("Glue").load_table(("hr", "People"))',
    );
    expect(await api.script(table, add("people"))).toContain("TABLE prod.people");
    expect((await table.commit(sql)).status).toBe(201);
  });

  test("does not answer to another open namespace, nor to two names in one script", async () => {
    const api = await opened([await warehouse("lake", "prod.people", "staging.orders")]);
    const table = await api.named("lake.prod.people");
    expect(await codesOf(table, add("staging.people"))).toEqual(["other_table"]);
    for (const [first, second] of [
      ["prod", "qa"],
      ["qa", "prod"],
      ["qa", "dev"],
    ]) {
      const sql = `${add(`${first}.people`)}; ALTER TABLE ${second}.people DROP COLUMN id`;
      expect((await codesOf(table, sql)).at(-1)).toBe("table_names_differ");
    }
  });
});

describe("a catalog's table", () => {
  async function connected(sources = []) {
    const { file } = fixtureFacts("user_events");
    const tables = { "web.raw.events": file, "web.clean.events": file, "hr.pay": file };
    const catalog = await untilTestEnds(startMockCatalog({ tables }));
    const api = await opened(sources);
    await api.workspace.addCatalog("prod", { uri: catalog.url });
    return { api, catalog, table: await api.named("prod.web.raw.events") };
  }

  test.each([
    ["raw.events", ["added"]],
    ["prod.`web.raw`.events", ["added"]],
    ['prod."web.raw".events', ["added", "spark_would_refuse"]],
    ["spark_catalog.web.raw.events", ["added", "qualifier_unmatched"]],
    ["clean.events", ["other_table"]],
    ["nowhere.events", ["other_table"]],
    ["app.raw.events", ["other_table"]],
    ["a.b.web.raw.events", ["other_table"]],
    ["sandbox.web.raw.events", ["other_table"]],
  ])("takes %s as %j", async (name, codes) => {
    const { table } = await connected();
    expect(await codesOf(table, add(name))).toEqual(codes);
  });

  test("is found by a statement on a folder's table, which says so if it cannot look", async () => {
    const { api, catalog } = await connected([await warehouse("lake", "copy.events")]);
    const table = await api.named("lake.copy.events");
    const { findings } = await table.preview(add("CLEAN.events"));
    expect(findings).toMatchObject([{ params: { named: "prod.web.clean.events" } }]);
    catalog.intercept = () => [503];
    expect(await codesOf(table, add("clean.events"))).toEqual(["other_table"]);
    await api.get("/tables?catalogs=skip");
    expect(await codesOf(table, add("clean.events"))).toEqual(["added", "qualifier_unchecked"]);
  });
});

test("a rehearsal copy answers to its original's name, and to no other table's", async () => {
  const api = await opened([await warehouse("lake", "prod.people", "staging.people")]);
  const original = await api.named("lake.prod.people");
  const copy = api.table((await api.post(`${original.path}/rehearsals`)).body.id);
  for (const name of ["prod.people", "lake.prod.people", "rehearsal.people"]) {
    expect(await codesOf(copy, add(name))).toEqual(["added"]);
    expect(await api.script(copy, add(name))).toMatch(/TABLE (lake\.)?prod\.people/);
  }
  expect(await codesOf(copy, add("staging.people"))).toEqual(["other_table"]);
  expect(await codesOf(original, add("rehearsal.people"))).toEqual(["other_table"]);
});
