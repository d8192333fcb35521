import { defineConfig } from "@playwright/test";

/** These cut across the views. They run apart, so that `npm test` stays quick. */
const THOROUGH = [
  "accessibility",
  "answers",
  "by-name",
  "change-scripts",
  "dialects",
  "editor",
  "exactly-once",
  "focus",
  "lakehouse",
  "refresh",
  "release",
  "scale",
  "small-windows",
  "sources",
  "static",
  "screens/*",
].map((name) => `**/tests/${name}.spec.ts`);

export default defineConfig({
  testDir: "tests",
  projects: [
    { name: "views", testIgnore: [...THOROUGH, "firefox.spec.ts"] },
    { name: "thorough", testMatch: THOROUGH },
    { name: "firefox", testMatch: "firefox.spec.ts", timeout: 120_000 },
  ],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    // Far from UTC, so that a time shown in the browser's own zone fails a test.
    timezoneId: "Asia/Shanghai",
    screenshot: "only-on-failure",
    launchOptions: {
      // `npm test` finds a browser and sets this.
      executablePath: process.env.CHROME_PATH,
      chromiumSandbox: process.getuid?.() !== 0,
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        // A name other than localhost, to which the browser denies its secure-context features.
        "--host-resolver-rules=MAP classroom.test 127.0.0.1",
        "--no-proxy-server",
      ],
    },
  },
});
