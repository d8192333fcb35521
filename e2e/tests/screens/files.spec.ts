import { audit } from "../../support/audit.ts";
import { expectFits, SCREENS } from "../../support/screens.ts";
import { expect, test } from "../../support/test.ts";
import { swipe } from "../../support/touch.ts";

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("a finger steps through versions, opens a long list and inspects a file", async ({
      page,
      server,
    }) => {
      await page.goto(await server.viewUrl("demo.card_payments", "files"));
      const tree = page.getByLabel("File tree", { exact: true });
      const track = page.getByRole("slider");
      const inspector = page.getByRole("complementary");
      await expect(track).toHaveAttribute("aria-valuenow", "45");
      await page.getByRole("button", { name: "Previous version" }).tap();
      await expect(tree.locator("[data-kind=metadata]").first()).toContainText("v44");
      await expectFits(page, "the tree");
      await audit(page, "the tree", "main");

      await tree.locator("[data-kind=more-manifests]").first().tap();
      await expect(page.getByRole("option").first()).toBeVisible();
      await expectFits(page, "a group's manifests");
      await page.getByRole("option").last().tap();
      await expect(inspector.getByRole("heading", { level: 2 })).toContainText(".avro");
      await inspector.getByRole("button", { name: "Close" }).tap();

      await page.getByRole("searchbox").fill(".parquet");
      await expect(page.getByRole("option").first()).toContainText(".parquet");
      await expectFits(page, "the files that were found");
      await page.getByRole("option").first().tap();
      await expect(inspector).toContainText("Column bounds");
      await expectFits(page, "a data file");
      await audit(page, "a data file", "main");
      await inspector.getByRole("button", { name: "Close" }).tap();
      await expect(inspector).toBeHidden();

      await track.scrollIntoViewIfNeeded();
      const { x, y, width } = await track.boundingBox();
      await swipe(page, [
        [x + width / 2, y + 30],
        [x + 2, y + 30],
      ]);
      await expect(track).toHaveAttribute("aria-valuenow", "1");
    });
  });
}

test.describe("a tablet's tree", () => {
  test.use(SCREENS.tablet);

  test("is dragged and pinched", async ({ page, server }) => {
    await page.goto(await server.viewUrl("demo.card_payments", "files"));
    const head = page.locator("[data-kind=metadata]").first();
    await expect(head).toContainText("v45");
    const { x, y, width } = await head.boundingBox();
    await swipe(page, [
      [x + 100, y + 100],
      [x + 200, y + 100],
    ]);
    await expect.poll(async () => (await head.boundingBox()).x).toBeCloseTo(x + 100, 0);
    await swipe(
      page,
      [
        [300, y + 100],
        [350, y + 100],
      ],
      [
        [500, y + 100],
        [450, y + 100],
      ],
    );
    await expect.poll(async () => (await head.boundingBox()).width).toBeCloseTo(width / 2, 0);
  });
});
