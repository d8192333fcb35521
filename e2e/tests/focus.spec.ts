import type { Locator, Page } from "@playwright/test";
import { changeView } from "../support/change.ts";
import { expect, test } from "../support/test.ts";

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

async function press(control: Locator) {
  await expect(control).toBeEnabled();
  await control.press("Enter");
}

test("in Change, the focus stays near a control that goes away", async ({ page, freshServer }) => {
  const server = await freshServer();
  const { button, editor, field, pending, verdict, dialog } = changeView(page);
  const adds = ["x", "y", "z"].map((name) => `ALTER TABLE user_events ADD COLUMN ${name} int;`);
  await page.goto(await server.viewUrl("demo.user_events", "change"));
  await editor.fill(adds.join("\n"));
  await expect(pending).toHaveCount(3);

  await field("y").press("Delete");
  await expect(field("z")).toBeFocused();
  await press(pending.last().getByRole("button", { name: "Remove" }));
  await expect(pending).toHaveCount(1);
  await expect(pending).toBeFocused();
  await press(button("Discard all"));
  await expect(region(page, "Pending changes")).toBeFocused();

  await editor.fill(adds[0]);
  await press(button("Commit 1 change"));
  await expect(verdict).toContainText("Committed");
  await expect(verdict).toBeFocused();

  await button("Rename x").press("Delete");
  await expect(field("x")).toBeFocused();
  // This dialog's opener is disabled by the time that it closes.
  await press(button("Commit 1 change"));
  await press(dialog.getByRole("button", { name: "Commit" }));
  await expect(dialog).toHaveCount(0);
  await expect(verdict).toBeFocused();

  await press(button("Table actions"));
  await page.getByRole("menuitem", { name: "Delete" }).press("Enter");
  await press(button("Delete"));
  await expect(page).toHaveURL(/#\/$/);
  await expect(page.getByRole("main")).toBeFocused();
});

test("a panel gives the focus back to what opened it, and Retry leaves it in the view", async ({
  page,
  server,
  allowConsoleError,
}) => {
  const { button } = changeView(page);
  await page.goto(await server.viewUrl("demo.orders", "history"));
  const lane = page.locator('li[data-field="2"]').getByRole("button");
  await press(lane);
  await press(button("Close"));
  await expect(lane).toBeFocused();

  await page.goto(await server.viewUrl("demo.orders", "files"));
  const node = page.locator("button[data-kind=manifest]").first();
  await press(node);
  await press(button("Close"));
  await expect(node).toBeFocused();

  allowConsoleError(/ERR_FAILED/);
  await page.route("**/api/**/rows*", (route) => route.abort());
  await page.goto(await server.viewUrl("demo.orders", "data"));
  await expect(page.getByRole("heading", { name: "Rows", exact: true })).toBeVisible();
  await button("Retry").waitFor();
  await page.unroute("**/api/**/rows*");
  await press(button("Retry"));
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page.locator("main :focus").getByRole("grid")).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(button(/^Snapshot:/)).toBeFocused();
});

test("scrolling the focused lane out of a long list does not scroll it back", async ({
  page,
  freshServer,
}) => {
  const server = await freshServer();
  const sql = `CREATE TABLE t (${Array.from({ length: 200 }, (_, at) => `c${at} INT`)})`;
  await page.request.post(`${server.url}/api/v1/tables`, { data: { sql } });
  await page.goto(await server.viewUrl("sandbox.t", "history"));
  const timeline = region(page, "Columns over time");
  await timeline.getByRole("listitem").first().getByRole("button").press("Tab");
  await timeline.evaluate((element) => element.scrollTo({ top: 320 }));
  await expect(timeline).toBeFocused();
  expect(await timeline.evaluate(({ scrollTop }) => scrollTop)).toBe(320);
});
