import { defineConfig } from "vite";

// One bundle with its dependencies inside, so that the installed package needs none. libsql is
// native code: it stays outside, as an optional dependency of the package.
export default defineConfig({
  build: { ssr: "src/node/main.ts", target: "node20", sourcemap: false },
  ssr: { noExternal: true, external: ["libsql"] },
});
