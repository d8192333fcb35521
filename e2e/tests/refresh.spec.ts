import { cp, rm, symlink } from "node:fs/promises";
import { cellsOf } from "../support/grid.ts";
import { expect, fixturePath, test } from "../support/test.ts";

test("Refresh and Retry read a table's files again, and the list names what it skipped", async ({
  page,
  freshServer,
}) => {
  const root = test.info().outputPath("lake");
  const data = `${root}/db/user_events/data`;
  await cp(fixturePath("user_events"), `${root}/db/user_events`, { recursive: true });
  await symlink(fixturePath("type_widening"), `${root}/db/linked`, "junction");
  await page.goto(await (await freshServer(root)).viewUrl("user_events", "data"));
  const cells = cellsOf(page.getByRole("grid"), 1);
  await expect(cells).toHaveCount(8);
  await expect(page.getByRole("navigation", { name: "Tables" })).toContainText(
    "are not followed (1): db/linked",
  );

  await rm(data, { recursive: true });
  await page.getByRole("button", { name: "Refresh this table" }).click();
  await expect(page.getByText("is missing").first()).toBeVisible();
  await expect(cells).toHaveCount(0);

  await cp(`${fixturePath("user_events")}/data`, data, { recursive: true });
  const forgetting = page.waitForRequest(/fresh=true/);
  await page.getByRole("button", { name: "Retry" }).first().click();
  await forgetting;
  await expect(cells).toHaveCount(8);
});
