import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { scratchFolder } from "../../../apps/api/test/support.ts";
import { browsedContract } from "../../support/browsed-contract.ts";
import { codeOf, startProduct, uniqueName, VISITS, writtenTable } from "../../support/lakehouse.ts";
import { metastoreJudge, openOn, startHive, stopServers } from "../../support/metastores.ts";
import { sorted } from "../../support/tables.ts";

describe.each([3, 4])("Hive Metastore %i", (version) => {
  let server = null;
  beforeAll(async () => {
    server = await startHive(version);
  }, 180_000);
  afterAll(stopServers);
  const catalogOf = () => ({ ...server.catalog, warehouse: `file://${scratchFolder()}` });

  browsedContract("hive", "Hive", catalogOf);

  test("opens by its address, and says that it cannot where SASL is demanded", async () => {
    const { name } = await writtenTable(catalogOf(), ["db", uniqueName()], metastoreJudge);
    const api = await startProduct(["--catalog", server.catalog.uri]);
    expect(sorted(await (await api.tableNamed(name[1])).values())).toEqual(sorted(VISITS));
    const refused = await api.post("/sources", { catalog: server.saslUri });
    expect(codeOf(refused)).toBe("kerberos_unsupported");
    api.child.kill();
    expect((await api.ended).stderr).toBe("");
  });

  test("takes a ugi", async () => {
    const api = await openOn("lake", { ...server.catalog, ugi: "me:staff" });
    const [{ id }] = api.workspace.catalogs;
    expect((await api.get(`/sources/${id}/contents`)).body.namespaces).toContainEqual(["db"]);
  });
});
