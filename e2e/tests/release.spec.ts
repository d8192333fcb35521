import { rm } from "node:fs/promises";
import { copyReleasedData, released, releasedText } from "../../apps/api/test/release-fixtures.ts";
import { changeView } from "../support/change.ts";
import { cellsOf, headerOf, valuesOf } from "../support/grid.ts";
import { expect, test } from "../support/test.ts";

test("a released draft, lesson progress and settings open as they were left", async ({
  page,
  freshServer,
}) => {
  const server = await freshServer();
  await rm(`${server.dataDir}/sandbox`, { recursive: true });
  copyReleasedData(server.dataDir);
  await page.goto(`${server.url}/api/v1/tables`);
  await page.evaluate(
    (items) => Object.assign(localStorage, items),
    released("local-storage.json"),
  );
  await page.goto(`${server.url}/#/tables/${released("replies.json").table.id}/change`);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("radio", { name: "中文" })).toBeChecked();
  await page.getByRole("radio", { name: "EN" }).click();

  const view = changeView(page);
  await view.button("Show the sidebar").click();
  await expect(page.getByRole("link", { name: /^Lessons \d/ })).toContainText(" 1/");
  await expect(view.lines).toHaveText([
    "-- 先改名",
    "ALTER TABLE orders RENAME COLUMN total TO amount;",
    "ALTER TABLE orders ADD COLUMN note STRING;",
  ]);
  await view.commit({ asks: true });
  await expect(valuesOf(view.before, 3)).toHaveText(["NULL", "14.20"]);
});

test("the static build opens a released database and a released script link", async ({
  page,
  staticSite,
}) => {
  await page.route(staticSite.url, (route) => route.fulfill({ contentType: "text/html" }), {
    times: 1,
  });
  await page.goto(staticSite.url);
  await page.evaluate(async ({ name, version, stores }) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [storeName, items] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(storeName);
        for (const [key, value] of Object.entries(items)) {
          const isBytes = typeof value === "string";
          store.put(isBytes ? Uint8Array.from(atob(value), (c) => c.charCodeAt(0)) : value, key);
        }
      }
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.close();
  }, released("indexed-db.json"));
  await page.reload();

  const view = changeView(page);
  await page
    .getByRole("rowheader", { name: /cities$/ })
    .getByRole("link")
    .click();
  await expect(page).toHaveTitle(/cities/);
  await page.getByRole("link", { name: "Change", exact: true }).click();
  await expect(headerOf(view.before, 2)).toContainText("city");
  await expect(valuesOf(view.before, 1)).toHaveText(["9007199254740993"]);

  const conflict = page.getByRole("alert");
  await page.goto(staticSite.url + releasedText("script-link.txt").trim());
  await expect(page.locator("pre")).toContainText("COMMENT '城市'");
  await view.button("Run the script").click();
  await expect(conflict).toContainText("class.cities");
  await view.button("Create in class_2").click();
  await expect(headerOf(view.before, 3)).toContainText("country");
  await expect(cellsOf(view.before, 3)).toHaveCount(4);
});
