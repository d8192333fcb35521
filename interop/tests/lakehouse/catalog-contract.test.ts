import { describe } from "vitest";
import { openApi, scratchFolder } from "../../../apps/api/test/support.ts";
import { catalogContract, catalogWith } from "../../support/catalog-contract.ts";
import { commit, REST, sqliteIn, VISITS } from "../../support/lakehouse.ts";

async function sandboxWith(name) {
  const api = await openApi();
  const table = await api.create(
    `CREATE TABLE db.${name} (id bigint, city string, device struct<os: string>, tags array<string>) PARTITIONED BY (city)`,
  );
  const rows = VISITS.map((row) => Object.fromEntries(row.map((cell, at) => [at + 1, cell])));
  await commit(table, [{ op: "insert", rows }]);
  return api.sandboxFolder;
}

const insert = (table) => commit(table, [{ op: "insert", rows: [{ 1: 9, 2: "Oslo" }] }]);

/** Those that need a server of their own are in tests/servers. */
const CATALOGS = {
  async folder(name) {
    const warehouse = await sandboxWith(name);
    return { start: (options) => openApi([warehouse], options), append: insert };
  },
  async sandbox(name) {
    const sandboxFolder = await sandboxWith(name);
    return { start: (options) => openApi([], { sandboxFolder, ...options }), append: insert };
  },
  sqlite: (name) => catalogWith(name, sqliteIn(scratchFolder())),
  rest: (name) => catalogWith(name, REST),
};

describe.each(Object.entries(CATALOGS))("the %s catalog", (source, make) =>
  catalogContract(source, make),
);
