import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    include: [
      "tests/*.test.ts",
      "tests/lakehouse/*.test.ts",
      ...(mode === "full" ? ["tests/{spark,engines,servers}/*.test.ts"] : []),
    ],
    env: { SEQUENCES: mode === "full" ? "10000" : "1500", AWS_EC2_METADATA_DISABLED: "true" },
    globalSetup: "support/servers.ts",
    // One worker, so that each judge starts once and serves every file.
    isolate: false,
    maxWorkers: 1,
    chaiConfig: { truncateThreshold: 600 },
    testTimeout: 1_800_000,
  },
}));
