import { changeView } from "../support/change.ts";
import { headerOf, valuesOf } from "../support/grid.ts";
import { expect, test } from "../support/test.ts";

test("a migration script is judged line by line, with rows for what is accepted", async ({
  page,
  server,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 400/);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(await server.viewUrl("demo.user_events", "change"));
  const { after, button, editor, pending, verdict } = changeView(page);
  await editor.fill(
    [
      "USE prod.web;",
      "ALTER TABLE web.user_events ADD COLUMNS (a int, b int, c int);",
      "ALTER TABLE web.user_events ALTER COLUMN user_id TYPE int;",
      "ALTER TABLE web.user_events RENAME COLUMN event_name TO action;",
      "ALTER TABLE web.user_events ADD COLUMNS (d int, e int, f int);",
    ].join("\n"),
  );
  await page.getByRole("link", { name: "Review the whole script" }).click();
  await expect(page.getByText("5 statements")).toBeVisible();
  await page.goBack();
  await button("Comment it out").click();
  await expect(verdict).toContainText(/Line 3:.*might not fit/);
  await expect(page.getByText("1 breaking · 1 refused")).toBeVisible();
  await expect(pending.nth(3)).toBeInViewport();
  await expect(button("Commit 7 changes")).toBeDisabled();
  await expect(headerOf(after, 2)).toContainText("action");
  await expect(headerOf(after, 1)).toContainText("long");
  await expect(valuesOf(after, 2).first()).toHaveText("login");
});

test("two tabs share a table's pending edits", async ({ context, page, freshServer }) => {
  const url = await (await freshServer()).viewUrl("demo.user_events", "change");
  const other = await context.newPage();
  const [one, two] = [changeView(page), changeView(other)];
  await page.goto(url);
  await other.goto(url);
  await expect(two.before).toBeVisible();
  await one.add("city");
  await two.add("zip");
  await one.editor.press("ControlOrMeta+End");
  await one.editor.pressSequentially(" -- for the parcel service", { delay: 20 });
  await page.reload();
  for (const { pending, editor } of [one, two]) {
    await expect(pending).toHaveText([/^#5Add city string/, /^#6Add zip string/]);
    await expect(editor).toContainText("zip string; -- for the parcel service");
  }

  await one.button("Discard all").click();
  await expect(two.pending).toHaveCount(0);
  await two.button("Undo").click();
  await one.commit();
  await expect(headerOf(two.before, 6)).toContainText("zip");
  await expect(two.pending).toHaveCount(0);
  await other.close();
});

test("a preview that fails says so, and waits for Retry", async ({
  page,
  server,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/);
  await page.route(/\/preview$/, (route) => route.abort());
  await page.goto(await server.viewUrl("demo.user_events", "change"));
  const { before, button } = changeView(page);
  await expect(page.getByRole("alert")).toContainText("does not answer");
  await page.unrouteAll();
  await button("Retry").click();
  await expect(before).toBeVisible();
});

test("a column is renamed, widened and moved by keyboard alone", async ({ page, server }) => {
  await page.goto(await server.viewUrl("type_widening", "change"));
  const { before, field, item, lines } = changeView(page);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await expect(before).toBeVisible();
  await press("Tab", "Enter");
  await expect(page.getByRole("main")).toBeFocused();
  while (!(await page.locator("[role=treeitem]:focus").count())) await press("Tab");
  await press("ArrowDown", "Enter", "n", "Enter");
  await expect(field("n")).toBeFocused();
  await press("Alt+ArrowUp");
  await expect(lines).toHaveCount(2);
  await press("End", "Tab", "Tab", "Tab", "Enter");
  await expect(item("decimal(20, 2)")).toBeFocused();
  await press("ArrowDown", "Enter");
  await expect(lines).toHaveText([/count TO n;$/, /n FIRST;$/, /price TYPE decimal\(22, ?2\);$/]);
});
