import { hash } from "node:crypto";
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished } from "vitest";
import { launchChromium } from "./browser.ts";
import { TestServer } from "./server.ts";

/** A fresh server and database for each test of the file. The test's name and `BOARD_SEED` fix its boards, so a failure repeats. */
export function useServer(environment = {}) {
  let server: TestServer;
  beforeEach(async ({ task }) => {
    server = await new TestServer(environment).start();
    server.seed(hash("sha256", `${process.env.BOARD_SEED ?? 1} ${task.name}`, "buffer").readUInt32BE());
  });
  afterEach(() => server.dispose());
  return new Proxy({} as TestServer, {
    get: (_, name) => (typeof server[name] === "function" ? server[name].bind(server) : server[name]),
  });
}

/** Gives a function that opens a page as a new person, or as `client`. A script error or a policy violation fails the test. */
export function useBrowser() {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  const problems = [];
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(problems.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());
  return async (url, options = {}, client = undefined) => {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(20_000);
    context.on("weberror", (error) => problems.push(error.error().message));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && problems.push(message.text()));
    if (client)
      await context.addCookies([{ name: "player", value: client.cookie.split("=")[1], url: client.server.url }]);
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

/** Lowers some limits until the test ends, so that it can reach them. */
export function withLimits(limits, lowered) {
  const real = { ...limits };
  Object.assign(limits, lowered);
  onTestFinished(() => void Object.assign(limits, real));
}
