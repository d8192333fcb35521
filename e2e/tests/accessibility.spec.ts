import { audit } from "../support/audit.ts";
import { changeView } from "../support/change.ts";
import { cellsOf } from "../support/grid.ts";
import { expect, test } from "../support/test.ts";

test.use({ reducedMotion: "reduce", viewport: { width: 1280, height: 720 } });

/** Opens a dialog or a menu, checks it and closes it. */
async function auditOverlay(page, name: string, opener, shows?) {
  const overlay = "[role=dialog], [role=menu]";
  await opener.click();
  await shows?.waitFor();
  await audit(page, name, overlay);
  await page.keyboard.press("Escape");
  await expect(page.locator(overlay)).toHaveCount(0);
}

test("History, Files, Data and the shell have no serious violation", async ({ page, server }) => {
  const { button, dialog, item } = changeView(page);
  const open = async (view) => page.goto(await server.viewUrl("demo.orders", view));
  await open("history");
  await page.getByText("DROP COLUMN").waitFor();
  await audit(page, "History");
  await open("history?field=4");
  await page.getByText("DROP COLUMN").waitFor({ state: "detached" });
  await audit(page, "a column's history", "main");
  await open("files");
  await page
    .getByRole("group", { name: "File tree" })
    .getByText(/^00001-.*parquet$/)
    .click();
  await page.getByText("Column bounds").waitFor();
  await audit(page, "Files", "main");
  await open("data");
  const cell = cellsOf(page.getByRole("grid"), 1).first();
  await auditOverlay(page, "a value's origin", cell);
  await audit(page, "Data", "main");
  await auditOverlay(page, "snapshots", button(/^Snapshot:/));
  await auditOverlay(page, "a time", button("Point in time"));
  await auditOverlay(page, "New table", button("New table"), dialog.getByRole("textbox"));
  await auditOverlay(page, "Open a table", button("Open a table"));
  await button("Table actions").click();
  await auditOverlay(page, "Delete", item("Delete"), button("Delete"));
  await page.goto(`${server.url}/#/script?v=1&sql=QQ&crc=d3d99e8b`);
  await button("Run the script").waitFor();
  await audit(page, "a script's link", "main");
});

test("Change, Hive and the lessons have no serious violation", async ({ page, freshServer }) => {
  const server = await freshServer();
  const { after, button, editor, field, item } = changeView(page);
  await page.goto(await server.viewUrl("demo.orders", "change"));
  const sql =
    "ALTER TABLE orders RENAME COLUMN total TO sum;\nALTER TABLE orders DROP COLUMN tags;";
  await editor.fill(`${sql}\nALTER TABLE orders ALTER COLUMN order_id TYPE int`);
  await after.waitFor();
  await audit(page, "Change", "main");
  await editor.fill(sql);
  await auditOverlay(page, "Commit", button("Commit 2 changes").and(page.locator(":enabled")));
  await auditOverlay(page, "Export", button("Export"), page.getByRole("dialog").locator("pre"));
  await auditOverlay(page, "Add column", button("Add column"));
  await auditOverlay(page, "types", button(/^Type of order_id/));
  await field("order_id").hover();
  await button("More for order_id").click();
  await auditOverlay(page, "Comment", item("Comment"), button("Apply"));
  for (const way of ["Roll back", "Restore", "Bring back"]) {
    await button("Go back").click();
    await auditOverlay(page, way, item(way), button("Preview"));
  }
  await page.getByRole("radio", { name: "Compare with Hive" }).click();
  await page.getByText("6 of 6 files").first().waitFor();
  await audit(page, "Hive", "main");

  await page.goto(`${server.url}/#/lessons/nested-fields/1`);
  await page.getByRole("grid").waitFor();
  await page.keyboard.press("a");
  await page.keyboard.press("PageDown");
  await page.getByRole("region", { name: "Why" }).waitFor();
  await audit(page, "a lesson", "main");
});
