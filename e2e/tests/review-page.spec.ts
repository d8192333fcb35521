// biome-ignore-all lint/suspicious/noTemplateCurlyInString: scripts write their placeholders so

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { startMockCatalog } from "../../apps/api/test/mock-catalog.ts";
import { audit } from "../support/audit.ts";
import { drop } from "../support/drop.ts";
import { openStory } from "../support/home.ts";
import { REPORTS, reviewView } from "../support/review.ts";
import { openDrawer } from "../support/screens.ts";
import { expect, fixturePath, test } from "../support/test.ts";

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

const ADD = "ALTER TABLE demo.orders ADD COLUMN note int;";

async function copied(page, name: string): Promise<string> {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.getByRole("button", { name }).click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return read();
}

test("the example is judged, filtered, mended and rehearsed once", async ({
  page,
  freshServer,
}) => {
  const server = await freshServer("--readers", REPORTS);
  const { button, counts, editor, gutter, lines, opened, row, rows, selectedLines } =
    reviewView(page);
  const bases: unknown[] = [];
  page.on("request", (request) => {
    if (request.url().endsWith("/reviews")) bases.push(request.postDataJSON().basis);
  });
  await openStory(page, server.url);
  await expect(page).toHaveTitle(/^user_events/);
  await page.getByRole("link", { name: "Review" }).click();
  await button("Try an example").click();
  await expect(counts).toHaveText("1 Refused1 Loses data1 Breaks queries4 Safe1 Not judged");
  await expect(page.getByText(/Checked against sandbox at \d\d:\d\d UTC/)).toBeVisible();
  expect((await gutter()).join(" ")).toBe(
    "safe safe refused breaking safe unjudged losesData losesData losesData safe",
  );
  await expect(editor.locator(".cm-lintRange-error").last()).toContainText("int");
  await expect(button("Rehearse on copies")).toBeDisabled();
  await expect(button("Rehearse on copies")).toHaveAccessibleDescription(/is refused/);

  await lines.nth(15).click();
  await expect(opened).toContainText(/Replace user_id with a new, empty column\s+lines 15–17/);
  await expect(selectedLines).toHaveText([/ADD/, /DROP/, /RENAME/]);
  await expect(opened.getByRole("row").nth(1)).toContainText(/100\dNULL/);
  await expect(opened).toContainText(/Mentioned in 2 SQL files.*logins.sql.*line 2/);
  await audit(page, "Review");
  const report = await copied(page, "Copy report");
  expect(report).toMatch(/user\\?_id/);
  expect(report).not.toMatch(/100[1-4]/);
  await editor.press("ControlOrMeta+Home");
  for (let line = 1; line < 6; line++) await page.keyboard.press("ArrowDown");
  await expect(opened).toContainText("line 5");
  await row("line 5").press("ArrowDown");
  await expect(row("Refused")).toBeFocused();
  await expect(selectedLines).toHaveText([/order_id TYPE int/]);

  await button("1 Loses data").click();
  await page.reload();
  await expect(rows).toHaveText([/Replace user_id/]);
  await row("Replace").click();

  // While the reply is late, the last one stays and follows its lines, but inserts nothing.
  let release = () => {};
  const late = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/reviews", (route) => late.then(() => route.continue()));
  await lines.nth(6).click({ clickCount: 3 });
  await page.keyboard.press("Delete");
  await row("Replace").click();
  await expect(selectedLines).toHaveText([/ADD/, /DROP/, /RENAME/]);
  await expect(button("Insert after line 15")).toBeDisabled();
  release();
  await button("Insert after line 14").dblclick();
  await expect(lines.nth(14)).toHaveText("UPDATE user_events");
  await expect(counts).toContainText("0 Refused0 Loses data");
  await expect(lines.filter({ hasText: "CAST" })).toHaveCount(1);
  expect(bases.at(-1)).toEqual(expect.any(String));
  await button("Check again").click();
  await expect.poll(() => bases.at(-1)).toBeUndefined();

  const tables = page.getByRole("navigation", { name: "Tables" }).getByRole("link");
  await button("Rehearse on copies").dblclick();
  const copies = page.getByRole("list", { name: "Copies" }).getByRole("link");
  await expect(copies).toHaveText([/orders/, /user_events/]);
  await expect(page.getByRole("list", { name: "Not run" })).toContainText(/line 10.*line 15/);
  await audit(page, "a rehearsal", "[role=dialog]");
  await copies.first().click();
  await expect(page.getByText("amount").first()).toBeVisible();
  await expect(tables).toHaveCount(4);
});

test("no link, tab or lost reply costs a script", async ({
  context,
  page,
  freshServer,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/);
  const server = await freshServer();
  const one = reviewView(page);
  await page.goto(`${server.url}/#/review`);
  await one.editor.fill(
    "USE sandbox.demo；\nALTER TABLE ${env}.orders ADD COLUMN codes array(varchar)",
  );
  await page.getByRole("textbox", { name: "env" }).fill("demo");
  await one.button("Fix punctuation").click();
  await one.button("Read as Trino SQL").click();
  await expect(one.rows).toHaveText([/Safe.*Add codes/]);
  const link = await copied(page, "Copy link");
  await one.editor.fill(ADD);

  const tab = await context.newPage();
  const two = reviewView(tab);
  await tab.goto(link.slice(0, -12));
  await expect(tab.getByRole("alert")).toContainText("This link is damaged");
  await expect(two.editor).toHaveText(ADD);
  await tab.goto(link);
  await expect(two.rows).toHaveText([/Safe.*Add codes/]);
  await expect(two.button("SQL dialect: Trino")).toBeVisible();
  await expect(tab).toHaveURL(/#\/review$/);

  await expect(page.getByText("Another tab saved a different script")).toContainText("${env}");
  await page.reload();
  await expect(one.editor).toHaveText(ADD);
  await tab.reload();
  await two.button("Bring it back").dblclick();
  await expect(two.editor).toHaveText(ADD);
  await expect(page.getByText("Another tab")).toBeHidden();
  await tab.close();

  await expect(one.rows).toHaveText([/Safe.*Add note/]);
  await page.route("**/reviews", (route) => route.abort(), { times: 1 });
  await one.editor.fill(
    `${ADD}\n-- bergscope-ignore renamed\nALTER TABLE demo.orders RENAME COLUMN total TO sum;`,
  );
  await expect(page.getByRole("alert")).toContainText("does not answer");
  await expect(one.rows).toHaveText([/Safe.*Add note/]);
  await expect(one.button("Copy report")).toBeDisabled();
  await one.button("Retry").click();
  await expect(one.rows).toHaveText([/Safe.*Add note/, /Breaks queries.*Accepted/]);

  await page.route("**/rehearsals", (route) => route.fetch().then(() => route.abort()));
  await one.button("Rehearse on copies").click();
  await expect(page.getByRole("dialog")).toContainText("Copies may have been made");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("navigation", { name: "Tables" }).getByRole("link")).toHaveCount(3);
});

test("a catalog that does not answer leaves its statements unjudged until Retry", async ({
  page,
  freshServer,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 50\d/);
  const tables = {};
  const catalog = await startMockCatalog({ tables });
  const server = await freshServer("--catalog", catalog.url);
  const detail = (await server.viewUrl("demo.orders", "")).replace("/#/", "/api/v1/").slice(0, -1);
  const { folder, metadataFile } = await (await fetch(detail)).json();
  tables["sales.payments"] = `${folder}/${metadataFile}`;
  catalog.intercept = () => [500, "Down"];

  const { editor, findings, rows } = reviewView(page);
  await page.goto(`${server.url}/#/review`);
  await editor.fill(`ALTER TABLE sales.payments ADD COLUMN fee int;\n${ADD}`);
  await expect(rows).toHaveText([/Not judged/, /Safe/]);
  await expect(page.getByText(/Checked against sandbox at/)).toBeVisible();
  catalog.intercept = undefined;
  await findings.getByRole("button", { name: "Retry" }).click();
  await expect(rows).toHaveText([/Safe.*Add fee/, /Safe/]);
  await expect(page.getByText(/Checked against 127\S+ and sandbox at/)).toBeVisible();
  await catalog.stop();
});

test("the static build reviews a dropped folder, in a narrow window and in Chinese", async ({
  page,
  staticSite,
}) => {
  const folder = test.info().outputPath("db");
  const many = Array.from({ length: 498 }, (_, at) => ADD.replace("note", `c${at}`));
  await mkdir(folder);
  for (const [name, content] of Object.entries({
    "V10__rename.sql": "ALTER TABLE demo.orders RENAME COLUMN total TO amount",
    "V2__add.sql": `\uFEFF${ADD}\r\n${many.join("\r\n")}`,
    "U2__add.sql": "DROP TABLE demo.orders;",
    "README.md": "# Migrations",
    "../gbk.sql": Uint8Array.of(0x2d, 0x2d, 0xba, 0xbc),
  }))
    await writeFile(join(folder, name), content);

  const { button, editor, findings, opened, row, rows, selectedLines } = reviewView(page);
  await page.setViewportSize({ width: 760, height: 800 });
  await page.goto(`${staticSite.url}#/review`);
  await editor.fill("ALTER TABLE demo.orders ADD COLUMNN a b c;");
  await expect(rows).toHaveText([/Refused/]);
  const chooser = page.waitForEvent("filechooser");
  await button("Open a file").click();
  await (await chooser).setFiles(join(folder, "../gbk.sql"));
  await expect(page.getByRole("alert")).toContainText("gbk.sql is not UTF-8");

  await drop(page, folder);
  await expect(page.getByRole("status")).toContainText(/2 files.*U2__add.sql.*README.md/);
  await expect(page.getByText("500 statements · 1 table")).toBeVisible();
  await expect(rows).toHaveText([/Safe\s+499 statements/, /Rename total → amount\s+line 503/]);
  await row("statements").click();
  await row("c250").click();
  await expect(selectedLines).toHaveText([/c250/]);
  await expect(selectedLines).toBeInViewport();
  await expect(opened).toBeInViewport();
  await expect(findings).toBeInViewport({ ratio: 1 });
  await editor.press("ControlOrMeta+z");
  await expect(editor).toHaveText(/COLUMNN/);

  // With its dialog open, a dropped folder is a table's.
  await openDrawer(page);
  await button("Open a table").click();
  await drop(page, fixturePath("nested_evolution"));
  await expect(page).toHaveTitle(/^nested_evolution/);
  await openDrawer(page);
  await page.getByRole("link", { name: "Review" }).click();
  // The drawer gives back the focus, and the kept script gets its marks. Either would undo a selection.
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(rows).toHaveText([/Refused/]);

  await editor.fill(ADD);
  await expect(rows).toHaveText([/Safe.*Add note/]);
  await page.getByRole("radio", { name: "中文" }).click();
  await button("在副本上演练").click();
  await page.getByRole("dialog", { name: "已在副本上演练" }).getByRole("link").click();
  await expect(page.getByText("note").first()).toBeVisible();
});
