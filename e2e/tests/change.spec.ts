import { changeView, hashesBelow } from "../support/change.ts";
import { cellsOf, headerOf, valuesOf } from "../support/grid.ts";
import { expect, fixturePath, test } from "../support/test.ts";

const EVENTS = ["login", "view", "login", "search", "login", "click"];

test("a rename, an add, a drop and a move by click show in the SQL and in the same rows", async ({
  page,
  server,
}) => {
  await page.goto(await server.viewUrl("demo.user_events", "change"));
  const view = changeView(page);
  const { before, after, button, field, lines } = view;
  await expect(valuesOf(before, 2)).toHaveText(EVENTS);
  await expect(after).toHaveCount(0);
  await expect(button("Commit")).toBeDisabled();

  await view.rename("event_name", "verb");
  await view.rename("verb", "action");
  await expect(headerOf(after, 2)).toContainText("action");
  await expect(valuesOf(after, 2)).toHaveText(EVENTS);

  await view.choose("user_id", "Add below");
  await view.dialog.getByLabel("Name").fill("country");
  await button("Add").click();
  await expect(cellsOf(after, 5).and(page.locator("[data-origin=absent]"))).toHaveCount(6);
  await expect(before).toContainText("Not in schema 2");

  await button("Drop ip_address").click();
  await expect(headerOf(after, 4)).toHaveCount(0);
  await expect(valuesOf(before, 4).last()).toHaveText("198.51.100.4");

  await field("event_time")
    .locator("[data-grip]")
    .dragTo(field("user_id"), {
      targetPosition: { x: 100, y: 3 },
    });
  await expect(headerOf(after, 3)).toHaveAttribute("aria-colindex", "2");
  await field("event_time").press("Alt+ArrowDown");
  await expect(headerOf(after, 3)).toHaveAttribute("aria-colindex", "3");
  await expect(field("event_time")).toBeFocused();
  await expect(valuesOf(after, 3).first()).toContainText("2025-03-03 09:14:02");

  await expect(lines).toHaveText([
    "ALTER TABLE user_events RENAME COLUMN event_name TO action;",
    "ALTER TABLE user_events ADD COLUMN country string AFTER user_id;",
    "ALTER TABLE user_events DROP COLUMN ip_address;",
    "ALTER TABLE user_events ALTER COLUMN event_time AFTER user_id;",
  ]);
  await expect(page.getByRole("link", { name: /^Change/ })).toHaveText("Change4");
  await expect(view.verdict).toContainText("0 of 3 data files rewritten");
});

test("a type is widened, a nested field renamed, and a refused click left out", async ({
  page,
  freshServer,
}) => {
  const server = await freshServer();
  const sql = `CREATE TABLE visits (id BIGINT, device STRUCT<os: STRING, build: INT>) PARTITIONED BY (id);
    INSERT INTO visits VALUES (1, ('ios', 5120))`;
  await page.request.post(`${server.url}/api/v1/tables`, { data: { sql } });
  await page.goto(await server.viewUrl("sandbox.visits", "change"));
  const view = changeView(page);
  const { after, button, item, pending } = view;

  await button("Type of id: long").click();
  await expect(item("int")).toBeDisabled();
  await expect(item("int")).toContainText("Stored long values might not fit");
  await page.keyboard.press("Escape");
  await button("Type of device.build: int").click();
  await item("long").click();
  await expect(cellsOf(after, 4)).toHaveAttribute("data-origin", "widened");
  await expect(valuesOf(after, 4)).toHaveText(["5120"]);
  await view.rename("device.os", "platform");
  await expect(headerOf(after, 3)).toContainText("device.platform");
  await expect(valuesOf(after, 3)).toHaveText(["ios"]);

  await button("Drop id").click();
  await expect(pending.last()).toContainText("The table is partitioned by id");
  await expect(view.lines).toHaveCount(2);
  await expect(button("Commit 2 changes")).toBeEnabled();
  await button("Dismiss").click();
  await expect(pending).toHaveCount(2);
});

test("a read-only table is previewed and rehearsed on, and none of its files changes", async ({
  page,
  context,
  freshServer,
}) => {
  const folder = fixturePath("user_events");
  const hashes = await hashesBelow(folder);
  const server = await freshServer(folder);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(await server.viewUrl("user_events", "change"));
  const view = changeView(page);
  const { before, after, button, dialog } = view;
  await view.rename("event_name", "action");
  await view.add("country");
  await expect(valuesOf(after, 5)).toHaveText(Array(6).fill("NULL"));
  await expect(valuesOf(after, 2)).toHaveText(await valuesOf(before, 2).allTextContents());
  await expect(valuesOf(after, 2).first()).toHaveText("login");
  await expect(view.verdict).toContainText("Read-only: it belongs to a catalog");
  await button("Copy SQL").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain("RENAME COLUMN event_name TO action;");

  await button("Rehearse on a copy").click();
  await expect(page.getByText(/This copy reads the files of .*user_events/)).toBeVisible();
  await view.commit({ asks: true });
  await expect(headerOf(before, 2)).toContainText("action");
  await button("Export the committed DDL").click();
  await expect(dialog).toContainText("ADD COLUMN country string;");
  await dialog.getByRole("radio", { name: "PyIceberg" }).click();
  await expect(dialog).toContainText("rename_column");
  expect(await hashesBelow(folder)).toEqual(hashes);
});
