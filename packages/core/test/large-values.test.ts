import { expect, onTestFinished, test } from "vitest";
import { readRows } from "../src/index.ts";
import { LIMITS } from "../src/problems/limits.ts";
import { REPLY_BYTES } from "../src/scan/byte-budget.ts";
import { lastInsertAsDeletes } from "./equality-deletes.ts";
import { parquetOf, withDataFile } from "./foreign-files.ts";
import { tableFrom } from "./support.ts";

const COLUMNS = [
  { name: "k", field_id: 1, type: "INT32" },
  { name: "v", field_id: 2, type: "BYTE_ARRAY", converted_type: "UTF8" },
].map((column) => ({ ...column, repetition_type: "OPTIONAL" }));

/** A file for each list, with a row for each length in it. Keys count up from 0. */
async function tableOfTexts(...files) {
  let table = await tableFrom("CREATE TABLE t (k int, v string)");
  let key = 0;
  for (const lengths of files) {
    await table.commit("INSERT INTO t VALUES (0, '')");
    const columns = { k: lengths.map(() => key++), v: lengths.map((length) => "x".repeat(length)) };
    table = await withDataFile(table, parquetOf(COLUMNS, columns), lengths.length);
  }
  return table;
}

test("a page ends at the byte budget, and no row is lost or repeated across pages", async () => {
  const half = REPLY_BYTES / 2;
  const made = await tableOfTexts([half, 1, half, 1, 1, half], [half], [1, 1]);
  await made.commit("INSERT INTO t VALUES (3, '')");
  const table = await (await lastInsertAsDeletes(made, [1])).open();
  const pages = [];
  for (let cursor = ""; cursor !== null; ) {
    const { rows, next } = await readRows(table, { limit: 100, cursor });
    pages.push(rows.map(({ values: [key, text] }) => `${key}: ${text.length}`));
    cursor = next;
  }
  expect(pages).toEqual([
    [`0: ${half}`, "1: 1", `2: ${half}`],
    ["4: 1", `5: ${half}`, `6: ${half}`],
    ["7: 1", "8: 1"],
  ]);
});

test("a value may be as long as the limit, and a longer one is refused by that name", async () => {
  const { valueBytes } = LIMITS;
  onTestFinished(() => Object.assign(LIMITS, { valueBytes }));
  LIMITS.valueBytes = 100;
  const table = await (await tableOfTexts([100], [101])).open();
  expect(await readRows(table, { limit: 10, reportUnreadable: true })).toMatchObject({
    rows: [{ values: [0, "x".repeat(100)] }],
    unreadable: [{ code: "limit_exceeded", params: { limit: "valueBytes", max: 100 } }],
  });
});
