import { expect, test } from "vitest";
import { scratchFolder } from "../../../apps/api/test/support.ts";
import { changeView } from "../../../e2e/support/change.ts";
import { headerOf, valuesOf } from "../../../e2e/support/grid.ts";
import {
  CITIES,
  credentials,
  REST,
  sqliteIn,
  startWithCatalog,
  VISITS,
  writtenTable,
} from "../../support/lakehouse.ts";
import { browseTo, newPage, see } from "../../support/page.ts";
import { sorted } from "../../support/tables.ts";

test("the page opens a table through a SQLite catalog", async () => {
  const catalog = sqliteIn(scratchFolder());
  const { name } = await writtenTable(catalog, ["sales", "visits"]);
  await browseTo(await startWithCatalog(catalog), name, "SQLite");
});

test("the page previews and commits to PyIceberg's table in a REST catalog on S3", async () => {
  const written = await writtenTable(REST);
  const before = await written.read();
  // The link comes from another run, so this one opens the table without having listed it.
  const { id } = await (await startWithCatalog(REST)).tableNamed(written.name.at(-1));
  const credential = `client:${crypto.randomUUID()}`;
  const server = await startWithCatalog({ ...REST, credential }, "--allow-writes");

  const page = await newPage();
  const [replies, errors] = [[], []];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("requestfinished", (request) => {
    replies.push(
      request
        .response()
        .then(async (reply) => `${JSON.stringify(reply.headers())}${await reply.text()}`),
    );
  });
  await page.goto(`${server.url}/#/tables/${id}/data`);
  const cities = async (grid) => (await valuesOf(grid, 2).allTextContents()).sort();
  await see.poll(() => cities(page.getByRole("grid"))).toEqual(CITIES.toSorted());

  await page.goto(`${server.url}/#/tables/${id}/change`);
  const view = changeView(page);
  await see(valuesOf(view.before, 2)).not.toHaveCount(0);
  const sampled = await cities(view.before);
  expect(CITIES).toEqual(expect.arrayContaining(sampled));

  await view.rename("city", "城市");
  await view.button("struct: Add a field to device").click();
  await view.dialog.getByLabel("Name", { exact: true }).fill("model");
  await page.keyboard.press("Enter");
  await see(view.pending).toHaveCount(2);
  await see(headerOf(view.after, 2)).toContainText("城市");
  await see.poll(() => cities(view.after)).toEqual(sampled);
  expect((await written.read()).file).toBe(before.file);
  await view.commit({ asks: true });

  const after = await written.read();
  expect(after.columns).toMatchObject({ 城市: 2, "device.model": 7 });
  expect(after.snapshot).toBe(before.snapshot);
  expect(sorted(after.rows)).toEqual(
    sorted(VISITS.map((row) => row.with(2, { ...row[2], 7: null }))),
  );
  expect(errors).toEqual([]);

  // The page goes on polling, and a reply that came as it closed could not be read.
  page.removeAllListeners("requestfinished");
  const shown = [await page.content(), ...(await Promise.all(replies))].join("\n");
  expect(shown).toContain(before.uuid);
  await page.close();
  server.child.kill();
  const { stdout, stderr } = await server.ended;
  // The reference catalog's tokens all begin alike.
  const secrets = [...Object.values(credentials), credential.slice(7), "client-credentials-token"];
  for (const secret of secrets)
    expect((shown + stdout + stderr).includes(secret), secret).toBe(false);
});
