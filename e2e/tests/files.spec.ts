import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { valuesOf } from "../support/grid.ts";
import { expect, fixturePath, test } from "../support/test.ts";

const tree = (page: Page) => page.getByRole("group", { name: "File tree" });
const nodes = (page: Page, kind: string) => tree(page).locator(`[data-kind=${kind}]`);
const inspector = (page: Page) => page.getByRole("complementary", { name: "Inspector" });
const section = (page: Page, name: string) =>
  inspector(page).getByRole("region", { name, exact: true });
const tally = (page: Page) =>
  page.getByRole("list", { name: "What this commit did" }).getByRole("listitem");

test("scrubbing shows what each commit added, while reused nodes hold still", async ({
  page,
  server,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(await server.viewUrl("demo.user_events", "files"));
  await expect(tally(page)).toHaveText([
    "Added1 metadata file, 1 manifest list, 1 manifest, 1 data file",
    "Reused2 manifests, 2 data files",
  ]);
  await expect(nodes(page, "manifest")).toContainText(["schema 2", "schema 1", "schema 0"]);
  const oldest = nodes(page, "manifest").last();
  const place = await oldest.boundingBox();

  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveURL(/version=v5\.metadata\.json/);
  await expect(tree(page).locator("button[data-state=added]")).toHaveText([/v5\.metadata\.json/]);
  await expect(section(page, "Schema changes")).toContainText("event_type → event_name");
  expect(await oldest.boundingBox()).toEqual(place);

  const slider = page.getByRole("slider");
  await slider.getByText("v4").hover();
  await page.mouse.down();
  await page.mouse.move(0, 150, { steps: 4 });
  await page.mouse.up();
  await expect(tree(page)).toContainText("No data yet");
  await expect(tree(page).getByRole("button")).toHaveText([/v1\.metadata\.json/]);
  await page.goBack();
  await expect(slider).toHaveAttribute("aria-valuenow", "5");
});

test("versions that are passed while one is read are never asked for", async ({ page, server }) => {
  await page.goto(await server.viewUrl("demo.user_events", "files"));
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuenow", "6");
  await expect(tally(page)).toHaveCount(2);
  const asked: (string | null)[] = [];
  const arrived = page.waitForURL(/version=v2\./);
  await page.route(/\/tree\?/, async (route) => {
    asked.push(new URL(route.request().url()).searchParams.get("version"));
    await arrived;
    await route.continue();
  });
  for (const number of ["5", "4", "3", "2"]) {
    await page.keyboard.press("ArrowLeft");
    await expect(page.getByRole("slider")).toHaveAttribute("aria-valuenow", number);
    // The slider moves before its version is asked for.
    await expect.poll(() => asked[0]).toBe("v5.metadata.json");
  }
  await expect(nodes(page, "metadata").first()).toContainText("v2.metadata.json");
  expect(asked).toEqual(["v5.metadata.json", "v2.metadata.json"]);
});

test("arrow keys lead to an old file, which the inspector wires to today's columns", async ({
  page,
  server,
}) => {
  await page.goto(await server.viewUrl("demo.user_events", "files"));
  await nodes(page, "metadata").first().focus();
  for (const key of ["Right", "Right", "Down", "Down", "Right"])
    await page.keyboard.press(`Arrow${key}`);
  await expect(nodes(page, "file").last()).toHaveAttribute("aria-current", "true");
  await page.reload();
  await expect(tree(page).locator("path[data-state=selected]")).toHaveCount(3);
  await expect(section(page, "Column bounds").getByRole("listitem")).toContainText([
    "#1user_id10011002",
    "#2event_nameloginviewthe file calls it “event_type”",
    "2025-03-03 09:14:02",
    "#4ip_addressnot in this file, reads as NULL",
  ]);
  await expect(page.getByRole("list", { name: "Columns in the table" })).toContainText(
    "event_nameread from event_type",
  );
  await expect(valuesOf(inspector(page).getByRole("grid"), 2)).toHaveText([
    "login",
    "view",
    "purchase",
  ]);
  await expect(section(page, "Raw JSON")).toContainText(
    '{ "key": 1, "value": "e903000000000000" }',
  );

  await page.getByRole("link", { name: "View rows" }).click();
  await expect(page).toHaveURL(/\/data\?.*file=/);
  await expect(valuesOf(page.getByRole("grid"), 1)).toHaveText(["1001", "1002", "1001"]);
});

test("a snapshot's link opens its version, with its id exact", async ({ page, server }) => {
  const id = "8790726196837437735";
  await page.goto(await server.viewUrl("user_events", `files?snapshot=${id}`));
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuenow", "2");
  await nodes(page, "list").click();
  await expect(section(page, "Raw JSON")).toContainText(`"added_snapshot_id": ${id}`);
});

test("manifests that a commit dropped lead to the snapshot that had them", async ({
  page,
  server,
}) => {
  await page.goto(await server.viewUrl("history_and_partitions", "files"));
  await page.getByRole("slider").getByText("overwrite").click();
  // The tree before it, of a rollback, has the same counts.
  await expect(nodes(page, "metadata").filter({ hasText: "00011" })).toHaveCount(0);
  await expect(nodes(page, "metadata").filter({ hasText: "00008" })).toHaveCount(1);
  await expect(tally(page).last()).toHaveText("Removed1 manifest, 1 data file");
  await expect(nodes(page, "dropped")).toHaveText("1 manifestno longer listed");
  await nodes(page, "dropped").click();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /^00007 · append/);
  await expect(nodes(page, "dropped")).toHaveCount(0);
});

test("a large table folds into lists, and any file can be found and fitted", async ({
  page,
  freshServer,
}) => {
  const server = await freshServer();
  const rows = Array.from({ length: 60 }, (_, index) => `(${index + 100})`);
  const sql = `CREATE TABLE big.t (k INT) PARTITIONED BY (k); INSERT INTO t VALUES ${rows};
    ${"INSERT INTO t VALUES (1);".repeat(18)}`;
  await page.request.post(`${server.url}/api/v1/tables`, { data: { sql } });
  await page.goto(await server.viewUrl("big.t", "files"));
  await expect(nodes(page, "manifest")).toHaveCount(4);
  await expect(page.getByRole("button", { name: /Go to$/ })).toBeVisible();

  await page.getByRole("searchbox", { name: "Find a file" }).fill("k=142/");
  await expect(page.getByText("Looked in 19 of 19 manifests.")).toBeVisible();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(section(page, "Decoded fields")).toContainText("k = 142");
  await expect(tree(page).locator("[aria-current]")).toBeInViewport({ ratio: 1 });

  await page.mouse.move(300, 700);
  await page.mouse.wheel(0, 2000);
  await expect(nodes(page, "metadata").first()).not.toBeInViewport();
  await page.getByRole("button", { name: "Fit" }).click();
  await expect(nodes(page, "metadata").first()).toBeInViewport({ ratio: 1 });

  await tree(page).getByRole("button", { name: "+ 56 more" }).click();
  await expect(page.getByRole("option").first()).toContainText("00000-");
  expect(await page.getByRole("option").count()).toBeLessThan(30);
  await page.getByRole("option").nth(7).click();
  await expect(section(page, "Decoded fields")).toContainText("k = 107");

  await tree(page).getByRole("button", { name: "+ 14 more" }).click();
  await expect(page.getByRole("listbox")).toBeFocused();
  for (const key of ["End", "PageUp", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(nodes(page, "manifest")).toHaveCount(6);
});

test("a missing file is red and an expired version dashed, while the rest works", async ({
  page,
  freshServer,
}) => {
  const scratch = await mkdtemp(join(tmpdir(), "bergscope-e2e-"));
  const folder = join(scratch, "damaged");
  await cp(fixturePath("v3_deletion_vectors"), folder, { recursive: true });
  await rm(join(folder, "data", "b.parquet"));
  await rm(join(folder, "metadata", "v5.metadata.json"));
  const server = await freshServer(folder);
  await page.goto(await server.viewUrl("damaged", "files"));
  await expect(tree(page).locator("[data-state=expired]")).toContainText(
    "v5.metadata.jsonNo longer retained",
  );

  await tree(page).locator("[data-state=damaged]").click();
  await expect(inspector(page).getByRole("alert")).toContainText("b.parquet is missing.");
  await tree(page).getByRole("button", { name: "a.parquet" }).click();
  await expect(inspector(page).getByRole("alert")).toHaveCount(0);
  await section(page, "Deletes").getByRole("button", { name: "second.puffin" }).click();
  await expect(section(page, "Decoded fields")).toContainText("Deletes froma.parquet");
  await rm(scratch, { recursive: true });
});
