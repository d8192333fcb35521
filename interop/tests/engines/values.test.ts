import { describe, expect, test } from "vitest";
import { engineOn } from "../../support/engines.ts";
import { pendingScript } from "../../support/scripts.ts";
import { openFolder, sorted } from "../../support/tables.ts";
import { VALUES } from "../../support/values.ts";

async function tableOf(dialect, columns) {
  const engine = await engineOn(dialect);
  await engine.run(`CREATE TABLE t ${columns}`);
  const table = await openFolder(engine.folder);
  const insert = async (rows) =>
    engine.runScript(await pendingScript(table, [{ op: "insert", rows }], dialect));
  return { engine, table, insert };
}

/** Adds the columns by an export, and gives their ids. */
async function addColumns({ engine, table }, types, dialect) {
  const changes = types.map((type, at) => ({ op: "add", name: `c${at}`, type }));
  await engine.runScript(await pendingScript(table, changes, dialect));
  return engine.metadata().schema.fields.slice(1);
}

const ALL_DIGITS = { float: [16777215, 0.12345679104328156], double: [0.30000000000000004] };
const LACKS = { trino: ["fixed[3]"], flink: ["uuid"] };

describe.each(["trino", "flink"])("%s inserts the values that Bergscope exports", (dialect) => {
  test("of every primitive type", async () => {
    const made = await tableOf(dialect, "(id int)");
    const types = Object.keys(VALUES).filter((type) => !LACKS[dialect].includes(type));
    const fields = await addColumns(made, types, dialect);
    expect(fields.map(({ type }) => type)).toEqual(types);
    const columns = [];
    for (const { id, type } of fields) {
      const cells = [];
      for (const cell of [...VALUES[type], ...(ALL_DIGITS[type] ?? [])]) {
        const edit = [{ op: "insert", rows: [{ [id]: cell }] }];
        if (!(await pendingScript(made.table, edit, dialect)).warnings.length) cells.push(cell);
      }
      expect(cells.length, type).toBeGreaterThan(0);
      columns.push(cells);
    }
    const rows = Array.from({ length: 10 }, (_, row) => [
      row,
      ...columns.map((cells) => cells[row] ?? null),
    ]);
    await made.insert(rows.map((row) => Object.fromEntries(row.map((cell, at) => [at + 1, cell]))));
    expect((await made.table.values()).sort(([a], [b]) => a - b)).toEqual(rows);
  });

  test("of structs, lists and maps", async () => {
    const { table, insert } = await tableOf(
      dialect,
      dialect === "trino"
        ? "(r row(x bigint, y varchar), l array(row(d date)), m map(varchar, double))"
        : "(r ROW<x BIGINT, y STRING>, l ARRAY<ROW<d DATE>>, m MAP<STRING, DOUBLE>)",
    );
    const rows = [
      {
        1: { 4: "1", 5: "a" },
        2: [{ 7: "2031-02-03" }, { 7: null }],
        3: { keys: ["k", "long"], values: [0.5, null] },
      },
      { 1: { 4: null, 5: "longer" }, 2: null, 3: null },
      { 1: null, 2: [null], 3: null },
    ];
    await insert(rows);
    // A map's entries have no order.
    const withEntries = ([r, l, m]) => [
      r,
      l,
      m?.keys.map((key, at) => [key, m.values[at]]).sort() ?? null,
    ];
    expect(sorted((await table.values()).map(withEntries))).toEqual(
      sorted(rows.map(Object.values).map(withEntries)),
    );
  });
});

describe.each(["spark", "trino", "flink"])("%s runs the conversion script", (dialect) => {
  async function convert({ engine, table }, fieldId, type) {
    const reply = await table.api.post(`${table.path}/conversion-script`, {
      fieldId,
      type,
      dialect,
    });
    expect(reply.status, reply.text).toBe(200);
    await engine.runScript(reply.body);
    const [[changed]] = await engine.run(/^-- (SELECT .*)/m.exec(reply.body.text)[1]);
    return Number(changed);
  }

  test("and keeps the values, in both columns", async () => {
    const made = await tableOf(
      dialect,
      "(id int NOT NULL COMMENT 'key', price decimal(9, 2), n int)",
    );
    await made.insert([
      { 1: 1, 2: "1.25", 3: 7 },
      { 1: -20, 2: "3.00", 3: null },
      { 1: 300, 2: null, 3: 9 },
    ]);
    expect(await convert(made, 1, "string")).toBe(0);
    // Its last query finds the value that was rounded.
    expect(await convert(made, 2, "decimal(9, 1)")).toBe(1);
    expect(made.engine.metadata().schema.fields).toMatchObject([
      { id: 1, name: "id_old", required: false },
      { name: "id", type: "string", doc: "key" },
      { id: 2, name: "price_old" },
      { name: "price", type: "decimal(9, 1)" },
      { id: 3 },
    ]);
    expect(sorted(await made.table.values())).toEqual(
      sorted([
        [1, "1", "1.25", "1.3", 7],
        [-20, "-20", "3.00", "3.0", null],
        [300, "300", null, null, 9],
      ]),
    );
  });

  test("on the column that the table is partitioned by", async () => {
    const layout = dialect === "trino" ? "WITH (partitioning = ARRAY['p'])" : "PARTITIONED BY (p)";
    const made = await tableOf(dialect, `(id int, p int) ${layout}`);
    await made.insert([
      { 1: 1, 2: 5 },
      { 1: 2, 2: 6 },
      { 1: 3, 2: null },
    ]);
    await convert(made, 1, "string");
    await convert(made, 2, "string");
    const rows = [
      [1, "1", 5, "5"],
      [2, "2", 6, "6"],
      [3, "3", null, null],
    ];
    expect(sorted(await made.table.values())).toEqual(sorted(rows));
  });

  if (dialect === "spark")
    test("on a nested field, and leaves a NULL struct NULL", async () => {
      const made = await tableOf(dialect, "(s struct<x: int>)");
      await made.insert([{ 1: { 2: 4 } }, { 1: null }]);
      expect(await convert(made, 2, "string")).toBe(0);
      expect(sorted(await made.table.values())).toEqual(sorted([[{ 2: 4, 3: "4" }], [null]]));
    });
});
