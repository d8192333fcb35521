import { chromium, expect as expectPage } from "@playwright/test";
import { onTestFinished } from "vitest";
import config from "../../e2e/playwright.config.ts";
import { valuesOf } from "../../e2e/support/grid.ts";
import { CITIES } from "./lakehouse.ts";

export const see = expectPage.configure(config.expect);

export async function newPage() {
  const { launchOptions, viewport, locale } = config.use;
  const browser = await chromium.launch(launchOptions);
  onTestFinished(() => browser.close());
  return browser.newPage({ viewport, locale, reducedMotion: "reduce" });
}

/** Goes from the list of tables to the rows of a table that `writtenTable` made. */
export async function browseTo(server, [namespace, name], kind) {
  const page = await newPage();
  await page.goto(server.url);
  const rail = page.getByRole("navigation", { name: "Tables" });
  await see(rail).toContainText(kind);
  const folder = rail.getByRole("button", { name: new RegExp(`^${namespace}\\b`) });
  if ((await folder.getAttribute("aria-expanded")) === "false") await folder.click();
  await rail.getByRole("link", { name: new RegExp(`^${name}\\b`) }).click();
  await page.getByRole("link", { name: "Data", exact: true }).click();
  const cities = async () => (await valuesOf(page.getByRole("grid"), 2).allTextContents()).sort();
  await see.poll(cities).toEqual(CITIES.toSorted());
  return { page, rail };
}
