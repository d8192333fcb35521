#!/usr/bin/env node
import { existsSync } from "node:fs";

const inPackage = (path) => new URL(`../${path}`, import.meta.url);
const main = inPackage("apps/api/dist/main.js");

function obstacle() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    return `Bergscope needs Node 20.19 or newer, and this is Node ${process.versions.node}.`;
  }
  if (existsSync(main)) return undefined;
  // Only a clone has the build scripts.
  return existsSync(inPackage("scripts"))
    ? "Bergscope has not been built. Run `npm run build` in its folder, then try again."
    : "Bergscope was installed without its build, which happens when npm may not run scripts. " +
        "Install it again without --ignore-scripts, or install the tarball that `npm pack` makes in a clone.";
}

const problem = obstacle();
if (problem) {
  console.error(problem);
  process.exitCode = 1;
} else {
  await import(main.href);
}
