import { changeView } from "../support/change.ts";
import { headerOf, valuesOf } from "../support/grid.ts";
import { expect, test } from "../support/test.ts";

test("edits can be undone and redone, and survive a reload", async ({ page, server }) => {
  await page.goto(await server.viewUrl("demo.user_events", "change"));
  const view = changeView(page);
  const { after, button, pending } = view;
  await view.add("city");
  await view.add("zip");
  await button("Undo the changes to city").click();
  await expect(headerOf(after, 5)).toContainText("zip");
  await button("Undo").click();
  await expect(headerOf(after, 6)).toContainText("zip");
  await view.editor.press("ControlOrMeta+z");
  await expect(pending).toHaveCount(1);
  await button("Redo").click();
  await page.reload();
  await expect(pending).toHaveText([/^#5Add city string/, /^#6Add zip string/]);
});

test("the editor fixes punctuation, underlines, completes, and waits for an input method", async ({
  page,
  server,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 400/);
  await page.goto(await server.viewUrl("demo.user_events", "change"));
  const { after, button, editor, lines, pending } = changeView(page);
  const underlined = editor.locator(".cm-lintRange-error");
  await editor.fill("ALTER TABLE user_events ADD COLUMNS （`城市` STRING COMMENT ‘市，区’）；");
  await expect(underlined).toHaveText("（");
  await button("Fix punctuation").click();
  await expect(headerOf(after, 5)).toContainText("城市");
  await expect(editor).toContainText("(`城市` STRING COMMENT '市，区');");

  await editor.press("ControlOrMeta+End");
  await page.keyboard.insertText("\nSELECT event_name, ");
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", {
    text: "cheng",
    selectionStart: 5,
    selectionEnd: 5,
  });
  await expect(editor).toContainText("cheng");
  expect(await stored()).not.toContain("cheng");
  expect(await stored()).toContain("SELECT event_name, ");
  await keyboard.send("Input.insertText", { text: "城" });
  await page.getByRole("option", { name: /城市/ }).click();
  await page.keyboard.insertText(" FROM user_events LIMIT 2;");
  await expect(lines.last()).toHaveText("SELECT event_name, `城市` FROM user_events LIMIT 2;");
  await expect(valuesOf(page.getByRole("grid", { name: "Query result" }), 5)).toHaveText([
    "NULL",
    "NULL",
  ]);

  await editor.fill("ALTER TABLE user_events ALTER COLUMN user_id TYPE int");
  await expect(pending).toContainText("Narrow user_id long → int");
  await expect(underlined.last()).toContainText("int");
  await expect(button("Commit")).toBeDisabled();
});

test("nested types, defaults and the other attributes are set by click", async ({
  page,
  server,
}) => {
  await page.goto(await server.viewUrl("demo.orders", "change"));
  const view = changeView(page);
  const { button, dialog } = view;
  const option = (name: string) => page.getByRole("option", { name, exact: true });
  await button("struct: Add a field to shipping").click();
  await dialog.getByLabel("Name", { exact: true }).fill("city");
  await dialog.getByRole("button", { name: /Type$/ }).click();
  await option("list").click();
  await dialog.getByRole("button", { name: /Type of the element$/ }).click();
  await option("struct").click();
  await dialog.getByLabel("Name of field 1").fill("depot");
  await button("Add").click();
  await expect(dialog).toContainText("There already is a column shipping.city");
  await dialog.getByLabel("Name", { exact: true }).fill("stops");
  await button("Add").click();

  await view.choose("currency", "Default");
  await dialog.getByLabel("Default").fill("USD");
  await button("Apply").click();
  await view.choose("order_id", "Use as an identifier field");
  await view.choose("total", "Make required");
  await expect(view.lines).toHaveText([
    "ALTER TABLE orders ADD COLUMN shipping.stops array<struct<depot: string>>;",
    "ALTER TABLE orders ALTER COLUMN currency SET DEFAULT 'USD';",
    "ALTER TABLE orders SET IDENTIFIER FIELDS order_id;",
    "ALTER TABLE orders ALTER COLUMN total SET NOT NULL;",
  ]);
});

test("links restore a schema, and a dropped column returns with its values", async ({
  page,
  server,
}) => {
  await page.goto(await server.viewUrl("demo.user_events", "change?restore=0"));
  const view = changeView(page);
  await expect(headerOf(view.after, 2)).toContainText("event_type");
  await expect(page).toHaveURL(/change$/);

  await page.goto(await server.viewUrl("demo.orders", "change?undrop=4"));
  await expect(view.pending).toContainText("There already is a column coupon");
  await view.button("Go back").click();
  await view.item("Bring back a dropped column").click();
  await view.dialog.getByLabel("Name").fill("old_coupon");
  await view.button("Preview").click();
  await expect(valuesOf(view.after, 4).first()).toHaveText("WINTER10");
});
