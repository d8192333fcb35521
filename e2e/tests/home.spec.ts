import { startMockCatalog } from "../../apps/api/test/mock-catalog.ts";
import { audit } from "../support/audit.ts";
import { pasteInNewTable } from "../support/change.ts";
import { sandboxTable } from "../support/sandbox.ts";
import { expect, fixturePath, test } from "../support/test.ts";

test.use({ reducedMotion: "reduce" });

const title = (page) => page.getByRole("heading", { level: 1 });
const panel = (page, name) => page.getByRole("region", { name, exact: true });
const box = (page) => page.getByRole("combobox", { name: /^Search tables and columns/ });
const names = (page) => page.getByRole("rowheader");
const goHome = (page) => page.getByRole("link", { name: "Home", exact: true }).click();

test("a dropped name, a recent change and a finding each lead to their table", async ({
  page,
  server,
}) => {
  await page.goto(server.url);
  await expect(page.getByText(/^As of \d\d:\d\d UTC$/)).toBeVisible();
  await expect(panel(page, "Get started")).toHaveCount(0);
  await page.keyboard.press("/");
  await page.keyboard.type("ADDRESS.Z");
  const dropped = page.getByRole("option", { name: /nested_evolution/ });
  await expect(dropped).toHaveText(/^#7address\.ziptables \/ nested_evolutionDropped/);
  await audit(page, "Home and its search");
  await page.reload();
  await dropped.click();
  await expect(page).toHaveURL(/nested_evolution.*\/history\?field=7$/);
  await page.goBack();
  await expect(box(page)).toHaveValue("ADDRESS.Z");
  await expect(box(page)).toBeFocused();
  await title(page).click();
  await expect(dropped).toHaveCount(0);

  await box(page).fill("e");
  await page
    .getByRole("option", { name: /^Show \d+ more$/ })
    .first()
    .click();
  await expect(page.getByRole("option", { name: /v3_deletion_vectors/ }).first()).toBeAttached();
  await box(page).fill("<b>(");
  await expect(
    page.getByText(/^Nothing matches\. Searched the columns of (\d+) of \1 tables/),
  ).toBeVisible();
  await box(page).fill("nested_evo");
  await expect(page.getByRole("option")).toHaveCount(1);
  // Enter comes while the matches of the last text are still shown.
  await page.route(
    "**/search?q=type_wid*",
    async (route) => {
      await box(page).press("Enter");
      await route.continue();
    },
    { times: 1 },
  );
  await box(page).fill("type_wid");
  await expect(page).toHaveURL(/type_widening.*\/overview$/);

  await goHome(page);
  await page.getByRole("link", { name: "All changes" }).click();
  const changes = panel(page, "Recent changes");
  await changes.getByRole("link", { name: /user_events.*event_type → event_name/ }).click();
  await expect(title(page)).toHaveText("tables / user_events");
  await expect(page.getByText("RENAME COLUMN")).toBeVisible();
  await expect(page.getByText("ADD COLUMN")).toHaveCount(0);

  await goHome(page);
  const findings = panel(page, "Needs a look");
  const all = findings.getByRole("link", { name: /tables ?: Dropped values/ });
  const count = Number.parseInt(await all.innerText(), 10);
  await all.click();
  await expect(names(page)).toHaveCount(count);
  await findings.getByRole("link", { name: /nested_evolution/ }).click();
  await expect(page).toHaveURL(/nested_evolution.*\/overview\?finding=dropped_values$/);
});

test("a catalog fills in without moving under the pointer, and a lost reply loses nothing", async ({
  page,
  freshServer,
  allowConsoleError,
}) => {
  const server = await freshServer();
  const tables = {};
  for (const [name, rows] of [
    ["small", "(1)"],
    ["large", "(1), (2), (3)"],
  ]) {
    const sql = `CREATE TABLE db.${name} (a int); INSERT INTO db.${name} VALUES ${rows}`;
    [tables[`ops.${name}`]] = await (await sandboxTable(page, server, sql)).files(/v2\.metadata/);
  }
  const catalog = await startMockCatalog({ tables });
  let release = () => {};
  const gate = new Promise((resolve) => {
    release = resolve;
  });
  catalog.intercept = ({ path }) => (path.endsWith("/large") ? gate : undefined);
  try {
    await page.request.post(`${server.url}/api/v1/sources`, { data: { catalog: catalog.url } });
    await page.goto(`${server.url}/#/?sort=-rows`);
    const { host } = new URL(catalog.url);
    await page.getByRole("radio", { name: host }).click();
    await expect(page.getByText("2 · the 1 not read yet come last")).toBeVisible();
    await expect(names(page)).toHaveText([/small$/, /large$/]);
    const rowsOfLarge = page.getByRole("row", { name: /large/ }).getByRole("cell").nth(1);
    await expect(rowsOfLarge).toHaveText("–");

    allowConsoleError(/ERR_FAILED/);
    await page.route("**/inventory?*", (route) => route.abort(), { times: 1 });
    await expect(page.getByRole("alert")).toContainText("does not answer");
    await page.getByRole("button", { name: "Retry" }).click();
    await names(page).first().hover();
    release();
    await expect(rowsOfLarge).toHaveText("3");
    await expect(names(page)).toHaveText([/small$/, /large$/]);
    await title(page).hover();
    await expect(names(page)).toHaveText([/large$/, /small$/]);

    await page.getByRole("button", { name: "Rows" }).click();
    await page.reload();
    await expect(page.getByRole("columnheader", { name: "Rows" })).toHaveAttribute(
      "aria-sort",
      "ascending",
    );
    await expect(names(page)).toHaveText([/small$/, /large$/]);
    tables["ops.later"] = `${tables["ops.small"]}`;
    await page.getByRole("button", { name: "Read every table again" }).dblclick();
    await expect(names(page)).toHaveText([/later$/, /small$/, /large$/]);
  } finally {
    release();
    await catalog.stop();
  }
});

test("a single table opens directly, and Home can still be reached", async ({
  page,
  freshServer,
}) => {
  await page.goto((await freshServer(fixturePath("type_widening"))).url);
  await expect(title(page)).toContainText("type_widening");
  await goHome(page);
  await page.reload();
  await expect(names(page).filter({ hasText: "type_widening" })).toHaveCount(1);
});

test("with no server, a first start has three ways in, and the search sees a second tab's table", async ({
  page,
  context,
  staticSite,
}) => {
  await page.goto(staticSite.url);
  const start = panel(page, "Get started");
  await expect(start.locator("a, button")).toHaveText([
    /user_events/,
    "Open a table",
    "Take a lesson",
  ]);
  const other = await context.newPage();
  await other.goto(staticSite.url);
  await pasteInNewTable(other, "CREATE TABLE db.t (shoe_size int)");
  await other.getByRole("button", { name: "Create table" }).click();
  await expect(title(other)).toHaveText("sandbox / db / t");
  await other.close();
  await page.getByRole("button", { name: "Read every table again" }).click();
  await box(page).fill("shoe");
  await expect(page.getByRole("option")).toHaveText(["#1shoe_sizesandbox / db / tint"]);
  await box(page).press("Escape");
  await start.getByRole("link", { name: "Take a lesson" }).click();
  await page.getByRole("link", { name: "Start lesson 1" }).click();
  await expect(title(page)).toContainText("The three layers");
});
