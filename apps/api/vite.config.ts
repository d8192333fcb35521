import { defineConfig } from "vite";

// One bundle with its dependencies inside, so that the installed package needs none. libsql is
// native code: it stays outside, as an optional dependency of the package.
export default defineConfig({
  build: {
    ssr: true,
    target: "node20",
    sourcemap: false,
    // Beside the entries, since code finds the page and the thread's script by its own place.
    assetsDir: "",
    rolldownOptions: {
      input: ["src/node/main.ts", "src/node/census-thread.ts", "src/node/inventory-thread.ts"],
    },
    license: { fileName: "LICENSES.md" },
  },
  ssr: { noExternal: true, external: ["libsql"] },
});
