import { changeView, tableOf } from "../support/change.ts";
import { expect, test } from "../support/test.ts";

const alter = (clause) => `ALTER TABLE user_events ${clause};`;

async function onPane(page, freshServer, pane) {
  await page.goto(await (await freshServer()).viewUrl("demo.user_events", "change"));
  await page.getByRole("radio", { name: pane }).click();
  const view = changeView(page);
  async function choose(control, option) {
    await page.getByRole("button", { name: control }).last().click();
    await page.getByRole("option", { name: option }).first().click();
  }
  const submit = async (name) => {
    await view.dialog.getByRole("button", { name, exact: true }).click();
    await expect(view.dialog).toHaveCount(0);
  };
  return { ...view, choose, submit };
}

test("Layout writes partitioning and sort order into the script, and shows rows in their partitions", async ({
  page,
  freshServer,
}) => {
  const view = await onPane(page, freshServer, "Layout");
  const add = (section) =>
    page.getByRole("region", { name: section }).getByRole("button", { name: "Add field" }).click();
  await add("Partition by");
  await view.choose(/^Column:/, "event_time");
  await page.getByRole("button", { name: /Transform of event_time/ }).click();
  await expect(page.getByRole("option", { name: /truncate/ })).toBeDisabled();
  await page.getByRole("option", { name: "month" }).click();
  await view.submit("Add");
  await view.choose(/Transform of event_time/, "day");
  await expect(view.lines).toHaveText([alter("ADD PARTITION FIELD day(event_time)")]);

  await add("Partition by");
  await view.choose(/^Column:/, "user_id");
  await view.choose(/Transform of user_id/, "bucket");
  await view.submit("Add");
  await page.getByRole("textbox", { name: "Buckets of user_id" }).fill("8");
  await page.keyboard.press("Enter");
  await add("Sort by");
  await view.choose(/^Column:/, "user_id");
  await view.submit("Add");
  await view.choose(/Direction of user_id/, "desc");
  const script = [
    "ADD PARTITION FIELD day(event_time)",
    "ADD PARTITION FIELD bucket(8, user_id)",
    "WRITE LOCALLY ORDERED BY user_id DESC NULLS FIRST",
  ].map(alter);
  await expect(view.lines).toHaveText(script);
  const first = page
    .getByRole("table", { name: "Rows and their partitions" })
    .getByRole("row")
    .nth(1);
  await expect(first).toContainText("stays in spec 0");
  await expect(first.getByRole("cell").nth(3)).toHaveText(/^\d{4}-\d\d-\d\d$/);

  await page.reload();
  await view.button("Drop the partition field user_id_bucket_8").click();
  await expect(view.lines).toHaveText([script[0], script[2]]);
  await view.button("Undo").click();
  await expect(view.lines).toHaveText(script);
  await view.commit();
  expect((await tableOf(page)).partitionFields.map(({ transform }) => transform)).toEqual([
    "day",
    "bucket[8]",
  ]);
});

test("Layout reorders sort and partition fields by dragging and by key", async ({
  page,
  freshServer,
}) => {
  const view = await onPane(page, freshServer, "Layout");
  const start = ["ADD PARTITION FIELD day(event_time)", "ADD PARTITION FIELD bucket(8, user_id)"];
  await view.editor.fill([...start, "WRITE ORDERED BY user_id, event_name"].map(alter).join("\n"));
  await expect(view.pending).toHaveCount(3);
  await view.commit();
  const grip = (name) => page.getByRole("button", { name: `Move ${name},` });
  const dragAbove = (name, other) =>
    grip(name).dragTo(grip(other), { targetPosition: { x: 9, y: 1 } });

  await dragAbove("event_name", "user_id");
  await expect(view.lines).toHaveText([alter("WRITE LOCALLY ORDERED BY event_name, user_id")]);
  await grip("event_name").press("Alt+ArrowDown");
  await expect(page.getByRole("region", { name: "Sort by" }).getByRole("listitem")).toContainText([
    "user_id",
    "event_name",
  ]);
  await expect(grip("event_name")).toBeFocused();

  await dragAbove("user_id_bucket_8", "event_time_day");
  await expect(view.lines.last()).toHaveText(
    alter("ADD PARTITION FIELD day(event_time) AS event_time_day"),
  );
  await view.commit();
  expect((await tableOf(page)).partitionFields.map(({ name }) => name)).toEqual([
    "user_id_bucket_8",
    "event_time_day",
  ]);
});

test("Properties explains a key, warns of a near miss, and a refusal offers format v3", async ({
  page,
  freshServer,
}) => {
  const view = await onPane(page, freshServer, "Properties");
  await view.button("Set a property").click();
  await view.dialog.getByLabel("Key").fill("write.format.default");
  await expect(view.dialog).toContainText("The file format of new data files");
  await view.dialog.getByLabel("Key").fill("write.format.defualt");
  await view.dialog.getByLabel("Value").fill("orc");
  await view.submit("Apply");
  await expect(view.pending).toContainText(["Did you mean write.format.default?"]);

  const add = alter("ADD COLUMN tier INT DEFAULT 1");
  await view.editor.fill(add);
  await view.pending.getByRole("button", { name: "Upgrade to format v3" }).click();
  await expect(view.lines).toHaveText([alter("SET TBLPROPERTIES ('format-version' = '3')"), add]);
  await view.commit({ asks: true });
  expect((await tableOf(page)).formatVersion).toBe(3);
});

test("Branches makes a branch with retention, publishes what was written to it, and drops it", async ({
  page,
  freshServer,
}) => {
  const view = await onPane(page, freshServer, "Branches");
  await view.button("Add").click();
  await view.dialog.getByLabel("Name").fill("audit");
  await view.dialog.getByLabel("Days to keep it", { exact: true }).fill("7");
  await view.submit("Add");
  const create = alter("CREATE BRANCH audit RETAIN 7 DAYS");
  await expect(view.lines).toHaveText([create]);
  await view.editor.fill(`${create}\nINSERT INTO user_events.branch_audit (user_id) VALUES (77);`);
  await expect(view.pending).toHaveCount(2);
  await view.commit();
  await expect(page.getByRole("region", { name: "Branches and tags" })).toContainText(
    "Days kept: 7",
  );
  const { totals } = await tableOf(page);

  for (const action of ["Fast-forward main to audit", "Drop"]) {
    await view.button("More for audit").click();
    await view.item(action).click();
  }
  await expect(view.pending).toHaveCount(2);
  await view.commit({ asks: true });
  expect(await tableOf(page)).toMatchObject({
    refs: [{ name: "main" }],
    totals: { records: totals.records + 1 },
  });
});
