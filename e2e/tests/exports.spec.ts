import { openSaved } from "../support/figure.ts";
import { expect, test } from "../support/test.ts";

const NAME = '<b>&amp;"|\u0001列';

test("the timeline and the tree are saved as SVG, and a diff is copied as Markdown", async ({
  page,
  context,
  freshServer,
}) => {
  const server = await freshServer();
  const sql = `CREATE TABLE t (a INT); INSERT INTO t VALUES (1); ALTER TABLE t RENAME COLUMN a TO \`${NAME}\``;
  await page.request.post(`${server.url}/api/v1/tables`, { data: { sql } });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(await server.viewUrl("sandbox.t", "history"));

  await page.getByRole("button", { name: "Copy as Markdown" }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`### \`sandbox.t\`: from schema 0 to schema 1

1 changed · 0 unchanged

| Field | Change | In schema 0 | In schema 1 | Made in |
| --- | --- | --- | --- | --- |
| \`#1\` | Renamed | \`a\` \`int\` | \`<b>&amp;"\\|\u0001列\` \`int\` | Schema 1 |
`);

  const timeline = await openSaved(page, "sandbox.t-history.svg");
  await expect(timeline.locator("text")).toContainText([
    "Schema 1",
    "#1",
    'a → <b>&amp;"|\ufffd列',
  ]);
  await expect(timeline.getByText("#1")).toHaveCSS("fill", "rgb(20, 79, 146)");
  await timeline.close();

  await page.getByRole("radio", { name: "Dark" }).click();
  await page.getByRole("link", { name: "Files", exact: true }).click();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuenow", "3");
  const tree = await openSaved(page, "sandbox.t-v3.svg");
  await expect(tree.locator("text")).toContainText([
    "Added: 1 metadata file · Reused: 1 manifest list, 1 manifest, 1 data file",
    "v3.metadata.json",
    /\.parquet$/,
    "v3 changed only the schema.",
  ]);
  await expect(tree.locator("rect").first()).toHaveCSS("fill", "rgb(17, 20, 25)");
});
