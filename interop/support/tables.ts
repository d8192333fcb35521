import { printJson } from "@bergscope/core";
import { expect } from "vitest";
import { openApi, scratchFolder } from "../../apps/api/test/support.ts";
import { java } from "./judges.ts";
import { comparable } from "./schemas.ts";
import { valuesFor } from "./values.ts";

export const VERSIONS = [1, 2, 3];

/** Rows as text in one order, since no engine promises any. */
export const sorted = (rows) => rows.map((row) => printJson(row)).sort();

/** A table of the API, with its folder and a commit that must succeed. */
export async function committable(api, table) {
  const { folder } = await table.detail();
  async function commit(edit) {
    const { base } = await table.detail();
    // JSON.stringify would turn -0 into 0.
    const body = printJson({ base, [typeof edit === "string" ? "sql" : "changes"]: edit });
    const request = { method: "POST", headers: { "content-type": "application/json" }, body };
    const reply = await api.app.request(`/api/v1${table.path}/commits`, request);
    expect(reply.status, await reply.text()).toBe(201);
  }
  const insert = (rows) => commit([{ op: "insert", rows }]);
  return { ...table, api, folder, commit, insert };
}

export async function bergscopeTable(definition, version) {
  const api = await openApi();
  const sql = `CREATE TABLE db.t ${definition} TBLPROPERTIES ('format-version' = '${version}')`;
  return committable(api, await api.create(sql));
}

export async function openFolder(folder, options = { allowWrites: true }) {
  const api = await openApi([folder], options);
  return committable(api, await api.tableNamed(folder.split("/").at(-1)));
}

export async function javaTable(fields, version, changes = []) {
  const folder = `${scratchFolder()}/db/t`;
  await java("create", { folder, fields, properties: { "format-version": String(version) } });
  await java("change", { folder, changes });
  return openFolder(folder);
}

/** Each judge reads Bergscope's schema and rows, now and at every snapshot. */
export async function expectSameReads(table, judges, textsOf = sorted) {
  const { snapshots } = (await table.api.get(`${table.path}/snapshots`)).body;
  expect(snapshots.length).toBeGreaterThan(0);
  for (const snapshot of [null, ...snapshots.map(({ id }) => id)]) {
    const query = `snapshot=${snapshot ?? ""}`;
    const { schema } = (await table.api.get(`${table.path}/rows?${query}`)).body;
    const rows = textsOf(await table.values(query));
    for (const judge of judges) {
      const theirs = await judge("read", { folder: table.folder, snapshot });
      expect(comparable(theirs.schema)).toEqual(comparable(schema));
      expect(textsOf(theirs.rows)).toEqual(rows);
    }
  }
}

/** A column of every primitive type, and rows by field id that hold every value and a NULL. */
export function everyType(version) {
  const types = Object.entries(valuesFor(version));
  const fields = types.map(([type], index) => ({ name: `c${index + 1}`, type }));
  const count = Math.max(...types.map(([, cells]) => cells.length)) + 1;
  const rows = Array.from({ length: count }, (_, row) =>
    Object.fromEntries(types.map(([, cells], index) => [index + 1, cells[row] ?? null])),
  );
  return { fields, rows };
}

const SQL_NAMES = { timestamp: "timestamp_ntz", "fixed[3]": "fixed(3)" };
export const sqlType = (type) => SQL_NAMES[type] ?? type;
export const columnsOf = (fields) =>
  fields.map(({ name, type }) => `${name} ${sqlType(type)}`).join(", ");
