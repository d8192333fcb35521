import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { audit } from "../support/audit.ts";
import { cellsOf } from "../support/grid.ts";
import { openStory } from "../support/home.ts";
import { overwritten } from "../support/overwritten.ts";
import { sandboxTable } from "../support/sandbox.ts";
import { expect, test } from "../support/test.ts";

test.use({ reducedMotion: "reduce" });

async function downloaded(page: Page, press: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), "utf8"),
  };
}

const buttonOf = (page: Page, name: string | RegExp): Locator =>
  page.getByRole("button", { name, exact: true });

test("a comparison marks what changed, lives in the URL, and is exported", async ({
  page,
  freshServer,
}) => {
  const table = await overwritten(page, await freshServer());
  const grid = page.getByRole("grid", { name: "Rows that differ" });
  const summary = page.getByRole("region", { name: "Summary of the comparison" });
  await page.goto(table.viewUrl("files"));
  await page.getByRole("link", { name: "Rows it changed" }).click();
  await expect(summary).toContainText("A is the empty table.");
  await buttonOf(page, /^Compare from/).click();
  await page.getByRole("option", { name: "old tag" }).click();
  await expect(summary.getByRole("definition")).toHaveText(["2", "2", "–"]);

  await buttonOf(page, /^Rows matched by/).click();
  await page.getByRole("checkbox", { name: "#1 id" }).click();
  await page.keyboard.press("Escape");
  await page.reload();
  await expect(grid.getByRole("rowheader")).toHaveText(["Removed", "Added", "Updated"]);
  await expect(cellsOf(grid, 1)).toHaveText(["2", "3", "9007199254740993"]);
  await expect(summary).toContainText("Updates change status in 1 row.");
  await expect(grid.getByRole("deletion")).toHaveText(["paid"]);
  await buttonOf(page, "Show 2 unchanged columns").click();
  await expect(grid).toHaveAttribute("aria-colcount", "10");
  await audit(page, "compare");

  await buttonOf(page, "Swap").click();
  await expect(grid.getByRole("insertion")).toHaveText(["paid"]);
  await page.getByRole("radio", { name: "Removed" }).click();
  await expect(cellsOf(grid, 2)).toHaveText(["=新"]);
  let downloads = 0;
  page.on("download", () => downloads++);
  const { name, text } = await downloaded(page, () => buttonOf(page, "Export CSV").dblclick());
  expect(name).toMatch(/^t-\d+-to-\d+\.csv$/);
  expect(text).toBe("\uFEFF_change,id,status,a,b,c,d,e,f,g\r\nremoved,3,'=新,0,0,0,0,0,0,0\r\n");

  await page.goto(`${table.viewUrl("data")}?from=old&to=compacted`);
  await expect(page.getByText("Same rows, in other files.")).toBeVisible();
  await buttonOf(page, "Stop comparing").click();
  await page.getByRole("combobox").fill("id > 2");
  await page.keyboard.press("Enter");
  await expect(cellsOf(page.getByRole("grid"), 1)).toHaveCount(1);
  await buttonOf(page, "Export formats").click();
  const lines = await downloaded(page, () =>
    page.getByRole("menuitem", { name: "Export JSON Lines" }).click(),
  );
  expect(JSON.parse(lines.text)).toMatchObject({ id: "9007199254740993", status: "paid" });
  expect(downloads).toBe(2);
});

test("a long comparison survives Cancel and a lost reply, and stops at 1,000 rows", async ({
  page,
  freshServer,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/);
  const values = Array.from({ length: 1200 }, (_, at) => `(${at})`);
  const table = await sandboxTable(
    page,
    await freshServer(),
    `CREATE TABLE t (k INT); INSERT INTO t VALUES ${values}`,
  );
  // The first page is short, the second never comes, and then it is lost once.
  let asked = 0;
  await page.route(/rows\/diff\?/, async (route) => {
    if (++asked === 1)
      await route.continue({ url: route.request().url().replace("limit=1000", "limit=10") });
    else if (asked === 3) await route.abort();
    else if (asked > 3) await route.continue();
  });
  await page.goto(table.viewUrl("data"));
  await buttonOf(page, "Compare").click();
  await expect(page.getByRole("definition").first()).toHaveText("at least 10");
  await expect.poll(() => asked).toBe(2);
  await buttonOf(page, "Cancel").click();
  await expect(page.getByText("The comparison was cancelled")).toBeVisible();
  await buttonOf(page, "Continue").click();
  await buttonOf(page, "Retry").click();
  await expect(page.getByText("First 1,000 of at least 1,000 rows")).toBeVisible();
  expect(asked).toBe(4);

  await page.route(/export/, (route) => route.abort(), { times: 1 });
  await buttonOf(page, "Export CSV").click();
  await expect(page.getByRole("dialog", { name: "The export failed" })).toBeVisible();
  await page.keyboard.press("Escape");
  const { text } = await downloaded(page, () => buttonOf(page, "Export CSV").click());
  expect(text.split("\r\n").slice(1, -1)).toEqual(values.map((_, at) => `added,${at}`));
});

test("the static build compares and exports", async ({ page, staticSite }) => {
  await openStory(page, staticSite.url);
  await expect(page).toHaveTitle(/^user_events/);
  await page.getByRole("link", { name: "Data", exact: true }).click();
  const rows = await downloaded(page, () => buttonOf(page, "Export CSV").click());
  expect(rows.name).toMatch(/^user_events-\d+\.csv$/);
  expect(rows.text).toMatch(/^\uFEFFuser_id,.*\r\n\d+,/);
  await buttonOf(page, "Compare").click();
  await expect(page.getByText("B is 1 commit ahead of A.")).toBeVisible();
  const added = Number(await page.getByRole("definition").first().innerText());
  const diff = await downloaded(page, () => buttonOf(page, "Export CSV").click());
  expect(diff.text.match(/^added,/gm)).toHaveLength(added);
});
