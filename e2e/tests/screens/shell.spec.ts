import { audit } from "../../support/audit.ts";
import { expectFits, openDrawer, SCREENS } from "../../support/screens.ts";
import { expect, fixturePath, test } from "../../support/test.ts";

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("the drawer leads to a table, opens a source and makes a table", async ({
      page,
      freshServer,
    }) => {
      const server = await freshServer();
      await page.goto(`${server.url}/#/review`);
      const drawer = await openDrawer(page);
      await audit(page, "the drawer", "[role=dialog]");
      await drawer.getByRole("link", { name: "Review" }).tap();
      await expect(drawer).toBeHidden();

      await openDrawer(page);
      await drawer.getByRole("link", { name: "orders" }).tap();
      await expect(drawer).toBeHidden();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("sandbox / demo / orders");

      await openDrawer(page);
      await drawer.getByRole("button", { name: "Open a table" }).tap();
      await page.getByLabel("Location", { exact: true }).fill(fixturePath("type_widening"));
      await expectFits(page, "Open a table");
      await page.getByRole("button", { name: "Open", exact: true }).tap();
      await expect(page).toHaveTitle(/^type_widening/);
      await expect(page.getByRole("dialog")).toHaveCount(0);

      await openDrawer(page);
      await drawer.getByRole("button", { name: "New table" }).tap();
      await page.getByRole("dialog").getByRole("textbox").fill("CREATE TABLE cities (id int)");
      await expectFits(page, "New table");
      const { width, height } = options.viewport;
      await page.setViewportSize({ width: height, height: width });
      await page.setViewportSize({ width, height });
      await page.getByRole("button", { name: "Create table" }).tap();
      await expect(page).toHaveTitle(/^cities/);
      await expect(page.getByRole("dialog")).toHaveCount(0);

      if (screen === "phone") await page.getByRole("button", { name: "More", exact: true }).tap();
      await page.getByRole("radio", { name: "中文" }).tap();
      await page.getByRole("button", { name: "表操作" }).tap();
      await page.getByRole("menuitem", { name: /删除/ }).tap();
      await page.getByRole("button", { name: "删除", exact: true }).tap();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("首页");
    });
  });
}
