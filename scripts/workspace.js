import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT, step, TOOLS } from "./process.js";

const readManifest = (folder) => {
  const file = join(folder, "package.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
};

export function requireSupportedNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  // Vite needs require() of ES modules, which Node 21 and early 22 lack.
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail(
    `Bergscope needs Node 20.19, or 22.12 or newer, and this is Node ${process.versions.node}. ` +
      "Install a current one from https://nodejs.org and try again.",
  );
}

async function installPnpm() {
  const pinned = readManifest(ROOT).packageManager;
  const installed = readManifest(join(TOOLS, "node_modules", "pnpm")).version;
  if (pinned === `pnpm@${installed}`) return;
  console.error(`Installing ${pinned} into .tools`);
  mkdirSync(TOOLS, { recursive: true });
  writeFileSync(join(TOOLS, "package.json"), '{ "private": true }\n');
  const quietly = ["--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"];
  await step(["npm", "install", pinned, "--no-save", "--ignore-scripts", ...quietly], {
    cwd: TOOLS,
  });
}

export async function install() {
  await installPnpm();
  // The build tools are dev dependencies, which NODE_ENV=production would leave out.
  const flags = ["--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"];
  await step(["pnpm", "install", ...flags]);
}

/** The command for a tool that the workspace's root depends on. */
export const tool = (...command) => ["pnpm", "exec", ...command];

export const turbo = (...args) => step(tool("turbo", "run", ...args));
