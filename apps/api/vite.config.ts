import { defineConfig } from "vite";

// One bundle with its dependencies inside, so that the installed package needs none.
export default defineConfig({
  build: { ssr: "src/node/main.ts", target: "node20", sourcemap: false },
  ssr: { noExternal: true },
});
