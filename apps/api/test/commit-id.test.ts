import { cpSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { startMockCatalog } from "./mock-catalog.ts";
import { killedAt, startServer } from "./process.ts";
import { fixtureFacts, QUICK, untilTestEnds } from "./remote-support.ts";
import { openApi, scratchFolder, seedSmallTables } from "./support.ts";

const SCRIPT = "CREATE TABLE t (a int); INSERT INTO t VALUES (1)";
const INSERT = "INSERT INTO t VALUES (2)";
const RENAME = "ALTER TABLE t RENAME COLUMN a TO b";

/** Sends one commit as often as it is called, to any server. */
async function sender(table, sql, commitId = "one") {
  const { base } = await table.detail();
  return (api) => api.post(`${table.path}/commits`, { base, sql, commitId });
}

const settle = async (api, table, commitId = "one") =>
  (await api.post(`${table.path}/commits/${commitId}/settle`)).body.status;

test.each([INSERT, RENAME])(
  "%s is applied once: at once, later, and after a restart",
  async (sql) => {
    const api = await openApi();
    const table = await api.create(SCRIPT);
    const send = await sender(table, sql);
    const replies = await Promise.all([send(api), send(api), send(api)]);
    await table.commit("ALTER TABLE t ADD COLUMN c int");
    const restarted = await openApi([], { sandboxFolder: api.sandboxFolder });
    replies.push(await send(api), await send(restarted));
    expect(replies.map(({ status, body }) => [status, body.metadataFile.slice(9, 11)])).toEqual([
      ...Array(3).fill([201, "v3"]),
      ...Array(2).fill([201, "v4"]),
    ]);
    expect(await settle(restarted, table)).toBe("committed");
    const { folder, metadataFile } = await table.detail();
    expect(JSON.parse(readFileSync(`${folder}/${metadataFile}`, "utf8")).properties).toEqual({});
  },
);

test("a commit that changed nothing does nothing later either", async () => {
  const api = await openApi();
  const table = await api.create(SCRIPT);
  const sql = "ALTER TABLE t DROP COLUMN IF EXISTS b";
  const send = async () => (await (await sender(table, sql))(api)).status;
  expect(await send()).toBe(201);
  await table.commit("ALTER TABLE t ADD COLUMN b int");
  expect([await send(), await table.values()]).toEqual([201, [[1, null]]]);
});

test("an insert is applied once by servers with data folders of their own", async () => {
  const { folder } = await (await (await openApi()).create(SCRIPT)).detail();
  const servers = await Promise.all([1, 2, 3].map(() => openApi([folder], { allowWrites: true })));
  const table = await servers[0].tableNamed("t");
  const replies = await Promise.all(servers.map(await sender(table, INSERT)));
  expect(replies.map(({ status }) => status)).toEqual([201, 201, 201]);
  expect(await table.values()).toEqual([[1], [2]]);
});

test("an id belongs to one table and one request, and a refusal does not use it up", async () => {
  const api = await openApi();
  const table = await api.create(SCRIPT);
  expect((await (await sender(table, "INSERT INTO t VALUES ('x')"))(api)).status).toBe(422);
  await (await sender(table, INSERT))(api);
  expect(await (await sender(table, RENAME))(api)).toMatchObject({
    status: 409,
    body: { error: { code: "commit_id_reused" } },
  });
  const copy = api.table((await api.post(`${table.path}/rehearsals`)).body.id);
  await (await sender(copy, INSERT))(api);
  expect([await table.values(), await copy.values()]).toEqual([
    [[1], [2]],
    [[1], [2], [2]],
  ]);
});

test("a commit that was settled before it arrived is never applied", async () => {
  const api = await openApi();
  const table = await api.create(SCRIPT);
  const send = await sender(table, INSERT);
  expect(await settle(api, table)).toBe("abandoned");
  expect((await send(api)).body.error.code).toBe("commit_abandoned");
  expect([await settle(api, table), await table.values()]).toEqual(["abandoned", [[1]]]);
});

test("a server that is killed at any step of a commit knows afterwards what happened", {
  timeout: 180_000,
}, async () => {
  const template = (await (await (await openApi()).create(SCRIPT)).detail()).folder;
  const statuses = new Set();
  for (let step = 1, wasKilled = true; wasKilled; step++) {
    const root = scratchFolder();
    const folder = `${root}/db/t`;
    cpSync(template, folder, { recursive: true });
    const sandboxFolder = `${root}/data/sandbox`;
    const restarted = await openApi([folder], { allowWrites: true, sandboxFolder });
    // The server then writes nothing at its start.
    await seedSmallTables(restarted);
    const args = [folder, "--allow-writes", "--data-dir", `${root}/data`];
    const server = await startServer(args, killedAt(root, step));
    const table = await restarted.tableNamed("t");
    const send = await sender(table, RENAME);
    wasKilled = await send(server).then(
      () => false,
      () => true,
    );
    const hasLanded = (await table.detail()).currentSchemaId === 1;
    if (step % 2) {
      const status = await settle(restarted, table);
      statuses.add(status);
      expect(status).toBe(hasLanded ? "committed" : "abandoned");
    } else {
      expect(await send(restarted)).toMatchObject({
        status: 201,
        body: { metadataFile: "metadata/v3.metadata.json" },
      });
    }
  }
  expect(statuses).toEqual(new Set(["abandoned", "committed"]));
});

describe("through a REST catalog", () => {
  async function connected() {
    const tables = { "web.t": fixtureFacts("user_events").file };
    const catalog = await untilTestEnds(startMockCatalog({ tables }));
    const api = await openApi([], { allowWrites: true, ...QUICK });
    await api.workspace.addCatalog("prod", { uri: catalog.url });
    const table = await api.tableNamed("t");
    const posts = () => catalog.requests.filter(({ method }) => method === "POST").length;
    return {
      api,
      catalog,
      table,
      posts,
      send: await sender(table, "ALTER TABLE t ADD COLUMN n int"),
    };
  }

  test("a commit that lands late is unknown, then found, and not sent again", async () => {
    const { api, catalog, table, posts, send } = await connected();
    let land = () => {};
    catalog.intercept = ({ method }, answer) => {
      if (method !== "POST") return;
      land = answer;
      return [504];
    };
    expect((await send(api)).body.error.code).toBe("commit_unknown");
    expect(await settle(api, table)).toBe("unknown");
    land();
    expect([await settle(api, table), (await send(api)).status, posts()]).toEqual([
      "committed",
      201,
      1,
    ]);
  });

  test("a commit that the catalog denied is known not to be applied", async () => {
    const { api, catalog, table, send } = await connected();
    catalog.intercept = ({ method }) => (method === "POST" ? [403] : undefined);
    expect((await send(api)).body.error.code).toBe("catalog_denied");
    expect(await settle(api, table)).toBe("abandoned");
  });
});
