import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { changeView } from "../support/change.ts";
import { drop } from "../support/drop.ts";
import { filterView } from "../support/filter.ts";
import { headerOf, valuesOf } from "../support/grid.ts";
import { openStory } from "../support/home.ts";
import { pick } from "../support/pick.ts";
import { STATIC_FOLDER } from "../support/static-site.ts";
import { expect, fixturePath, test } from "../support/test.ts";

test.use({ reducedMotion: "reduce" });

const SCRIPT = `CREATE TABLE class.cities (id BIGINT, name STRING) USING iceberg;
INSERT INTO cities VALUES (9007199254740993, '杭州');`;

const showData = (page: Page) => page.getByRole("link", { name: "Data", exact: true }).click();

test("on a plain-http host, a linked script makes a table that outlives a reload", async ({
  page,
  staticSite,
}) => {
  const view = changeView(page);
  const { button } = view;
  const cities = page.getByRole("link", { name: "cities" });
  await openStory(page, staticSite.plainHttpUrl);
  expect(await page.evaluate("isSecureContext")).toBe(false);
  await expect(page).toHaveTitle(/^user_events/);
  await button("New table").click();
  const script = page.getByRole("textbox", { name: "Script" });
  await script.fill(SCRIPT);
  await button("Copy link").click();
  await expect(button("Copied")).toBeVisible();
  await script.press("ControlOrMeta+a");
  await script.press("ControlOrMeta+v");
  await expect(script).toContainText(`${staticSite.plainHttpUrl}#/script?v=1&`);
  const link = await script.innerText();
  await button("Cancel").click();

  await page.goto(link.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("This link is damaged");
  await page.goto(link);
  await expect(page.locator("pre")).toHaveText(SCRIPT);
  await expect(cities).toHaveCount(0);
  await button("Run the script").click();
  await view.editor.fill(`ALTER TABLE cities RENAME COLUMN name TO city;
    INSERT INTO cities VALUES (2, 'Ghent');`);
  await view.commit({ asks: true });
  await showData(page);
  await page.reload();
  const grid = page.getByRole("grid");
  await expect(headerOf(grid, 2)).toContainText("city");
  await expect(valuesOf(grid, 1)).toHaveText(["9007199254740993", "2"]);
  await expect(valuesOf(grid, 2)).toHaveText(["杭州", "Ghent"]);
  const filter = filterView(page);
  await filter.apply("id > 9007199254740992");
  await expect(filter.step("Data files")).toContainText("2 → 1");
  await expect(valuesOf(grid, 2)).toHaveText(["杭州"]);

  await page.goto(link);
  await button("Run the script").click();
  await button("Create in class_2").click();
  await expect(cities).toHaveCount(2);
  await button("Table actions").click();
  await view.item("Delete table").click();
  await button("Delete").click();
  await expect(view.dialog).toHaveCount(0);
  await expect(cities).toHaveCount(1);
});

test("folders open in the browser, and a rehearsal copy asks for its own after a reload", async ({
  page,
  staticSite,
}) => {
  const view = changeView(page);
  const grid = page.getByRole("grid");
  await page.goto(staticSite.url);
  await pick(page, fixturePath("unusual_names/metadata"));
  await expect(view.dialog.getByRole("alert")).toContainText("No Iceberg table was found");
  await drop(page, fixturePath("unusual_names"));
  await expect(page).toHaveTitle(/^unusual_names/);
  await showData(page);
  await expect(valuesOf(grid, 4)).toHaveText(["太郎", "NULL", "花子"]);

  const LIVE_IDS = ["1", "3", "4", "6", "8", "9"];
  await pick(page, fixturePath("v3_deletion_vectors"));
  await expect(page).toHaveTitle(/^v3_deletion_vectors/);
  await showData(page);
  await expect(valuesOf(grid, 1)).toHaveText(LIVE_IDS);
  await page.getByRole("link", { name: "Change", exact: true }).click();
  await view.rename("id", "key");
  await expect(view.verdict).toContainText("Read-only: a picked folder is never changed.");
  await view.button("Rehearse on a copy").click();
  await view.commit({ asks: true });
  await page.getByRole("link", { name: "Files", exact: true }).click();
  await page.reload();
  await expect(page.getByRole("main")).toContainText("Pick its folder again");
  await showData(page);
  await expect(page.getByRole("main")).toContainText("Pick that folder again");
  await pick(page, fixturePath("v3_deletion_vectors"));
  await expect(valuesOf(grid, 1)).toHaveText(LIVE_IDS);
  await expect(headerOf(grid, 1)).toContainText("key");
});

test("the page says why when it is a file, its worker is lost, or nothing can be kept", async ({
  page,
  context,
  staticSite,
  allowConsoleError,
}) => {
  allowConsoleError(/CORS policy|net::ERR_FAILED/);
  const asFile = await context.browser()?.newPage();
  await asFile?.goto(pathToFileURL(`${STATIC_FOLDER}/index.html`).href);
  expect(await asFile?.innerText("body")).toContain("Serve this folder");
  await asFile?.close();

  await context.route("**/worker-*.js", (route) => route.abort());
  await page.goto(staticSite.url);
  const main = page.getByRole("main");
  await expect(main.getByRole("alert")).toContainText("engine could not start");

  await context.route("**/worker-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: `delete WorkerGlobalScope.prototype.indexedDB;${await response.text()}`,
    });
  });
  await main.getByRole("button", { name: "Retry" }).click();
  await expect(main.getByRole("rowheader", { name: /user_events$/ })).toBeVisible();
  await expect(main).toContainText("nothing will be kept");
});

test("a script link works with a server too", async ({ page, server }) => {
  await page.goto(`${server.url}/#/script?v=1&sql=MTIzNDU2Nzg5&crc=cbf43926`);
  await expect(page.locator("pre")).toHaveText("123456789");
  await page.goto(`${server.url}/#/script?v=3`);
  await expect(page.getByRole("alert")).toContainText("made by a newer Bergscope");
});

test("only the static build carries the engine", () => {
  const hasEngine = (folder: string) =>
    readdirSync(`${folder}/assets`).some((name) =>
      readFileSync(`${folder}/assets/${name}`).includes("zstandard"),
    );
  expect(hasEngine(STATIC_FOLDER)).toBe(true);
  expect(hasEngine(fileURLToPath(new URL("../../apps/web/dist", import.meta.url)))).toBe(false);
});
