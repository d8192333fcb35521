import { describe, expect, test } from "vitest";
import { fileStorage } from "../src/node/file-storage.ts";
import { startMockCatalog } from "./mock-catalog.ts";
import { fixtureFacts, QUICK, untilTestEnds } from "./remote-support.ts";
import { contentsOf, copyOfFixture, openApi, seedSmallTables } from "./support.ts";

const SWAP = `ALTER TABLE user_events ADD COLUMN id_new string;
  ALTER TABLE user_events DROP COLUMN user_id;
  ALTER TABLE user_events RENAME COLUMN id_new TO user_id;`;

const verdictsOf = ({ body }) => body.statements.map(({ verdict }) => verdict);

test("a review writes nothing, and a recheck reads nothing until it is asked to", async () => {
  const other = await (await openApi()).create(
    "CREATE TABLE user_events (user_id int, b int); INSERT INTO user_events VALUES (1, 1), (2, 2), (3, 3), (4, 4)",
  );
  const { folder } = await other.detail();
  const calls = [];
  const counting = Object.entries(fileStorage).map(([name, call]) => [
    name,
    (...args) => calls.push([name, args[0]]) && call(...args),
  ]);
  const api = await openApi([folder], { storage: Object.fromEntries(counting), allowWrites: true });
  const table = await api.tableNamed("user_events");
  const before = contentsOf(folder);
  const sql = `${SWAP} INSERT INTO user_events (user_id) VALUES ('a'); ALTER TABLE user_events ADD COLUMN n int`;
  const first = await api.post("/reviews", { sql, showRows: true });
  expect(first.body.statements.map(({ line, tableId }) => [line, tableId])).toEqual(
    [1, 2, 3, 3, 3].map((line) => [line, table.id]),
  );
  expect(first.body.statements[2].findings[0].rows.rows).toHaveLength(3);
  expect(contentsOf(folder)).toEqual(before);

  await other.commit("ALTER TABLE user_events ADD COLUMN n int");
  calls.length = 0;
  const again = { sql: `${sql}; DROP TABLE typ; DROP TABLE user_events`, showRows: true };
  expect(verdictsOf(await api.post("/reviews", { ...again, basis: first.body.basis }))[4]).toBe(
    "safe",
  );
  expect(calls).toEqual([]);
  expect(verdictsOf(await api.post("/reviews", again))[4]).toBe("refused");
  expect((await api.post("/reviews", { sql, basis: "forgotten" })).status).toBe(200);
});

test("with tableId a script is judged on that table alone, even one that is not listed", async () => {
  const api = await openApi();
  const create = async (namespace, id) => {
    const sql = `CREATE TABLE user_events (user_id int, b int); INSERT INTO user_events VALUES (${id}, 0)`;
    return (await api.post("/tables", { sql, namespace })).body.id;
  };
  const tableId = await create(["_lessons", "a"], 7);
  await create(["db"], 8);
  const sql = `${SWAP} DROP TABLE db.user_events`;
  const review = await api.post("/reviews", { sql, tableId, showRows: true });
  const [, , swap, other] = review.body.statements;
  expect(swap.tableId).toBe(tableId);
  expect(swap.findings[0].rows.rows).toMatchObject([{ before: 7, after: null }]);
  expect(other.findings[0].code).toBe("table_unknown");
  const { body } = await api.post("/reviews/rehearsals", { sql: SWAP, tableId });
  expect(body.copies.map(({ of }) => of)).toEqual([["sandbox", "_lessons", "a", "user_events"]]);
  expect((await api.post("/reviews", { sql, tableId: "none" })).status).toBe(404);
});

describe("with a catalog", () => {
  const sql = `USE prod.typo; ALTER TABLE prod.web.user_events ADD COLUMN a int; DROP TABLE IF EXISTS prod.web.other;
    ALTER TABLE sandbox.demo.orders ADD COLUMN a int; DROP TABLE sandbox.demo.other`;

  async function connected() {
    const tables = { "web.user_events": fixtureFacts("user_events").file };
    const catalog = await untilTestEnds(startMockCatalog({ tables }));
    const api = await openApi([copyOfFixture("user_events")], QUICK);
    await seedSmallTables(api);
    const open = () =>
      api.workspace.openSources([
        { name: "prod", properties: { uri: catalog.url } },
        { location: copyOfFixture("type_widening") },
      ]);
    return { api, catalog, open };
  }

  test.each([
    ["from the start", () => true, true],
    ["since it was opened", () => true, false],
    ["when a namespace is listed", ({ path }) => path.endsWith("/tables"), false],
  ])(
    "that fails %s, its statements are not judged and the others are",
    async (_, fails, isEarly) => {
      const { api, catalog, open } = await connected();
      if (!isEarly) await open();
      catalog.intercept = (request) => (fails(request) ? "drop" : undefined);
      if (isEarly) await open();
      const down = await api.post("/reviews", { sql });
      expect(verdictsOf(down).slice(1)).toEqual(["unjudged", "unjudged", "safe", "refused"]);
      expect(down.body.problems.map(({ code }) => code)).toEqual(["unreachable"]);

      catalog.intercept = undefined;
      const up = await api.post("/reviews", { sql });
      expect([verdictsOf(up), up.body.problems]).toEqual([
        ["refused", "safe", "safe", "safe", "refused"],
        [],
      ]);
      expect(catalog.requests.filter(({ method }) => method !== "GET")).toEqual([]);
    },
  );
});

describe("a rehearsal", () => {
  test("commits the script to copies, and names what it did not run", async () => {
    const folder = copyOfFixture("user_events");
    const [api, before] = [await openApi([folder], { allowWrites: true }), contentsOf(folder)];
    const sql = `${SWAP}
      UPDATE user_events SET user_id = 'a';
      ALTER TABLE user_events SET TBLPROPERTIES ('write.data.path' = '/elsewhere');
      CREATE TABLE db.log (a int); INSERT INTO log VALUES (7);
      DROP TABLE user_events PURGE`;
    const { status, body } = await api.post("/reviews/rehearsals", { sql });
    expect(status).toBe(201);
    expect(
      body.copies.map(({ table, statements }) => [table.namespace, table.name, statements]),
    ).toEqual([
      [["rehearsal"], "user_events", 3],
      [["rehearsal"], "log", 2],
    ]);
    expect(body.skipped.map(({ line, reason }) => [line, reason.code])).toEqual([
      [4, "rows_unjudged"],
      [5, "location_not_allowed"],
      [7, "rehearsal_keeps_table"],
    ]);
    const [events, log] = await Promise.all(
      body.copies.map(({ table }) => api.table(table.id).values()),
    );
    expect(events.map((row) => row.at(-1))).toEqual(
      fixtureFacts("user_events").rows.map(() => null),
    );
    expect(log).toEqual([[7]]);
    expect(contentsOf(folder)).toEqual(before);
    // The copies answer only to names with their namespace.
    expect(verdictsOf(await api.post("/reviews", { sql }))).not.toContain("refused");
  });

  test.each([
    [`${SWAP} DROP TABLE nothing`, "rehearsal_refused"],
    ["DELETE FROM user_events", "rehearsal_empty"],
  ])("of %s makes no copy", async (sql, code) => {
    const api = await openApi([copyOfFixture("user_events")]);
    expect(await api.post("/reviews/rehearsals", { sql })).toMatchObject({
      status: 422,
      body: { error: { code } },
    });
    expect((await api.get("/tables")).body.tables).toHaveLength(1);
  });
});
