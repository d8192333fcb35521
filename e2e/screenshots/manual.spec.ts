/** Makes the manual's pictures from the built product. */
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { changeView } from "../support/change.ts";
import { filterView, ordersScript } from "../support/filter.ts";
import { overwritten } from "../support/overwritten.ts";
import { REPORTS, reviewView } from "../support/review.ts";
import { sandboxTable } from "../support/sandbox.ts";
import { SCREENS } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

const save = (page: Page, name: string) =>
  page.screenshot({
    path: fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url)),
    animations: "disabled",
  });

for (const [name, locale] of [
  ["change", "en-US"],
  ["change.zh-CN", "zh-CN"],
] as const) {
  test.describe(() => {
    test.use({ locale });

    test(name, async ({ page, server }) => {
      await page.goto(await server.viewUrl("demo.user_events", "change"));
      const { editor } = changeView(page);
      await editor.fill(
        [
          "ALTER TABLE user_events RENAME COLUMN event_name TO action;",
          "ALTER TABLE user_events ADD COLUMN country string;",
          "ALTER TABLE user_events ALTER COLUMN event_time FIRST;",
        ].join("\n"),
      );
      await expect(page.getByRole("grid").nth(1)).toContainText("country");
      await editor.blur();
      await save(page, name);
    });
  });
}

test("home", async ({ page, demoServer }) => {
  await page.goto(demoServer.url);
  await expect(page.getByText("Schema, partitions and sort order")).toBeVisible();
  await save(page, "home");
});

for (const [name, table, view, shows] of [
  ["overview", "demo.card_payments", "overview", "Largest"],
  ["column", "demo.card_payments", "history?field=4", "is all NULL"],
  ["erasing", "demo.club_members", "history?field=3", "Steps that erase them"],
] as const) {
  test(name, async ({ page, demoServer }) => {
    await page.goto(await demoServer.viewUrl(table, view));
    await expect(page.getByText(shows).first()).toBeVisible();
    await save(page, name);
  });
}

test("history", async ({ page, server }) => {
  await page.goto(await server.viewUrl("demo.orders", "history"));
  await expect(page.getByText("values stay in old files")).toBeVisible();
  await expect(page.getByText("DROP COLUMN")).toBeVisible();
  await save(page, "history");
});

test("files", async ({ page, server }) => {
  await page.goto(await server.viewUrl("demo.orders", "files"));
  await page.getByText(/^00001-.*parquet$/).click();
  await expect(page.getByText("Column bounds")).toBeVisible();
  await page.waitForLoadState("networkidle");
  await save(page, "files");
});

test("data-filter", async ({ page, freshServer }) => {
  const table = await sandboxTable(page, await freshServer(), ordersScript(40));
  const { apply, condition, reasons, step } = filterView(page);
  await page.goto(table.viewUrl("data"));
  await apply("ordered_at >= '2026-03-01' AND customer_id = 3120");
  await step("Data files").click();
  await expect(reasons).toContainText("1 row matches");
  await condition.hover();
  await save(page, "data-filter");
});

test("data-diff", async ({ page, freshServer }) => {
  const table = await overwritten(page, await freshServer());
  await page.goto(table.viewUrl("files"));
  await page.getByRole("link", { name: "Rows it changed" }).click();
  await page.getByRole("button", { name: /^Compare from/ }).click();
  await page.getByRole("option", { name: "old tag" }).click();
  await page.getByRole("button", { name: /^Rows matched by/ }).click();
  await page.getByRole("checkbox", { name: "#1 id" }).click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("rowheader", { name: "Updated" })).toBeVisible();
  await save(page, "data-diff");
});

test("review", async ({ page, freshServer }) => {
  const server = await freshServer("--readers", REPORTS);
  const { button, opened, row } = reviewView(page);
  await page.goto(`${server.url}/#/review`);
  await button("Try an example").click();
  await row("Loses data").click();
  await expect(opened.getByRole("table")).toBeVisible();
  await save(page, "review");
});

test("lessons", async ({ page, server }) => {
  await page.goto(`${server.url}/#/lessons/rename-column/1`);
  await page.getByText("Every one of the old values").click();
  await page.getByRole("button", { name: /^Run/ }).click();
  await expect(page.getByText("Actual result")).toBeVisible();
  await page.waitForLoadState("networkidle");
  await save(page, "lesson");
});

test.describe(() => {
  test.use(SCREENS.phone);

  test("phone", async ({ page, demoServer }) => {
    await page.goto(await demoServer.viewUrl("demo.card_payments", "history"));
    await expect(page.getByText(/more appends/).first()).toBeVisible();
    await save(page, "phone");
  });
});
