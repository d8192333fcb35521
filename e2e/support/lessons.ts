import { readdirSync } from "node:fs";
import { expect, type Page } from "@playwright/test";

type Words = Record<"en" | "zh", string>;

interface Lesson {
  id: string;
  title: Words;
  steps: { title: Words; why: Words; answer: string; sql: string }[];
}

const CONTENT = new URL("../../apps/web/src/features/lessons/content/", import.meta.url);

/** Every lesson in the catalog. */
export const LESSONS: Lesson[] = [];
for (const file of readdirSync(CONTENT).sort()) {
  const { lesson } = await import(new URL(file, CONTENT).href);
  LESSONS.push({ ...lesson, id: file.replace(/^\d+-|\.ts$/g, "") });
}

const WORDS = {
  en: { predict: "Predict", why: "Why", actual: "Actual result", table: "The lesson's table" },
  zh: { predict: "先预测", why: "为什么", actual: "实际结果", table: "本课的表" },
};

export const plain = (text: string) => text.replace(/`|\*\*/g, "");

/** The parts of a lesson's page. */
export function lessonView(page: Page, language: keyof Words = "en") {
  const words = WORDS[language];
  const region = (name: string) => page.getByRole("region", { name, exact: true });
  const title = page.getByRole("article").getByRole("heading", { level: 2 }).first();
  const options = region(words.predict).getByRole("button");
  const marked = options.filter({ hasText: words.actual });
  const why = region(words.why).first();
  /** Waits until the table has been built, and its pane has loaded. */
  async function settled() {
    await page.locator("main [aria-busy=false]").first().waitFor({ state: "attached" });
    await expect(page.locator("main [aria-busy=true], div[role=progressbar]")).toHaveCount(0);
  }
  return {
    title,
    options,
    marked,
    why,
    settled,
    stage: region(words.table),
    editor: page.getByRole("textbox", { name: "SQL", exact: true }),
    button: (name: string | RegExp) => page.getByRole("button", { name, exact: true }),
    async expectStep(step: Lesson["steps"][number]) {
      await expect(title).toHaveText(plain(step.title[language]));
      await settled();
    },
    /** The page marks an answer only if the engine bears out its facts. */
    async expectExplained(step: Lesson["steps"][number]) {
      await why.waitFor();
      expect(await why.textContent()).toContain(plain(step.why[language]));
      expect(await why.getByRole("status").allTextContents(), step.title.en).toEqual([]);
      expect(await marked.locator("kbd").allTextContents()).toEqual([step.answer]);
    },
  };
}
