import type { Page } from "@playwright/test";

/** Opens a folder in the static build. */
export async function pick(page: Page, folder: string) {
  await page.getByRole("button", { name: "Open a table" }).click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Pick a folder" }).click();
  await (await chooser).setFiles(folder);
}
