import { apiOf, changeView, pasteInNewTable, tableOf } from "../support/change.ts";
import { expect, fixturePath, test } from "../support/test.ts";

const insert = (id) => `INSERT INTO user_events (user_id) VALUES (${id});`;
const ROWS = 9;
const COMMITS = /\/commits$/;
const rowCount = async (page) => (await tableOf(page)).totals.records;

async function withDraft(page, freshServer, sql) {
  const server = await freshServer();
  await page.goto(await server.viewUrl("demo.user_events", "change"));
  const view = changeView(page);
  await view.editor.fill(sql);
  const commit = view.button(/^Commit \d+ changes?$/);
  await expect(commit).toBeEnabled();
  return { server, view, commit };
}

/** Resolves to the route of the page's next commit, which waits for the test. */
async function holdCommit(page) {
  let hold = (_route) => {};
  const route = new Promise((resolve) => {
    hold = resolve;
  });
  await page.route(COMMITS, (held) => hold(held), { times: 1 });
  return () => route;
}

test.describe("a commit whose reply is lost", () => {
  test.beforeEach(({ allowConsoleError }) => allowConsoleError(/net::ERR_/));

  test("is found once the killed server is back, and what was typed meanwhile stays", async ({
    page,
    freshServer,
  }) => {
    const sql = `ALTER TABLE user_events ADD COLUMN city STRING;\n${insert(1)}`;
    const { server, view, commit } = await withDraft(page, freshServer, sql);
    const held = await holdCommit(page);
    await commit.click();
    const route = await held();
    await route.fetch();
    await server.kill();
    await route.abort();
    await expect(view.verdict).toContainText("Finding out what happened");
    await view.editor.press("ControlOrMeta+End");
    await page.keyboard.insertText(`\n${insert(2)}`);

    await server.restart();
    await expect(view.verdict).toContainText("the server confirms the commit");
    await expect(view.lines).toHaveText([insert(2)]);
    await view.button("Commit 1 change").click();
    await expect(view.verdict).toContainText("Wrote v8.metadata.json");
    expect(await rowCount(page)).toBe(ROWS + 2);
  });

  test("warns of SQL that was edited meanwhile, after a reload and in another tab too", async ({
    page,
    context,
    freshServer,
  }) => {
    const { view, commit } = await withDraft(page, freshServer, insert(1));
    const other = await context.newPage();
    await other.goto(page.url());
    await expect(changeView(other).lines).toHaveText([insert(1)]);
    const held = await holdCommit(page);
    await commit.click();
    const route = await held();
    await view.editor.fill(insert(10));
    await route.continue();
    const warning = "Check that what is left does not repeat it";
    await expect(changeView(other).verdict).toContainText(warning);
    await page.reload();
    await expect(view.verdict).toContainText(warning);
  });

  test("is found after a reload", async ({ page, freshServer }) => {
    const { view, commit } = await withDraft(page, freshServer, insert(1));
    const held = await holdCommit(page);
    await commit.click();
    await (await held()).fetch();
    await page.reload();
    await expect(view.verdict).toContainText("the server confirms the commit");
    await expect(view.editor).not.toContainText("INSERT");
    await page.reload();
    await expect(view.verdict).toContainText("Nothing to commit");
    expect(await rowCount(page)).toBe(ROWS + 1);
  });

  test("and that never arrived keeps its draft, and cannot arrive later", async ({
    page,
    freshServer,
  }) => {
    const { view, commit } = await withDraft(page, freshServer, insert(1));
    const held = await holdCommit(page);
    await commit.click();
    const route = await held();
    const data = route.request().postDataJSON();
    await route.abort();
    await expect(view.verdict).toContainText("Not committed");
    expect((await page.request.post(`${apiOf(page)}/commits`, { data })).status()).toBe(409);
    await view.commit();
    expect(await rowCount(page)).toBe(ROWS + 1);
  });
});

test("typing on while a commit is on its way does not insert its rows again", async ({
  page,
  freshServer,
}) => {
  const { view, commit } = await withDraft(page, freshServer, insert(1));
  const held = await holdCommit(page);
  await commit.click();
  const route = await held();
  await view.editor.fill(insert("1), (2"));
  await route.continue();
  await expect(view.verdict).toContainText("edited while it was being committed");
  await expect(view.lines).toHaveText([`-- ${insert("1), (2")}`]);
});

/** Two clicks before the page can draw, and two as a slow hand makes them. */
const DOUBLE_CLICKS = {
  "in one frame": (button) =>
    button.evaluate((element) => {
      element.click();
      element.click();
    }),
  "that is slow": (button) => button.dblclick({ delay: 150 }),
};

for (const [kind, doubleClick] of Object.entries(DOUBLE_CLICKS)) {
  test(`a double click ${kind} on Create, Rehearse, Commit or its confirmation acts once`, async ({
    page,
    freshServer,
  }) => {
    const server = await freshServer(fixturePath("user_events"));
    const posts = [];
    page.on("request", (request) => {
      const action = /\/(tables|rehearsals|commits)$/.exec(request.url())?.[1];
      if (action && request.method() === "POST") posts.push(action);
    });
    await page.goto(await server.viewUrl("user_events", "change"));
    const view = changeView(page);
    await view.editor.fill(insert(1));
    await expect(view.pending).toHaveCount(1);
    await doubleClick(view.button("Rehearse on a copy"));
    await expect(view.button("Commit 1 change")).toBeEnabled();
    await doubleClick(view.button("Commit 1 change"));
    await expect(view.verdict).toContainText("Committed");

    await view.editor.fill(`${insert(2)} ALTER TABLE user_events DROP COLUMN ip_address`);
    await view.button("Commit 2 changes").click();
    await doubleClick(view.dialog.getByRole("button", { name: "Commit" }));
    await expect(view.verdict).toContainText("Committed");

    await pasteInNewTable(page, "CREATE TABLE once (a INT)");
    await doubleClick(view.button("Create table"));
    await expect(view.verdict).toContainText("Table created");
    expect(posts).toEqual(["rehearsals", "commits", "commits", "tables"]);
  });
}

test("another tab says that the draft was committed, and cannot commit it again", async ({
  page,
  context,
  freshServer,
}) => {
  const sql = `${insert(1)} ALTER TABLE user_events DROP COLUMN ip_address;`;
  const { view } = await withDraft(page, freshServer, sql);
  const second = await context.newPage();
  await second.goto(page.url());
  const other = changeView(second);
  await other.button("Commit 2 changes").click();
  await expect(other.dialog).toBeVisible();

  await view.commit({ asks: true });
  await expect(other.verdict).toContainText("Committed in another tab");
  await expect(other.dialog).toHaveCount(0);
  await expect(other.button("Undo")).toBeDisabled();
  await expect(other.field("ip_address")).toHaveCount(0);
  expect(await rowCount(page)).toBe(ROWS + 1);
  await second.close();
});

test("an insert into a column that can no longer be added is refused, and keeps its text", async ({
  page,
  freshServer,
}) => {
  const mine = "INSERT INTO user_events (user_id, city) VALUES (1, 'Ghent');";
  const { view } = await withDraft(
    page,
    freshServer,
    `ALTER TABLE user_events ADD COLUMN city STRING;\n${mine}`,
  );
  const sql = "ALTER TABLE user_events ADD COLUMN city INT";
  await page.request.post(`${apiOf(page)}/commits`, {
    data: { base: (await tableOf(page)).base, sql },
  });
  await expect(view.pending.last()).toContainText("It needs the new column city");
  await expect(view.lines.last()).toHaveText(`-- ${mine}`);
  await expect(view.verdict).toContainText("2 statements are commented out");
  await expect(view.button("Commit")).toBeDisabled();
});
