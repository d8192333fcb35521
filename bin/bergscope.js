#!/usr/bin/env node
import { existsSync } from "node:fs";

const main = new URL("../apps/api/dist/main.js", import.meta.url);

if (existsSync(main)) {
  await import(main.href);
} else {
  console.error("Bergscope has not been built. Run `npm run build` in its folder, then try again.");
  process.exitCode = 1;
}
