import { changeView } from "../support/change.ts";
import { expect, test } from "../support/test.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("one file is read three ways, for pending changes and between two schemas", async ({
  page,
  server,
}) => {
  const { button, editor } = changeView(page);
  const panel = (name: string) => page.getByRole("region", { name, exact: true });
  const comparison = panel("Compare with Hive");
  const iceberg = panel("Iceberg by field id");
  const byName = panel("Hive by name");
  const byPosition = panel("Hive by position");
  const values = (id: number) => `td[data-field="${id}"] [data-value]`;
  async function compare(sql: string) {
    await editor.fill(sql);
    await page.getByRole("radio", { name: "Compare with Hive" }).click();
  }

  await page.goto(await server.viewUrl("demo.user_events", "change"));
  await compare("ALTER TABLE user_events RENAME COLUMN event_name TO action");
  await expect(byName).toContainText("3 of 3 cells wrong");
  await expect(page.getByRole("radio", { name: "Compare with Hive" })).toBeFocused();
  await expect(page.getByRole("list", { name: "Pending changes" })).toContainText("→ action");
  await expect(button("Commit 1 change")).toBeEnabled();
  await expect(comparison).toContainText("Simulation of Hive 2.3");
  await expect(comparison).toContainText("metastore would accept");
  await expect(iceberg.locator(values(2))).toHaveText(["login", "view", "purchase"]);
  await expect(byName.locator(values(2))).toHaveText(["NULL", "NULL", "NULL"]);
  await expect(byName).toContainText("rewrite 3 of 3 files");
  await expect(byPosition).toContainText("Hive reads this file correctly");
  await expect(byPosition).toContainText("rewrite no file");

  const wire = byPosition.locator('g[data-field="2"]');
  await page.mouse.move(0, 0);
  await expect(wire).toHaveCSS("--lit", "0");
  await byPosition.locator(values(2)).first().hover();
  await expect(wire).toHaveCSS("--lit", "1");

  await button(/Data file/).click();
  await page.getByRole("group", { name: "schema 2" }).getByRole("option").click();
  await expect(page).toHaveURL(/mode=hive&file=/);
  await page.reload();
  await expect(iceberg.locator(values(2))).toHaveText(["login", "click", "logout"]);

  await button("Show editor").click();
  await compare("ALTER TABLE user_events DROP COLUMN event_name");
  await expect(comparison).toContainText("Hive would refuse this change");
  await expect(byPosition).toContainText("ClassCastException");
  await expect(byName).toContainText("Hive reads this file correctly");

  await button("Show editor").click();
  await compare("ALTER TABLE user_events ALTER COLUMN user_id TYPE int");
  await expect(page.getByText("there is nothing to compare")).toBeVisible();

  // From schema 2 to 3 of orders, order_id becomes a bigint.
  await page.goto(await server.viewUrl("demo.orders", "history?a=2&b=3"));
  await button("Compare with Hive").click();
  await expect(byName).toContainText("shipping.postcode");
  await expect(byName).toHaveAttribute("data-verdict", "wrong");
  await button(/Hive's partition/).click();
  await page.getByRole("option", { name: "partition of schema 2" }).click();
  await expect(page).toHaveURL(/partition=2/);
  await page.reload();
  await expect(byName).toContainText("cannot read int as bigint: ClassCastException");
  await button("Back to the history").click();
  await expect(panel("Compare")).toBeVisible();
});

test("History judges each step, counts later files, and reads a partition column from the path", async ({
  page,
  freshServer,
}) => {
  const server = await freshServer();
  const sql = `CREATE TABLE shards (shard int, k int, a string, b string) PARTITIONED BY (shard);
    INSERT INTO shards VALUES (5, 1, 'A', 'B'); ALTER TABLE shards ADD COLUMN c string;
    INSERT INTO shards VALUES (5, 2, 'A', 'B', 'C'); ALTER TABLE shards DROP COLUMN a;
    INSERT INTO shards VALUES (5, 3, 'B', 'C'); ALTER TABLE shards RENAME COLUMN shard TO part`;
  const created = await page.request.post(`${server.url}/api/v1/tables`, { data: { sql } });
  const history = `${server.url}/#/tables/${(await created.json()).id}/history`;
  const comparison = page.getByRole("region", { name: "Compare with Hive", exact: true });
  const byPosition = page.getByRole("region", { name: "Hive by position", exact: true });

  await page.goto(`${history}?a=0&b=2&mode=hive`);
  await expect(comparison).toContainText("would accept each of these 2 steps");
  await expect(byPosition).toContainText("shard is a partition column");
  await expect(byPosition).toContainText(/rewrite 2 of 3 files.*last write under schema 2/);

  await page.goto(`${history}?a=0&b=3&mode=hive`);
  await expect(comparison).toContainText("Hive would refuse the step from schema 2 to 3");
});
