import { audit } from "../support/audit.ts";
import { changeView } from "../support/change.ts";
import { filterView, ordersScript } from "../support/filter.ts";
import { cellsOf, valuesOf } from "../support/grid.ts";
import { sandboxTable } from "../support/sandbox.ts";
import { expect, test } from "../support/test.ts";

test.use({ reducedMotion: "reduce" });

test("a filter shows its rows and reasons, and lives in the URL", async ({
  page,
  freshServer,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 400/);
  const table = await sandboxTable(page, await freshServer(), ordersScript(3));
  const { apply, condition, funnel, reasons, result, step } = filterView(page);
  const { button, editor } = changeView(page);
  const grid = page.getByRole("grid");
  const ids = valuesOf(grid, 1);
  await page.goto(table.viewUrl("data"));
  await condition.fill("ordered_at >= '2026-03-01' AND cust");
  await condition.press("Tab");
  await page.keyboard.type(" = 3010");
  await button("Filter").dblclick();
  await expect(ids).toHaveText(["30001"]);
  await expect(step("Manifests")).toContainText("3 → 2");
  await expect(step("Data files")).toContainText("8 → 4 → 2");
  await step("Data files").click();
  await page.reload();
  await expect(result).toHaveText("1 row");
  await expect(reasons.getByRole("row")).toContainText([
    "Why",
    /Opened.*3000 to 3020.*1 row matches/,
    /Opened.*3005 to 3025.*0 rows match/,
    /2 data files.*Skipped.*Partition values rule out ordered_at >= '2026-03-01'.*2026-02/,
    /2 data files.*Skipped.*Statistics rule out customer_id = 3010.*4000 to 4020/,
    /2 data files in 1 manifest.*Skipped.*2026-01/,
  ]);
  await audit(page, "a filter", "main");

  await apply("customer_id = 9");
  await expect(step("Data files")).toContainText(/None left8 → 0/);
  await expect(page.getByText("No row matches")).toBeVisible();
  await page.goBack();
  await expect(ids).toHaveText(["30001"]);

  await apply("region = north");
  await expect(page.locator("[data-fault]")).toHaveText("north");
  await expect(condition).toHaveAccessibleDescription(/A string needs single quotes/);
  await expect(page.getByText("These rows are still the last result")).toContainText("= 3010");
  await expect(funnel).toHaveCount(0);
  await apply("region ＝ 'west' OR amount < 0");
  await page.getByRole("alert").getByRole("button").click();
  await expect(result).toHaveText("3 rows");

  await cellsOf(grid, 4).nth(1).click();
  await button("amount >= 20.90").click();
  await expect(condition).toHaveValue("(region = 'west' OR amount < 0) AND amount >= 20.90");
  await expect(ids).toHaveText(["50001", "50002"]);
  for (const key of ["Home", "End", "ArrowLeft", "Enter"]) await grid.press(key);
  await button("shipping.city = 'Porto'").press("Enter");
  await expect(ids).toHaveText(["50001"]);
  await expect(condition).toBeFocused();
  await funnel.getByRole("link", { name: "Show in Files" }).click();
  await expect(page).toHaveURL(/files\?snapshot=\d+&node=.*west/);
  await page.goBack();
  await button("Clear the filter").click();
  await expect(page).toHaveURL(/data$/);

  await page.goto(table.viewUrl("change"));
  await editor.fill("SELECT count(*) FROM orders WHERE region = 'north'");
  await expect(valuesOf(grid, 0)).toHaveText(["12"]);
  await expect(grid.getByRole("columnheader")).toHaveText(["Result", "count(*)long"]);
});

test("a long search can be cancelled and continued, and outlives a lost reply", async ({
  page,
  server,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/);
  const { apply, funnel, result } = filterView(page);
  const { button } = changeView(page);
  const ids = valuesOf(page.getByRole("grid"), 1);
  await page.goto(await server.viewUrl("user_events", "data?where=user_id+IS+NOT+NULL"));
  await expect(result).toHaveText("8 rows");
  await expect(page.getByRole("gridcell", { name: "purchase" })).toHaveCount(1);

  // Two pages that find nothing come before the real one.
  let last: "hangs" | "is lost" | "comes" = "hangs";
  await page.route(/\/rows(\/count)?\?/, async (route) => {
    const url = new URL(route.request().url());
    const number = Number(url.searchParams.get("cursor"));
    if (number === 2 && last !== "comes") return last === "is lost" ? route.abort() : undefined;
    url.searchParams.delete("cursor");
    const real = await (await route.fetch({ url: url.href })).json();
    const nothing = { rows: [], files: [], count: 0, filesDone: 0, next: String(number + 1) };
    await route.fulfill({ json: number === 2 ? real : { ...real, ...nothing } });
  });
  const hung = page.waitForRequest(/count\?.*cursor=2/);
  await apply("user_id IS NOT NULL AND event_name = 'purchase'");
  await hung;
  await expect(result).toHaveText("None found so far");
  await expect(ids).toHaveCount(0);
  await button("Cancel").dblclick();
  await expect(page.getByText("0 rows so far; the search has stopped")).toBeVisible();
  await expect(page.getByText(/No rows|No row matches|None left/)).toHaveCount(0);

  last = "is lost";
  await button("Continue").click();
  await expect(button("Retry")).toHaveCount(2);
  last = "comes";
  await button("Retry").last().click();
  await button("Retry").first().click();
  await expect(valuesOf(page.getByRole("grid"), 2)).toHaveText(["purchase"]);
  await expect(result).toHaveText("1 row");
  await expect(funnel.getByRole("link")).toBeVisible();
});
