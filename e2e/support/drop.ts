import type { Page } from "@playwright/test";

/** Drops real files or folders in the middle of the page. */
export async function drop(page: Page, ...files: string[]) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: 700, y: 400, data });
  }
}
