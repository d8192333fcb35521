import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createApp } from "../src/app.ts";
import { locate } from "../src/node/locations.ts";
import { sourcesFile } from "../src/node/sources-file.ts";
import { PageSources } from "../src/sources/page-sources.ts";
import { withoutSecrets } from "../src/sources/saved.ts";
import { startMockCatalog } from "./mock-catalog.ts";
import { startMockStore } from "./mock-store.ts";
import { runCommand, startServer } from "./process.ts";
import { fixtureFacts, QUICK, untilTestEnds } from "./remote-support.ts";
import { clientOf, copyOfFixture, FIXTURES, openApi, scratchFolder } from "./support.ts";

const EVENTS = `${FIXTURES}/user_events`;
const WIDENED = `${FIXTURES}/type_widening`;

/** A start on a data folder, in this process. `configured` stands for the user's settings. */
async function start(home, { given = [], configured = {} } = {}) {
  const { workspace } = await openApi([], QUICK);
  await workspace.openSources(given.map((location) => ({ location })));
  const catalogs = {
    names: async () => Object.keys(configured),
    resolve: async (name) => ({ name, properties: configured[name] ?? { uri: name } }),
  };
  const services = { workspace, locate, catalogs };
  const pageSources = new PageSources(services, sourcesFile(home));
  const notes = await pageSources.restore();
  const api = clientOf(createApp({ ...services, pageSources }).request);
  return {
    ...api,
    notes,
    open: (body) => api.post("/sources", body),
    names: async () => (await api.get("/tables")).body.tables.map(({ name }) => name).sort(),
    problems: async () => (await api.get("/tables")).body.problems.map(({ code }) => code),
    opened: async () => (await api.get("/sources")).body.opened,
    remove: ({ id }) => api.send("DELETE", `/sources/opened/${id}`),
  };
}

const savedIn = (home) => JSON.parse(readFileSync(`${home}/sources.json`, "utf8"));

test("what was opened is there after a restart, once, until it is removed", async () => {
  const home = scratchFolder();
  const first = await start(home);
  const [{ id }] = (await first.open({ location: EVENTS })).body.tables;
  await first.open({ location: `${EVENTS}/../user_events/` });
  await first.open({ location: WIDENED, remember: false });
  await first.open({ location: `${FIXTURES}/none` });
  expect(savedIn(home)).toEqual({ version: 1, sources: [{ location: EVENTS }] });

  const second = await start(home);
  expect(await second.table(id).values()).toHaveLength(fixtureFacts("user_events").rows.length);
  const [source] = await second.opened();
  expect((await second.remove(source)).status).toBe(204);
  expect(await second.names()).toEqual([]);
  expect((await second.get(`/tables/${id}`)).status).toBe(404);
  expect((await second.get("/inventory")).body.tables).toEqual([]);
  expect((await second.remove(source)).body.error.code).toBe("source_not_open");
  expect(await (await start(home)).names()).toEqual([]);
});

test("two servers on one data folder keep each other's sources", async () => {
  const home = scratchFolder();
  const [one, other] = [await start(home), await start(home)];
  await Promise.all([one.open({ location: EVENTS }), other.open({ location: WIDENED })]);
  expect(await (await start(home)).names()).toEqual(["type_widening", "user_events"]);
});

test("a remembered folder that is gone stops nothing, and opens once it is back", async () => {
  const [home, folder] = [scratchFolder(), copyOfFixture("user_events")];
  await (await start(home)).open({ location: folder });
  renameSync(folder, `${folder}-away`);
  const api = await start(home, { given: [WIDENED] });
  expect([await api.names(), await api.problems()]).toEqual([["type_widening"], ["path_missing"]]);
  renameSync(`${folder}-away`, folder);
  expect(await api.names()).toEqual(["type_widening", "user_events"]);
  // The command line named one table, which still opens directly.
  const { startTableId } = (await api.get("/sources")).body;
  expect(startTableId).toBe((await api.tableNamed("type_widening")).id);
});

test("a source of the command line can be forgotten, and not closed", async () => {
  const home = scratchFolder();
  await (await start(home)).open({ location: EVENTS });
  const api = await start(home, { given: [EVENTS] });
  const [source, second] = await api.opened();
  expect([source.isGiven, source.saved, second]).toEqual([true, { location: EVENTS }, undefined]);
  expect((await api.remove(source)).status).toBe(204);
  expect(savedIn(home).sources).toEqual([]);
  expect((await api.remove(source)).body.error.code).toBe("source_given");
  expect(await api.names()).toEqual(["user_events"]);
});

test("no secret is saved: a configured catalog opens again, and a typed one asks", async () => {
  const tables = { "db.events": fixtureFacts("user_events").file };
  const [typed, named] = await Promise.all(
    [0, 1].map(() => untilTestEnds(startMockCatalog({ tables, secret: "very-secret" }))),
  );
  const home = scratchFolder();
  const properties = { credential: "id:very-secret", scope: "read" };
  const configured = { prod: { uri: named.url, ...properties } };
  const first = await start(home, { configured });
  await first.open({ catalog: typed.url, properties });
  await first.open({ catalog: "prod" });
  expect(savedIn(home).sources).toEqual([
    { catalog: typed.url, properties: { scope: "read" }, secrets: ["credential"] },
    { catalog: "prod", properties: {}, secrets: [] },
  ]);
  expect((await first.get("/sources")).text).not.toContain("very-secret");

  typed.requests.length = 0;
  const second = await start(home, { configured });
  expect([await second.problems(), await second.names()]).toEqual([
    ["secret_not_kept"],
    ["events"],
  ]);
  expect(typed.requests).toEqual([]);
  await second.open({ catalog: typed.url, properties });
  expect([await second.problems(), await second.names()]).toEqual([[], ["events", "events"]]);
  expect(await second.opened()).toHaveLength(2);
});

test.each([
  ["postgresql://ada:p%40ss@db:5432/lake", "postgresql://ada@db:5432/lake"],
  ["mysql+pymysql://ada:p@s/s?w@db/lake?ssl=true", "mysql+pymysql://ada@db/lake?ssl=true"],
  ["jdbc:postgresql://db/lake?user=ada&Password=p", "jdbc:postgresql://db/lake?user=ada"],
  [
    "jdbc:postgresql://db:5432/lake?user=ada@lab&password=p@x",
    "jdbc:postgresql://db:5432/lake?user=ada@lab",
  ],
  ["jdbc:mysql://db/lake?p%61ssword=p", "jdbc:mysql://db/lake"],
])("%s is saved without its password", (address, catalog) => {
  expect(withoutSecrets(address, {})).toMatchObject({ catalog, secrets: [expect.any(String)] });
});

test.each([
  ["{", "sources_file_invalid"],
  ['{"version": 1, "sources": [{"place": "x"}]}', "sources_file_invalid"],
  ['{"version": 2, "places": []}', "sandbox_too_new"],
])("the file %s is named, and never written over", async (text, code) => {
  const home = scratchFolder();
  writeFileSync(`${home}/sources.json`, text);
  const api = await start(home);
  expect(api.notes).toMatchObject([{ code }]);
  const { problems } = (await api.open({ location: EVENTS })).body;
  expect(problems).toMatchObject([{ code: "source_not_remembered" }]);
  expect(await api.names()).toEqual(["user_events"]);
  expect(readFileSync(`${home}/sources.json`, "utf8")).toBe(text);
});

test("the command remembers, but a server with a token and `check` open only what they are given", async () => {
  const home = scratchFolder();
  await (await startServer(["--data-dir", home])).post("/sources", { location: WIDENED });
  expect(existsSync(`${home}/sources.json`)).toBe(true);
  const env = { BERGSCOPE_TOKEN: "t" };
  writeFileSync(`${home}/a.sql`, "ALTER TABLE type_widening ADD COLUMN z int");
  const [plain, fixed, checked] = await Promise.all([
    startServer(["--data-dir", home]),
    startServer(["--data-dir", home], { env }),
    runCommand([`${home}/a.sql`, "--data-dir", home], { first: "check" }).ended,
  ]);
  expect((await plain.get("/tables")).text).toContain("type_widening");
  const listed = await fetch(`${fixed.url}/api/v1/tables`, {
    headers: { authorization: "Bearer t" },
  });
  expect([listed.status, (await listed.text()).includes("type_widening")]).toEqual([200, false]);
  expect(checked.code).toBe(1);
});

test("a setting that nothing reads is named, without its value", async () => {
  const { url: uri } = await untilTestEnds(startMockCatalog({}));
  const prod = { uri, "header.x-team": "a", "s3.region": "r", "s3.endpiont": "x", ugi: "private" };
  const api = await start(scratchFolder(), { configured: { prod } });
  const { body, text } = await api.open({ catalog: "prod" });
  const unused = [{ code: "settings_unused", params: { settings: "s3.endpiont`, `ugi" } }];
  expect(body.problems).toMatchObject(unused);
  expect(text).not.toContain("private");
  expect(await api.opened()).toMatchObject([{ notices: unused }]);
  // It is no failure of a listing, which would fail a review.
  expect(await api.problems()).toEqual([]);
  const beside = await api.open({ catalog: "prod", properties: { scope: "s" } });
  expect(beside.body.problems.at(-1).params.settings).toBe("scope");
});

describe("a failure to open names its step", () => {
  const tables = { "db.events": fixtureFacts("user_events").file };

  test("and the setting, for reaching, signing in and listing", async () => {
    const api = await start(scratchFolder());
    const catalog = await untilTestEnds(startMockCatalog({ tables, secret: "s" }));
    const failure = async (credential) =>
      (await api.open({ catalog: catalog.url, properties: { credential } })).body.error;
    expect(await failure("id:wrong")).toMatchObject({
      code: "sign_in_failed",
      params: { step: "signing_in" },
      message: expect.stringMatching(/^Signing in failed\. .*`credential`/),
    });
    catalog.intercept = ({ path }) => (path.endsWith("/namespaces") ? [500, "down"] : undefined);
    expect((await failure("id:s")).params.step).toBe("listing");
    catalog.intercept = ({ path }) => (path.endsWith("/config") ? "drop" : undefined);
    expect(await failure("id:s")).toMatchObject({
      params: { step: "reaching", setting: "uri" },
      message: expect.stringMatching(/^Reaching the server failed\. .* is `uri`\.$/),
    });
    expect(await api.opened()).toEqual([]);
  });

  test("for a catalog whose storage refuses, which stays open", async () => {
    const store = await untilTestEnds(startMockStore(FIXTURES));
    const catalog = await untilTestEnds(startMockCatalog({ tables }));
    const table = catalog.stateOf("db.events");
    table["metadata-location"] = "s3://lake/user_events/metadata/current.metadata.json";
    const configured = { prod: { uri: catalog.url, "s3.endpoint": store.url } };
    const api = await start(scratchFolder(), { configured });
    expect((await api.open({ catalog: "prod" })).body.problems).toEqual([]);
    expect(store.requests).not.toEqual([]);
    store.intercept = () => [403, "<Error><Code>AccessDenied</Code></Error>"];
    const { status, body } = await api.open({ catalog: "prod" });
    expect([status, body.problems]).toMatchObject([
      201,
      [{ code: "credentials_missing", params: { step: "reading_storage" } }],
    ]);
  });
});
