import { cpSync, readdirSync, statSync, truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { ORDER_ROWS } from "../../../packages/core/test/orc-rows.js";
import { openApi, ROOT, scratchFolder } from "./support.ts";

async function open(name, folder = `${ROOT}/fixtures/orc/${name}`) {
  const api = await openApi([folder]);
  const table = await api.tableNamed(name);
  return { ...table, api, get: async (rest) => (await api.get(table.path + rest)).body };
}
const where = (condition) => `where=${encodeURIComponent(condition)}`;

/** An ORC position delete took the first row, and an equality delete another. `id` was widened. */
const LIVE = ORDER_ROWS.filter(([id]) => id !== 0 && id !== 3001).map(([id, ...rest]) => [
  String(id),
  ...rest,
]);

test("ORC rows are exact, under today's schema and without the deleted ones", async () => {
  expect(await (await open("orders")).values("", 900)).toEqual(LIVE);
});

test.each([
  ["id BETWEEN 3000 AND 3002", [0, 1000], ["statistics", undefined], ["3000", "3002"]],
  ["id IN (0, 1, 2047)", [1048, 0], [undefined, "statistics"], ["1", "2047"]],
  ["id = 999 AND at > '1969-12-31 08:00:00'", [0, 0], ["row-index", "statistics"], []],
  ["at = '1969-12-31 23:59:01.25'", [1000, 0], [undefined, "statistics"], ["1999"]],
  // The bounds of both stripes allow these.
  ["note = 'n3002'", [0, 1000], ["bloom-filter", undefined], ["3002"]],
  [`spiky = ${2n ** 55n + 970n}`, [1000, 0], [undefined, "bloom-filter"], ["970"]],
])("%s reads only the stripes and rows that may match", async (condition, kept, reasons, ids) => {
  const table = await open("orders");
  const groups = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = await table.get(`/rows/count?${where(condition)}&cursor=${cursor}`);
    expect(page.stripes).toBe(page.rowGroups.total);
    groups.push(...page.files.flatMap(({ rowGroups }) => rowGroups));
    cursor = page.next;
  }
  expect(groups.map(({ rowsKept }) => rowsKept)).toEqual(kept);
  expect(groups.map(({ reason }) => reason?.by)).toEqual(reasons);
  expect(await table.values(where(condition))).toEqual(LIVE.filter(([id]) => ids.includes(id)));
});

test("a file that Hive wrote is read by the name mapping, on its writer's clock", async () => {
  const table = await open("migrated");
  expect(await table.values()).toEqual([
    [-128, -32768, "ab", "冰山 ", "2024-02-29", "2024-07-01T12:00:00.000001"],
    [127, 32767, "abcd", "", "1969-12-31", "2024-01-01T00:00:00.500000"],
    [null, null, null, null, null, null],
    [0, 0, "", "x", "1582-10-15", "1960-06-01T08:30:00.250000"],
    // Hive's 1 January 1500 is a Julian day.
    [1, 1, " a", "y", "1500-01-10", "1850-01-01T00:00:00.000000"],
  ]);
  expect((await table.get("/rows")).notices).toMatchObject([
    { code: "julian_days", params: { column: "day" } },
  ]);
  for (const condition of ["at = '2024-07-01 12:00:00.000001'", "code = 'ab'", "tiny < 0"])
    expect(await table.values(where(condition)), condition).toHaveLength(1);
});

test("a preview, the Hive comparison, a file's details, the diff and CSV read ORC", async () => {
  const table = await open("orders");
  const sql = "ALTER TABLE orders RENAME COLUMN note TO remark";
  const { after } = await table.preview(sql);
  expect(after.rows[0].values).toEqual(LIVE[0]);

  const { hive } = (await table.api.post(`${table.path}/hive`, { sql })).body;
  expect(hive.files).toMatchObject([{ format: "orc" }]);
  expect(hive.byName.rows[0].values.slice(0, 4)).toEqual(["1", null, null, LIVE[0][3]]);

  const details = await table.get(`/tree/node?path=${encodeURIComponent(after.files[0].path)}`);
  expect(details).toMatchObject({
    notPreviewable: null,
    stored: { by: "id" },
    deletes: { count: 2 },
  });
  expect(details.stored.columns.find(({ id }) => id === 2)).toMatchObject({ path: ["city"] });

  const [, previous, last] = (await table.get("/snapshots")).snapshots.map(({ id }) => id);
  const changes = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = await table.get(`/rows/diff?from=${previous}&to=${last}&cursor=${cursor}`);
    changes.push(...page.changes);
    cursor = page.next;
  }
  expect(changes.map(({ before, after }) => [Number(before[0]), after])).toEqual([[3001, null]]);

  const csv = await table.api.app.request(`/api/v1${table.path}/rows/export?${where("id = 5")}`);
  expect(await csv.text()).toContain(`5,杭州,n5,6,${LIVE[4][4]},`);
});

test("a cut ORC file is named as cut", async () => {
  const folder = `${scratchFolder()}/migrated`;
  cpSync(`${ROOT}/fixtures/orc/migrated`, folder, { recursive: true });
  const file = `${folder}/data/${readdirSync(`${folder}/data`)[0]}`;
  truncateSync(file, statSync(file).size - 20);
  const { error } = await (await open("migrated", folder)).get("/rows");
  expect(error).toMatchObject({ code: "file_cut", params: { file } });
});
