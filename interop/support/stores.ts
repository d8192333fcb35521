import { afterAll, expect, test } from "vitest";
import { upload } from "../../apps/api/src/node/drivers/hadoop.ts";
import { BARE_MACHINE } from "../../apps/api/test/remote-support.ts";
import { storageContract } from "../../apps/api/test/storage-contract.ts";
import { scratchFolder } from "../../apps/api/test/support.ts";
import { openStorage } from "../../packages/core/src/storage/registry.ts";
import { HttpClient } from "../../packages/core/src/storage/remote/http-client.ts";
import {
  commit,
  expectAgreement,
  sqliteIn,
  startProduct,
  startWithCatalog,
  uniqueName,
  VISITS,
  writtenTable,
} from "./lakehouse.ts";
import { serverGroup } from "./servers.ts";
import { sorted } from "./tables.ts";

/** Servers that stop when the file's tests have run. */
export function ownServers() {
  const group = serverGroup();
  afterAll(group.stop);
  return group;
}

/** The registry's storage with these settings, on a machine that has no credentials. */
export const storageWith = (own, served = {}) =>
  openStorage(
    {
      http: new HttpClient(),
      ambientS3: async () => ({}),
      ambientStores: { ...BARE_MACHINE, upload },
    },
    { own, servedFor: () => served },
  );

export const storeContract = (root, own) =>
  storageContract(() => ({
    root: `${root}/${uniqueName()}`,
    storage: storageWith(own),
    other: storageWith(own),
  }));

export const rowsAt = async (location, env) =>
  sorted(await (await (await startProduct([location], { env })).tableNamed("visits")).values());

/** `env` gives the machine what `settings` give the catalog. */
export function pyicebergTable(root, settings, env) {
  test(`a table that PyIceberg wrote to ${root} opens with its settings, takes a commit, and opens by its location`, async () => {
    const warehouse = `${root}/${uniqueName()}`;
    const catalog = { ...sqliteIn(scratchFolder()), warehouse, ...settings };
    const written = await writtenTable(catalog, ["db", "visits"]);
    const table = await (await startWithCatalog(catalog, "--allow-writes")).tableNamed("visits");
    expect(sorted(await table.values())).toEqual(sorted(VISITS));
    await commit(table, "ALTER TABLE visits RENAME COLUMN tags TO labels");
    expect((await expectAgreement(table, written)).columns).toHaveProperty("labels");
    expect(await rowsAt(warehouse, env)).toEqual(sorted(VISITS));
  });
}
