import { existsSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fileStorage } from "../src/node/file-storage.ts";
import { killedAt, runCommand, startServer } from "./process.ts";
import { contentsOf, openApi, scratchFolder } from "./support.ts";

const SCRIPT = "CREATE TABLE t (a int); INSERT INTO t VALUES (1)";
const namesIn = async (api) =>
  (await api.get("/tables")).body.tables.map(({ namespace, name }) =>
    [...namespace, name].join("."),
  );

/** A storage that waits for `before` ahead of each write. */
function storageWith(before) {
  const writes = ["create", "replace", "remove"].map((method) => [
    method,
    async (path, ...rest) => {
      await before(path);
      return fileStorage[method](path, ...rest);
    },
  ]);
  return { ...fileStorage, ...Object.fromEntries(writes) };
}

/** After so many writes, nothing more reaches the disk, as if the process had died. */
function dyingAfter(writes) {
  let left = writes;
  return storageWith(() => {
    if (left-- <= 0) throw Object.assign(new Error("dead"), { isDeath: true });
  });
}

const survives = (work) =>
  work.then(
    () => true,
    (error) => (error.isDeath ? false : Promise.reject(error)),
  );

describe("an insert that races", () => {
  async function race(remove, step) {
    let [writes, removal] = [Number.NaN, undefined];
    const api = await openApi([], {
      storage: storageWith(async () => {
        if (++writes !== step) return;
        removal = remove(api, table);
        // It finishes within this time, unless it waits for the insert.
        await Promise.race([removal, new Promise((resolve) => setTimeout(resolve, 100))]);
      }),
    });
    const table = await api.create(SCRIPT);
    const { folder } = await table.detail();
    writes = 0;
    await table.commit("INSERT INTO t VALUES (2)");
    return { api, table, folder, status: (await removal).status };
  }

  test.each([2, 4])("a reset at its write %i leaves the table whole", async (step) => {
    const { table, status } = await race((api, { path }) => api.post(`${path}/reset`), step);
    expect([status, await table.values()]).toEqual([200, [[1]]]);
  });

  test.each([2, 4])("a delete at its write %i leaves nothing", async (step) => {
    const { api, folder, status } = await race((api, { path }) => api.send("DELETE", path), step);
    expect([status, await namesIn(api), existsSync(folder)]).toEqual([204, [], false]);
  });

  test("resets by another server leaves the table whole", async () => {
    const args = ["--data-dir", scratchFolder()];
    const start = () => startServer(args, { hasShopTables: true });
    const [one, other] = await Promise.all([start(), start()]);
    expect(await namesIn(one)).toEqual(
      ["card_payments", "club_members", "orders", "site_visits", "user_events"].map(
        (name) => `demo.${name}`,
      ),
    );
    const table = await one.create(SCRIPT);
    for (let round = 0; round < 25; round++) {
      const { base } = await table.detail();
      const reset = () => other.post(`${table.path}/reset`);
      await Promise.all([table.commit("INSERT INTO t VALUES (2)", base), reset().then(reset)]);
      expect([[[1]], [[1], [2]]]).toContainEqual(await table.values());
    }
  });
});

describe("a process that dies", () => {
  test("at any write of a CREATE leaves the whole table or none, and its name free", async () => {
    for (let writes = 0, isDone = false; !isDone; writes++) {
      const { workspace, sandboxFolder } = await openApi([], { storage: dyingAfter(writes) });
      isDone = await survives(workspace.create(SCRIPT));
      const api = await openApi([], { sandboxFolder });
      expect(await namesIn(api)).toEqual(isDone ? ["sandbox.t"] : []);
      const table = isDone ? await api.tableNamed("t") : await api.create(SCRIPT);
      expect(await table.values()).toEqual([[1]]);
      expect(Object.keys(contentsOf(sandboxFolder))).toHaveLength(7);
    }
  });

  test("at any write of a delete leaves the whole table or none", async () => {
    for (let writes = 0, isDone = false; !isDone; writes++) {
      const api = await openApi();
      const table = await api.create(SCRIPT);
      const { sandboxFolder } = api;
      const { workspace } = await openApi([], { sandboxFolder, storage: dyingAfter(writes) });
      isDone = await survives(workspace.delete(table.id));
      const kept = (await namesIn(api)).length ? table : await api.create(SCRIPT);
      expect(await kept.values()).toEqual([[1]]);
    }
  });

  test("during its first start has whole demo tables at the next", async () => {
    const dataDir = scratchFolder();
    const args = ["--port", "0", "--data-dir", dataDir];
    expect((await runCommand(args, killedAt(dataDir, 20)).ended).signal).toBe("SIGKILL");
    const table = await (await startServer(args)).tableNamed("user_events");
    expect(await table.values()).toHaveLength(9);
  });
});

test("an empty bergscope.json is named, and keeps no table from being deleted", async () => {
  const api = await openApi();
  const [table, other] = [await api.create(SCRIPT), await api.create("CREATE TABLE u (a int)")];
  writeFileSync(`${(await table.detail()).folder}/bergscope.json`, "");
  expect((await table.detail()).notices).toMatchObject([{ code: "sandbox_record_damaged" }]);
  for (const { path } of [other, table]) expect((await api.send("DELETE", path)).status).toBe(204);
  expect(await namesIn(api)).toEqual([]);
});

describe("a script", () => {
  const TWO = `CREATE TABLE prod.t (a int); CREATE TABLE dev.t (a int); CREATE TABLE u (a int);
    INSERT INTO dev.t VALUES (1); INSERT INTO u VALUES (2);`;

  test("makes several tables, and each statement goes to the one that it names", async () => {
    const api = await openApi();
    const { body } = await api.post("/tables", { sql: TWO });
    expect(body).toMatchObject({
      namespace: ["prod"],
      notices: [{ params: { table: "sandbox.dev.t" } }, {}],
    });
    const { tables } = (await api.get("/tables")).body;
    const values = await Promise.all(tables.map(({ id }) => api.table(id).values()));
    expect([await namesIn(api), values]).toEqual([
      ["dev.t", "prod.t", "sandbox.u"],
      [[[1]], [], [[2]]],
    ]);
  });

  test.each([
    ["INSERT INTO t VALUES (3)", "table_ambiguous"],
    ["INSERT INTO qa.t VALUES (3)", "other_table"],
    ["CREATE TABLE DEV.T (a int)", "table_repeated"],
    ["ALTER TABLE u DROP COLUMN b", "column_not_found"],
  ])("that ends in %s makes none, and points at that statement", async (last, code) => {
    const api = await openApi();
    const { error } = (await api.post("/tables", { sql: TWO + last })).body;
    expect(error).toMatchObject({
      code,
      span: { start: TWO.length, end: TWO.length + last.length },
    });
    expect(await namesIn(api)).toEqual([]);
  });

  test("with IF NOT EXISTS goes on in the table that is there", async () => {
    const api = await openApi();
    const table = await api.create(SCRIPT);
    const sql = "CREATE TABLE IF NOT EXISTS T (other string); INSERT INTO t VALUES (2)";
    const refused = await api.post("/tables", { sql, existing: "refuse" });
    expect(refused.body.error.code).toBe("table_exists");
    expect((await api.post("/tables", { sql: `${sql}; INSERT INTO t VALUES ('x')` })).status).toBe(
      422,
    );
    const left = await api.post("/tables", { sql, existing: "leave" });
    expect(left.body.notices.at(-1).params).toMatchObject({
      tableId: table.id,
      sql: "INSERT INTO t VALUES (2);",
    });
    const { body } = await api.post("/tables", { sql });
    expect(body).toMatchObject({ id: table.id, notices: [{ code: "table_kept" }] });
    expect((await table.commit(sql)).status).toBe(201);
    expect(await table.values()).toEqual([[1], [2], [2]]);
  });
});
