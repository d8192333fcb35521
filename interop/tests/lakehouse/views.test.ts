import { expect, test } from "vitest";
import { REST, startWithCatalog, uniqueName, uri, writtenTable } from "../../support/lakehouse.ts";

async function post(route, body) {
  const reply = await fetch(`${uri}/v1/${route}`, { method: "POST", body: JSON.stringify(body) });
  expect(reply.ok, await reply.text()).toBe(true);
}

const versionOf = (id, sql, dialect, namespace) => ({
  "version-id": id,
  "schema-id": 0,
  "timestamp-ms": Date.now(),
  summary: {},
  "default-namespace": namespace,
  representations: [{ type: "sql", sql, dialect }],
});

test("the reference catalog's views are searched at their current versions", async () => {
  const namespace = [uniqueName(), "eu"];
  const { name } = await writtenTable(REST, [...namespace, uniqueName()]);
  const table = name.at(-1);
  const { overrides } = await (await fetch(`${uri}/v1/config`)).json();
  const views = `namespaces/${namespace.join(overrides["namespace-separator"])}/views`;
  const fields = [{ id: 1, name: "x", type: "string", required: false }];
  const create = (view, ...version) =>
    post(views, {
      name: view,
      schema: { type: "struct", "schema-id": 0, fields },
      "view-version": versionOf(1, ...version),
      properties: {},
    });
  await create("cities", `SELECT id,\n  city\nFROM ${table}`, "spark", namespace);
  await create("城市", `SELECT "city" FROM "${namespace.join(".")}"."${table}"`, "trino", []);
  await create("elsewhere", `SELECT city FROM ${table}`, "spark", ["web"]);

  const api = await startWithCatalog(REST);
  const [{ id }] = (await api.get(`/lookup?name=${table}`)).body.tables;
  async function mentions() {
    const { body } = await api.get(`/tables/${id}/columns/2/mentions?fresh=true`);
    expect(body.searched.problems).toEqual([]);
    return body.mentions.map(({ parts, line }) => [...parts, line]).sort();
  }
  expect(await mentions()).toEqual([
    ["lake", ...namespace, "cities", 2],
    ["lake", ...namespace, "城市", 1],
  ]);

  const mended = versionOf(2, `SELECT id FROM ${table}`, "spark", namespace);
  await post(`${views}/cities`, {
    updates: [
      { action: "add-view-version", "view-version": mended },
      { action: "set-current-view-version", "view-version-id": -1 },
    ],
  });
  expect(await mentions()).toEqual([["lake", ...namespace, "城市", 1]]);
});
