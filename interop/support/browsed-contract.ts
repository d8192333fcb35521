import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { failureOf } from "../../apps/api/test/remote-support.ts";
import { scratchFolder } from "../../apps/api/test/support.ts";
import { catalogContract, catalogWith } from "./catalog-contract.ts";
import { startWithCatalog, uniqueName, writtenTable } from "./lakehouse.ts";
import { metastoreJudge, openOn } from "./metastores.ts";
import { browseTo, see } from "./page.ts";

function viewFile(sql, namespace) {
  const location = scratchFolder();
  const fields = [{ id: 1, name: "city", type: "string", required: false }];
  const view = {
    "view-uuid": randomUUID(),
    "format-version": 1,
    location,
    "current-version-id": 1,
    schemas: [{ type: "struct", "schema-id": 0, fields }],
    versions: [
      {
        "version-id": 1,
        "schema-id": 0,
        "timestamp-ms": 0,
        "default-namespace": [namespace],
        representations: [{ type: "sql", sql, dialect: "spark" }],
      },
    ],
  };
  writeFileSync(`${location}/00001.metadata.json`, JSON.stringify(view));
  return `file://${location}/00001.metadata.json`;
}

/** What Hive and Glue must do, which hold tables of other formats too. */
export function browsedContract(source, label, catalogOf) {
  catalogContract(source, (name) => catalogWith(name, catalogOf(), metastoreJudge), {
    isReadOnly: true,
  });

  test("shows Iceberg's tables and views among others, in the page too", async () => {
    const [catalog, database] = [catalogOf(), uniqueName()];
    const { name } = await writtenTable(catalog, [database, "visits"], metastoreJudge);
    const metadata_location = viewFile("SELECT city FROM visits", database);
    const insertOnly = { transactional: "true", transactional_properties: "insert_only" };
    const tables = [
      ...Array.from({ length: 120 }, (_, n) => ({ name: `plain_${n}`, parameters: {} })),
      { name: "acid", kind: "MANAGED_TABLE", parameters: insertOnly },
      { name: "plain_view", kind: "VIRTUAL_VIEW", parameters: {} },
      {
        name: "cities",
        kind: "VIRTUAL_VIEW",
        parameters: { table_type: "ICEBERG-VIEW", metadata_location },
      },
    ];
    await metastoreJudge("register", { catalog, database, tables });

    const api = await openOn("lake", catalog);
    const lookUp = async (table) => (await api.get(`/lookup?name=${database}.${table}`)).body;
    expect(await lookUp("none")).toMatchObject({ tables: [], problems: [] });
    const [{ id }] = (await lookUp("VISITS")).tables;
    const [{ id: catalogId }] = api.workspace.catalogs;
    const byName = (written) => api.workspace.named(catalogId, [], written);
    expect((await byName(database)).namespaces).toEqual([[database]]);
    expect((await failureOf(byName("none"))).code).toBe("name_not_found");
    const { mentions, searched } = (await api.get(`/tables/${id}/columns/2/mentions`)).body;
    expect(searched.problems).toEqual([]);
    expect(mentions.map(({ parts }) => parts)).toEqual([["lake", database, "cities"]]);

    const server = await startWithCatalog(catalog, "--allow-writes");
    const { page, rail } = await browseTo(server, name, label);
    await see(rail.getByRole("status")).toContainText("left out (122)");
    await page.getByRole("link", { name: "Change", exact: true }).click();
    await see(page.getByText(/only reads a .*, even with/).first()).toBeVisible();
  });
}
