import {
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { startMockCatalog } from "./mock-catalog.ts";
import { startServer } from "./process.ts";
import { fixtureFacts, QUICK, untilTestEnds } from "./remote-support.ts";
import { editMetadata, FIXTURES, openApi, scratchFolder } from "./support.ts";

const EVENTS = fixtureFacts("user_events");

const PEOPLE = `CREATE TABLE crm.People (id int, Email string, addr struct<zip: string, city: string>,
    phone string COMMENT 'Never an EMAIL address', 备注 string, fax string);
  INSERT INTO crm.People (id) VALUES (1), (2);
  ALTER TABLE crm.People RENAME COLUMN Email TO contact;
  ALTER TABLE crm.People RENAME COLUMN addr TO address;
  ALTER TABLE crm.People RENAME COLUMN address.zip TO postcode;
  ALTER TABLE crm.People RENAME COLUMN fax TO telex;
  ALTER TABLE crm.People DROP COLUMN telex;
  ALTER TABLE crm.People ADD COLUMNS (email string, age int)`;

/** Asks until a reply is complete. */
const settled = (api, path) =>
  vi.waitUntil(
    async () => {
      const { body } = await api.get(path);
      return (body.recent ?? body).complete && body;
    },
    { timeout: 20_000, interval: 20 },
  );
const search = (api, q, more = "") => settled(api, `/search?q=${encodeURIComponent(q)}${more}`);
const found = async (api, q) =>
  (await search(api, q)).columns.map(({ fieldId, state }) => `${fieldId} ${state}`);

describe("search", () => {
  test("finds current, former and dropped names, nested paths and docs, in any case", async () => {
    const api = await openApi();
    const { id } = await api.create(PEOPLE);
    expect(await found(api, " eMAIL ")).toEqual(["9 current", "4 current", "2 former"]);
    expect(await found(api, "addr.zip")).toEqual(["7 former"]);
    expect(await found(api, "address.post")).toEqual(["7 current"]);
    expect(await found(api, "备注")).toEqual(["5 current"]);
    expect(await found(api, "telex")).toEqual(["6 dropped"]);
    expect(await found(api, ".*")).toEqual([]);
    expect(await found(api, "")).toEqual([]);
    expect((await search(api, "CRM.peo")).tables).toMatchObject([{ id, name: "People" }]);
    expect((await search(api, "fax")).columns).toMatchObject([
      { tableId: id, state: "dropped", path: ["telex"], formerPath: ["fax"], untilMs: null },
    ]);

    const { recent } = await settled(api, "/inventory");
    const timeOf = (kind, fieldId) =>
      recent.changes.find(({ differences: [d] }) => d.kind === kind && d.fieldId === fieldId)
        .timestampMs;
    expect((await search(api, "telex")).columns[0].untilMs).toBe(timeOf("dropped", 6));
    expect((await search(api, "email")).columns.at(-1).untilMs).toBe(timeOf("renamed", 2));
  });

  test("a name ends when it was last given up, though schemas have come back", async () => {
    const api = await openApi();
    const table = await api.create("CREATE TABLE db.t (email string)");
    for (const change of [
      "ADD COLUMN tmp int",
      "DROP COLUMN tmp",
      "RENAME COLUMN email TO contact",
    ])
      await table.commit(`ALTER TABLE t ${change}`);
    const { recent } = await settled(api, "/inventory");
    const [renamed, dropped] = recent.changes;
    expect(dropped.to.schemaId).toBe(0);
    expect((await search(api, "email")).columns[0].untilMs).toBe(renamed.timestampMs);
    expect((await search(api, "tmp")).columns[0].untilMs).toBe(dropped.timestampMs);
  });

  test("counts what a limit leaves out, and keeps room for each state", async () => {
    const api = await openApi();
    await api.create(PEOPLE);
    const { columns, matches } = await search(api, "email", "&limit=1");
    expect(columns.map(({ fieldId }) => fieldId)).toEqual([9, 2]);
    expect(matches).toEqual({ tables: 0, current: 2, former: 1, dropped: 0 });
    expect((await api.get("/search")).body.error.code).toBe("request_invalid");
  });

  test("follows commits, new sources, resets and deletions at once", async () => {
    const made = await openApi();
    const { folder } = await (await made.create("CREATE TABLE db.t (old int)")).detail();
    const api = await openApi([], { allowWrites: true });
    expect(await found(api, "old")).toEqual([]);
    await api.post("/sources", { location: folder });
    expect(await found(api, "old")).toEqual(["1 current"]);
    await (await api.tableNamed("t")).commit("ALTER TABLE t RENAME COLUMN old TO young");
    expect(await found(api, "old")).toEqual(["1 former"]);

    const own = await api.create("CREATE TABLE db.u (a int)");
    await own.commit("ALTER TABLE u ADD COLUMN extra int");
    expect(await found(api, "extra")).toEqual(["2 current"]);
    await api.post(`${own.path}/reset`);
    expect(await found(api, "extra")).toEqual([]);
    await api.send("DELETE", own.path);
    expect((await search(api, "db.u")).tables).toEqual([]);
  });
});

describe("the inventory", () => {
  test("says of every table what opening it says", async () => {
    const api = await openApi([FIXTURES]);
    const { tables, counts } = await settled(api, "/inventory");
    expect(tables).toMatchObject((await api.get("/tables")).body.tables);
    expect(counts).toEqual({ listed: 10, read: 10, failed: 0 });
    for (const { id, summary } of tables) {
      const { totals, formatVersion } = await api.table(id).detail();
      const { versions } = (await api.get(`/tables/${id}/history`)).body;
      expect(summary).toMatchObject({
        totals,
        formatVersion,
        lastCommitMs: versions.at(-1).timestampMs,
      });
    }
  });

  test("the newest changes are those of all tables' histories, for any number of them", async () => {
    const api = await openApi([FIXTURES]);
    const times = [];
    for (const { id } of (await api.get("/tables")).body.tables) {
      const { stages, events } = (await api.get(`/tables/${id}/history`)).body;
      for (const stage of stages.slice(1)) if (stage.earliestMs) times.push(stage.latestMs);
      for (const { kind, timestampMs } of events)
        if (kind !== "rollback" && timestampMs) times.push(timestampMs);
    }
    times.sort((a, b) => b - a);
    expect(times.length).toBeGreaterThan(12);
    for (const count of [0, 1, 5, 12, 1000]) {
      const { recent } = await settled(await openApi([FIXTURES]), `/inventory?changes=${count}`);
      expect(recent.changes.map((each) => each.timestampMs)).toEqual(times.slice(0, count));
    }
  });

  test("a change of layout is named, and one whose metadata file is gone has only a bound", async () => {
    const api = await openApi();
    const table = await api.create(`CREATE TABLE db.t (a int, at timestamp);
      INSERT INTO t (a) VALUES (1); ALTER TABLE t ADD COLUMN b int;
      ALTER TABLE t RENAME COLUMN b TO c; INSERT INTO t (a) VALUES (2);
      ALTER TABLE t ADD PARTITION FIELD day(at); ALTER TABLE t WRITE ORDERED BY a`);
    const { folder } = await table.detail();
    for (const version of [3, 4]) rmSync(`${folder}/metadata/v${version}.metadata.json`);
    const snapshots = (await api.get(`${table.path}/snapshots`)).body.snapshots;
    expect((await settled(api, "/inventory")).recent.changes).toMatchObject([
      { kind: "sort", from: "", to: "a asc nulls-first", version: "v7.metadata.json" },
      { kind: "spec", from: "", to: "day(at)", version: "v6.metadata.json" },
      ...["renamed", "added"].map((kind) => ({
        differences: [{ kind }],
        version: null,
        timestampMs: snapshots[1].timestampMs,
      })),
    ]);
  });

  test("a total that the summary lacks is unknown, and findings come with it", async () => {
    const api = await openApi();
    await editMetadata(await api.create(PEOPLE), (json) => {
      json.snapshots[0].summary["total-records"] = undefined;
    });
    const [{ summary }] = (await settled(api, "/inventory")).tables;
    expect(summary.totals).toMatchObject({ records: null, dataFiles: 1 });
    expect(summary.findings).toMatchObject([{ code: "dropped_values", columns: [{ fieldId: 6 }] }]);
  });

  test("a damaged table is named, and later replies hold only what has changed", async () => {
    const root = scratchFolder();
    cpSync(`${FIXTURES}/user_events`, `${root}/db/good`, { recursive: true });
    mkdirSync(`${root}/db/bad/metadata`, { recursive: true });
    writeFileSync(`${root}/db/bad/metadata/v1.metadata.json`, "{");
    const api = await openApi([root]);
    const first = await settled(api, "/inventory");
    expect(first).toMatchObject({
      isWhole: true,
      counts: { listed: 2, read: 1, failed: 1 },
      tables: [
        { name: "bad", summary: null, problem: { code: "metadata_invalid" } },
        { name: "good" },
      ],
    });
    const names = async (after) => {
      const { isWhole, tables } = await settled(api, `/inventory?after=${after}`);
      return [isWhole, ...tables.map(({ name }) => name)];
    };
    await api.create("CREATE TABLE db.t (a int)");
    expect(await names(first.revision)).toEqual([false, "t"]);
    expect(await names("nonsense")).toEqual([true, "bad", "good", "t"]);
    rmSync(`${root}/db/bad`, { recursive: true });
    await api.get("/inventory?fresh=true");
    expect(await names(first.revision)).toEqual([true, "good", "t"]);
  });
});

describe("in a REST catalog", () => {
  async function connected(count) {
    const names = Array.from({ length: count }, (_, n) => `${["a", "a.b", "c"][n % 3]}.t${n}`);
    const tables = Object.fromEntries(names.map((name) => [name, EVENTS.file]));
    const catalog = await untilTestEnds(startMockCatalog({ tables, pageSize: 20 }));
    const api = await openApi([], QUICK);
    await api.workspace.addCatalog("prod", { uri: catalog.url });
    const loads = () => catalog.requests.filter(({ path }) => /\/tables\/t\d+$/.test(path));
    return { api, catalog, loads };
  }

  test("it is incomplete until all are read: each once, those in sight first", async () => {
    const { api, catalog, loads } = await connected(120);
    const waiting = [];
    catalog.intercept = ({ path }) =>
      /\/t\d+$/.test(path) ? new Promise((resolve) => waiting.push(resolve)) : undefined;
    const early = await vi.waitUntil(async () => {
      const { body } = await api.get("/inventory?changes=0");
      return body.counts.listed === 120 && waiting.length === 32 && body;
    }, 10_000);
    expect(early).toMatchObject({ complete: false, counts: { read: 0 } });
    expect((await api.get("/search?q=t119")).body).toMatchObject({
      complete: false,
      tables: [{ name: "t119" }],
    });
    const last = early.tables.at(-1);
    await api.get(`/inventory?changes=0&first=${last.id}`);
    waiting.shift()();
    await vi.waitUntil(() => loads().length === 33);
    expect(loads().at(-1).path.split("/").at(-1)).toBe(last.name);

    catalog.intercept = undefined;
    for (const release of waiting) release();
    expect((await search(api, "user_id")).matches.current).toBe(120);
    expect(loads()).toHaveLength(120);
    expect(loads().some(({ headers }) => headers["x-iceberg-access-delegation"])).toBe(false);
  });

  test("a namespace or a table that is denied is named, and hides no other", async () => {
    const { api, catalog } = await connected(6);
    catalog.intercept = ({ path }) =>
      /\/c\/tables$|\/t0$/.test(path) ? [403, { error: { message: "No such right" } }] : undefined;
    expect(await search(api, "user_id")).toMatchObject({
      counts: { listed: 4, read: 3, failed: 1 },
      problems: [{ code: "catalog_denied" }],
    });
    catalog.intercept = undefined;
    await api.get("/inventory?fresh=true");
    expect(await search(api, "user_id")).toMatchObject({ counts: { read: 6 }, problems: [] });
  });

  test("a source that has not opened is named, and is tried again", async () => {
    const catalog = await untilTestEnds(startMockCatalog({ tables: { "a.t": EVENTS.file } }));
    catalog.intercept = () => [403, { error: { message: "Not yet" } }];
    const api = await openApi([], QUICK);
    await api.workspace.openSources([
      { location: `${FIXTURES}/empty_table` },
      { name: "prod", properties: { uri: catalog.url } },
    ]);
    expect((await search(api, "t")).problems).toMatchObject([{ code: "catalog_denied" }]);
    catalog.intercept = undefined;
    await api.get("/inventory?fresh=true");
    expect(await search(api, "t")).toMatchObject({ counts: { read: 2 }, problems: [] });
  });
});

test("the command's threads read a large warehouse as one thread does, damage and all", async () => {
  const root = scratchFolder();
  const names = readdirSync(FIXTURES);
  for (let at = 0; at < 300; at++) {
    const [from, to] = [`${FIXTURES}/${names[at % names.length]}`, `${root}/db/t${at}`];
    mkdirSync(`${to}/metadata`, { recursive: true });
    const versions = readdirSync(`${from}/metadata`).filter((name) => name.endsWith(".json"));
    const last = versions.sort((a, b) => a.localeCompare(b, "en", { numeric: true })).at(-1);
    const file = `${to}/metadata/${last}`;
    if (at === 7) writeFileSync(file, "{");
    else if (at === 8) symlinkSync(`${from}/metadata/${last}`, file);
    else copyFileSync(`${from}/metadata/${last}`, file);
  }
  const [threaded, plain] = [
    await startServer([root, "--no-open", "--data-dir", scratchFolder()]),
    await openApi([root]),
  ];
  const own = async (api) =>
    (await settled(api, "/inventory?changes=0")).tables.filter(({ source }) => source === "folder");
  const tables = await own(threaded);
  expect(tables).toEqual(await own(plain));
  expect(tables.flatMap(({ problem }) => problem?.code ?? [])).toEqual([
    "metadata_invalid",
    "path_outside",
  ]);
  const columns = async (api) =>
    (await search(api, "e")).columns.filter(({ table }) => table[0] !== "sandbox");
  expect(await columns(threaded)).toEqual(await columns(plain));
});
