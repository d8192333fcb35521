import { audit } from "../../support/audit.ts";
import { LESSONS, lessonView } from "../../support/lessons.ts";
import { expectFits, openDrawer, SCREENS } from "../../support/screens.ts";
import { expect, test } from "../../support/test.ts";

/** Opens a step, predicts and runs it, with `sql` in place of its own if that is given. */
async function play(page, url, place, sql?: string) {
  const view = lessonView(page);
  const [id, number] = place.split("/");
  await page.goto(`${url}/#/lessons/${place}`);
  await view.expectStep(LESSONS.find((lesson) => lesson.id === id).steps[number - 1]);
  await view.options.first().tap();
  if (sql) await view.editor.fill(sql);
  await view.button("Run").tap();
  await page.getByRole("region", { name: /^(Why|What your SQL did)$/ }).waitFor();
  await view.settled();
  return { ...view, part: (name) => view.stage.getByRole("region", { name, exact: true }) };
}

async function check(page, name) {
  await expectFits(page, name);
  await audit(page, name);
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("the lessons page lists every lesson, and leads back to a begun one", async ({
      page,
      server,
    }) => {
      const { part, title } = await play(page, server.url, "partition-evolution/1");
      await expect(part("Spec 0").getByRole("listitem")).toHaveText([
        /^2025-01.*untouched/,
        /^2025-02.*untouched/,
      ]);
      await expect(part("Spec 1")).toHaveText(
        /For new writes.*day\(order_date\).*No data file yet/,
      );
      await check(page, "two specs");

      const drawer = await openDrawer(page);
      await drawer.getByRole("link", { name: `Lessons 0/${LESSONS.length}` }).tap();
      await expect(drawer).toBeHidden();
      await expect(page).toHaveURL(/#\/lessons$/);
      await page.reload();
      await expect(page.getByRole("main").getByRole("listitem")).toHaveCount(LESSONS.length);
      await expect(
        page.getByRole("region", { name: "Partitions and queries" }).getByRole("link"),
      ).toHaveText([/^9Partition evolution1 of 3/, /^10Why a query skips files4 steps/]);
      await check(page, "the lessons page");
      await page.getByRole("link", { name: "Continue lesson 9 at step 2" }).tap();
      await expect(title).toHaveText("Where does a late row go?");
    });

    test("a learner mends the migration, and the finding lifts", async ({ page, server }) => {
      const { part, button, editor } = await play(page, server.url, "lossy-migration/1");
      const lost = part("Findings").getByRole("table");
      await expect(lost.locator("tbody tr")).toHaveText(["110115NULL", "220095NULL", "380331NULL"]);
      await check(page, "the lost rows");
      await button("Insert after line 1").tap();
      await expect(page.getByText("Review finds no loss of data.")).toBeVisible();
      await expect(editor).toContainText(/zip2 STRING;\s*UPDATE users.*DROP COLUMN zip;/);
      await expect(lost).toBeHidden();
      await expect(part("Findings")).toContainText("Line 2 appears to copy its values first");
      await expectFits(page, "the mended script");
    });
  });
}

test.describe("on a phone, the picture follows edited SQL:", () => {
  test.use(SCREENS.phone);

  test("a query of an older snapshot, with the reasons of its funnel", async ({ page, server }) => {
    const sql = `SELECT id FROM orders VERSION AS OF {{snapshot 2}}
      WHERE order_date > DATE '2025-03-02' AND amount < 100 LIMIT 5`;
    const { part } = await play(page, server.url, "skipping-files/2", sql);
    await expect(part("Data files").getByRole("listitem")).toHaveText([
      "2025-03-0120 – 180Skipped with manifest",
      "2025-03-02240 – 720Skipped with manifest",
      "2025-03-0360 – 300Opened 1 match",
      "2025-03-04350 – 460Skipped by statistics",
    ]);
    await part("What the search kept").getByRole("button", { name: "Data files" }).tap();
    await expect(part("Reasons")).toContainText("Statistics rule out amount < 100");
    await check(page, "the funnel");
  });

  test("a write to main beside the branch", async ({ page, server }) => {
    const { part, stage } = await play(
      page,
      server.url,
      "branches/3",
      "INSERT INTO orders VALUES (9, 1)",
    );
    await expect(stage.getByRole("list", { name: "Snapshots" }).getByRole("listitem")).toHaveText([
      "Snapshot 1+3 rows",
      "Snapshot 3+1 rowmain",
      "Snapshot 2+2 rowsaudit",
    ]);
    const shared = ["1120", "280", "345"];
    await expect(part("Rows of main").locator("tbody tr")).toHaveText([...shared, "+91"]);
    await expect(part("Rows of audit").locator("tbody tr")).toHaveText([
      ...shared,
      "+4300",
      "+565",
    ]);
    await check(page, "two branches");
  });
});
