import { rm } from "node:fs/promises";
import { audit } from "../../support/audit.ts";
import { sandboxTable } from "../../support/sandbox.ts";
import { expectFits, SCREENS } from "../../support/screens.ts";
import { expect, test } from "../../support/test.ts";
import { swipe } from "../../support/touch.ts";

const button = (page, name) => page.getByRole("button", { name });
const linesOf = (page) => page.getByRole("list", { name: "Versions" }).getByRole("listitem");
const chartOf = (page) =>
  page.getByRole("region", { name: "Commits of this column" }).getByRole("slider");

/** Taps the last commit of `amount`, steps back from it and zooms in. */
async function readChart(page) {
  const chart = chartOf(page);
  await expect(chart).toHaveAttribute("aria-valuemax", "38");
  await expectFits(page, "a column");
  await audit(page, "a column", "main");
  const { width } = await chart.boundingBox();
  await chart.tap({ position: { x: width - 4, y: 40 } });
  const card = page.getByRole("dialog");
  await expect(card).toContainText(/Snapshot 38.*100% NULL/);
  await button(card, "Previous commit").tap();
  await expect(card.getByRole("heading")).toHaveText("Snapshot 37");
  await expectFits(page, "a commit");
  await button(card, "Zoom in here").tap();
  await expect(card).toBeHidden();
  await expect(chart).toHaveAttribute("aria-valuemax", /^(\d|1\d)$/);
}

test.describe("on a phone", () => {
  test.use(SCREENS.phone);

  test("the list leads to a comparison, a column, an erasure plan and a snapshot's rows", async ({
    page,
    server,
  }) => {
    await page.goto(await server.viewUrl("demo.card_payments", "history"));
    const lines = linesOf(page);
    await expect(lines.nth(1)).toContainText(/7 more appends.*5 by Flink [\d.]+, 2 by Spark/);
    await expect(lines.nth(3)).toContainText(
      /Schema 2.*no data file rewritten.*Added #8 amount_cents long/,
    );
    await expectFits(page, "the list");
    await audit(page, "the list", "main");
    await button(page, "7 more appends").tap();
    await expect(lines.nth(7)).toContainText("Snapshot 31 ");

    await lines.last().scrollIntoViewIfNeeded();
    await button(page, "Compare with schema 1").tap();
    await button(page, "Compare from").tap();
    await page.getByRole("option", { name: "Schema 0" }).tap();
    await expect(page.getByRole("region", { name: "DDL" })).toContainText(
      /DROP COLUMN billing_zip.*ADD COLUMN amount_cents/s,
    );
    await expectFits(page, "a comparison");
    await audit(page, "a comparison", "main");
    await button(page, "Versions").tap();
    await expect(lines.nth(7)).toContainText("Snapshot 31 ");
    await expect(button(page, "Compare with schema 1")).toBeInViewport();

    await page.getByRole("radio", { name: "Schema changes" }).tap();
    await expect(lines).toHaveCount(3);
    await button(page, /Dropped #7 billing_zip values stay in 37 files/).tap();
    await expect(page.getByRole("heading", { name: "Where its values are" })).toBeVisible();
    await expectFits(page, "an erasure plan");
    await button(page, "Versions").tap();

    await button(page, "Find a column or a version").tap();
    await button(page, /^#4 amount/).tap();
    await readChart(page);
    await button(page, "Versions").tap();
    await page.getByRole("searchbox").fill("v37");
    await button(page, /Snapshot 30 /).tap();
    await page.getByRole("link", { name: "Show rows" }).tap();
    await expect(page).toHaveURL(/data\?snapshot=\d+$/);
  });

  test("a link's commit is found among 10,000, and what is gone is called so", async ({
    page,
    freshServer,
  }) => {
    const table = await sandboxTable(page, await freshServer(), "CREATE TABLE t (id int)");
    await table.commit("ALTER TABLE t SET TBLPROPERTIES ('a' = 'b')");
    await table.commit("INSERT INTO t VALUES (1)");
    await rm((await table.files(/v2\.metadata\.json$/))[0]);
    await table.editMetadata((json) => {
      const [first] = json.snapshots;
      for (let id = 2; id <= 10_000; id++) {
        json.snapshots.push({
          ...first,
          "snapshot-id": id,
          "sequence-number": id,
          "timestamp-ms": first["timestamp-ms"] + id * 1000,
          summary: { operation: id > 5000 || id % 2 ? "append" : "overwrite" },
        });
      }
      json["last-sequence-number"] = 10_000;
    });
    await table.catchUp();
    await page.goto(table.viewUrl("history?commit=2500"));
    const lines = linesOf(page);
    await expect(button(page, /Overwrote rows.*Snapshot 2500 /)).toHaveAttribute(
      "aria-expanded",
      "true",
    );
    await expect(page.getByRole("link", { name: "Show rows" })).toBeInViewport();
    await expect(lines).toHaveCount(30);
    await button(page, "Show earlier versions").tap();
    await button(page, "Show later versions").tap();
    await expect(lines).toHaveCount(90);
    await expect(lines.first()).toContainText("Snapshot 2532 ");

    await button(page, "Branch").tap();
    await page.getByRole("option", { name: "main" }).tap();
    await expect(lines).toHaveText([
      /Appended 1 row.*v3/,
      /Unknown change.*v2.*metadata file no longer retained/,
      /Schema 0.*v1.*Created the table/,
    ]);
    await page.goto(table.viewUrl("history?commit=10001"));
    await expect(page.getByText("This table has no snapshot 10001.")).toBeVisible();
    await expect(lines.nth(1)).toContainText("4,998 more appends");
  });

  test.describe("in Chinese", () => {
    test.use({ locale: "zh-CN" });

    test("links open a comparison and a column, which stay when the phone is turned", async ({
      page,
      server,
    }) => {
      const url = await server.viewUrl("unusual_names", "history");
      await page.goto(url);
      await expect(page.getByRole("list", { name: "版本" })).toBeVisible();
      await expectFits(page, "the list");
      await page.goto(`${url}?a=0`);
      await expect(page.getByRole("region", { name: "DDL" })).toBeVisible();
      await expectFits(page, "a comparison");
      await page.goto(`${url}?field=2`);
      const column = page.getByRole("heading", { name: /^#2/ });
      await expect(column).toBeVisible();
      await expectFits(page, "a column");
      await page.setViewportSize({ width: 844, height: 390 });
      await expect(column).toBeInViewport();
      await expectFits(page, "a column, turned");
    });
  });
});

test.describe("on a tablet", () => {
  test.use(SCREENS.tablet);

  test("a finger chooses schema B, reads a chart and zooms the dates", async ({ page, server }) => {
    await page.goto(await server.viewUrl("demo.card_payments", "history"));
    await button(page, /^Schema 1/).tap();
    await page.getByRole("menuitem", { name: "Compare to here (B)" }).tap();
    await expect(page).toHaveURL(/a=0&b=1$/);
    await expect(page.getByRole("menu")).toBeHidden();
    await expectFits(page, "the lanes");
    await audit(page, "the lanes", "main");

    await page.locator('li[data-field="4"]').getByRole("button").tap();
    await readChart(page);
    await button(page, "Show all").tap();
    await expect(chartOf(page)).toHaveAttribute("aria-valuemax", "38");
    const { x, y, width } = await chartOf(page).boundingBox();
    await swipe(page, [
      [x + width * 0.6, y + 100],
      [x + width - 2, y + 100],
    ]);
    await expect(chartOf(page)).toHaveAttribute("aria-valuemax", /^1\d$/);
  });
});
