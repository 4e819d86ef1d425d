import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { serve } from "@hono/node-server";
import { describe, expect, onTestFinished, test } from "vitest";
import { boardPath, pictureOf } from "../support/boards.ts";
import { useServer } from "../support/fixtures.ts";
import { startFirefox, startWebKit } from "./drivers.ts";
import { Tab } from "./tab.ts";

const server = useServer();
const BOARD = boardPath("*... .... ..*.");

function recordProblems() {
  window.problems = [];
  addEventListener("error", (event) => problems.push(event.message));
  addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => problems.push(event.violatedDirective));
  addEventListener("htmx:error", (event) => problems.push(String(event.detail.error)));
}

/** Serves the app. WebDriver reports no script errors, so the page's first script is made to record them. */
async function watchedSite() {
  const site = { pageLoads: 0, delayMs: 0 };
  async function answer(request, bindings) {
    if (request.headers.get("Sec-Fetch-Dest") === "document") site.pageLoads++;
    if (request.method === "POST") await setTimeout(site.delayMs);
    if (!request.url.includes("/static/htmx.js")) return server.app.fetch(request, bindings);
    const htmx = await (await server.app.request(request.url)).text();
    return new Response(`(${recordProblems})();${htmx}`, { headers: { "Content-Type": "text/javascript" } });
  }
  const listener = serve({ fetch: answer, hostname: "127.0.0.1", port: 0 });
  await once(listener, "listening");
  onTestFinished(() => void listener.close().closeAllConnections());
  return Object.assign(site, { url: `http://127.0.0.1:${listener.address().port}` });
}

const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const problemsIn = (tab) => tab.evaluate(() => window.problems);
const pathOf = (tab) => tab.evaluate(() => location.pathname);
const statusOf = (tab) => tab.evaluate(() => document.getElementById("dashboard").dataset.status);

async function boardOf(tab) {
  const states = await tab.evaluate(() => [...document.getElementsByName("cell")].map((cell) => cell.dataset.state));
  return pictureOf(states, 4);
}

describe.each([
  ["WebKit", startWebKit],
  ["Firefox", startFirefox],
])("%s", (_, start) => {
  test("a player restarts in place, and wins with a flag and a chord", async () => {
    const site = await watchedSite();
    const tab = new Tab(await start());
    await tab.visit(site.url + BOARD);
    await tab.click("#c0");
    await eventually(() => statusOf(tab)).toBe("lost");
    const lostGame = await pathOf(tab);

    await tab.click("#face");
    await eventually(() => boardOf(tab)).toBe("#### #### ####");
    await tab.click("#c4");
    await eventually(() => boardOf(tab)).toBe("#### 1### ####");
    await tab.click("[name=tool][value=flag]");
    await tab.click("#c0");
    await eventually(() => boardOf(tab)).toBe("F### 1### ####");
    await tab.click("[name=tool][value=open]");
    await tab.click("#c4");
    await eventually(() => boardOf(tab)).toBe("F1## 12## 01##");
    expect(await tab.difference("#c3", "#c8"), "a covered cell and an empty one").toBeGreaterThan(0.25);
    expect(await tab.difference("#c3", "#c7"), "two covered cells").toBeLessThan(0.05);

    await tab.click("#c1");
    await eventually(() => boardOf(tab)).toBe("F100 1211 01##");
    await tab.click("#c11");
    await eventually(() => statusOf(tab)).toBe("won");

    const wonGame = await pathOf(tab);
    expect(wonGame).not.toBe(lostGame);
    expect(server.stored(wonGame.split("/")[2]).status).toBe("won");
    expect(server.count("games")).toBe(2);

    await tab.click("#face");
    await tab.click("#c1");
    await tab.click("#c0", "right");
    await eventually(() => boardOf(tab)).toBe("F1## #### ####");
    expect(site.pageLoads).toBe(1);
    expect(await problemsIn(tab)).toEqual([]);
  });
});

test("WebKit plays each move's sound, on the one element that a gesture has started", async () => {
  const site = await watchedSite();
  const tab = new Tab(await startWebKit());
  await tab.visit(`${site.url}/settings`);
  await tab.click("[name=sound][value=on]");
  await eventually(() => server.count("players")).toBe(1);
  await tab.visit(site.url + BOARD);
  await tab.evaluate(() => {
    window.heard = [];
    const effect = document.getElementById("effect");
    effect.addEventListener("ended", () => heard.push(effect.currentSrc.match(/\w+\.wav/)[0]));
  });
  const heard = () => tab.evaluate(() => window.heard);

  // For up to ten seconds, WebKit counts an answer as part of the click, and would let any element play.
  site.delayMs = 11_000;
  await tab.click("#c4");
  await eventually(heard).toEqual(["open.wav"]);
  site.delayMs = 0;
  await tab.click("#c1");
  await eventually(heard).toEqual(["open.wav", "open.wav"]);
  await tab.click("#c0", "right");
  await eventually(heard).toEqual(["open.wav", "open.wav", "flag.wav"]);
  expect(await problemsIn(tab)).toEqual([]);
});
