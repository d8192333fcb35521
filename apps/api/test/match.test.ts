import { matchShape } from "@bergscope/core/shapes";
import { expect, test } from "vitest";
import { openApi } from "./support.ts";

test("a table is matched to its rehearsal copy, and the changes commit", async () => {
  const api = await openApi();
  const table = await api.create("CREATE TABLE t (a int, b int); INSERT INTO t VALUES (1, 2)");
  const copy = api.table((await api.post(`${table.path}/rehearsals`)).body.id);
  await copy.commit("ALTER TABLE t RENAME COLUMN b TO c; ALTER TABLE t ALTER COLUMN c FIRST");
  const match = () => api.post(`${table.path}/match`, { target: { tableId: copy.id } });
  const { status, body } = await match();
  expect([status, matchShape.parse(body)]).toEqual([200, body]);
  expect((await table.commit(body.changes, body.base)).status).toBe(201);
  expect(await table.values()).toEqual([[2, 1]]);
  expect((await match()).body.changes).toEqual([]);
});

test.each([
  [{ target: { tableId: "nothing" } }, 404, /nothing/],
  [{ target: { format: "xml", text: "" } }, 400, /target: expected \{tableId\}/],
  [{ target: { format: "parquet", footer: "?" } }, 400, /base64/],
  [{ target: { format: "avro", text: '{\n  "type": record' } }, 400, /^Line 2, column 11/],
  [{ target: { format: "sql", text: "CREATE TABLE t (b int" } }, 400, /^Line 1, column 22/],
  [
    {
      target: { format: "sql", text: "CREATE TABLE t (b int)" },
      renames: [{ fieldId: 1, name: "c" }],
    },
    422,
    /`a` cannot become `c`/,
  ],
])("%j is %i", async (request, status, message) => {
  const api = await openApi();
  const table = await api.create("CREATE TABLE t (a int)");
  expect(await api.post(`${table.path}/match`, request)).toMatchObject({
    status,
    body: { error: { message: expect.stringMatching(message) } },
  });
});
