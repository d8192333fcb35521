import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { startServer } from "../support/server.ts";
import { serveStaticSite } from "../support/static-site.ts";

// Playwright needs a Firefox of its own build. Puppeteer drives the one that is installed.
const test = base.extend({
  tab: async ({ browserName: _ }, use) => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX_PATH,
      defaultViewport: { width: 1440, height: 900 },
      extraPrefsFirefox: {
        "app.update.enabled": false,
        "intl.accept_languages": "en-US",
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "toolkit.telemetry.enabled": false,
      },
    });
    const tab = await browser.newPage();
    const errors = [];
    tab.on("pageerror", (error) => errors.push(String(error)));
    await use(tab);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

const shows = (tab, text) =>
  expect
    .poll(() => tab.evaluate(() => document.body.textContent), { timeout: 30_000 })
    .toMatch(text);
const click = (tab, selector, text) => tab.locator(`${selector}::-p-text("${text}")`).click();

async function visitViewsAndCommit(tab, url) {
  await tab.goto(url);
  await tab.locator("a[data-primary]").click();
  await shows(tab, /RENAME COLUMN event_type TO event_name/);
  for (const [view, text] of [
    ["overview", /Nothing needs a look/],
    ["files", /snap-\d+/],
    ["data", /purchase/],
    ["change", /Before/],
  ]) {
    await tab.locator(`main nav a[href$="/${view}"]`).click();
    await shows(tab, text);
  }
  await tab.locator(".cm-content").click();
  await tab.keyboard.type("ALTER TABLE user_events ADD COLUMN `城市` string;");
  await shows(tab, /Safe/);
  await click(tab, "button:enabled", "Commit");
  await shows(tab, /Current: schema 3/);
  await tab.locator('main nav a[href$="/data"]').click();
  await shows(tab, /Export CSV/);
  await tab.reload();
  await shows(tab, /城市/);
}

test("the served page shows every view, and commits", async ({ tab }) => {
  const server = await startServer([], { hasShopTables: false });
  try {
    await visitViewsAndCommit(tab, server.url);
    await tab.goto("about:blank");
  } finally {
    await server.stop();
  }
});

test("so does the static build, which also plays a lesson's step", async ({ tab }) => {
  const { site, stop } = await serveStaticSite();
  try {
    await visitViewsAndCommit(tab, site.url);
    await tab.goto(`${site.url}#/lessons/rename-column/1`);
    await click(tab, "main ", "Every one of the old values");
    await click(tab, "button:enabled", "Run");
    await shows(tab, /Actual result/);
  } finally {
    stop();
  }
});
