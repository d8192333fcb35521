import { expect, type Page } from "@playwright/test";

/** From a first start to the History of `demo.user_events`. */
export async function openStory(page: Page, url: string) {
  await page.goto(url);
  const link = page.getByRole("link", { name: "See how user_events evolved" });
  await link.click();
  // Home stays until History's code has come, and has buttons of the same names as the rail's.
  await expect(link).toBeHidden();
}
