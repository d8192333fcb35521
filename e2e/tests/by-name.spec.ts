import { readFileSync } from "node:fs";
import { denyingLists, startMockCatalog } from "../../apps/api/test/mock-catalog.ts";
import { audit } from "../support/audit.ts";
import { test as base, expect, fixturePath } from "../support/test.ts";

const folder = fixturePath("user_events");
const file = `${folder}/${JSON.parse(readFileSync(`${folder}/expected.json`, "utf8")).metadataFile}`;

const test = base.extend({
  catalog: async ({ browserName: _ }, use) => {
    const names = ["web.raw.events", "web.raw.clicks", "hr.pay", "ops.logs", "ops.alerts"];
    const catalog = await startMockCatalog({
      tables: Object.fromEntries(names.map((name) => [name, file])),
    });
    // Of all lists, only that of the tables in `web.raw` is allowed.
    catalog.intercept = (request) => denyingLists(!request.path.includes("raw"))(request);
    await use(catalog);
    await catalog.stop();
  },
});

test("a catalog that may not be listed says so, and its tables open by name", async ({
  catalog,
  page,
  freshServer,
  allowConsoleError,
}) => {
  await page.goto((await freshServer("--catalog", catalog.url)).url);
  await expect(page.getByRole("main")).toContainText("You may not list the namespaces of");
  const rail = page.getByRole("navigation", { name: "Tables" });
  const link = (name) => rail.getByRole("link", { name: new RegExp(`^${name}\\b`) });
  const title = page.getByRole("heading", { level: 1 });
  async function open(name) {
    await rail.getByLabel("Open by name").fill(name);
    await page.keyboard.press("Enter");
  }

  allowConsoleError(/status of 404/);
  await open("web.raw.nothing");
  await expect(rail.getByRole("alert")).toContainText("has no table or namespace web.raw.nothing");
  await audit(page, "a refused listing");
  await open("web.raw");
  await expect(link("clicks")).toBeVisible();
  await expect(page.getByRole("rowheader", { name: /clicks/ })).toBeVisible();
  await open("hr.pay");
  await expect(title).toContainText("pay");
  await expect(link("pay")).toHaveAttribute("aria-current", "page");

  await page.getByRole("button", { name: "Search tables" }).click();
  await page.getByRole("searchbox", { name: "Search tables" }).fill("ops.logs");
  await link("logs").click();
  await expect(title).toContainText("logs");

  await page.getByRole("link", { name: "Search columns too" }).click();
  await page.getByRole("combobox", { name: /^Search tables and columns/ }).fill("ops.alerts");
  await page.getByRole("option", { name: /alerts/ }).click();
  await expect(title).toContainText("alerts");
});
