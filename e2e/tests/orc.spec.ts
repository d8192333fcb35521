import { filterView } from "../support/filter.ts";
import { valuesOf } from "../support/grid.ts";
import { pick } from "../support/pick.ts";
import { expect, fixturePath, test } from "../support/test.ts";

test.use({ reducedMotion: "reduce" });

test("the browser reads an ORC table by itself, and says what it skipped and simulated", async ({
  page,
  staticSite,
}) => {
  const { apply, reasons, step } = filterView(page);
  const grid = page.getByRole("grid");
  const show = (name: string) => page.getByRole("link", { name, exact: true }).click();
  await page.goto(staticSite.url);
  await pick(page, fixturePath("../orc/orders"));
  await expect(page).toHaveTitle(/^orders/);
  await show("Data");
  await apply("id BETWEEN 3000 AND 3002");
  await expect(valuesOf(grid, 1)).toHaveText(["3000", "3002"]);
  await expect(valuesOf(grid, 2)).toHaveText(["杭州", "NULL"]);
  await expect(step("Stripes")).toContainText("2 → 1");
  await step("Stripes").click();
  await expect(reasons.getByRole("row")).toContainText([
    "Stripes",
    /stripe 2.*The row index leaves 1,000 of its 2,048 rows/,
    /1 stripe.*Statistics rule out.*0 to 2047/,
  ]);

  await page.goto(page.url().replace(/\/data.*/, "/change?mode=hive"));
  await expect(page.getByText("only Hive's Parquet reader is simulated")).toContainText("ORC");
});
