import type { APIRequestContext, Page } from "@playwright/test";
import type { Server } from "../support/server.ts";
import { expect, test } from "../support/test.ts";

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const timelineOf = (page: Page) => region(page, "Columns over time");
const lanesOf = (page: Page) => timelineOf(page).getByRole("listitem");
const laneOf = (page: Page, id: number) => timelineOf(page).locator(`li[data-field="${id}"]`);
const headingOf = (page: Page, id: number) =>
  timelineOf(page).getByRole("button", { name: new RegExp(`^Schema ${id}\\D`) });
const rowsOf = (page: Page, name: string) => region(page, name).locator("tbody tr");

async function create(request: APIRequestContext, server: Server, sql: string) {
  const reply = await request.post(`${server.url}/api/v1/tables`, { data: { sql } });
  expect(reply.status(), await reply.text()).toBe(201);
}

test("two schemas are compared by click and by key, and the URL keeps them", async ({
  page,
  server,
}) => {
  await page.goto(await server.viewUrl("demo.user_events", "history"));
  await expect(laneOf(page, 2)).toContainText("event_type → event_name");
  await expect(laneOf(page, 4).getByTitle("Statistics show it in 2 live data files")).toHaveText(
    "2",
  );
  const rows = rowsOf(page, "Compare");
  await expect(rows).toHaveText([
    /#4Addedabsentip_address stringSchema 1/,
    /#2Renamedevent_type stringevent_name stringSchema 2/,
  ]);
  await expect(region(page, "Compare")).toContainText("2 metadata files and rewrote 0 data files");

  await headingOf(page, 2).click();
  await expect(region(page, "Compare")).toContainText("A and B do not differ");
  await headingOf(page, 1).click({ modifiers: ["Shift"] });
  await expect(page).toHaveURL(/a=2&b=1$/);
  await page.reload();
  await expect(region(page, "DDL")).toContainText("RENAME COLUMN event_name TO event_type;");
  await page.keyboard.press("Shift+ArrowLeft");
  await expect(rows).toHaveText([/#4Dropped.*Schema 1/, /#2Renamed.*Schema 2/]);
  await page.getByRole("button", { name: "Dialect" }).click();
  await page.getByRole("option", { name: "PyIceberg" }).click();
  await expect(region(page, "DDL")).toContainText('delete_column("ip_address")');
  await page.goBack();
  await expect(page).toHaveURL(/a=2&b=2$/);
});

test("an old name finds a column, and a dropped one lists the files that hold it", async ({
  page,
  server,
}) => {
  await page.goto(await server.viewUrl("demo.orders", "history"));
  const search = page.getByRole("searchbox", { name: "Name or #id" });
  await search.fill("zip");
  await expect(lanesOf(page)).toHaveText([/^#5 shipping/, /^#8 postcode/]);
  await search.fill("coupon");
  await expect(laneOf(page, 4)).toContainText("Dropped; values stay in old files");
  await expect(laneOf(page, 16)).toContainText("Same name as #4 but a different column");

  await laneOf(page, 16).getByRole("button").click();
  await expect(rowsOf(page, "Column")).toHaveText([/Schema 6Added/]);
  await page.keyboard.press("ArrowUp");
  await expect(rowsOf(page, "Column")).toHaveText([/Schema 0Added/, /Schema 5Dropped/]);
  await expect(region(page, "In data files")).toContainText(
    "4 live data files still hold this column",
  );
  await expect(region(page, "Live files").getByRole("listitem")).toHaveCount(4);
  await expect(region(page, "Live files").getByRole("link").first()).toHaveAttribute(
    "href",
    /&manifest=.*-m0\.avro$/,
  );
  await page.getByRole("button", { name: /^Check older snapshots/ }).click();
  await expect(region(page, "Kept only by other snapshots")).toContainText("Checked 4 snapshots");
  await expect(page.getByRole("link", { name: "Bring this column back" })).toHaveAttribute(
    "href",
    /change\?undrop=4$/,
  );
  await page.keyboard.press("Escape");
  await expect(page.getByRole("link", { name: "Restore schema 2" })).toHaveAttribute(
    "href",
    /change\?restore=2$/,
  );

  await search.fill("zip");
  await laneOf(page, 8).getByRole("button").click();
  await page.getByRole("button", { name: "Try a rename" }).click();
  await page.getByLabel("New name").fill("post & code");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("list", { name: "Pending changes" })).toContainText("→ post & code");
  await expect(region(page, "Verdict and cost")).toContainText(/break/i);
});

test("the axis shows tags, partition specs and a rollback, and leads to a snapshot's rows", async ({
  page,
  server,
}) => {
  await page.goto(await server.viewUrl("history_and_partitions", "history"));
  await expect(page.getByRole("button", { name: "Partition spec changed" })).toHaveCount(2);
  await page.getByRole("button", { name: "Rollback" }).click();
  await expect(page.getByRole("dialog")).toContainText("A rollback keeps the current schema");
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Snapshot 2 v1.0 append +2" }).click();
  const id = await page.getByRole("dialog").locator("code").innerText();
  await expect(page.getByRole("link", { name: "Roll back to here" })).toHaveAttribute(
    "href",
    new RegExp(`change\\?rollback=${id}$`),
  );
  await page.getByRole("link", { name: "Show rows" }).click();
  await expect(page).toHaveURL(new RegExp(`data\\?snapshot=${id}$`));
  await expect(page.getByRole("grid")).toBeVisible();
});

test("a busy table's snapshots are binned, and its older logs are read on request", async ({
  page,
  request,
  freshServer,
}) => {
  const server = await freshServer();
  const inserts = "INSERT INTO busy VALUES (1);".repeat(20);
  await create(
    request,
    server,
    `CREATE TABLE busy (a INT) TBLPROPERTIES ('write.metadata.previous-versions-max' = '12');
     ${inserts} ALTER TABLE busy RENAME COLUMN a TO b; ${inserts}`,
  );
  await page.goto(await server.viewUrl("sandbox.busy", "history"));
  await expect(headingOf(page, 1)).toHaveAttribute("title", /^Between /);
  await page.getByRole("button", { name: "Read older logs" }).click();
  await expect(headingOf(page, 1)).toContainText("v22");
  await expect(page.getByText("The metadata log goes back to")).toHaveCount(0);

  const bins = page.getByRole("button", { name: /commits, .* Click to zoom/ });
  const marks = page.getByRole("button", { name: /^Snapshot \d+/ });
  await bins.first().click();
  await expect(marks.first()).toHaveAccessibleName("Snapshot 1 append +1");
  await expect(bins).toHaveCount(0);
  await page.getByRole("button", { name: "Show all" }).click();
  await bins.nth(1).dragTo(bins.nth(2), { steps: 4 });
  await expect(timelineOf(page)).toContainText(/Zoomed to \d+–\d+ of 40/);
  await expect(marks.first()).not.toHaveAccessibleName("Snapshot 1 append +1");
});

test("a wide table draws few lanes, folded, and one schema has nothing to compare", async ({
  page,
  request,
  freshServer,
}) => {
  const server = await freshServer();
  const columns = Array.from({ length: 999 }, (_, index) => `c${index + 2} INT`);
  const definition = `(s STRUCT<x: INT>, ${columns.join(", ")})`;
  await create(request, server, `CREATE TABLE wide ${definition}`);
  await create(
    request,
    server,
    `CREATE TABLE altered ${definition}; ALTER TABLE altered DROP COLUMN c700`,
  );

  await page.goto(await server.viewUrl("sandbox.wide", "history"));
  await expect(page.getByText("there is nothing to compare yet")).toBeVisible();
  await expect(timelineOf(page)).toContainText("No data yet");
  await expect(lanesOf(page).nth(1)).toContainText("#2 c2");
  await page.getByRole("button", { name: "Fields of s" }).click();
  await expect(lanesOf(page).nth(1)).toContainText("#1001 x");
  await page.goto(await server.viewUrl("sandbox.wide", "history?field=900"));
  await expect(laneOf(page, 900)).toBeInViewport();
  expect(await lanesOf(page).count()).toBeLessThan(40);

  await page.goto(await server.viewUrl("sandbox.altered", "history"));
  await expect(lanesOf(page)).toHaveText([/^#700 c700/]);
});

test("a table of many manifests is counted on request, and charted page by page", async ({
  page,
  request,
  freshServer,
}) => {
  test.slow();
  const server = await freshServer();
  const { url } = server;
  const table = await (
    await request.post(`${url}/api/v1/tables`, {
      data: {
        sql: "CREATE TABLE many (a INT) TBLPROPERTIES ('commit.manifest-merge.enabled' = 'false')",
      },
    })
  ).json();
  const sql = "INSERT INTO many VALUES (1);".repeat(201);
  await request.post(`${url}/api/v1/tables/${table.id}/commits`, {
    data: { base: table.base, sql },
  });
  await page.goto(await server.viewUrl("sandbox.many", "history"));
  await page.getByRole("button", { name: "Count files" }).click();
  await expect(
    laneOf(page, 1).getByTitle("Statistics show it in 201 live data files"),
  ).toBeVisible();
  await laneOf(page, 1).getByRole("button").click();
  const chart = page.getByRole("slider", { name: "Share of NULLs: a" });
  await expect(chart).toHaveAttribute("aria-valuemax", "201");
});
