import { readFileSync } from "node:fs";
import { startMockCatalog } from "../../apps/api/test/mock-catalog.ts";
import { audit } from "../support/audit.ts";
import { expect, fixturePath, test } from "../support/test.ts";

test.use({ reducedMotion: "reduce" });

function sourcesDialog(page) {
  const dialog = page.getByRole("dialog");
  return {
    dialog,
    rail: page.getByRole("navigation", { name: "Tables" }),
    listed: dialog.getByRole("region", { name: "Your sources" }).getByRole("listitem"),
    show: () =>
      page.getByRole("complementary").getByRole("button", { name: "Open a table" }).click(),
  };
}

test("sources outlive a restart without their secrets, and are removed", async ({
  page,
  context,
  freshServer,
  allowConsoleError,
}) => {
  allowConsoleError(/status of [45]\d\d|ERR_(FAILED|CONNECTION)/);
  const { metadataFile } = JSON.parse(
    readFileSync(fixturePath("user_events/expected.json"), "utf8"),
  );
  const tables = { "sales.events": fixturePath(`user_events/${metadataFile}`) };
  const catalog = await startMockCatalog({ tables, secret: "s3cret" });
  try {
    const server = await freshServer();
    const { dialog, rail, listed, show } = sourcesDialog(page);
    await page.goto(server.url);
    const start = page.getByRole("region", { name: "Get started" });
    await start.getByRole("button", { name: "Open a table" }).click();
    await dialog.getByLabel("Location", { exact: true }).fill(fixturePath("type_widening"));
    await page.keyboard.press("Enter");
    await expect(page).toHaveTitle(/^type_widening/);

    await show();
    await dialog.getByRole("radio", { name: "Catalog" }).click();
    await dialog.getByLabel("Catalog address or name").fill(catalog.url);
    await dialog.getByLabel("Warehouse").fill("lake");
    await dialog.getByRole("radio", { name: "Client credential" }).click();
    const credential = dialog.getByLabel("Client id and secret");
    await credential.fill("id:wrong");
    await credential.press("Enter");
    await expect(dialog.getByRole("alert")).toContainText(/^Signing in failed\./);
    await credential.fill("id:s3cret");
    await credential.press("Enter");
    await expect(rail.getByRole("button", { name: "sales" })).toBeVisible();

    await server.kill();
    await server.restart();
    await page.reload();
    await expect(rail.getByRole("link", { name: "type_widening" })).toBeVisible();
    await expect(rail.getByRole("alert")).toContainText("needs its credential again");
    await show();
    await expect(listed).toHaveCount(2);
    await audit(page, "the sources", "[role=dialog]");
    await listed.getByRole("button", { name: "Sign in" }).click();
    await expect(dialog.getByLabel("Warehouse")).toHaveValue("lake");
    await credential.fill("id:s3cret");
    await credential.press("Enter");
    await expect(rail.getByRole("button", { name: "sales" })).toBeVisible();
    await expect(rail.getByRole("alert")).toHaveCount(0);

    const tab = await context.newPage();
    const other = sourcesDialog(tab);
    await tab.goto(`${server.url}/#/review`);
    await other.show();
    await expect(other.listed).toHaveCount(2);

    // The reply is lost, and the list then shows what really happened.
    await page.route("**/sources/opened/*", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await show();
    await listed.getByRole("button", { name: /^Remove .*type_widening$/ }).dblclick();
    await expect(listed).toHaveText([/^http/]);
    await expect(dialog.getByRole("alert")).toHaveCount(0);
    await other.listed.getByRole("button", { name: /^Remove .*type_widening$/ }).click();
    await expect(other.listed).toHaveText([/^http/]);
    await expect(other.dialog.getByRole("alert")).toHaveCount(0);
    await tab.close();
    await page.keyboard.press("Escape");
    await expect(rail.getByRole("link", { name: "type_widening" })).toHaveCount(0);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Home");
  } finally {
    await catalog.stop();
  }
});
