import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
import manifest from "./package.json" with { type: "json" };

const { resolve } = createRequire(import.meta.url);

/** Vite lists the licences of scripts only, and the fonts' licence must travel with them too. */
export const fontLicenses = (): Plugin => ({
  name: "font-licenses",
  generateBundle() {
    const source = Object.keys(manifest.dependencies)
      .filter((name) => name.startsWith("@fontsource"))
      .map((name) => `## ${name}\n\n${readFileSync(resolve(`${name}/LICENSE`), "utf8")}`)
      .join("\n");
    this.emitFile({ type: "asset", fileName: "LICENSES-fonts.md", source });
  },
});
