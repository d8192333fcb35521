import { audit } from "../../support/audit.ts";
import { LESSONS, lessonView } from "../../support/lessons.ts";
import { expectFits, SCREENS } from "../../support/screens.ts";
import { expect, test } from "../../support/test.ts";

const STEPS = LESSONS.flatMap(({ steps }) => steps);

/** Axe is slow, so it looks at each kind of pane in the first step that shows it. */
const isFirstOfItsPane = (step) =>
  STEPS.find(({ shows, kind }) => shows === step.shows && kind === step.kind) === step;

/**
 * The boxes that cut off part of what they hold. A grid of rows and the version chain may scroll,
 * a picture may be dragged, and a file's random name may be shortened.
 */
function clippedBoxes() {
  const isExcused = (box) =>
    box.matches("[role=grid], ol, [data-pans], [title$='.parquet'], .visually-hidden");
  return [...document.querySelectorAll("main *")]
    .filter((box) => box.clientHeight > 1 && getComputedStyle(box).overflow !== "visible")
    .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1)
    .filter((box) => !isExcused(box))
    .map((box) => `${box.className} ${box.textContent.slice(0, 40)}`);
}

const ENGLISH =
  /\b(append|overwrite|delete|replace|required|optional|added|the|of|rows?|files?)\b/g;

async function expectChinese(page, name) {
  const words = await page.getByRole("main").evaluate((main) => {
    const copy = main.cloneNode(true);
    for (const code of copy.querySelectorAll("code, pre, .cm-editor, title")) code.remove();
    for (const part of copy.querySelectorAll("*")) part.append(" ");
    return copy.textContent;
  });
  expect.soft(words.match(ENGLISH), name).toBeNull();
}

async function playByTouch(page, lesson, look) {
  const view = lessonView(page);
  for (const [index, step] of lesson.steps.entries()) {
    const name = `${lesson.id}/${index + 1}`;
    await view.expectStep(step);
    await expect(view.title).toBeInViewport();
    await expectFits(page, name);
    await view.options.nth("ABCD".indexOf(step.answer)).tap();
    await view.button("Run").tap();
    await view.expectExplained(step);
    await view.settled();
    await expect(view.why.getByText(/^Right: /)).toBeInViewport({ ratio: 1 });
    await expectFits(page, `${name}, run`);
    await look(step, name);
    // Next stands where Run stood, and ignores the second tap of a double tap.
    await view.why.getByText(/^Right: /).tap();
    await view.button(/^(Next(: .*)?|All lessons)$/).tap();
  }
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  await expect(page).toHaveURL(new RegExp(`#/lessons${next ? `/${next.id}/1` : ""}$`));
}

test.describe("on a phone", () => {
  test.use(SCREENS.phone);

  for (const lesson of LESSONS) {
    test(`${lesson.id} is played by touch`, async ({ page, staticSite }) => {
      test.slow();
      await page.goto(`${staticSite.url}#/lessons/${lesson.id}`);
      await playByTouch(page, lesson, async (step, name) => {
        if (isFirstOfItsPane(step)) await audit(page, name);
      });
    });
  }

  test("the table unfolds, an edit outlasts a turn, and a step is reset", async ({
    page,
    staticSite,
  }) => {
    const view = lessonView(page);
    await page.goto(`${staticSite.url}#/lessons/rename-column/1`);
    await expect(view.button(/^See the table now/)).toContainText("2 files · 6 rows");
    await expect(view.stage).toHaveCount(0);
    await view.button(/^See the table now/).tap();
    await expect(view.stage.getByRole("listitem").filter({ hasText: "user_id" })).toHaveCount(1);
    await view.button("2 more columns").tap();
    await expect(view.stage.getByRole("listitem").filter({ hasText: "user_id" })).toHaveCount(3);
    await expectFits(page, "unfolded");

    await view.editor.fill("SELECT * FROM user_events VERSION AS OF 1");
    await page.setViewportSize({ width: 1180, height: 820 });
    await expect(view.button("Next")).toBeVisible();
    await page.setViewportSize(SCREENS.phone.viewport);
    await view.options.first().tap();
    await view.button("Run").tap();
    await expect(view.button("Use this id")).toBeInViewport();
    await expectFits(page, "an error");
    await view.button("Use this id").tap();
    await expect(page.getByText("Its last query returned 3 rows.")).toBeInViewport();
    await view.button("Reset step").tap();
    await expect(view.editor).toContainText("RENAME COLUMN");
    await expect(view.button("Run")).toBeDisabled();

    await view.options.first().tap();
    await view.button("Run").tap();
    await view.why.waitFor();
    await view.button("More").tap();
    await view.button("Start the lesson again").tap();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(view.button("Run")).toBeDisabled();
  });
});

test.describe("on a tablet", () => {
  test.use(SCREENS.tablet);

  test("a lesson is played by touch, with its table in view", async ({ page, staticSite }) => {
    test.slow();
    const lesson = LESSONS.find(({ id }) => id === "rename-column");
    const view = lessonView(page);
    await page.goto(`${staticSite.url}#/lessons/${lesson.id}`);
    await playByTouch(page, lesson, async (step) => {
      await expect(view.stage.getByText("Table schema")).toBeInViewport();
      for (const pane of step === lesson.steps[0] ? ["History", "Data"] : []) {
        await view.button(pane).tap();
        await view.settled();
        await expectFits(page, pane);
        await audit(page, pane);
      }
    });
  });
});

test.describe("in Chinese on a projector", () => {
  test.use({ locale: "zh-CN", viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });

  for (const lesson of LESSONS) {
    test(`${lesson.id} is shown whole, beside the rail`, async ({ page, staticSite }) => {
      test.slow();
      const view = lessonView(page, "zh");
      async function expectWhole(name) {
        await view.settled();
        await expect.poll(() => page.evaluate(clippedBoxes), { message: name }).toEqual([]);
        await expectChinese(page, name);
      }
      await page.goto(`${staticSite.url}#/lessons/${lesson.id}`);
      await expect(page.getByRole("link", { name: /^课程 \d/ })).toBeVisible();
      for (const [index, step] of lesson.steps.entries()) {
        await view.expectStep(step);
        await expectWhole(`step ${index + 1}`);
        // A wrong prediction takes more room than the right one.
        await page.keyboard.press(step.answer === "A" ? "b" : "a");
        await page.keyboard.press("PageDown");
        await view.expectExplained(step);
        await expectWhole(`step ${index + 1}, run`);
        await page.keyboard.press("PageDown");
      }
    });
  }

  test("operations and nullability are in Chinese", async ({ page, staticSite }) => {
    const view = lessonView(page, "zh");
    await page.goto(`${staticSite.url}#/lessons/rename-column/1`);
    await view.options.first().click();
    await view.editor.fill("ALTER TABLE user_events ALTER COLUMN user_id SET NOT NULL");
    await view.button("运行").click();
    await page.getByRole("region", { name: "你的 SQL 做了什么" }).waitFor();
    await view.button("历史").click();
    await expect(view.stage).toContainText(/可空.*非空/);
    await expect(view.stage).toContainText("追加");
    await expectChinese(page, "History");
  });
});
