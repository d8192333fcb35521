import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { expect, type Page } from "@playwright/test";

/** The parts of the Change view, and the clicks that many tests share. */
export function changeView(page: Page) {
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const field = (column: string) =>
    page.getByRole("treeitem").and(page.getByTitle(column, { exact: true }));
  const item = (name: string) => page.getByRole("menuitem", { name }).first();
  const editor = page.getByRole("textbox", { name: "SQL", exact: true });
  const dialog = page.getByRole("dialog");
  const verdict = page.getByRole("region", { name: "Verdict and cost" });
  return {
    button,
    field,
    item,
    editor,
    dialog,
    verdict,
    lines: editor.locator(".cm-line"),
    pending: page.getByRole("list", { name: "Pending changes" }).locator("> li"),
    before: page.getByRole("grid", { name: "Before" }),
    after: page.getByRole("grid", { name: "After" }),
    async rename(column: string, name: string) {
      await button(`Rename ${column}`).click();
      await page.getByRole("textbox", { name: `Name of ${column}` }).fill(name);
      await page.keyboard.press("Enter");
    },
    async add(name: string) {
      await button("Add column").click();
      await dialog.getByLabel("Name").fill(name);
      await page.keyboard.press("Enter");
      await expect(dialog).toHaveCount(0);
    },
    async choose(column: string, action: string) {
      await field(column).hover();
      await button(`More for ${column}`).click();
      await item(action).click();
    },
    async commit({ asks = false } = {}) {
      await button(/^Commit \d+ changes?$/).click();
      if (asks) await dialog.getByRole("button", { name: "Commit" }).click();
      await expect(verdict).toContainText("Committed");
    },
  };
}

/** The hash of every file below a folder, by its path there. */
export async function hashesBelow(folder: string): Promise<Record<string, string>> {
  const hashes: Record<string, string> = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    hashes[relative(folder, path)] = createHash("sha256")
      .update(await readFile(path))
      .digest("hex");
  }
  return hashes;
}

/** The API's address of the table that a page shows. */
export const apiOf = (page: Page) => page.url().replace(/#\/(tables\/[^/]+).*/, "api/v1/$1");

export const tableOf = async (page: Page) => (await page.request.get(apiOf(page))).json();

export async function pasteInNewTable(page: Page, sql: string) {
  await page.getByRole("button", { name: "New table" }).click();
  await page.getByRole("textbox", { name: "Script" }).fill(sql);
}
