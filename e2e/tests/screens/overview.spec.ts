import { audit } from "../../support/audit.ts";
import { sandboxTable } from "../../support/sandbox.ts";
import { expectFits, SCREENS } from "../../support/screens.ts";
import { expect, test } from "../../support/test.ts";

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("taps read a finding, an exact figure and both charts", async ({ page, server }) => {
      await page.goto(await server.viewUrl("demo.card_payments", "overview"));
      await page.getByRole("button", { name: /^58 of 60 data files/ }).tap();
      await expect(page.getByText("rewrite_data_files").first()).toBeVisible();
      await page.getByRole("button", { name: /^\d+ KB$/ }).tap();
      await expect(page.getByRole("button", { name: /^\d\d,\d{3} B$/ })).toBeVisible();
      await expectFits(page, "the overview");
      await audit(page, "the overview", "main");

      const growth = page.getByRole("region", { name: "Growth" });
      await growth.getByRole("slider").tap({ position: { x: 4, y: 60 } });
      await expect(growth).toContainText(/rows · snapshot 1 · /);

      const sizes = page.getByRole("region", { name: "File sizes" });
      await sizes.getByRole("link", { name: /^60 files/ }).tap();
      await expect(sizes).toContainText("60 files under 1 MiB");
      await sizes.getByRole("link", { name: "Show in Files" }).tap();
      await expect(page.getByRole("option").first()).toContainText(".parquet");
      await expectFits(page, "the small files");
    });
  });
}

test.describe("on a phone, a long name", () => {
  test.use(SCREENS.phone);

  test("leaves room for a partition's figures", async ({ page, freshServer }) => {
    const name = "x".repeat(80);
    const sql = `CREATE TABLE t (${name} string) PARTITIONED BY (${name}); INSERT INTO t VALUES ('${name}')`;
    const table = await sandboxTable(page, await freshServer(), sql);
    await page.goto(table.viewUrl("overview"));
    const files = page.getByRole("region", { name: "Partitions" }).getByRole("cell").last();
    await expect(files).toHaveText("1");
    const { x, width } = await files.boundingBox();
    expect(x + width).toBeLessThan(390);
  });
});
