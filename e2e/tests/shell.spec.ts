import { openStory } from "../support/home.ts";
import { expect, fixturePath, test } from "../support/test.ts";

const title = (page) => page.getByRole("heading", { level: 1 });
const tab = (page, name) =>
  page.getByRole("navigation", { name: "Views" }).getByRole("link", { name });

test("the first start leads to the demo, and the user's table opens from the dialog", async ({
  page,
  freshServer,
  allowConsoleError,
}) => {
  const server = await freshServer();
  await openStory(page, server.url);
  await expect(title(page)).toHaveText("sandbox / demo / user_events");

  allowConsoleError(/status of 4\d\d/);
  await page.getByRole("button", { name: "Open a table" }).click();
  const location = page.getByRole("textbox", { name: "Location" });
  await location.fill(fixturePath("no_such_table"));
  await location.press("Enter");
  await expect(page.getByRole("alert")).toContainText("no_such_table");

  await location.fill(fixturePath("type_widening"));
  await location.press("Enter");
  await expect(title(page)).toContainText("type_widening");
  await expect(page.locator("header")).toContainText("Read-only");
});

test("search finds a table, and back, forward and reload keep the place", async ({
  page,
  server,
}) => {
  await page.goto(await server.viewUrl("type_widening", "history"));
  await tab(page, "Data").click();
  await page.keyboard.press("/");
  await page.keyboard.type("NESTED_ev");
  await expect(page.getByRole("navigation", { name: "Tables" }).getByRole("link")).toHaveText([
    "nested_evolution",
  ]);
  await page.keyboard.press("Enter");
  await expect(title(page)).toContainText("nested_evolution");

  await page.goBack();
  await expect(title(page)).toContainText("type_widening");
  await page.goBack();
  await expect(tab(page, "History")).toHaveAttribute("aria-current", "page");
  await page.goForward();
  await page.reload();
  await expect(tab(page, "Data")).toHaveAttribute("aria-current", "page");
  await expect(title(page)).toContainText("type_widening");
});

test("on a projector the rail shows the open table, hides, and returns for a search", async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(await server.viewUrl("demo.orders", "data"));
  await expect(page.getByRole("link", { name: /^Lessons 0\// })).toBeVisible();
  const link = page.getByRole("link", { name: "orders", exact: true });
  await expect(link).toBeInViewport({ ratio: 0.9 });
  await page.getByRole("button", { name: "Hide the sidebar" }).click();
  await page.reload();
  await expect(title(page)).toHaveText("sandbox / demo / orders");
  await expect(link).toBeHidden();
  await page.keyboard.press("/");
  await expect(page.getByRole("searchbox", { name: "Search tables" })).toBeFocused();
  await expect(link).toBeInViewport({ ratio: 0.9 });
});

test.describe("in a dark, Chinese browser", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("the page follows the browser until the user chooses", async ({ page, server }) => {
    await page.goto(server.url);
    await expect(page.getByRole("link", { name: "首页", exact: true })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

    await page.getByRole("radio", { name: "浅色" }).click();
    await page.getByRole("radio", { name: "EN", exact: true }).click();
    await page.reload();
    await expect(title(page)).toHaveText("Home");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  });
});
