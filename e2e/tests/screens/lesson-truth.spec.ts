import { readdir } from "node:fs/promises";
import { changeView } from "../../support/change.ts";
import { valuesOf } from "../../support/grid.ts";
import { LESSONS, lessonView } from "../../support/lessons.ts";
import { sandboxTable } from "../../support/sandbox.ts";
import { expect, test } from "../../support/test.ts";

test.use({ reducedMotion: "reduce" });

const stepsOf = (lesson) => LESSONS.find(({ id }) => id === lesson).steps;

async function open(page, url, place) {
  await page.goto(`${url}/#/lessons/${place}`);
  const view = lessonView(page);
  await view.settled();
  return view;
}

async function playInTwoTabs(page, url) {
  const one = await open(page, url, "rename-column/1");
  // Like a duplicate, a tab that is opened by script starts with a copy of the session's storage.
  const opened = page.waitForEvent("popup");
  await page.evaluate(() => void window.open(location.href.replace(/1$/, "2")));
  const other = lessonView(await opened);
  await other.settled();

  for (const [view, name] of [
    [one, "event_type"],
    [other, "event_name"],
  ]) {
    await view.button("Data").click();
    await expect(view.stage.locator("[role=columnheader][data-field-id='2']")).toContainText(name);
    await expect(valuesOf(view.stage.getByRole("grid"), 2)).toHaveCount(6);
  }
  await (await opened).close();
}

test("two tabs keep their own tables", async ({ page, freshServer }) =>
  playInTwoTabs(page, (await freshServer()).url));

test("two tabs of the static build keep their own tables", ({ page, staticSite }) =>
  playInTwoTabs(page, staticSite.url.replace(/\/$/, "")));

test("tables of closed tabs, of yesterday and of the release are deleted, and no other", async ({
  page,
  context,
  freshServer,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 404/);
  const { url, dataDir } = await freshServer();
  const namespaces = async () => (await readdir(`${dataDir}/sandbox/_lessons`)).sort();
  const elsewhere = `tab_${Date.now().toString(36)}_1`;
  const yesterday = `tab_${(Date.now() - 25 * 3_600_000).toString(36)}_1`;
  for (const name of ["drop-column", yesterday, elsewhere, "mine"]) {
    const data = { sql: "CREATE TABLE t (a INT)", namespace: ["_lessons", name] };
    await expect(await page.request.post(`${url}/api/v1/tables`, { data })).toBeOK();
  }
  const tab = await context.newPage();
  await open(tab, url, "nested-fields/1");
  await tab.goto("about:blank");
  await tab.close();
  await open(page, url, "widen-and-reorder/1");
  await page.reload();
  const view = await open(page, url, "widen-and-reorder/1");
  const left = ["mine", elsewhere, expect.stringMatching(/^tab_/)];
  expect(await namespaces()).toEqual(left);

  // A tab whose table was taken for abandoned builds it again when it is looked at.
  const { tables } = await (await page.request.get(`${url}/api/v1/tables`)).json();
  const own = tables.find(({ namespace, name }) => namespace[0] === "_lessons" && name !== "t");
  await expect(await page.request.delete(`${url}/api/v1/tables/${own.id}`, { data: {} })).toBeOK();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(namespaces).toEqual(left);
  await view.settled();
  await view.button("Data").click();
  await expect(valuesOf(view.stage.getByRole("grid"), 3)).toHaveText(["Oslo", "Chengdu"]);
});

test("edited SQL is never explained as the lesson's own, and can be restored", async ({
  page,
  freshServer,
}) => {
  const [step] = stepsOf("rename-column");
  const view = await open(page, (await freshServer()).url, "rename-column/1");
  const account = page.getByRole("region", { name: "What your SQL did" });
  const restore = view.button("Restore the SQL");
  await view.options.first().click();
  await view.editor.fill(`-- mine\n${step.sql.toLowerCase().replace(/\s+/g, "  ")}`);
  await view.button("Run").click();
  await view.expectExplained(step);
  await expect(restore).toHaveCount(0);

  // Every fact that the step states holds for this too.
  await view.editor.fill(step.sql.replace(";", "; SELECT user_id FROM user_events;"));
  await expect(view.why).toHaveCount(0);
  await view.button("Run").click();
  await expect(account).toContainText("It made 1 commit. Its last query returned 6 rows.");
  await expect(view.marked).toHaveCount(0);

  await view.editor.fill("ALTER TABLE user_events DROP COLUMN event_time");
  await view.button("Run").click();
  await expect(account).toContainText("event_time");
  await page.reload();
  await expect(account).toContainText("event_time");
  await expect(view.why).toHaveCount(0);

  await restore.click();
  await view.expectExplained(step);
  await expect(view.editor).toContainText("RENAME COLUMN");
  await expect(account).toHaveCount(0);
});

test("a snapshot's number is answered with its id, in a lesson and in Change", async ({
  page,
  freshServer,
}) => {
  const server = await freshServer();
  const view = await open(page, server.url, "drop-column/2");
  const [id] = (await view.editor.textContent()).match(/\d{6,}/);
  await view.options.first().click();
  await view.editor.fill("SELECT * FROM user_events VERSION AS OF 2");
  await view.button("Run").click();
  await expect(page.getByRole("alert")).toContainText(`Snapshot 2 has the id ${id}.`);
  await view.button("Use this id").click();
  await view.expectExplained(stepsOf("drop-column")[1]);

  // The snapshot is made by the same script, so it has another id in each run.
  await view.editor.fill(`INSERT INTO user_events VALUES (7, 'x', NULL);
    SELECT * FROM user_events VERSION AS OF 3`);
  await view.button("Run").click();
  await view.button("Use this id").click();
  await expect(page.getByText("Its last query returned 7 rows.")).toBeVisible();

  const sql = "CREATE TABLE t (a INT); INSERT INTO t VALUES (1); INSERT INTO t VALUES (2)";
  await page.goto((await sandboxTable(page, server, sql)).viewUrl("change"));
  const change = changeView(page);
  await change.verdict.waitFor();
  await change.editor.fill("CALL system.rollback_to_snapshot('t', 1)");
  await change.button("Use this id").click();
  await expect(valuesOf(change.after, 1)).toHaveText(["1"]);
});

test("Page Down runs a step before it leaves it, and the focus follows", async ({
  page,
  freshServer,
}) => {
  const [first, second] = stepsOf("rename-column");
  const view = await open(page, (await freshServer()).url, "rename-column/1");
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/preview", (route) => held.then(() => route.continue()));
  for (const _ of [1, 2, 3]) await page.keyboard.press("PageDown");
  release();
  await view.expectExplained(first);
  await view.options.first().focus();
  await page.keyboard.press("PageDown");
  await view.expectStep(second);
  await expect(view.title).toBeFocused();

  await view.options.first().click();
  await view.button("Run").press("Enter");
  await expect(page.locator(":focus")).toContainText("Why");
  await view.button(/^Next: /).press("Enter");
  await view.expectStep(stepsOf("drop-column")[0]);
  await expect(view.title).toBeFocused();
});

test("the file that a step has just written is not called old", async ({ page, freshServer }) => {
  const view = await open(page, (await freshServer()).url, "iceberg-and-hive/2");
  await page.keyboard.press("PageDown");
  await expect(view.stage.getByRole("button", { name: /Data file/ })).toContainText(/schema 1/i);
  await expect(view.stage).not.toContainText("Old file");
});
