import { readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { audit } from "../support/audit.ts";
import { openSaved } from "../support/figure.ts";
import { expect, test } from "../support/test.ts";

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

function overviewOf(page: Page) {
  const findings = page.getByRole("list", { name: "Needs a look" });
  return {
    findings,
    finding: (words: string) => findings.getByRole("listitem").filter({ hasText: words }).first(),
    panel: (name: string) => page.getByRole("region", { name, exact: true }),
    button: (name: string) => page.getByRole("button", { name, exact: true }),
    totals: page.getByRole("definition"),
  };
}

test("a linked finding gives its SQL, and the charts are read by keyboard, saved and followed", async ({
  page,
  server,
}) => {
  const { finding, panel, totals } = overviewOf(page);
  await page.setViewportSize({ width: 1280, height: 340 });
  await page.goto(await server.viewUrl("demo.card_payments", "overview?finding=old_spec_files"));
  await expect(finding("old partition spec").locator("pre")).toBeInViewport();
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(totals.nth(2)).toHaveText("60 no delete files");
  await expect(finding("billing_zip")).toContainText("is still stored in 37 files");
  await expect(finding("share a partition")).toContainText(
    "Threshold: 20 files and 25% of all, under 8 MiB",
  );

  const stale = finding("corrections");
  await expect(stale).toContainText("gives up 1 commit that main lacks");
  await stale.getByRole("button", { expanded: false, name: /^Branch/ }).click();
  await page.getByRole("radio", { name: "Files" }).click();
  await page.reload();
  await expect(page.locator("pre")).toContainText("DROP BRANCH");
  await stale.getByRole("button", { name: "Copy Spark SQL" }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^-- .*card_payments\nALTER TABLE demo\.card_payments DROP BRANCH corrections;$/);
  await expect(panel("Branches and tags")).toContainText("1 commit ahead of main");
  await expect(panel("Properties")).toContainText("write.target-file-size-bytes128 MiB");
  await audit(page, "overview", "main");

  const growth = page.getByRole("slider", { name: "Growth: Files" });
  await expect(growth).toHaveAttribute("aria-valuetext", /^60 data files · snapshot 38 /);
  await growth.press("Home");
  await growth.press("ArrowRight");
  await expect(panel("Growth")).toContainText("2 data files · snapshot 2 ");
  for (const [title, name, words] of [
    ["Growth", "growth", "59 more files since"],
    ["File sizes", "file-sizes", "100% of the files are under 8 MiB"],
    ["Partitions", "partitions", "region=europe"],
  ] as const) {
    const figure = await openSaved(page, `demo.card_payments-${name}.svg`, panel(title));
    await expect(figure.locator("svg")).toContainText(words);
    await figure.close();
  }

  await page.getByRole("link", { name: "0 files from 1 MiB to under 8 MiB" }).press("ArrowLeft");
  await expect(panel("File sizes")).toContainText("60 files under 1 MiB");
  await page.keyboard.press("Enter");
  const listed = panel("Data files under 1 MiB");
  await expect(listed).toContainText("60 data files");
  await listed.getByRole("listbox").press("Enter");
  await expect(page.getByRole("link", { name: "View rows" })).toBeVisible();
  await page.getByRole("link", { name: "Overview" }).click();
  await finding("billing_zip").getByRole("link", { name: "Show in History" }).click();
  await expect(page).toHaveURL(/history\?field=7$/);
});

test("a count can be cancelled, names what it cannot read, and follows a commit", async ({
  page,
  freshServer,
  allowConsoleError,
}) => {
  const { findings, panel, button, totals } = overviewOf(page);
  const server = await freshServer();
  const inserts = Array.from({ length: 30 }, (_, id) => `INSERT INTO t VALUES (${id})`);
  const sql = ["CREATE TABLE t (id int) PARTITIONED BY (id)", ...inserts].join(";");
  const made = await page.request.post(`${server.url}/api/v1/tables`, { data: { sql } });
  const table = `${server.url}/api/v1/tables/${(await made.json()).id}`;
  const { folder, base } = await (await page.request.get(table)).json();
  const name =
    readdirSync(join(folder, "metadata")).find((each) => each.endsWith("-m0.avro")) ?? "";
  const manifest = join(folder, "metadata", name);
  renameSync(manifest, `${manifest}.away`);

  const lastStep = /\/overview\?manifestLimit=(50|75)/;
  await page.route(lastStep, () => {});
  await page.goto(await server.viewUrl("sandbox.t", "overview?finding=small_files"));
  await expect(panel("File sizes")).toContainText("Read 25 of 30 manifests");
  await expect(totals.first()).toHaveText("30");
  await expect(findings).toContainText("30 data files average");
  await button("Cancel").click();

  allowConsoleError(/ERR_FAILED/);
  await page.route(lastStep, (route) => route.abort());
  await button("Read 30 manifests").click();
  await expect(page.getByRole("alert")).toContainText("does not answer");
  await page.unrouteAll();
  await button("Retry").click();
  await expect(page.getByRole("alert")).toContainText(name);
  await expect(panel("File sizes")).toContainText("Some manifests are left out");

  renameSync(`${manifest}.away`, manifest);
  await button("Retry").click();
  // Each file has a partition to itself, which the summary could not tell.
  await expect(findings).toContainText("“Many small files” does not apply");
  await expect(findings).toContainText("Nothing needs a look");
  await expect(panel("Partitions")).toContainText("30 in all");
  await page.request.post(`${table}/commits`, { data: { base, sql: "INSERT INTO t VALUES (99)" } });
  await expect(panel("Partitions")).toContainText("31 in all");
});

test("the static build counts a table's files, in Chinese too", async ({ page, staticSite }) => {
  const { panel } = overviewOf(page);
  await page.goto(staticSite.url);
  await page.getByRole("link", { name: "card_payments", exact: true }).first().click();
  await page.getByRole("link", { name: "Overview" }).click();
  await expect(panel("Partitions")).toContainText("europe");
  await page.getByRole("radio", { name: "中文" }).click();
  await page.getByRole("link", { name: "小于 1 MiB：60 个文件" }).click();
  await expect(panel("小于 1 MiB 的数据文件")).toContainText("60 个数据文件");
});
