import { cpSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { contentsOf, scratchFolder } from "../../../apps/api/test/support.ts";
import {
  codeOf,
  commit,
  expectAgreement,
  s3,
  sqliteIn,
  startProduct,
  startWithCatalog,
  uniqueName,
  VISITS,
  writtenTable,
} from "../../support/lakehouse.ts";
import { sorted } from "../../support/tables.ts";

const NAME = ["sales", "eu", "visits"];
const CHANGE =
  "ALTER TABLE visits RENAME COLUMN tags TO labels; ALTER TABLE visits ADD COLUMN device.model string";
const WRITES = "--allow-writes";

const onS3 = (folder) => ({ ...sqliteIn(folder), ...s3, warehouse: `s3://lake/${uniqueName()}` });

test.each([
  ["in the opened folder", sqliteIn, (folder) => startProduct([folder, WRITES])],
  [
    "by its file",
    sqliteIn,
    (folder) => startProduct(["--catalog", `${folder}/catalog.db`, WRITES]),
  ],
  ["by its name, with files on S3", onS3, (_, catalog) => startWithCatalog(catalog, WRITES)],
])("PyIceberg and Bergscope take turns in a catalog found %s", async (_, catalogIn, start) => {
  const folder = scratchFolder();
  const catalog = catalogIn(folder);
  const written = await writtenTable(catalog, NAME);
  const api = await start(folder, catalog);
  expect(
    (await api.get("/tables")).body.tables.filter(({ name }) => name === "visits"),
  ).toMatchObject([{ source: "sqlite", namespace: ["sales", "eu"] }]);
  const table = await api.tableNamed("visits");
  const first = await written.read();
  await commit(table, CHANGE);
  expect((await expectAgreement(table, written)).columns).toMatchObject({
    labels: 4,
    "device.model": 7,
  });

  await written.append(6, "Oslo");
  await written.run("table.update_schema().add_column('note', types.StringType()).commit()");
  const theirs = await expectAgreement(table, written);
  expect([theirs.columns.note, theirs.rows.length]).toEqual([8, 6]);
  await commit(table, [{ op: "rollback", snapshotId: first.snapshot }]);
  expect(await expectAgreement(table, written)).toMatchObject({
    snapshot: first.snapshot,
    file: expect.stringContaining(`${first.location}/metadata/00005-`),
  });
});

test("a copied warehouse opens read-only where it lies", async () => {
  const [original, copy] = [scratchFolder(), scratchFolder()];
  const written = await writtenTable(sqliteIn(original), NAME);
  cpSync(original, copy, { recursive: true });
  await written.append(6, "Oslo");
  const before = [original, copy].map(contentsOf);
  const api = await startProduct([copy, WRITES]);
  const table = await api.tableNamed("visits");
  expect(await table.detail()).toMatchObject({
    folder: `${copy}/sales.eu/visits`,
    writable: false,
  });
  expect(codeOf(await table.commit(CHANGE))).toBe("read_only_copied");
  expect([original, copy].map(contentsOf)).toEqual(before);
  rmSync(original, { recursive: true });
  expect(sorted(await table.values())).toEqual(sorted(VISITS));
});

test("a table dropped and created again has alternatives once its catalog is gone", async () => {
  const folder = scratchFolder();
  const written = await writtenTable(sqliteIn(folder), NAME);
  await written.append(6, "Oslo");
  const dropped = await written.read();
  const living = await (await writtenTable(sqliteIn(folder), NAME)).read();
  const withCatalog = await (await startProduct([folder])).tableNamed("visits");
  expect(await withCatalog.detail()).toMatchObject({ uuid: living.uuid, alternatives: [] });

  rmSync(`${folder}/catalog.db`);
  const api = await startProduct([folder]);
  const { uuid, alternatives } = await (await api.tableNamed("visits")).detail();
  expect([uuid, ...alternatives.map((other) => other.uuid)]).toEqual([living.uuid, dropped.uuid]);
  const { tables } = (await api.post("/sources", { location: alternatives[0].file })).body;
  expect(sorted(await api.table(tables[0].id).values())).toEqual(sorted(dropped.rows));
});
