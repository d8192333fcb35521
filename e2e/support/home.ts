import type { Page } from "@playwright/test";

/** From a first start to the History of `demo.user_events`. */
export async function openStory(page: Page, url: string) {
  await page.goto(url);
  await page.getByRole("link", { name: "See how user_events evolved" }).click();
}
