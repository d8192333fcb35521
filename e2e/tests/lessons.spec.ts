import { valuesOf } from "../support/grid.ts";
import { LESSONS, lessonView, plain } from "../support/lessons.ts";
import { expect, test } from "../support/test.ts";

test.use({ reducedMotion: "reduce" });

/** By the presenter's keys. */
async function completeEveryLesson(page, url, language) {
  const view = lessonView(page, language);
  const rail = page.getByRole("link", { name: /^(Lessons|课程) \d/ });
  await page.goto(url);
  await rail.click();
  await page.getByRole("link", { name: LESSONS[0].title[language] }).first().click();
  for (const step of LESSONS.flatMap(({ steps }) => steps)) {
    await view.title.filter({ hasText: plain(step.title[language]) }).waitFor();
    await page.keyboard.press("a");
    await page.keyboard.press("PageDown");
    await view.expectExplained(step);
    await page.keyboard.press("PageDown");
  }
  await expect(page).toHaveURL(/#\/lessons$/);
  await expect(rail).toContainText(`${LESSONS.length}/${LESSONS.length}`);
}

test("every lesson's answers hold, in English against the server", async ({
  page,
  freshServer,
}) => {
  test.slow();
  await completeEveryLesson(page, (await freshServer()).url, "en");
});

test.describe(() => {
  test.use({ locale: "zh-CN" });

  test("every lesson's answers hold, in Chinese in the static build", async ({
    page,
    staticSite,
  }) => {
    test.slow();
    await completeEveryLesson(page, staticSite.url, "zh");
  });
});

test("a step opens from a link, takes edits, goes back, resets and leads to the editor", async ({
  page,
  freshServer,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 400/);
  const { url } = await freshServer();
  const button = (name) => page.getByRole("button", { name });
  const editor = page.getByRole("textbox", { name: "SQL" });
  const result = page.getByRole("grid", { name: "Query result" });
  const addresses = ["NULL", "NULL", "NULL", "192.0.2.17", "192.0.2.44", "192.0.2.17"];
  const run = async (sql) => {
    await editor.fill(sql);
    await button(/^Run$/).click();
  };

  await page.goto(`${url}/#/lessons/drop-column/2`);
  await expect(page.getByRole("list", { name: "Version chain" })).toContainText("Dropped#4v5");
  await expect(editor).toContainText(/VERSION AS OF \d+;/);
  await expect(button(/^Run$/)).toBeDisabled();
  await page.locator("body").dispatchEvent("keydown", { key: "b", isComposing: true });
  await editor.press("PageUp");
  await expect(page.getByRole("button", { pressed: true, name: /^B/ })).toHaveCount(0);
  await button("Today's three columns").click();
  await button(/^Run$/).click();
  await expect(valuesOf(result, 4)).toHaveText(addresses);

  await page.reload();
  await expect(button("Your prediction")).toContainText("Today's three columns");
  await expect(button("Actual result")).toContainText("with the addresses");
  await expect(valuesOf(result, 4)).toHaveText(addresses);

  await run("SELECT * FORM user_events");
  await expect(page.getByRole("alert")).toContainText("FORM");
  await run("ALTER TABLE user_events ADD COLUMN ip_address INT; SELECT * FROM user_events");
  await expect(page.getByRole("region", { name: "What your SQL did" })).toContainText(
    "It made 1 commit.",
  );
  await expect(valuesOf(result, 5)).toHaveText(Array(6).fill("NULL"));
  await expect(button("Actual result")).toHaveCount(0);

  // The next step starts from the lesson's own SQL: else it could not add this name.
  await button(/^Next$/).click();
  await button("NULL in every row").click();
  await button(/^Run$/).click();
  await expect(button("Actual result")).toContainText("NULL in every row");
  await button(/^Back$/).click();
  await expect(editor).toContainText("ip_address INT");
  await button("Reset step").click();
  await expect(button(/^Run$/)).toBeDisabled();
  await button(/^History$/).click();
  await page.getByRole("link", { name: "Show in Files" }).click();
  await expect(button(/^Files$/)).toHaveAttribute("aria-current", "true");
  await expect(page.getByText("Metadata version")).toBeVisible();
  await button(/^Data$/).click();
  await expect(page.getByRole("grid").locator("[role=columnheader][data-field-id]")).toHaveCount(3);

  await button("Continue in the editor").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    "sandbox / practice / user_events",
  );
  await expect(valuesOf(page.getByRole("grid"), 4).last()).toHaveText("192.0.2.17");
  await expect(page.getByRole("navigation", { name: "Tables" })).not.toContainText("lessons");
  const kept = page.url();
  const list = page.getByRole("link", { name: /^Lessons \d/ });
  await list.click();
  await page.getByRole("link", { name: "Continue lesson 4 at step 1" }).click();
  await button("Start the lesson again").click();
  await list.click();
  await expect(page.getByRole("link", { name: "Drop and add again 3 steps" })).toBeVisible();
  await page.goto(kept);
  await expect(page.getByText("v5.metadata.json").first()).toBeVisible();
});
