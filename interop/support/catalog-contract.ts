import { expect, test } from "vitest";
import { metastoreDrivers } from "../../apps/api/src/node/drivers/metastores.ts";
import { openDatabase } from "../../apps/api/src/node/drivers/sqlite.ts";
import { openApi } from "../../apps/api/test/support.ts";
import { baseOf } from "../../packages/core/src/metadata/base.ts";
import { planAndCommit } from "../../packages/core/src/plan/commit.ts";
import { CITIES, codeOf, commit, uniqueName, VISITS, writtenTable } from "./lakehouse.ts";
import { sorted } from "./tables.ts";

/** A table that PyIceberg writes, in a catalog of these settings. */
export async function catalogWith(name, properties, judge) {
  const written = await writtenTable(properties, ["db", name], judge);
  async function start(options) {
    const api = await openApi([], { openDatabase, metastoreDrivers, ...options });
    await api.workspace.addCatalog("lake", properties);
    return api;
  }
  return { start, append: () => written.append(9, "Oslo") };
}

const WRITING = { allowWrites: true };
const add = (name) => [{ op: "add", name, type: "int" }];
const columnsOf = async (table) => (await table.detail()).schema.fields.map(({ name }) => name);
const inOrder = (each) => ({
  ...each,
  properties: sorted(each.properties),
  refs: sorted(each.refs),
});

const V3 = "SET TBLPROPERTIES ('format-version' = '3')";
const forward = (branch, to) => `CALL system.fast_forward('$table', '${branch}', '${to}')`;
/** On a table with two snapshots, and the branches `behind` at its first and `ahead` at its second. */
const RACES = [
  ["ADD PARTITION FIELD bucket(2, id)", "ADD PARTITION FIELD bucket(3, id)", "layout_moved"],
  ["DROP PARTITION FIELD city", "an append", "both land"],
  ["REPLACE PARTITION FIELD city WITH id", "DROP COLUMN id", "schema_moved"],
  ["WRITE ORDERED BY id", "WRITE ORDERED BY city", "layout_moved"],
  ["WRITE ORDERED BY id", "an append", "both land"],
  ["SET TBLPROPERTIES (a = 1)", "SET TBLPROPERTIES (a = 2, b = 2)", "both land"],
  [
    "SET TBLPROPERTIES ('write.metadata.metrics.column.id' = 'full')",
    "DROP COLUMN id",
    "schema_moved",
  ],
  [V3, "an append", "both land"],
  [V3, V3, "both land"],
  ["CREATE TAG same", "CREATE BRANCH same", "ref_exists"],
  ["CREATE TAG old AS OF VERSION $first", "an append", "both land"],
  ["REPLACE BRANCH behind", "DROP BRANCH behind", "ref_missing"],
  [
    "REPLACE BRANCH ahead AS OF VERSION $first RETAIN 2 DAYS",
    "REPLACE BRANCH ahead AS OF VERSION $first",
    "refs_moved",
  ],
  ["DROP BRANCH behind", forward("behind", "main"), "refs_moved"],
  [forward("behind", "ahead"), "REPLACE BRANCH ahead AS OF VERSION $first", "refs_moved"],
  [forward("behind", "main"), "an append", "data_moved"],
  [forward("behind", "ahead"), "an append", "both land"],
];

/**
 * What every catalog must do. `make` makes the table `db.<name>`, and gives functions that start
 * Bergscope on it and append a row.
 */
export function catalogContract(source, make, { isReadOnly = false } = {}) {
  async function opened(options) {
    const name = uniqueName();
    const { start, append } = await make(name);
    const api = await start(options);
    return { name, start, append, api, table: await api.tableNamed(name) };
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
        writable: !isReadOnly,
      },
    ]);
    const restarted = await start();
    expect(sorted(await restarted.table(table.id).values())).toEqual(sorted(VISITS));
    expect(codeOf(await restarted.get(`${table.path.slice(0, -4)}AAAA`))).toBe("table_not_found");
  });

  test("follows another engine's commit, and is reviewed and rehearsed on", async () => {
    const { name, api, table, append } = await opened(WRITING);
    await append(table);
    const rows = await table.values();
    expect(rows).toHaveLength(VISITS.length + 1);
    const review = await api.workspace.review([
      { name: "a.sql", sql: `ALTER TABLE db.${name} DROP COLUMN tags` },
    ]);
    expect(review.tables).toMatchObject([{ id: table.id }]);
    const copy = api.table((await api.workspace.rehearse(table.id)).handle.entry.id);
    await commit(copy, add("c"));
    expect(sorted(await copy.values())).toEqual(sorted(rows.map((row) => [...row, null])));
    expect(await columnsOf(table)).toHaveLength(4);
  });

  if (isReadOnly) {
    test("is read-only even with --allow-writes, and says so", async () => {
      const { table } = await opened(WRITING);
      const { writable, readOnlyReason, metadataFile } = await table.detail();
      expect([writable, readOnlyReason.code]).toEqual([false, "read_only_metastore"]);
      expect((await table.preview(add("c"))).verdict).toBe("safe");
      expect(codeOf(await table.commit(add("c")))).toBe("read_only_metastore");
      expect((await table.detail()).metadataFile).toBe(metadataFile);
    });
    return;
  }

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
      expect(inOrder(seen)).toEqual(inOrder(settings.after));
      expect(settings.after).not.toEqual(settings.before);
    }
    expect(sorted(await table.values())).toEqual(sorted(VISITS));
  });

  test.each(RACES)("meets %s when %s lands first: %s", async (mine, theirs, outcome) => {
    const { name, api, start, table, append } = await opened(WRITING);
    const { currentSnapshotId: first } = await table.detail();
    await append(table);
    const script = (text) =>
      (text.startsWith("CALL") ? text : `ALTER TABLE ${name} ${text}`)
        .replace("$table", name)
        .replace("$first", first);
    await commit(table, script("CREATE BRANCH behind AS OF VERSION $first"));
    await commit(table, script("CREATE BRANCH ahead"));
    const rival = (await start(WRITING)).table(table.id);
    const race = () => (theirs === "an append" ? append(rival) : commit(rival, script(theirs)));

    // The rival commits once this one is planned, so that only the catalog can find it out.
    const planned = await api.workspace.open(table.id);
    let afterRival = null;
    async function send({ handle, pointer }, staged) {
      afterRival ??= await race().then(() => rival.preview(script(mine)));
      return handle.commit(pointer, staged);
    }
    const request = { sql: script(mine) };
    const code = await planAndCommit(planned, baseOf(planned.metadata), request, { send }).then(
      () => "both land",
      (error) => error.problem?.code ?? Promise.reject(error),
    );
    expect(code).toBe(outcome);
    const { before, after } = afterRival.settings;
    expect(inOrder((await rival.preview([])).settings.before)).toEqual(
      inOrder(outcome === "both land" ? after : before),
    );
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
}
