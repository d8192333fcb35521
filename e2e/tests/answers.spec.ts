import { rename } from "node:fs/promises";
import { basename } from "node:path";
import type { Page } from "@playwright/test";
import { cellsOf, valuesOf } from "../support/grid.ts";
import { manyFiles, sandboxTable } from "../support/sandbox.ts";
import { expect, test } from "../support/test.ts";

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const copied = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a missing manifest is named, and History counts the rest as a lower bound", async ({
  page,
  freshServer,
}) => {
  const server = await freshServer();
  const table = await sandboxTable(
    page,
    server,
    "CREATE TABLE t (a INT, b INT); INSERT INTO t VALUES (1, 2)",
  );
  const [manifest] = await table.files(/-m0\.avro$/);
  await table.commit("ALTER TABLE t DROP COLUMN b");
  await table.commit("INSERT INTO t VALUES (3)");
  await rename(manifest, `${manifest}.away`);
  await server.kill();
  await server.restart();

  await page.goto(table.viewUrl("history?field=2"));
  const notice = page.getByRole("status").filter({ hasText: "1 of 2 manifests could not be read" });
  await expect(notice).toContainText(basename(manifest));
  const timeline = region(page, "Columns over time");
  await expect(timeline).toContainText("of 1+ files");
  await expect(timeline.locator('li[data-field="1"]')).toContainText("1+");
  await expect(region(page, "In data files")).toContainText(
    "those that were not counted may hold it",
  );

  await rename(`${manifest}.away`, manifest);
  await notice.getByRole("button", { name: "Retry" }).click();
  await expect(timeline).toContainText("of 2 files");
  await expect(region(page, "In data files")).toContainText("1 live data file still holds");
  await expect(region(page, "Live files").getByRole("listitem")).toHaveCount(1);
});

test("no field moves from a position to the same one", async ({ page, freshServer, server }) => {
  await page.goto(await server.viewUrl("readd_swap_reorder", "history?a=0&b=6"));
  const moves = region(page, "Compare").getByRole("row").filter({ hasText: "Moved" });
  await expect(moves).toHaveText([/first position 2last position 4/]);

  const table = await sandboxTable(
    page,
    await freshServer(),
    "CREATE TABLE t (a INT, b INT, c INT)",
  );
  await table.commit(`ALTER TABLE t ALTER COLUMN c FIRST;
    ALTER TABLE t ADD COLUMN x INT FIRST; ALTER TABLE t ADD COLUMN y INT FIRST`);
  await page.goto(table.viewUrl("history"));
  await button(page, "Copy as Markdown").click();
  await expect.poll(() => copied(page)).toContain("| Moved | `c` `after a` | `c` `before a` |");
  await page.goto(table.viewUrl("history?field=3"));
  await expect(region(page, "Column")).toContainText("after a → before a");
  await page.goto(table.viewUrl("files"));
  await expect(region(page, "Schema changes")).toContainText("Moved after a → before a");
});

test("a list that is found by name is not called widened", async ({ page, server }) => {
  await page.goto(await server.viewUrl("imported_v1", "data"));
  await cellsOf(page.getByRole("grid"), 4).first().click();
  const why = page.getByRole("dialog", { name: "Why this value?" });
  await expect(why).toContainText("name mapping matches its column tags");
  await expect(why).not.toContainText(/widened|read as/);
});

test("a newer file that lacks a column is not said to be older", async ({ page, freshServer }) => {
  const sql =
    "CREATE TABLE t (a INT); INSERT INTO t VALUES (1), (2); ALTER TABLE t ADD COLUMN b INT";
  const table = await sandboxTable(page, await freshServer(), sql);
  await page.goto(table.viewUrl("data"));
  await expect(page.getByRole("grid")).toContainText("file from schema 0");
  await table.editMetadata((json) => {
    json.snapshots[0]["schema-id"] = 1;
  });
  await page.reload();
  await expect(page.getByRole("main")).toContainText("Not in the file");
  await expect(page.getByRole("grid")).toContainText("columns fit schema 0");
  await expect(page.getByRole("main")).not.toContainText(/predates|file from/);
});

test("a version tells how many snapshots it added, and to which branch", async ({
  page,
  freshServer,
}) => {
  const insert = "INSERT INTO t VALUES (1);";
  const table = await sandboxTable(page, await freshServer(), `CREATE TABLE t (a INT); ${insert}`);
  await table.commit(insert.repeat(2));
  await table.commit(insert.repeat(2));
  await table.editMetadata((json) => {
    json.refs.audit = { ...json.refs.main };
    json.refs.main["snapshot-id"] = json["current-snapshot-id"] = json.snapshots[2]["snapshot-id"];
    json["snapshot-log"].length = 3;
  });

  await page.goto(table.viewUrl("files"));
  const slider = page.getByRole("slider");
  await expect(slider).toHaveAttribute("aria-valuetext", /^v4 · 2 snapshots on audit/);
  await expect(slider).toContainText(/v2appendv32 snapshotsv4 audit/);
  const added = region(page, "Snapshots added");
  await expect(added.getByRole("listitem")).toHaveText([/append.*audit/, /append.*audit/]);
  await added.getByRole("button", { name: /^\d+$/ }).first().click();
  await expect(page.locator("[data-kind=list][data-state=added]")).toContainText("snapshot 4");

  await page.goto(table.viewUrl("history"));
  await button(page, /^Snapshot 4/).click();
  const facts = page.getByRole("dialog");
  await expect(facts).toContainText("v4, which added 2 snapshots");
  await expect(facts).toContainText("Committed toaudit");
  await expect(facts).toContainText("Not on main, but on audit.");
});

test("a lesson's version chain counts every snapshot of a version", async ({
  page,
  freshServer,
}) => {
  // A lesson commits each statement by itself, so the last two appends are made to look like one.
  await page.route("**/api/**/history*", async (route) => {
    const json = await (await route.fetch()).json();
    const [earlier, last] = json.versions.filter(({ snapshots }) => snapshots.length).slice(-2);
    last?.snapshots.unshift(...earlier.snapshots);
    await route.fulfill({ json });
  });
  await page.goto(`${(await freshServer()).url}/#/lessons/rename-column/1`);
  const chain = page.getByRole("list", { name: "Version chain" });
  await expect(chain).toContainText("Snapshot 1, 2");
  await page.unrouteAll({ behavior: "wait" });
});

test("a point in time reaches each of two commits in one second", async ({ page, freshServer }) => {
  const sql = "CREATE TABLE t (a INT); INSERT INTO t VALUES (1); INSERT INTO t VALUES (2)";
  const table = await sandboxTable(page, await freshServer(), sql);
  await table.editMetadata((json) => {
    for (const entries of [json.snapshots, json["snapshot-log"]]) {
      entries[0]["timestamp-ms"] = Date.parse("2025-03-01T10:00:00.250Z");
      entries[1]["timestamp-ms"] = Date.parse("2025-03-01T10:00:00.750Z");
    }
  });
  await page.goto(table.viewUrl("data"));
  const values = valuesOf(page.getByRole("grid"), 1);
  await expect(values).toHaveCount(2);
  await button(page, "Point in time").click();
  const time = page.getByLabel("Read the table as it was at");
  await expect(time).toHaveValue(/T10:00:00\.750?$/);
  await time.fill("2025-03-01T10:00:00.749");
  await button(page, "Show rows").click();
  await expect(values).toHaveText(["1"]);
  await expect(button(page, "2025-03-01 10:00:00.749 UTC")).toBeVisible();
  await button(page, /^Snapshot:/).click();
  await expect(page.getByRole("option")).toContainText(["00.750 UTC", "00.250 UTC"]);
});

test("the paths of all files are copied, and not only of those that are listed", async ({
  page,
  freshServer,
}) => {
  const table = await sandboxTable(page, await freshServer(), manyFiles(205));
  await page.goto(table.viewUrl("history?field=2"));
  await button(page, "List live files").click();
  await button(page, "Copy 205 paths").click();
  await expect(button(page, "Copied")).toBeVisible();
  const paths = (await copied(page)).split("\n");
  expect(paths.sort()).toEqual((await table.files(/\.parquet$/)).sort());
});
