import { readFile, rename } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { audit } from "../support/audit.ts";
import { sandboxTable } from "../support/sandbox.ts";
import { expect, test } from "../support/test.ts";

const panelOf = (page: Page) => page.getByRole("region", { name: "Commits of this column" });
const chartOf = (page: Page) => panelOf(page).getByRole("slider");
const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const reads = (page: Page, words: RegExp) =>
  expect(chartOf(page)).toHaveAttribute("aria-valuetext", words);

async function saved(page: Page, button: string) {
  const started = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  const svg = await readFile(await (await started).path(), "utf8");
  expect(svg).not.toMatch(/var\(|NaN|undefined/);
  return svg;
}

test("since when a column is NULL is told, read by key, zoomed and saved", async ({
  page,
  server,
}) => {
  await page.goto(await server.viewUrl("demo.card_payments", "history"));
  await page.locator('li[data-field="4"]').getByRole("button").click();
  await expect(radio(page, "By date")).toBeChecked();
  const sentence =
    /amount is all NULL in files from Flink [\d.]+ since snapshot (\d+), about 58 minutes after amount_cents was added\./;
  await expect(panelOf(page)).toContainText(sentence);
  const number = sentence.exec(await panelOf(page).innerText())?.[1];
  await expect(panelOf(page)).toContainText("billing_zip dropped");
  await audit(page, "a column over time", "main");

  await chartOf(page).press("End");
  for (let step = 0; step < 6; step++) await page.keyboard.press("Shift+ArrowLeft");
  await reads(page, new RegExp(`^Snapshot ${number} .* Flink .* 100% NULL: (\\d+) of \\1 rows`));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText(/WriterFlink/);
  await page.keyboard.press("Escape");
  await expect(chartOf(page)).toBeFocused();
  await expect(chartOf(page)).toHaveAttribute("aria-valuemax", "38");

  const { width = 0 } = (await chartOf(page).boundingBox()) ?? {};
  await chartOf(page).dragTo(chartOf(page), {
    sourcePosition: { x: width * 0.6, y: 100 },
    targetPosition: { x: width - 2, y: 100 },
    steps: 3,
  });
  await radio(page, "Lowest and highest").click();
  await expect(page).toHaveURL(/field=4&commit=\d+&from=\d+&to=\d+&chart=bounds$/);
  await page.reload();
  await reads(page, new RegExp(`^Snapshot ${number} .* every value is NULL`));
  await expect(chartOf(page)).toHaveAttribute("aria-valuemax", /^1\d$/);
  expect(await saved(page, "Save the chart as SVG")).toMatch(
    /Spark [\d.]+<.*7 commits lack bounds/,
  );
  expect(await saved(page, "Save as SVG")).toMatch(/one row per writer/);
  await page.getByRole("button", { name: "Show all" }).click();
  await expect(chartOf(page)).toHaveAttribute("aria-valuemax", "38");
});

test("what is not known leaves a gap, and a lost reply or manifest can be retried", async ({
  page,
  freshServer,
  allowConsoleError,
}) => {
  const server = await freshServer();
  const table = await sandboxTable(
    page,
    server,
    "CREATE TABLE t (a INT); INSERT INTO t VALUES (1), (NULL)",
  );
  const [manifest] = await table.files(/-m0\.avro$/);
  await table.commit(`ALTER TABLE t SET TBLPROPERTIES ('write.metadata.metrics.default' = 'none');
    INSERT INTO t VALUES (NULL)`);
  await rename(manifest, `${manifest}.away`);
  await table.catchUp();

  allowConsoleError(/ERR_FAILED/);
  await page.route("**/commits?*", (route) => route.abort(), { times: 1 });
  await page.goto(table.viewUrl("history?field=1&axis=date"));
  await panelOf(page).getByRole("button", { name: "Retry" }).click();
  await expect(panelOf(page)).toContainText("1 commit's manifests could not be read");
  const dots = panelOf(page).locator("[data-series] [data-kind]");
  await expect(dots).toHaveCount(0);
  await rename(`${manifest}.away`, manifest);
  await panelOf(page).getByRole("button", { name: "Retry" }).click();
  await expect(dots).toHaveAttribute("d", /^M[^M]+$/);
  await expect(panelOf(page)).toContainText("1 commit lacks this statistic");
  await reads(page, /Unknown: not stated/);
  await chartOf(page).press("Home");
  await reads(page, /50% NULL: 1 of 2 rows/);

  await table.commit("INSERT INTO t VALUES (2)");
  await expect(chartOf(page)).toHaveAttribute("aria-valuemax", "3");
});

test("the static build points out a writer of an old schema, and charts what it leaves out", async ({
  page,
  staticSite,
}) => {
  await page.goto(staticSite.url);
  await page.getByRole("link", { name: "site_visits" }).first().click();
  await page.getByRole("link", { name: "History", exact: true }).click();
  const notice = page.getByRole("status").filter({ hasText: "still writes an old schema" });
  await expect(notice).toContainText(
    /^Flink .* lacks #7 device\.kind and 1 more\. That fits schema 0/,
  );
  await page.locator('li[data-field="7"]').getByRole("button").click();
  await expect(panelOf(page)).toContainText("5 commits lack this statistic");
});
