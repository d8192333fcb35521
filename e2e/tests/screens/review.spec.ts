import { audit } from "../../support/audit.ts";
import { REPORTS, reviewView } from "../../support/review.ts";
import { expectFits, openDrawer, SCREENS } from "../../support/screens.ts";
import { expect, test } from "../../support/test.ts";

const LONG = "a_column_whose_name_is_much_longer_than_a_phone_is_wide";
const SWAP = `USE sandbox.demo;
ALTER TABLE user_events ADD COLUMN ${LONG} string;
ALTER TABLE user_events DROP COLUMN user_id;
ALTER TABLE user_events RENAME COLUMN ${LONG} TO user_id;`;

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use({ ...options, permissions: ["clipboard-read", "clipboard-write"] });
    const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

    test("a script that loses data is reviewed, mended and rehearsed by touch", async ({
      page,
      freshServer,
    }) => {
      const server = await freshServer("--readers", REPORTS);
      await page.goto(`${server.url}/#/review`);
      const { button, counts, editor, lines, opened, row } = reviewView(page);
      await expect(page.getByText("Paste a script, or open its files.")).toBeVisible();
      await editor.fill(SWAP);
      await expect(counts).toContainText("1 Loses data");
      // The finding opens below, and the page stays with the script.
      await lines.nth(2).tap();
      await expect(opened).toContainText(/Mentioned in 2 SQL files/);
      await expect(lines.first()).toBeInViewport();
      await expect(page.getByRole("heading", { name: "Script" })).toBeInViewport();
      await expectFits(page, "a finding");
      await audit(page, "Review");

      await button(/^Insert after line/).tap();
      await expect(counts).toContainText("0 Loses data");
      await button("Undo").tap();
      await expect(row("Loses data")).toBeVisible();
      await button("Redo").tap();
      await expect(counts).toContainText("0 Loses data");
      await button("Copy report").tap();
      await expect.poll(() => copied(page)).toMatch(/user\\?_events/);

      await button("Rehearse on copies").tap();
      const copy = page.getByRole("list", { name: "Copies" }).getByRole("link");
      await expect(copy).toHaveText(/user_events/);
      await expectFits(page, "the rehearsal");
    });

    test("a link's script is read and run by touch", async ({ page, freshServer }) => {
      const server = await freshServer();
      const { button, editor } = reviewView(page);
      await page.goto(`${server.url}/#/`);
      await (await openDrawer(page)).getByRole("button", { name: "New table" }).tap();
      await editor.fill(`CREATE TABLE linked (id int, ${LONG} string)`);
      await button("Copy link").tap();
      await expect.poll(() => copied(page)).toContain("#/script");
      await page.goto(await copied(page));
      await page.reload();
      await expect(page.getByRole("main")).toContainText(LONG);
      await expectFits(page, "the link");
      await audit(page, "the link");
      await page.getByRole("main").getByRole("button", { name: /^Run/ }).tap();
      await expect(page).toHaveTitle(/^linked/);
    });
  });
}
