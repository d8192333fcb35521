import { createRequire } from "node:module";
import { defaultClientConditions, defineConfig, mergeConfig } from "vite";
import { staticPage } from "./static-page.ts";
import served from "./vite.config.ts";

const util = createRequire(import.meta.url).resolve("@bergscope/api/browser/util");

export default mergeConfig(
  served,
  defineConfig({
    mode: "static",
    plugins: [staticPage()],
    resolve: {
      // Chooses among the `imports` of package.json, so the served build never sees the worker.
      conditions: ["static", ...defaultClientConditions],
      alias: [{ find: /^util$/, replacement: util }],
    },
    worker: { format: "es" },
    build: { outDir: "../../dist", emptyOutDir: true },
  }),
);
