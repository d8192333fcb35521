import { readdirSync } from "node:fs";
import { changeView } from "../support/change.ts";
import { openStory } from "../support/home.ts";
import { sandboxTable } from "../support/sandbox.ts";
import { expect, fixturePath, test } from "../support/test.ts";

test("a pasted schema follows the draft, with a confirmed rename and what is refused", async ({
  page,
  freshServer,
}) => {
  const table = await sandboxTable(
    page,
    await freshServer(),
    "CREATE TABLE t (id bigint, user_name string); INSERT INTO t VALUES (1, 'Ada')",
  );
  await page.goto(table.viewUrl("change"));
  const view = changeView(page);
  const own = "ALTER TABLE t ADD COLUMN n int;";
  await view.editor.fill(own);
  await expect(view.pending).toHaveCount(1);

  await view.button("Match a schema…").click();
  await page.getByLabel("Target schema").fill("CREATE TABLE t (id int, userName string, n bigint)");
  const steps = view.dialog.getByRole("listitem");
  await expect(steps).toContainText([
    /Narrow id.*might not fit/,
    /Drop/,
    /Widen n/,
    /Add userName/,
  ]);
  await view.dialog.getByRole("checkbox", { name: "user_name → userName" }).check();
  await view.button("Add 2 changes to the draft").dblclick();
  const lines = [own, /RENAME COLUMN user_name TO userName/, /n TYPE bigint/];
  await expect(view.lines).toHaveText(lines);
  await expect(view.pending.last()).toContainText(/Refused.*might not fit/);
  await view.button("Undo").click();
  await expect(view.lines).toHaveText([own]);
  await view.button("Redo").click();

  await view.button("Match a schema…").click();
  await expect(steps).toHaveText([/Narrow id/]);
  await view.dialog.getByLabel("Only add and widen").check();
  await expect(view.dialog).toContainText("There is nothing to add or widen.");
  await expect(view.button("Add to the draft")).toBeDisabled();

  await page.reload();
  await expect(view.lines).toHaveText(lines);
  await expect(view.after).toContainText("Ada");
  await view.commit({ asks: true });
});

test("with no server, a dropped Parquet file and another table are targets", async ({
  page,
  staticSite,
}) => {
  await openStory(page, staticSite.url);
  await page.getByRole("link", { name: "Change", exact: true }).click();
  const view = changeView(page);
  await view.button("Match a schema…").click();

  const folder = `${fixturePath("nested_evolution")}/data`;
  const file = readdirSync(folder).find((name) => name.endsWith(".parquet"));
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [`${folder}/${file}`], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await browser.send("Input.dispatchDragEvent", { type, x: 700, y: 260, data });
  await expect(view.dialog).toContainText("Parquet footer");
  await expect(view.dialog.getByRole("list")).toContainText(/Add \w+ struct</);

  await view.button(/^Another table/).click();
  await page.getByRole("option").first().click();
  await expect(view.dialog.getByRole("heading", { name: "Changes Table" })).toBeVisible();
  await view.button(/^Add \d+ changes to the draft$/).click();
  await expect(view.editor).toContainText("ADD COLUMN");
});
