import { text } from "node:stream/consumers";
import { audit } from "../../support/audit.ts";
import { filterView, ordersScript } from "../../support/filter.ts";
import { cellsOf, valuesOf } from "../../support/grid.ts";
import { sandboxTable } from "../../support/sandbox.ts";
import { expectFits, SCREENS } from "../../support/screens.ts";
import { expect, test } from "../../support/test.ts";

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`Data on a ${screen}`, () => {
    test.use(options);

    test("rows are explained, filtered, exported and compared by touch", async ({
      page,
      freshServer,
    }) => {
      const table = await sandboxTable(page, await freshServer(), ordersScript(6));
      await page.goto(table.viewUrl("data"));
      const { condition, reasons, result, step } = filterView(page);
      const button = (name) => page.getByRole("button", { name, exact: true });
      const grid = page.getByRole("grid");
      await expect(cellsOf(grid, 1).first()).toBeInViewport({ ratio: 1 });
      await grid.evaluate((element) => element.scrollTo({ left: element.scrollWidth }));
      await expect(cellsOf(grid, 8).first()).toBeInViewport({ ratio: 0.9 });
      await expectFits(page, "the rows");
      await cellsOf(grid, 8).first().tap();
      await expect(page.getByRole("dialog")).toContainText("The file has no column with the id #8");
      await expectFits(page, "a cell");
      await button("coupon IS NULL").tap();
      await expect(result).toHaveText("48 rows");

      await expect(condition).toHaveCSS("font-size", "16px");
      await condition.fill("customer_id = 4010");
      await button("Filter").tap();
      await expect(valuesOf(grid, 1)).toHaveText(["40001"]);
      await step("Data files").tap();
      await expect(reasons.getByText("Opened", { exact: true })).toBeInViewport({ ratio: 1 });
      await expect(reasons.getByText(/^Statistics rule out/)).toBeInViewport({ ratio: 1 });
      await expectFits(page, "the reasons");
      await audit(page, "the reasons");
      const download = page.waitForEvent("download");
      await page.getByRole("button", { name: "Export CSV" }).tap();
      expect(await text(await (await download).createReadStream())).toMatch(/\n40001,/);
      await button("Clear the filter").tap();

      await page.getByRole("button", { name: /^Snapshot:/ }).tap();
      const second = page.getByRole("option", { name: /^2 append/ });
      await expect(second.locator("code")).toBeInViewport({ ratio: 1 });
      await expectFits(page, "the snapshots");
      await second.tap();
      await expect(page.getByText("30 rows", { exact: true })).toBeVisible();
      await button("Compare").tap();
      await expect(page.getByText("18 rows differ")).toBeVisible();
      await condition.fill("region = 'south'");
      await button("Filter").tap();
      await expect(page.getByText("6 rows differ")).toBeVisible();
      await expectFits(page, "Compare");
      await audit(page, "Compare", "main");
    });
  });
}
