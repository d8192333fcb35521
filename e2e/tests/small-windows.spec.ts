import { copyFile, rm } from "node:fs/promises";
import type { Locator } from "@playwright/test";
import { changeView } from "../support/change.ts";
import { manyFiles, sandboxTable } from "../support/sandbox.ts";
import { expect, test } from "../support/test.ts";

/** The boxes of those elements of which neither the top nor the bottom is cut off or covered. */
const boxesInView = (elements: Locator) =>
  elements.evaluateAll((all) =>
    all.flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const shows = (at: number) => element.contains(document.elementFromPoint(x + width / 2, at));
      return shows(y + 2) && shows(y + height - 2) ? { x, y, width, height } : [];
    }),
  );

test.describe("at 1280 by 720", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test("History shows eight lanes under a banner", async ({ page, server }) => {
    await page.goto(await server.viewUrl("nested_evolution", "history"));
    await expect(page.getByText("Only this table's catalog knows")).toBeVisible();
    const lanes = page.getByRole("region", { name: "Columns over time" }).getByRole("listitem");
    await expect.poll(async () => (await boxesInView(lanes)).length).toBeGreaterThanOrEqual(8);
    const differences = page.getByRole("region", { name: "Compare" }).locator("tbody tr");
    await expect
      .poll(async () => (await boxesInView(differences)).length)
      .toBeGreaterThanOrEqual(3);
  });

  test("a notice for each of many files leaves room for the rows", async ({
    page,
    freshServer,
  }) => {
    const server = await freshServer();
    const other = await sandboxTable(
      page,
      server,
      "CREATE TABLE u (k INT, v STRING); INSERT INTO u VALUES (1, 'a'), (2, 'b')",
    );
    const [twoRows] = await other.files(/\.parquet$/);
    const table = await sandboxTable(page, server, manyFiles(24));
    for (const [at, file] of (await table.files(/\.parquet$/)).entries()) {
      await (at < 4 ? rm(file) : copyFile(twoRows, file));
    }
    await page.goto(table.viewUrl("data"));
    const notice = page.getByRole("status").filter({ hasText: "but its manifest counts" });
    await expect(notice.first()).toBeAttached();
    const rows = page.getByRole("grid").getByRole("row");
    await expect.poll(async () => (await boxesInView(rows)).length).toBeGreaterThanOrEqual(15);
    await notice.getByRole("button", { name: "and 19 more" }).click();
    await expect(notice.locator("p")).toHaveCount(19);
    expect((await boxesInView(rows)).length).toBeGreaterThanOrEqual(15);
  });
});

test.describe("Change at 1024 by 640", () => {
  test.use({ viewport: { width: 1024, height: 640 } });

  test("shows whole names, and a whole refusal above its button", async ({ page, server }) => {
    const { button, editor, verdict } = changeView(page);
    await page.goto(await server.viewUrl("demo.orders", "change"));
    await editor.fill("ALTER TABLE demo.user_events ADD COLUMN x int");
    await expect(button(/^Continue in/)).toBeInViewport({ ratio: 1 });
    await expect.soft(verdict.getByRole("alert")).toBeInViewport({ ratio: 1 });
    const cut = await button(/^Rename /).evaluateAll((names) =>
      names.map(
        ({ textContent, scrollWidth, clientWidth }) => scrollWidth > clientWidth && textContent,
      ),
    );
    expect(cut.length).toBeGreaterThan(6);
    expect(cut.filter(Boolean)).toEqual([]);
  });

  test("has one placeholder above each of many added columns", async ({ page, server }) => {
    const { before, after, editor } = changeView(page);
    await page.goto(await server.viewUrl("demo.orders", "change"));
    const adds = Array.from({ length: 45 }, (_, at) => `ALTER TABLE orders ADD COLUMN c${at} int;`);
    await editor.fill(adds.join("\n"));
    await expect(after).toContainText("c0");
    await after.evaluate((grid) => grid.scrollTo({ left: 248 }));
    await expect.poll(() => before.evaluate(({ scrollLeft }) => scrollLeft)).toBe(248);
    const centres = (boxes) => boxes.map(({ x, width }) => Math.round(x + width / 2));
    const labels = await boxesInView(before.getByText("Not in schema"));
    const headers = await boxesInView(after.locator("[role=columnheader][data-changed]"));
    expect(headers.length).toBeGreaterThan(3);
    expect(centres(labels)).toEqual(centres(headers));
    expect(new Set(labels.map(({ y }) => y)).size).toBe(1);
  });
});
