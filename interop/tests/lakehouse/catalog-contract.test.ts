import { describe, expect, test } from "vitest";
import { openDatabase } from "../../../apps/api/src/node/drivers/sqlite.ts";
import { openApi, scratchFolder } from "../../../apps/api/test/support.ts";
import {
  CITIES,
  codeOf,
  commit,
  REST,
  sqliteIn,
  uniqueName,
  VISITS,
  writtenTable,
} from "../../support/lakehouse.ts";
import { sorted } from "../../support/tables.ts";

async function sandboxWith(name) {
  const api = await openApi();
  const table = await api.create(
    `CREATE TABLE db.${name} (id bigint, city string, device struct<os: string>, tags array<string>) PARTITIONED BY (city)`,
  );
  const rows = VISITS.map((row) => Object.fromEntries(row.map((cell, at) => [at + 1, cell])));
  await commit(table, [{ op: "insert", rows }]);
  return api.sandboxFolder;
}

async function catalogWith(name, properties) {
  await writtenTable(properties, ["db", name]);
  return async (options) => {
    const api = await openApi([], { openDatabase, ...options });
    await api.workspace.addCatalog("lake", properties);
    return api;
  };
}

/** Each makes the table `db.<name>`, and gives a function that starts Bergscope on it. */
const CATALOGS = {
  async folder(name) {
    const warehouse = await sandboxWith(name);
    return (options) => openApi([warehouse], options);
  },
  async sandbox(name) {
    const sandboxFolder = await sandboxWith(name);
    return (options) => openApi([], { sandboxFolder, ...options });
  },
  sqlite: (name) => catalogWith(name, sqliteIn(scratchFolder())),
  rest: (name) => catalogWith(name, REST),
};

const WRITING = { allowWrites: true };
const add = (name) => [{ op: "add", name, type: "int" }];
const columnsOf = async (table) => (await table.detail()).schema.fields.map(({ name }) => name);

describe.each(Object.entries(CATALOGS))("the %s catalog", (source, make) => {
  async function opened(options) {
    const name = uniqueName();
    const start = await make(name);
    const api = await start(options);
    return { name, start, api, table: await api.tableNamed(name) };
  }

  test("lists a table once, and reads it by the same id after a restart", async () => {
    const { name, start, api, table } = await opened(WRITING);
    const { tables, problems } = (await api.get("/tables")).body;
    expect(problems).toEqual([]);
    expect(tables.filter((entry) => entry.name === name)).toEqual([
      {
        id: table.id,
        source,
        catalog: expect.stringMatching(/./),
        catalogLocation: expect.stringMatching(/./),
        namespace: ["db"],
        name,
        writable: true,
      },
    ]);
    const restarted = await start();
    expect(sorted(await restarted.table(table.id).values())).toEqual(sorted(VISITS));
    expect(codeOf(await restarted.get(`${table.path.slice(0, -4)}AAAA`))).toBe("table_not_found");
  });

  test("shows a commit to another server, and refuses that one's stale base", async () => {
    const { start, table } = await opened(WRITING);
    const other = (await start(WRITING)).table(table.id);
    const { base } = await other.detail();
    await commit(table, add("first"));
    expect(codeOf(await other.commit(add("second"), base))).toBe("schema_moved");
    expect((await columnsOf(other)).slice(4)).toEqual(["first"]);
    expect((await other.values()).map((row) => row[4])).toEqual(CITIES.map(() => null));
  });

  test("lets one of two commits at once win", async () => {
    const { start, table } = await opened(WRITING);
    const rivals = [table, (await start(WRITING)).table(table.id)];
    const { base } = await table.detail();
    const replies = await Promise.all(rivals.map((each, n) => each.commit(add(`c${n}`), base)));
    const statuses = replies.map(({ status }) => status);
    expect(statuses.toSorted()).toEqual([201, 409]);
    expect((await columnsOf(table)).slice(4)).toEqual([`c${statuses.indexOf(201)}`]);
  });

  test("commits columns, layout, properties, format and refs as one version", async () => {
    const { name, start, table } = await opened(WRITING);
    const script = (...clauses) =>
      clauses.map((clause) => `ALTER TABLE ${name} ${clause};`).join("");
    for (const sql of [
      script(
        ...["ADD COLUMN at date", "ADD PARTITION FIELD months(at)", "RENAME COLUMN at TO day"],
        ...[
          "WRITE ORDERED BY day DESC, id",
          "SET TBLPROPERTIES (team = 'data', 'format-version' = '2')",
        ],
        ...[
          "CREATE BRANCH audit WITH SNAPSHOT RETENTION 2 SNAPSHOTS",
          "CREATE TAG old RETAIN 7 DAYS",
        ],
      ),
      script(
        "DROP PARTITION FIELD at_month",
        "WRITE UNORDERED",
        "DROP COLUMN day",
        "DROP TAG old",
        "UNSET TBLPROPERTIES (team)",
      ),
    ]) {
      const { settings } = await table.preview(sql);
      await commit(table, sql);
      const seen = (await (await start()).table(table.id).preview([])).settings.before;
      const inOrder = (each) => ({
        ...each,
        properties: sorted(each.properties),
        refs: sorted(each.refs),
      });
      expect(inOrder(seen)).toEqual(inOrder(settings.after));
      expect(settings.after).not.toEqual(settings.before);
    }
    expect(sorted(await table.values())).toEqual(sorted(VISITS));
  });

  test.each([
    ["ADD PARTITION FIELD bucket(2, id)", "ADD PARTITION FIELD bucket(3, id)", 409],
    ["WRITE ORDERED BY id", "WRITE ORDERED BY city", 409],
    ["CREATE TAG same", "CREATE BRANCH same", 422],
    ["SET TBLPROPERTIES (a = 1)", "SET TBLPROPERTIES (b = 2)", 201],
  ])("answers one of %s and %s at once with %i", async (first, second, status) => {
    const { name, start, table } = await opened(WRITING);
    const rivals = [table, (await start(WRITING)).table(table.id)];
    const { base } = await table.detail();
    const scripts = [first, second].map((clause) => `ALTER TABLE ${name} ${clause}`);
    const replies = await Promise.all(rivals.map((each, n) => each.commit(scripts[n], base)));
    expect(replies.map((reply) => reply.status).sort()).toEqual([201, status]);
    // What was accepted is there, so that it now changes nothing, or is refused as a repeat.
    for (const [n, reply] of replies.entries())
      if (reply.status === 201)
        expect((await table.preview(scripts[n])).cost.metadataFiles).toBe(0);
  });

  test("is read-only without --allow-writes, unless it is the sandbox", async () => {
    const { table } = await opened();
    const isOwn = source === "sandbox";
    expect((await table.detail()).writable).toBe(isOwn);
    expect((await table.preview(add("c"))).verdict).toBe("safe");
    expect(codeOf(await table.commit(add("c")))).toBe(isOwn ? undefined : "read_only_flag");
    expect(await columnsOf(table)).toHaveLength(isOwn ? 5 : 4);
  });
});
