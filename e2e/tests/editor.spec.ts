import { changeView, pasteInNewTable } from "../support/change.ts";
import { headerOf } from "../support/grid.ts";
import { expect, test } from "../support/test.ts";

const alter = (...clauses) =>
  clauses.map((clause) => `ALTER TABLE user_events ${clause};`).join("\n");
const adds = (count) => Array.from({ length: count }, (_, n) => `ADD COLUMN c${n} INT`);
const underlined = (within) => within.locator(".cm-lintRange-error");

test("New table points at a refused statement, keeps its text, and makes two tables", async ({
  page,
  freshServer,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 422/);
  await page.goto((await freshServer()).url);
  const view = changeView(page);
  const { dialog, button } = view;
  const start = "CREATE TABLE user_events (a INT);\nCREATE TABLE second (a INT);\n";
  await pasteInNewTable(
    page,
    start + alter(...adds(60), "DROP COLUMN nothing", "ADD COLUMN z INT"),
  );
  await dialog.locator(".cm-scroller").evaluate((scroller) => scroller.scrollTo(0, 0));
  await button("Create table").click();
  await expect(dialog.getByRole("alert")).toContainText("Line 63: There is no column nothing");
  await expect(underlined(dialog).last()).toContainText("nothing");
  await expect(underlined(dialog).last()).toBeInViewport();

  await page.keyboard.press("Escape");
  await expect(dialog).toHaveCount(0);
  await button("New table").click();
  const script = page.getByRole("textbox", { name: "Script" });
  await expect(script).toContainText("CREATE TABLE second");
  await script.fill(start);
  await button("Create table").click();
  await expect(view.verdict).toContainText("The script also made sandbox.second");

  await view.editor.fill(
    `CREATE TABLE IF NOT EXISTS user_events (a INT);\n${alter("ADD COLUMN b INT")}`,
  );
  await expect(view.pending.first()).toContainText("exists already");
  await view.commit();
  await button("New table").click();
  await expect(script).not.toContainText("second");

  // A table that exists is changed only after a preview.
  const insert = "INSERT INTO second VALUES (7);";
  await script.fill(`CREATE TABLE IF NOT EXISTS second (a INT);\n${insert}`);
  await button("Create table").click();
  await expect(view.verdict).toContainText("statements for sandbox.second (1) have not run");
  await expect(view.lines).toHaveText([insert]);
});

test("an error in a long script is scrolled to, and says in words what was expected", async ({
  page,
  server,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 400/);
  await page.goto(await server.viewUrl("demo.user_events", "change"));
  const { editor } = changeView(page);
  await editor.fill(alter(...adds(40), "ADD COLUM x INT", ...adds(40)));
  await expect(page.getByRole("alert").first()).toContainText(
    "Expected PARTITION, COLUMN, or COLUMNS.",
  );
  await expect(underlined(editor)).toHaveText("COLUM");
  await expect(underlined(editor)).toBeInViewport();
  await page.getByRole("radio", { name: "中文" }).click();
  await expect(page.getByRole("alert").first()).toContainText("应为 PARTITION、COLUMN或COLUMNS");
});

test("a swap with no backfill says Loses data, and a new column's rename is safe", async ({
  page,
  server,
}) => {
  await page.goto(await server.viewUrl("demo.user_events", "change"));
  const view = changeView(page);
  await view.editor.fill(alter("ADD COLUMN p2 STRING", "RENAME COLUMN p2 TO p3"));
  await expect(view.pending).toHaveText([/Safe/, /Safe/]);
  await view.editor.fill(
    alter("ADD COLUMN p2 STRING", "DROP COLUMN ip_address", "RENAME COLUMN p2 TO ip_address"),
  );
  await expect(view.pending).toHaveText([/Safe/, /Breaks queries/, /Loses data/]);
  await expect(view.verdict).toContainText("Loses data");
  await expect(view.verdict).not.toContainText("Safe for data");
  await view.editor.fill(alter("DROP COLUMN ip_address"));
  await expect(view.verdict).toContainText("Drops a column, breaks queries");
});

test("Before keeps its order while a move is pending, and Default… says whom it is for", async ({
  page,
  server,
}) => {
  await page.goto(await server.viewUrl("demo.orders", "change"));
  const view = changeView(page);
  await view.editor.fill("ALTER TABLE orders ALTER COLUMN total FIRST");
  const leftOf = async (grid, id) => (await headerOf(grid, id).boundingBox()).x;
  await expect(headerOf(view.after, 3)).toBeVisible();
  expect(await leftOf(view.after, 3)).toBeLessThan(await leftOf(view.after, 2));
  expect(await leftOf(view.before, 3)).toBeGreaterThan(await leftOf(view.before, 2));
  await view.choose("currency", "Default");
  await expect(view.dialog).toContainText("applies to new rows only");
});

test("Copy SQL says what Spark cannot run, and a rehearsed rollback is exported", async ({
  page,
  context,
  freshServer,
}) => {
  const own = await freshServer();
  const server = await freshServer(`${own.dataDir}/sandbox/demo/user_events`);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(await server.viewUrl("user_events", "change"));
  const view = changeView(page);
  await view.editor.fill(alter("ALTER COLUMN user_id SET NOT NULL", "ADD COLUMN n INT"));
  await expect(view.verdict).toContainText("Spark cannot run 1 of these statements");
  await view.button("Copy SQL").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^-- WARNING/);

  await view.button("Discard all").click();
  await view.button("Rehearse on a copy").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("rehearsal");
  await view.button("Go back").click();
  await view.item("Roll back to a snapshot").click();
  await expect(view.dialog).toContainText("Leaves 1 commit behind");
  await view.button("Preview").click();
  await view.commit({ asks: true });
  await view.button("Export the committed DDL").click();
  await expect(view.dialog).toContainText("CALL system.rollback_to_snapshot('demo.user_events'");
});

test("at 1024x640 nothing reaches out of its pane", async ({ page, server, allowConsoleError }) => {
  allowConsoleError(/status of 400/);
  await page.setViewportSize({ width: 1024, height: 640 });
  await page.goto(await server.viewUrl("demo.orders", "change"));
  const view = changeView(page);
  const outside = () =>
    page.locator("main section").evaluateAll((panes) =>
      panes.flatMap((pane) => {
        const box = pane.getBoundingClientRect();
        const isOut = ({ left, right }) =>
          left < box.left - 1 || right > Math.min(box.right, innerWidth) + 1;
        return [...pane.querySelectorAll("button, h2, h3")]
          .filter((part) => !part.closest("[role=grid]") && part.checkVisibility())
          .filter((part) => isOut(part.getBoundingClientRect()))
          .map((part) => part.ariaLabel ?? part.textContent);
      }),
    );
  await view.editor.fill("ALTER TABLE orders RENAME COLUMN total TO amount;");
  await expect(view.after).toBeVisible();
  expect(await outside()).toEqual([]);
  await view.editor.fill("USE prod;");
  await expect(view.button("Comment it out")).toBeInViewport({ ratio: 1 });
  expect(await outside()).toEqual([]);
});
