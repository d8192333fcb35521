import { audit } from "../../support/audit.ts";
import { changeView, tableOf } from "../../support/change.ts";
import { headerOf, valuesOf } from "../../support/grid.ts";
import { sandboxTable } from "../../support/sandbox.ts";
import { expectFits, SCREENS } from "../../support/screens.ts";
import { expect, fixturePath, test } from "../../support/test.ts";

const LONG = "a_column_whose_name_is_much_longer_than_a_phone_is_wide";
const TABLE = `CREATE TABLE t (id int, name string, city string, ${LONG} string);
  INSERT INTO t VALUES (1, 'Ada', 'Leeds', 'x'), (2, 'Bo', 'Lund', 'y')`;

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`Change on a ${screen}`, () => {
    test.use(options);

    test("every edit of a column is made, compared with Hive and committed by touch", async ({
      page,
      freshServer,
    }) => {
      const table = await sandboxTable(page, await freshServer(), TABLE);
      await page.goto(table.viewUrl("change"));
      const { after, before, button, dialog, editor, item, lines, pending, verdict } =
        changeView(page);
      async function choose(column, action) {
        await expect(button(`More for ${column}`)).toHaveCSS("opacity", "1");
        await button(`More for ${column}`).tap();
        await item(action).tap();
        await expect(page.getByRole("menu")).toHaveCount(0);
      }

      await button("Rename name").tap();
      await page.getByRole("textbox", { name: "Name of name" }).fill("given up");
      await button("Cancel").tap();
      await button("Rename name").tap();
      await page.getByRole("textbox", { name: "Name of name" }).fill("who");
      await expect(page.getByRole("textbox", { name: "Name of name" })).toHaveCSS(
        "font-size",
        "16px",
      );
      await button("Use this name").tap();
      await expect(lines).toHaveText([/RENAME COLUMN name TO who/]);
      await expect(editor).toHaveCSS("font-size", "16px");
      await button("Type of id: int").tap();
      await expectFits(page, "the types");
      await item("long").tap();
      await expect(pending).toHaveCount(2);
      await choose("city", "Move up");
      await expect(pending).toHaveCount(3);
      await button("Add column").tap();
      await dialog.getByLabel("Name").fill("age");
      await expect(dialog.getByRole("button", { name: /^Position/ })).toContainText(LONG);
      await expect(dialog.getByRole("button", { name: /^Position/ })).toBeInViewport({ ratio: 1 });
      await expectFits(page, "Add column");
      await dialog.getByRole("button", { name: "Add", exact: true }).tap();
      await expect(pending).toHaveCount(4);
      await choose(LONG, "Drop");
      await expect(pending).toHaveCount(5);
      await expectFits(page, "five edits");
      // The SQL has grown below the window's edge, and the page has not followed it.
      await expect(button("Add column")).toBeInViewport();
      await verdict.getByRole("button", { name: "Undo" }).tap();
      await expect(pending).toHaveCount(4);
      await expect(button("Commit 4 changes")).toBeInViewport({ ratio: 1 });
      await audit(page, "Change", "main");

      await button("Breaks queries").tap();
      await expect(verdict.getByText("metadata file written")).toBeInViewport();
      await expect(valuesOf(before, 2)).toHaveText(["Ada", "Bo"]);
      await expect(headerOf(after, 2)).toContainText("who");

      await page.getByRole("radio", { name: "Compare with Hive" }).tap();
      const byName = page.getByRole("region", { name: "Hive by name" });
      await byName.locator('td[data-field="2"]').first().tap();
      await expect(byName).toContainText(/who = NULL\s*Iceberg reads Ada/);
      const wire = page.getByRole("region", { name: /^Iceberg/ }).locator('g[data-field="2"]');
      await expect(wire).toHaveCSS("--lit", "1");
      await byName.getByRole("listitem").filter({ hasText: LONG }).first().tap();
      await expect(byName.getByText(`${LONG}: string`)).toBeVisible();
      await expectFits(page, "Hive");
      await audit(page, "Hive", "main");
      await button("Show editor").tap();

      await button("Commit 4 changes").tap();
      await expectFits(page, "the question");
      const { width, height } = options.viewport;
      await page.setViewportSize({ width: height, height: width });
      await page.setViewportSize({ width, height });
      await dialog.getByRole("button", { name: "Commit" }).tap();
      await expect(verdict.getByText("Committed", { exact: true })).toBeInViewport();
      const { fields } = (await tableOf(page)).schema;
      expect(fields.map(({ name, type }) => `${name} ${type}`)).toEqual([
        "id long",
        "city string",
        "who string",
        `${LONG} string`,
        "age string",
      ]);
    });

    test("the other panes, Match a schema and the export work by touch", async ({
      page,
      freshServer,
    }) => {
      const table = await sandboxTable(page, await freshServer(), TABLE);
      await table.commit("ALTER TABLE t WRITE ORDERED BY id, name");
      await page.goto(table.viewUrl("change?pane=layout"));
      const { button, dialog, item, lines, pending } = changeView(page);
      async function submit(name) {
        await expectFits(page, name);
        await dialog.getByRole("button", { name, exact: true }).tap();
        await expect(dialog).toHaveCount(0);
      }

      await button("Move name").tap();
      await expect(item("Move down")).toBeDisabled();
      await item("Move up").tap();
      await expect(lines).toHaveText([/ORDERED BY name, id/]);
      await page.getByRole("region", { name: "Partition by" }).getByRole("button").tap();
      await dialog.getByRole("button", { name: /^Column:/ }).tap();
      await page.getByRole("option", { name: "city" }).tap();
      await submit("Add");
      await expect(page.getByRole("table", { name: "Rows and their partitions" })).toBeVisible();
      await expectFits(page, "Layout");
      await audit(page, "Layout", "main");

      await page.getByRole("radio", { name: "Properties" }).tap();
      await button("Set a property").tap();
      await dialog.getByLabel("Key").fill("comment");
      await dialog.getByLabel("Value").fill(LONG);
      await submit("Apply");
      await expect(pending).toHaveCount(3);
      await expectFits(page, "Properties");

      await page.getByRole("radio", { name: "Branches" }).tap();
      await button("Add").tap();
      await dialog.getByLabel("Name").fill(LONG);
      await submit("Add");
      await expect(pending).toHaveCount(4);
      await expectFits(page, "Branches");

      await button("Match a schema…").tap();
      await page
        .getByLabel("Target schema")
        .fill(`CREATE TABLE t (id int, name string, town string, ${LONG} string)`);
      await dialog.getByRole("checkbox", { name: "city → town" }).tap();
      await submit("Add 1 change to the draft");
      await expect(lines.last()).toContainText("RENAME COLUMN city TO town");

      await button("Export").tap();
      await dialog.getByRole("radio", { name: "Trino" }).tap();
      await expect(dialog).toContainText("RENAME COLUMN city TO town");
      await expectFits(page, "the export");
      await audit(page, "the export", "[role=dialog]");
    });

    test("a read-only table's change is rehearsed, in Chinese too", async ({
      page,
      freshServer,
    }) => {
      const server = await freshServer(fixturePath("type_widening"));
      await page.goto(await server.viewUrl("type_widening", "change"));
      const { button, editor, pending } = changeView(page);
      await editor.fill("ALTER TABLE type_widening ADD COLUMN note string");
      await expect(pending).toHaveCount(1);
      await expect(button("Copy SQL")).toBeInViewport({ ratio: 1 });
      await button(/^Rehearse/).tap();
      await expect(button("Commit 1 change")).toBeEnabled();
      if (screen === "phone") await button("More").tap();
      await page.getByRole("radio", { name: "中文" }).tap();
      await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
      await expectFits(page, "Change in Chinese");
    });
  });
}
