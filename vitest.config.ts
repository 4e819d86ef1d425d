import { defineConfig } from "vitest/config";

const shared = { testTimeout: 60_000, hookTimeout: 60_000, globalSetup: "test/support/find-chromium.ts" };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { ...shared, name: "product", include: ["test/**/*.test.ts"], exclude: ["test/{data,browsers}/**"] } },
      { test: { ...shared, name: "data", include: ["test/data/*.test.ts"] } },
      { test: { testTimeout: 120_000, hookTimeout: 60_000, name: "browsers", include: ["test/browsers/*.test.ts"] } },
    ],
  },
});
