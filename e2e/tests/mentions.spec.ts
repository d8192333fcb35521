import { mkdir, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { changeView } from "../support/change.ts";
import { expect, test } from "../support/test.ts";

const DBT = fileURLToPath(new URL("../../fixtures/dbt", import.meta.url));
const QUERY = "SELECT payment_id,\n  fee\nFROM sales.payments";

async function openPayments(page, server) {
  const sql = "CREATE TABLE sales.payments (payment_id bigint, fee string, note string)";
  await page.request.post(`${server.url}/api/v1/tables`, { data: { sql } });
  await page.goto(await server.viewUrl("sales.payments", "change"));
  return changeView(page);
}

test("a pending rename, and its confirmation, list what mentions the column", async ({
  page,
  freshServer,
}, info) => {
  const reports = info.outputPath("reports");
  await mkdir(reports, { recursive: true });
  await writeFile(`${reports}/daily.sql`, QUERY);
  const server = await freshServer("--readers", DBT, "--readers", reports);
  const { rename, choose, pending, button, dialog } = await openPayments(page, server);
  await rename("fee", "cost");
  await button("Mentioned in 5 dbt models and 1 SQL file").click();
  const items = dialog.getByRole("listitem");
  await expect(items.filter({ hasText: "stg_payments" })).toContainText(
    "models/staging/stg_payments.sql · line 7",
  );
  await expect(items.filter({ hasText: "fct_net" })).toContainText("in generated SQL");

  await writeFile(`${reports}/weekly.sql`, QUERY);
  await writeFile(`${reports}/cut.sql`, "SELECT 'a");
  await button("Search again").click();
  await expect(dialog).toContainText("cut.sql has a quote or comment that is never closed");
  await expect(items).toHaveCount(5);
  await button("Show 2 more").click();
  await expect(items.last()).toHaveText(/weekly\.sql\s*SQL file · line 2/);
  await page.keyboard.press("Escape");

  await choose("note", "Drop");
  await expect(pending.last()).toContainText("The search for mentions is incomplete");
  await button("Commit 2 changes").click();
  await expect(dialog.getByRole("region", { name: "Mentions of fee" })).toContainText(
    "Mentioned in 5 dbt models and 2 SQL files",
  );
  await expect(dialog.getByRole("region", { name: "Mentions of note" })).toContainText(
    "Not mentioned in the 7 dbt models and 4 SQL files searched.",
  );
});

test("with nothing to search, the confirmation says how to add readers", async ({
  page,
  freshServer,
}) => {
  const { rename, button, dialog } = await openPayments(page, await freshServer());
  await rename("fee", "cost");
  await button("Commit 1 change").click();
  await expect(dialog).toContainText("No views, dbt models or SQL files were there to search.");
  await expect(dialog).toContainText("--readers PATH");
});
