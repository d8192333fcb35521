import { audit } from "../../support/audit.ts";
import { expectFits, SCREENS } from "../../support/screens.ts";
import { expect, test } from "../../support/test.ts";

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("Home leads to a dropped column, a change and a finding", async ({ page, demoServer }) => {
      await page.goto(`${demoServer.url}/#/`);
      const region = (name) => page.getByRole("region", { name, exact: true });
      const change = region("Recent changes").getByRole("listitem").getByRole("link").first();
      await expect(change).toBeVisible();
      await expectFits(page, "Home");
      await audit(page, "Home");

      await page.getByRole("combobox", { name: /^Search/ }).fill("email");
      const dropped = page.getByRole("option", { name: /club_members.*Dropped/ });
      await expect(dropped).toBeInViewport({ ratio: 1 });
      await expectFits(page, "the search");
      await dropped.tap();
      await expect(page).toHaveURL(/club_members.*history\?field=/);

      await page.goto(`${demoServer.url}/#/`);
      await region("Needs a look")
        .getByRole("link", { name: /^1 table.*small files/ })
        .tap();
      const listed = region("Tables").getByRole("row").getByRole("link", { name: /demo/ });
      await expect(listed).toHaveText([/card_payments/]);
      await expectFits(page, "a finding's tables");

      await region("Recent changes").getByRole("link", { name: "All changes" }).tap();
      await expect(region("Tables")).toBeHidden();
      await expectFits(page, "all changes");
      await change.tap();
      await expect(page).toHaveURL(/\/tables\//);
    });
  });
}
