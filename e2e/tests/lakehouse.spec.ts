import { startMockCatalog } from "../../apps/api/test/mock-catalog.ts";
import { changeView } from "../support/change.ts";
import { headerOf, valuesOf } from "../support/grid.ts";
import { openStory } from "../support/home.ts";
import { test as base, expect } from "../support/test.ts";

const test = base.extend({
  /** A REST catalog that serves what the test puts in `tables`. */
  catalog: async ({ browserName: _ }, use) => {
    const tables = {};
    const catalog = await startMockCatalog({ tables, pageSize: 500, secret: "s3cret" });
    await use(Object.assign(catalog, { tables }));
    await catalog.stop();
  },
});

test.use({ reducedMotion: "reduce" });

const apiOf = (url) => url.replace("/#/", "/api/v1/").replace(/\/\w+$/, "");
const read = async (api) => (await fetch(api)).json();

test("with an append every second, rows and edits hold still and a rename commits", async ({
  page,
  freshServer,
}) => {
  const url = await (await freshServer()).viewUrl("demo.user_events", "change");
  const api = apiOf(url);
  // This is refused if the page's rename comes in between.
  const append = async () =>
    fetch(`${api}/commits`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({
        base: (await read(api)).base,
        changes: [{ op: "insert", rows: [{ 1: "7", 2: "7" }] }],
      }),
    });
  expect((await append()).ok).toBe(true);
  let writing = Promise.resolve();
  const writer = setInterval(() => {
    writing = writing.then(async () => void (await append()));
  }, 1000);
  const summary = page.getByText(/^Current: schema/);
  const nextVersion = async () => expect(summary).not.toHaveText(await summary.innerText());

  try {
    await page.goto(url);
    const view = changeView(page);
    await view.rename("ip_address", "ip");
    await expect(view.button("Commit 1 change")).toBeEnabled();
    const rows = await view.after.innerText();
    await view.button("Rename user_id").click();
    const input = page.getByRole("textbox", { name: "Name of user_id" });
    await input.fill("half_typed");
    await page.evaluate(() => {
      window.flashes = 0;
      new MutationObserver(() => {
        if (document.querySelector("[role=progressbar], [aria-busy=true]")) window.flashes++;
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    await nextVersion();
    expect(await page.evaluate(() => window.flashes)).toBe(0);
    expect(await view.after.innerText()).toBe(rows);
    await expect(input).toBeFocused();
    await expect(input).toHaveValue("half_typed");
    await page.keyboard.press("Escape");
    await view.commit({ asks: true });
    await expect(headerOf(view.before, 4)).toHaveText(/\bip(?!_)/);

    await page.getByRole("link", { name: "Data", exact: true }).click();
    const ids = valuesOf(page.getByRole("grid", { name: "Rows" }), 1);
    await expect(ids.first()).toBeVisible();
    const count = page.getByText(/^\d+ rows$/);
    const counted = await count.innerText();
    await expect(view.button("Show the newer snapshot")).toBeVisible();
    await expect(count).toHaveText(counted);
    await view.button("Show the newer snapshot").click();
    await expect(count).not.toHaveText(counted);
  } finally {
    clearInterval(writer);
    await writing;
  }
});

test("a catalog is opened after a failed sign-in, browsed lazily, searched and committed to", async ({
  catalog,
  page,
  freshServer,
  allowConsoleError,
}) => {
  const server = await freshServer("--allow-writes");
  const { folder, metadataFile } = await read(
    apiOf(await server.viewUrl("demo.user_events", "data")),
  );
  const many = Array.from({ length: 2000 }, (_, index) => `sales.eu.t${index}`);
  for (const name of [...many, "ops.logs"]) catalog.tables[name] = `${folder}/${metadataFile}`;
  const listings = [];
  page.on("request", (request) => {
    const { pathname, searchParams } = new URL(request.url());
    if (pathname.endsWith("/contents")) listings.push(searchParams.getAll("level").join("."));
  });

  await openStory(page, server.url);
  const view = changeView(page);
  const { button, dialog } = view;
  allowConsoleError(/status of [45]\d\d/);
  await button("Open a table").click();
  await dialog.getByRole("radio", { name: "Catalog" }).click();
  await dialog.getByLabel("Catalog address or name").fill(catalog.url);
  await dialog.getByRole("radio", { name: "Client credential" }).click();
  const credential = dialog.getByLabel("Client id and secret");
  await expect(credential).toHaveAttribute("type", "password");
  await credential.fill("id:wrong");
  await credential.press("Enter");
  await expect(dialog.getByRole("alert")).toContainText("gave no token");
  await credential.fill("id:s3cret");
  await credential.press("Enter");

  const rail = page.getByRole("navigation", { name: "Tables" });
  const link = (name) => rail.getByRole("link", { name, exact: true });
  await expect(button("sales")).toBeVisible();
  catalog.intercept = () => [403, { error: { message: "No such right" } }];
  await button("sales").click();
  await expect(rail.getByRole("alert")).toContainText("denies access");
  catalog.intercept = undefined;
  await button("Retry").click();
  await button("eu").click();
  await expect(link("t0")).toBeVisible();
  expect(listings).toEqual(["", "sales", "sales", "sales.eu"]);
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(stored).not.toContain("s3cret");

  await button("Search tables").click();
  const search = page.getByRole("searchbox", { name: "Search tables" });
  await search.fill("t1999");
  await expect(page.getByText("Searched 2,003 tables")).toBeVisible();
  await link("t1999").click();
  await page.reload();
  await expect(link("t1999")).toBeInViewport();
  expect(await rail.getByRole("link").count()).toBeLessThan(100);

  await page.getByRole("link", { name: "Change", exact: true }).click();
  await button("Add sample rows").click();
  await expect(view.verdict).toContainText("takes no rows here");
  await expect(button(/^Commit/)).toHaveCount(0);
  await view.editor.fill("ALTER TABLE t1999 ADD COLUMN city string");
  await expect(view.verdict).toContainText("named by the catalog");
  await button("Commit 1 change").click();
  await expect(dialog).toContainText("goes through its catalog");
  await button("Commit").click();
  await expect(view.verdict).toContainText("Committed");
  expect(catalog.stateOf("sales.eu.t1999").metadata.schemas.at(-1).fields.at(-1).name).toBe("city");

  await view.editor.fill("ALTER TABLE lake.ops.logs ADD COLUMN level int");
  const { host } = new URL(catalog.url);
  await button(`Continue in ${host}.ops.logs`).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${host} / ops / logs`);
  await expect(view.pending).toContainText("Add level int");
  await expect(link("logs")).toBeInViewport();
  catalog.tables["ops.later"] = `${folder}/${metadataFile}`;
  await button("Refresh the list").click();
  await expect(link("later")).toBeAttached();
});
