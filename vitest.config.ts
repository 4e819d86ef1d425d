import { defineConfig } from "vitest/config";

// Loading the server afresh for each file would take as long as the tests do.
const patient = { testTimeout: 60_000, hookTimeout: 60_000, isolate: false };
const withChromium = { ...patient, globalSetup: "test/support/find-chromium.ts" };

const GESTURES = ["test/play/{gestures,hands,meant-moves}.browser.test.ts"];

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          ...withChromium,
          name: "product",
          include: ["test/**/*.test.ts"],
          exclude: ["test/{data,browsers,proxies,package}/**", "test/**/*.browser.test.ts"],
        },
      },
      { test: { ...withChromium, name: "chromium", include: ["test/**/*.browser.test.ts"], exclude: GESTURES } },
      // A second browser on the same cores can stretch a tap into a hold, so these run one at a time, after the rest.
      {
        test: {
          ...withChromium,
          name: "gestures",
          include: GESTURES,
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
      { test: { ...withChromium, name: "proxies", include: ["test/proxies/*.test.ts"] } },
      { test: { ...withChromium, name: "data", include: ["test/data/*.test.ts"] } },
      { test: { ...patient, name: "package", include: ["test/package/*.test.ts"] } },
      { test: { ...patient, testTimeout: 120_000, name: "browsers", include: ["test/browsers/*.test.ts"] } },
    ],
  },
});
