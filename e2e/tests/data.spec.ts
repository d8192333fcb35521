import { cellsOf, headerOf, valuesOf } from "../support/grid.ts";
import { expect, test } from "../support/test.ts";

const FIRST_SNAPSHOT = "8790726196837437735";

test("an old snapshot reads under its own schema or today's, and the URL keeps both", async ({
  page,
  server,
}) => {
  await page.goto(await server.viewUrl("user_events", "data"));
  const grid = page.getByRole("grid");
  await expect(cellsOf(grid, 1)).toHaveCount(8);
  await expect(headerOf(grid, 2)).toContainText("event_name");

  await page.getByRole("button", { name: /^Snapshot/ }).click();
  await page.getByRole("dialog").getByRole("combobox").fill(FIRST_SNAPSHOT);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(new RegExp(`snapshot=${FIRST_SNAPSHOT}$`));
  await expect(headerOf(grid, 2)).toContainText("event_type");
  await expect(headerOf(grid, 4)).toHaveCount(0);

  await page.getByRole("button", { name: /^Read with schema/ }).click();
  await page.getByRole("option", { name: "Schema 2" }).click();
  await expect(page).toHaveURL(/schema=2/);
  await page.reload();
  await expect(headerOf(grid, 2)).toContainText("event_name");
  await expect(valuesOf(grid, 2)).toHaveText(["login", "view", "purchase"]);
  await expect(valuesOf(grid, 3)).toHaveText([
    "2024-03-01 09:00:00",
    "2024-03-01 09:05:12.25",
    "2024-03-01 09:17:45.123456",
  ]);
  await expect(cellsOf(grid, 4).and(page.locator("[data-origin=absent]"))).toHaveCount(3);

  await page.goBack();
  await expect(headerOf(grid, 2)).toContainText("event_type");
});

test("a cell explains its value, by mouse and by keyboard", async ({ page, server }) => {
  await page.goto(await server.viewUrl("user_events", `data?snapshot=${FIRST_SNAPSHOT}&schema=2`));
  const grid = page.getByRole("grid");
  const why = page.getByRole("dialog", { name: "Why this value?" });
  await cellsOf(grid, 2).first().click();
  await expect(why).toContainText("The file calls it event_type");

  await page.keyboard.press("Escape");
  await expect(grid).toBeFocused();
  for (const key of ["ArrowDown", "End", "Enter"]) await page.keyboard.press(key);
  await expect(why).toContainText("The file has no column with the id #4, so it reads NULL.");
  await expect(why).toContainText("row 1, counting from 0");
});
