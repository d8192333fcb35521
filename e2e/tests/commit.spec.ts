import { apiOf, changeView, hashesBelow, pasteInNewTable, tableOf } from "../support/change.ts";
import { cellsOf, headerOf, valuesOf } from "../support/grid.ts";
import { expect, test } from "../support/test.ts";

const CREATE =
  "CREATE TABLE user_events (user_id BIGINT, event_type STRING, event_time TIMESTAMP) USING iceberg;";
const ADD = "ALTER TABLE user_events ADD COLUMN ip_address STRING;";
const RENAME = "ALTER TABLE user_events RENAME COLUMN event_type TO event_name;";

test("from CREATE TABLE to a rollback, no schema change touches a data file or a manifest", async ({
  page,
  freshServer,
}) => {
  await page.goto((await freshServer()).url);
  const view = changeView(page);
  const { before, after, button, editor, verdict, dialog } = view;
  await pasteInNewTable(page, CREATE);
  await button("Create table").click();
  await expect(verdict).toContainText("Spark's TIMESTAMP is Iceberg's timestamptz");
  const { folder } = await tableOf(page);

  async function commitWritesOnly(file: string, asks: boolean) {
    const { "metadata/version-hint.text": _, ...hashes } = await hashesBelow(folder);
    expect(Object.keys(hashes).join()).toMatch(/\.parquet.*\.avro|\.avro.*\.parquet/);
    await view.commit({ asks });
    await expect(verdict).toContainText(`Wrote ${file}, and nothing else`);
    expect(await hashesBelow(folder)).toEqual({
      ...hashes,
      [`metadata/${file}`]: expect.any(String),
      "metadata/version-hint.text": expect.any(String),
    });
  }

  await button("Add sample rows").click();
  await expect(editor).toContainText("(1001, 'login', TIMESTAMP '2025-03-03 09:14:02+00:00')");
  await view.commit();
  await editor.fill(ADD);
  await commitWritesOnly("v3.metadata.json", false);
  await button("Add sample rows").click();
  await view.commit();
  await pasteInNewTable(page, RENAME);
  await button("Continue in sandbox.user_events").click();
  await commitWritesOnly("v5.metadata.json", true);
  await button("More rows").click();
  await expect(valuesOf(before, 4)).toHaveText([
    ...["NULL", "NULL", "NULL"],
    ...["192.0.2.44", "192.0.2.17", "198.51.100.4"],
  ]);

  await button("Go back").click();
  await view.item("Roll back to a snapshot").click();
  await expect(dialog).toContainText("Leaves 1 commit behind");
  await button("Preview").click();
  await expect(cellsOf(after, 1)).toHaveCount(3);
  await commitWritesOnly("v6.metadata.json", true);
  await expect(headerOf(before, 2)).toContainText("event_name");
  await expect(valuesOf(before, 2)).toHaveText(["login", "view", "search"]);
  await expect(cellsOf(before, 4).and(page.locator("[data-origin=absent]"))).toHaveCount(3);
});

test("a script pasted twice gets a fresh namespace, and its table can be reset and deleted", async ({
  page,
  freshServer,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 409/);
  const server = await freshServer();
  await page.goto(await server.viewUrl("demo.orders", "change"));
  const view = changeView(page);
  const { before, button, editor } = view;
  const title = page.getByRole("heading", { level: 1 });
  const script = [CREATE, ADD, RENAME].join("\r\n");
  await editor.fill(script);
  await button("Create table").click();
  await expect(title).toHaveText("sandbox / user_events");
  await expect(headerOf(before, 2)).toContainText("event_name");

  await editor.fill(`ALTER TABLE user_events DROP COLUMN user_id;\n${script}`);
  await page.getByLabel("Add sample rows between the steps").check();
  await button("Create table").click();
  await button("Create in sandbox_2").click();
  await expect(title).toHaveText("sandbox / sandbox_2 / user_events");
  await expect(cellsOf(before, 4)).toHaveCount(6);
  await expect(cellsOf(before, 4).and(page.locator("[data-origin=absent]"))).toHaveCount(2);

  await view.rename("event_name", "action");
  await view.commit({ asks: true });
  await button("Table actions").click();
  await view.item("Reset table").click();
  await expect(view.dialog).toContainText("sandbox.sandbox_2.user_events goes back");
  await button("Reset").click();
  await expect(view.field("event_name")).toBeVisible();
  await button("Table actions").click();
  await view.item("Delete table").click();
  await button("Delete").click();
  await expect(title).toHaveText("Home");
  await expect(page.getByRole("rowheader", { name: "sandbox / demo / orders" })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("sandbox_2");
  await expect(page.getByRole("navigation", { name: "Tables" })).not.toContainText("sandbox_2");
  await page.goto(await server.viewUrl("sandbox.user_events", "change"));
  await expect(view.lines).toHaveText(["ALTER TABLE user_events DROP COLUMN user_id;"]);
});

test("after a conflict the edits still mean the same fields", async ({
  page,
  freshServer,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 409/);
  await page.goto(await (await freshServer()).viewUrl("demo.user_events", "change"));
  const view = changeView(page);
  const { before, button } = view;
  await view.editor.fill(
    "ALTER TABLE user_events DROP COLUMN ip_address; -- private\nalter table user_events add column city string",
  );
  await expect(button("Commit 2 changes")).toBeEnabled();
  const sql = `ALTER TABLE user_events RENAME COLUMN ip_address TO ip; ${ADD}`;
  const { base } = await tableOf(page);
  await button("Commit 2 changes").click();
  await page.request.post(`${apiOf(page)}/commits`, { data: { base, sql } });

  await button("Commit").click();
  await expect(view.verdict).toContainText("Someone committed first");
  await expect(view.lines).toHaveText([
    "ALTER TABLE user_events DROP COLUMN ip; -- private",
    "alter table user_events add column city string",
  ]);
  await view.commit({ asks: true });
  await expect(headerOf(before, 4)).toHaveCount(0);
  await expect(headerOf(before, 5)).toContainText("ip_address");
  await expect(headerOf(before, 6)).toContainText("city");
});

test("outside the sandbox even a safe commit asks first, and a link rolls back with the schema", async ({
  page,
  freshServer,
}) => {
  await page.goto(await (await freshServer()).viewUrl("demo.user_events", "change"));
  const { folder } = await tableOf(page);
  await page.goto(
    await (await freshServer(folder, "--allow-writes")).viewUrl("user_events", "change"),
  );
  const view = changeView(page);
  const { button, dialog } = view;
  await view.add("city");
  await button("Commit 1 change").click();
  await expect(dialog).toContainText("ALTER TABLE user_events ADD COLUMN city string;");
  expect(await tableOf(page)).toMatchObject({ currentSchemaId: 2 });
  await button("Commit").click();
  await expect(page.getByRole("link", { name: "See it in Files" })).toHaveAttribute(
    "href",
    /files\?version=v7\.metadata\.json$/,
  );

  const { snapshots } = await (await page.request.get(`${apiOf(page)}/snapshots`)).json();
  await page.goto(`${page.url()}?rollback=${snapshots[0].id}`);
  await expect(view.pending).toContainText("Leaves 2 commits behind");
  await button("Restore its schema 0 too").click();
  await expect(headerOf(view.after, 2)).toContainText("event_type");
  await expect(valuesOf(view.after, 2)).toHaveText(["login", "view"]);
});
