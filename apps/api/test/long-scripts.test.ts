import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { openApi } from "./support.ts";

const numbers = (count) => Array.from({ length: count }, (_, n) => n);

test.each([1, 3])(
  "a script's many inserts into a v%i table share manifests, and keep their order and snapshots",
  async (version) => {
    const api = await openApi();
    const table = await api.create(
      `CREATE TABLE t (a int) PARTITIONED BY (bucket(2, a)) TBLPROPERTIES ('format-version' = '${version}')`,
    );
    const sql = numbers(205)
      .map((n) => `INSERT INTO t VALUES (${n});`)
      .join("\n");
    expect((await table.preview(sql)).cost).toMatchObject({ snapshots: 205, manifests: 207 });
    expect((await table.commit(sql)).status).toBe(201);
    expect((await table.values()).flat()).toEqual(numbers(205));
    const { snapshots } = (await api.get(`${table.path}/snapshots?limit=1000`)).body;
    const middle = snapshots.find(({ totals }) => totals.records === 101);
    expect((await table.values(`snapshot=${middle.id}`)).flat()).toEqual(numbers(101));
  },
  60_000,
);

test("of a long script's versions the newest are written, and a notice counts them", async () => {
  const api = await openApi();
  const adds = numbers(150).map((n) => `ALTER TABLE t ADD COLUMN c${n} int;`);
  const { body } = await api.post("/tables", { sql: `CREATE TABLE t (a int); ${adds.join("")}` });
  const kept = readdirSync(`${body.folder}/metadata`).filter((name) =>
    name.endsWith(".json"),
  ).length;
  expect(body).toMatchObject({
    metadataFile: "metadata/v151.metadata.json",
    schemaIds: numbers(151),
    notices: [{ code: "versions_not_kept", params: { total: 151, kept } }],
  });
  expect(kept).toBeLessThan(151);
  expect((await api.get(`/tables/${body.id}/history`)).status).toBe(200);
}, 30_000);

test("a script past the limit is refused by that, whatever else is wrong with it", async () => {
  const table = await (await openApi()).create("CREATE TABLE t (a int)");
  const codeOf = async (count) => (await table.preview("wrong;; -- ;\n".repeat(count))).error.code;
  expect([await codeOf(20_000), await codeOf(20_001)]).toEqual(["sql_syntax", "script_too_long"]);
});
