import { readFile, rm, writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { audit } from "../support/audit.ts";
import { manyFiles, sandboxTable } from "../support/sandbox.ts";
import { expect, test } from "../support/test.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const panelOf = (page: Page) => page.getByRole("region", { name: "Erasing" });
const clipboard = (page: Page) => page.evaluate<string>("navigator.clipboard.readText()");

test("the static build plans the erasure of the demo's email", async ({ page, staticSite }) => {
  const panel = panelOf(page);
  await page.goto(staticSite.url);
  await page.getByRole("link", { name: "club_members", exact: true }).first().click();
  await page.waitForURL(/tables\/club_members/);
  await page.goto(page.url().replace(/[^/]*$/, "history?field=3"));
  await expect(panel).toContainText("14 files still hold its values");
  await expect(panel).toContainText("Kept alive by 8 of 8 snapshots");
  await expect(panel.getByRole("list", { name: "Branches and tags" }).locator("li")).toHaveText([
    "branch main",
    "branch import_test",
    "tag audit",
  ]);
  await panel.locator("summary", { hasText: "Data files" }).press("Enter");
  await expect(panel.getByRole("link")).toHaveCount(7);
  await audit(page, "erasure", "section[aria-label=Erasing]");

  await panel.getByRole("button", { name: "Copy the script" }).click();
  const statements = (await clipboard(page)).split("\n").filter((line) => /^[A-Z]/.test(line));
  const manual = await readFile(new URL("../../docs/erasing.md", import.meta.url), "utf8");
  expect(manual).toContain(`sql\n${statements.join("\n")}\n\`\`\``);

  await page.getByRole("radio", { name: "Size" }).click();
  await expect(panel.getByRole("heading", { name: "Where its values are" })).not.toBeInViewport();
  await panel.getByRole("link").last().click();
  await expect(page.getByRole("complementary", { name: "Inspector" })).toContainText(
    "member21@example",
  );
});

test("a plan can be cancelled, outlasts a lost reply, names what is missing, and waits for the user", async ({
  page,
  freshServer,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED|status of 422/);
  const panel = panelOf(page);
  const button = (name: string) => panel.getByRole("button", { name, exact: true });
  const table = await sandboxTable(page, await freshServer(), manyFiles(101));
  await table.commit("INSERT INTO t VALUES (0, 'y'); ALTER TABLE t DROP COLUMN v");
  const [list = ""] = await table.files(/snap-.*avro$/);
  const bytes = await readFile(list);
  await rm(list);
  await table.catchUp();

  const plan = /\/erasure(\?|$)/;
  await page.route(plan, () => {}, { times: 1 });
  const progress = { stage: "lists", read: 1, total: 2 };
  await page.route("**/erasure/progress", (route) => route.fulfill({ json: { progress } }));
  await page.goto(table.viewUrl("history?field=2"));
  await expect(panel).toContainText("Read 1 of 2 manifest lists");
  await button("Cancel").click();
  await page.route(plan, (route) => route.abort(), { times: 1 });
  await button("Where are its values?").click();
  await button("Retry").click();
  await expect(panel.getByRole("alert")).toContainText(/This plan is incomplete.*snap-/);

  await writeFile(list, bytes);
  await button("Retry").click();
  await expect(panel).toContainText("104 files still hold its values");
  await expect(panel.getByRole("alert")).toHaveCount(0);
  await panel.getByText("Data files", { exact: true }).click();
  await button("Copy 102 paths").click();
  await expect(button("Copied")).toBeVisible();
  expect((await clipboard(page)).split("\n").sort()).toEqual(
    (await table.files(/parquet$/)).sort(),
  );

  await table.commit("ALTER TABLE t CREATE TAG late");
  await expect(button("Make it again")).toBeVisible();
  await expect(panel).not.toContainText("DROP TAG late");
  await button("Make it again").click();
  await expect(panel).toContainText("DROP TAG late");
});
