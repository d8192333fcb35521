import { changeView } from "../support/change.ts";
import { cellsOf, headerOf, valuesOf } from "../support/grid.ts";
import { expect, test } from "../support/test.ts";

async function create(server, statements) {
  const reply = await fetch(`${server.url}/api/v1/tables`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ sql: statements.join(";") }),
  });
  expect(reply.status).toBe(201);
  return `${server.url}/#/tables/${(await reply.json()).id}/change`;
}

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

test("among 300 columns the changed ones are pinned, and few are drawn", async ({
  page,
  freshServer,
}) => {
  await page.goto(
    await create(await freshServer(), [
      `CREATE TABLE wide (${upTo(300).map((id) => `c${id} int`)})`,
      `INSERT INTO wide VALUES (${upTo(300)})`,
    ]),
  );
  const { after, before, editor } = changeView(page);
  await editor.fill("ALTER TABLE wide RENAME COLUMN c200 TO b; ALTER TABLE wide DROP COLUMN c100");
  await expect(headerOf(after, 200)).toContainText("b");
  await after.press("ArrowRight");
  await after.press("End");
  await expect(headerOf(before, 300)).toBeInViewport();
  await expect(valuesOf(before, 100)).toHaveText("100");
  await expect(cellsOf(before, 100)).toBeInViewport();
  const topOf = async (id) => (await cellsOf(after, id).boundingBox()).y;
  expect(await topOf(300)).toBe(await topOf(200));
  await cellsOf(after, 200).click();
  await expect(page.getByRole("dialog")).toContainText("The file calls it c200");
  expect(await page.locator("[role=gridcell], [role=treeitem]").count()).toBeLessThan(80);
});

test("a slow check counts its manifests, and can be cancelled and tried again", async ({
  page,
  freshServer,
}) => {
  const url = await create(await freshServer(), [
    "CREATE TABLE t (id int)",
    ...upTo(30).map((id) => `INSERT INTO t VALUES (${id})`),
  ]);
  // The verdict and the census's last step never arrive, as on a slow store.
  await page.route(/\/columns\?manifestLimit=50/, () => {});
  await page.route(/\/preview$/, (route) => {
    if (!route.request().postData().includes("NOT NULL")) return route.continue();
  });
  await page.goto(url);
  const { button, editor, verdict } = changeView(page);
  await editor.fill("ALTER TABLE t ALTER COLUMN id SET NOT NULL");
  await expect(verdict).toContainText("Read 25 of 30 manifests");
  const aborted = page.waitForEvent("requestfailed", (sent) => sent.url().endsWith("/preview"));
  await button("Cancel").click();
  await aborted;
  await expect(verdict).toContainText("No verdict");
  await expect(button("Commit")).toBeDisabled();
  await page.unrouteAll();
  await button("Retry").click();
  await expect(button("Commit 1 change")).toBeEnabled();
});
