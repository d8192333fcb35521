import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, ROOT, run, TO_STDERR } from "./process.js";

const COMMANDS = [
  // It has no browser window to draw, which makes the tests about a third faster.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

const onPath = (commands) =>
  commands.flatMap((name) =>
    (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, name)),
  );

function usualPlaces() {
  const { PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": programs32 } = process.env;
  const onMac = ["/Applications", join(homedir(), "Applications")].flatMap((dir) =>
    ["Google Chrome", "Chromium"].map((app) => join(dir, `${app}.app`, "Contents", "MacOS", app)),
  );
  const onWindows = [PROGRAMFILES, programs32, LOCALAPPDATA]
    .filter(Boolean)
    .flatMap((dir) => [
      join(dir, "Google", "Chrome", "Application", "chrome.exe"),
      join(dir, "Microsoft", "Edge", "Application", "msedge.exe"),
    ]);
  return [...onPath(COMMANDS), ...onMac, ...onWindows];
}

function playwrightsOwn() {
  const require = createRequire(join(ROOT, "e2e", "package.json"));
  return require("@playwright/test").chromium.executablePath();
}

/** The path of Chrome or Chromium, which is downloaded if the machine has neither. */
export async function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (!existsSync(chosen)) fail(`CHROME_PATH is ${chosen}, but there is no such file.`);
    return chosen;
  }
  const found = usualPlaces().find(existsSync);
  if (found) return found;

  const downloaded = playwrightsOwn();
  if (!existsSync(downloaded)) {
    console.error("Found no Chrome or Chromium for the browser tests; downloading one.");
    const install = ["playwright", "install", "--no-shell", "chromium"];
    await run(["pnpm", "--dir", "e2e", "exec", ...install], { stdio: TO_STDERR });
  }
  if (existsSync(downloaded)) return downloaded;
  fail(
    "The browser tests need Chrome or Chromium, and none could be found or downloaded. " +
      "Install Google Chrome (on Debian: sudo apt-get install chromium-headless-shell), " +
      "or set CHROME_PATH to the browser's executable.",
  );
}

export function findFirefox() {
  const chosen = process.env.FIREFOX_PATH;
  return (
    (chosen ? [chosen] : onPath(["firefox-esr", "firefox"])).find(existsSync) ??
    fail(
      "This test needs Firefox. Install it (on Debian: sudo apt-get install firefox-esr), " +
        "or set FIREFOX_PATH to its executable.",
    )
  );
}
