import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { expect, type Locator, type Page, test } from "@playwright/test";

/** Saves a figure, and opens that file by itself. */
export async function openSaved(page: Page, name: string, within: Page | Locator = page) {
  const started = page.waitForEvent("download");
  await within.getByRole("button", { name: "Save as SVG" }).click();
  const download = await started;
  expect(download.suggestedFilename()).toBe(name);
  const path = test.info().outputPath(name);
  await download.saveAs(path);
  expect(await readFile(path, "utf8")).not.toMatch(/var\(|currentcolor|foreignObject|href|style/i);
  const figure = await page.context().newPage();
  await figure.goto(pathToFileURL(path).href);
  await expect(figure.locator("parsererror, b")).toHaveCount(0);
  return figure;
}
