import { changeView, pasteInNewTable, tableOf } from "../support/change.ts";
import { sandboxTable } from "../support/sandbox.ts";
import { expect, test } from "../support/test.ts";

const CREATE =
  "CREATE TABLE t (id int, name string, ts timestamp); INSERT INTO t VALUES (1, 'Ada', NULL)";

test("a script in Trino's SQL is offered that dialect, which clicks then write and a reload keeps", async ({
  page,
  freshServer,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 400/);
  const table = await sandboxTable(page, await freshServer(), CREATE);
  await page.goto(table.viewUrl("change"));
  const view = changeView(page);
  const own = "ALTER TABLE t SET PROPERTIES partitioning = ARRAY['day(ts)'];";
  await view.editor.fill(own);
  await view.button("Read as Trino SQL").dblclick();
  await expect(view.pending).toHaveText([/day\(ts\)/]);

  await view.add("size");
  await view.rename("name", "full name");
  await expect(view.pending).toHaveCount(3);
  await page.reload();
  await expect(view.button("SQL dialect: Trino")).toBeVisible();
  await expect(view.editor).toContainText('RENAME COLUMN name TO "full name"');

  await view.button("SQL dialect: Trino").click();
  await view.item("Translate to Spark SQL").click();
  await expect(view.editor).toContainText("ADD PARTITION FIELD day(ts)");
  await view.button("Undo").click();
  await expect(view.lines.first()).toHaveText(own);
  await view.commit({ asks: true });
  expect((await tableOf(page)).schema.fields[1].name).toBe("full name");
});

test("what Flink cannot do is refused in its dialect, and Spark's is offered", async ({
  page,
  freshServer,
}) => {
  const table = await sandboxTable(
    page,
    await freshServer(),
    "CREATE TABLE t (id int, s struct<a: int>)",
  );
  await page.goto(table.viewUrl("change"));
  const view = changeView(page);
  await view.button("SQL dialect: Spark").click();
  await view.item("Read as Flink SQL").click();
  await view.editor.fill("ALTER TABLE t MODIFY id BIGINT;");
  await expect(view.pending).toHaveText([/Widen id/]);
  await view.rename("s.a", "b");
  await expect(view.pending.last()).toContainText(/Refused.*Flink cannot/);
  await view.button("Translate the script to Spark SQL and add this").click();
  await expect(view.editor).toContainText(/ALTER COLUMN id TYPE bigint.*RENAME COLUMN s.a TO b/);
});

test("a refused type is one click from the script that converts the column", async ({
  page,
  freshServer,
}) => {
  const table = await sandboxTable(page, await freshServer(), CREATE);
  await page.goto(table.viewUrl("change"));
  const view = changeView(page);
  await view.editor.fill("ALTER TABLE t ALTER COLUMN id TYPE string");
  await view.button("Write the script that converts it").click();
  await expect(view.dialog).toContainText(
    /ADD COLUMN.*UPDATE.*CAST\(id AS string\).*RENAME COLUMN/is,
  );
  await view.dialog.getByRole("radio", { name: "Trino" }).click();
  await expect(view.dialog).toContainText(/CAST\(id AS varchar\)/i);
});

test("with no server, a table is made from what Flink prints", async ({ page, staticSite }) => {
  await page.goto(staticSite.url);
  await pasteInNewTable(
    page,
    "CREATE TABLE `lake`.`db`.`clicks` (`id` BIGINT NOT NULL, `url` VARCHAR(2147483647), CONSTRAINT `pk` PRIMARY KEY (`id`) NOT ENFORCED) WITH ('write.upsert.enabled' = 'true')",
  );
  const view = changeView(page);
  await view.dialog.getByRole("button", { name: "Create" }).click();
  await view.button("Read as Flink SQL").click();
  await view.dialog.getByRole("button", { name: "Create" }).click();
  await expect(page.getByRole("heading", { name: /clicks/ })).toBeVisible();
});
