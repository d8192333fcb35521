import optimizeLocales from "@react-aria/optimize-locales-plugin";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { fontLicenses } from "./font-licenses.ts";
import { lessonOutline } from "./lesson-outline.ts";

export default defineConfig({
  // With relative assets and routes in the hash, the build runs under any path.
  base: "./",
  plugins: [
    react(),
    fontLicenses(),
    lessonOutline(),
    // React Aria brings its own words in over thirty languages.
    optimizeLocales.vite({ locales: ["en-US", "zh-CN"] }),
  ],
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 800, license: { fileName: "LICENSES.md" } },
  server: {
    host: "127.0.0.1",
    proxy: {
      // The API compares Origin with Host, so both must arrive as the browser sent them.
      "/api": { target: `http://127.0.0.1:${process.env.BERGSCOPE_API_PORT}`, changeOrigin: false },
    },
  },
});
