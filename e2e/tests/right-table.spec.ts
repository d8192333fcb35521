import { cp } from "node:fs/promises";
import { changeView, pasteInNewTable } from "../support/change.ts";
import { expect, test } from "../support/test.ts";

const add = (table, column = "note") => `ALTER TABLE ${table} ADD COLUMN ${column} STRING;`;

/** The warehouses `prod` and `dev`, each with `crm.customers`. */
async function twoWarehouses(freshServer) {
  const folders = ["prod", "dev"].map((name) => test.info().outputPath(name));
  const demo = `${(await freshServer()).dataDir}/sandbox/demo/user_events`;
  for (const folder of folders) await cp(demo, `${folder}/crm/customers`, { recursive: true });
  return freshServer(...folders, "--allow-writes");
}

test("a table is known by catalog, namespace and name, and a script goes to the one it names", async ({
  page,
  freshServer,
}) => {
  await page.goto((await twoWarehouses(freshServer)).url);
  const view = changeView(page);
  const title = page.getByRole("heading", { level: 1 });
  await expect(page.getByRole("navigation", { name: "Tables" }).getByRole("listitem")).toHaveText([
    ...["dev folder1", "crm1", "customers", "prod folder1", "crm1", "customers"],
    ...["sandbox2", "demo2", "orders", "user_events"],
  ]);

  await pasteInNewTable(page, add("prod.crm.customers"));
  await expect(view.dialog.getByRole("button", { name: /^Continue in/ })).toHaveText([
    "Continue in prod.crm.customers",
  ]);
  await page.getByRole("textbox", { name: "Script" }).fill(add("crm.customers"));
  await expect(view.dialog).toContainText("Several open tables are called crm.customers");
  await view.button("Continue in dev.crm.customers").click();
  await expect(title).toHaveText("dev / crm / customers");
  await expect(view.lines).toHaveText([add("crm.customers")]);

  await view.editor.fill(`${add("customers")}\n-- for prod\n${add("prod.crm.customers", "tier")}`);
  await expect(view.verdict).toContainText(
    "names prod.crm.customers, but the table here is dev.crm.customers",
  );
  await view.button("Continue in prod.crm.customers").click();
  await expect(title).toHaveText("prod / crm / customers");
  await expect(view.lines).toHaveText(["-- for prod", add("prod.crm.customers", "tier")]);
  await view.button("Commit 1 change").click();
  await expect(view.dialog.getByRole("heading")).toHaveText("Commit to prod.crm.customers?");
  await view.button("Cancel").click();
  await page.goBack();
  await expect(view.lines).toHaveText([add("customers")]);

  await view.editor.fill(add("glue.sales.customers"));
  await expect(view.verdict).toContainText("No open table is called glue.sales.customers");
  await view.button("Commit 1 change").click();
  await expect(view.dialog).toContainText("taken to mean dev.crm.customers");
});
