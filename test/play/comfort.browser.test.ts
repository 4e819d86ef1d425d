import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { boardPath } from "../support/boards.ts";
import { cell, states, untilState, untilStatus, untilVersion } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";

const server = useServer();
const visit = useBrowser();
const BOARD = boardPath("*... ...* .... ****");

describe("axe finds nothing", () => {
  test.each(["/?level=expert", "/help", "/settings", "/scores", "/rooms", "/nowhere", "/?width=0"])(
    "on %s",
    async (path) => {
      await new Client(server).win(20_000);
      await expectAccessible(await visit(server.url + path));
    },
  );

  test.each(["tiles", "classic", "contrast"])(
    "on the lessons, a board with a hint and a lost one, in the skin %s",
    async (skin) => {
      const client = new Client(server);
      await client.post("/settings", { skin });
      const tab = await client.begin();
      await tab.send(`flag:${server.minesOf(tab.id)[0]}`, "hint:0");
      const page = await visit(server.url + tab.path, {}, client);
      expect(await page.locator("html").getAttribute("data-skin")).toBe(skin);
      await expectAccessible(page);
      await tab.lose();
      for (const path of [tab.path, `${tab.path}/review`, "/learn"]) {
        await page.goto(server.url + path);
        await expectAccessible(page);
      }
    },
  );

  test.each(["en", "zh-CN"])(
    "in any state of a game, for its player or a watcher (%s)",
    { timeout: 120_000 },
    async (locale) => {
      const client = new Client(server);
      const tab = await client.begin();
      const page = await visit(server.url + tab.path, { locale }, client);
      await cell(page, server.minesOf(tab.id)[0]).click({ button: "right" });
      await page.locator("#pause-ask").click();
      await expectAccessible(page);
      await page.locator("#pause").click();
      await untilStatus(page, "paused");
      await expectAccessible(page);

      const lost = await client.begin();
      await lost.send(lost.safeMoves()[0].replace("open", "flag"));
      await lost.lose();
      for (const { path } of [lost, await client.win(30_000)]) {
        await page.goto(server.url + path);
        await expectAccessible(page);
      }
      await expectAccessible(await visit(server.url + lost.path, { locale }));
    },
  );
});

test.each([true, false])(
  "pause warns first, then hides the board from all (JavaScript: %s)",
  async (javaScriptEnabled) => {
    const client = new Client(server);
    const tab = await client.begin();
    const page = await visit(server.url + tab.path, { javaScriptEnabled }, client);
    await page.getByRole("button", { name: "Pause" }).click();
    await page.getByText("A paused game is not ranked").waitFor();
    expect(server.stored(tab.id).unranked).toBe(null);

    await page.getByRole("button", { name: "Pause, unranked" }).press("Enter");
    await untilStatus(page, "paused");
    if (javaScriptEnabled) expect(await page.locator(":focus").textContent()).toBe("Resume");
    const watched = await new Client(server).open(tab.path);
    expect(new Set([...(await states(page)), ...watched.cells])).toEqual(new Set(["hidden"]));

    server.advance(500_000);
    await page.getByRole("button", { name: "Resume" }).click();
    await untilStatus(page, "playing");
    expect(await states(page)).toEqual(tab.cells);
    expect((await tab.finish(10_000)).text).toMatch(/You won! [1-6]\d\.\d+ s Not ranked: the game was paused/);
  },
);

test("with JavaScript off, one press saves a setting, which outlasts a restart, and a link leads back to the game", async () => {
  const page = await visit(server.url + BOARD, { javaScriptEnabled: false });
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByRole("switch", { name: "Question marks", checked: true }).click();
  await page.getByRole("switch", { name: "Question marks", checked: false }).waitFor();
  for (const name of ["Dark", "Large", "简体中文"]) {
    await page.locator("#settings").getByRole("button", { name }).press("Enter");
    await page.locator("[aria-pressed=true]:focus", { hasText: name }).waitFor();
  }
  await page.getByRole("link", { name: "回到对局" }).click();
  await page.waitForURL(server.url + BOARD);
  await server.restart();
  await cell(page, 5).click();
  await page.getByRole("radio", { name: "插旗" }).check();
  for (const state of ["flag", "hidden"]) {
    await cell(page, 0).click();
    await untilState(page, 0, state);
  }
  expect((await cell(page, 0).boundingBox()).width).toBe(44);
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  await page.locator(".language-key").click();
  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("link", { name: "How to play" }).waitFor();
  expect([page.url().includes("/games/"), await page.locator("html").getAttribute("data-zoom")]).toEqual([
    true,
    "large",
  ]);
});

test.each([
  ["zh-CN,zh;q=0.9,en;q=0.8", "zh-Hans"],
  ["sv, ZH-tw;q=0.5", "zh-Hant"],
  ["zh;q=0.2, en-GB", "en"],
  ["zh;q=0", "en"],
  ["sv", "en"],
])("Accept-Language %s gives %s", async (header, tag) => {
  const page = await new Client(server).get("/nowhere", { "accept-language": header });
  expect(page.attribute("html", "lang")).toBe(tag);
});

test("sounds load only once they are chosen, and then play", async () => {
  const page = await visit(server.url + BOARD);
  const fetched = [];
  page.on("request", (request) => request.url().includes("/sound/") && fetched.push(request.url()));
  await cell(page, 5).click();
  await untilVersion(page, 1);
  await page.request.post(`${server.url}/settings`, {
    form: { sound: "on", music: "on" },
    headers: { origin: server.url },
  });
  expect(fetched).toEqual([]);

  await page.reload();
  const played = (name) =>
    page.waitForFunction((file) => document.querySelector(`audio[src*="${file}.wav"]`)?.played.length, name);
  for (const [number, button, name] of [
    [0, "right", "flag"],
    [1, "left", "open"],
    [7, "left", "lost"],
  ]) {
    await cell(page, number).click({ button });
    await played(name);
  }
  await played("music");
});

test("a press in a tile's rounded corner is a press on that tile", async () => {
  const page = await visit(server.url + BOARD);
  const { x, y } = await cell(page, 1).boundingBox();
  await page.mouse.click(x + 1, y + 1);
  await untilState(page, 1, "1");
});

test("in print the dark theme gives way, and the board keeps its pictures", async () => {
  const page = await visit(server.url + BOARD, { colorScheme: "dark" });
  await page.emulateMedia({ media: "print" });
  const styleOf = (selector, name) =>
    page.locator(selector).evaluate((each, name) => getComputedStyle(each)[name], name);
  expect(await styleOf("body", "backgroundColor")).toBe("rgb(255, 255, 255)");
  for (const selector of ["#c0", "#face", "#counter"])
    expect(await styleOf(selector, "printColorAdjust")).toBe("exact");
  expect(await page.locator(".toolbar").isVisible()).toBe(false);
});

test("in forced colours, every state of a cell still looks different from every other", async () => {
  const page = await visit(server.url + boardPath("*.... ..... ...*. *...*"), {
    forcedColors: "active",
    reducedMotion: "reduce",
  });
  for (const [number, button] of [
    [4, "left"],
    [0, "right"],
    [16, "right"],
    [17, "right"],
    [17, "right"],
    [13, "left"],
  ]) {
    await cell(page, number).click({ button });
  }
  await untilStatus(page, "lost");
  await page.locator(".outcome h2").click();
  const shown = await states(page);
  const pictures = new Set();
  const kinds = ["hidden", "0", "1", "flag", "question", "mine", "exploded", "wrong-flag"];
  for (const state of kinds) pictures.add((await cell(page, shown.indexOf(state)).screenshot()).toString("base64"));
  expect(pictures.size).toBe(kinds.length);
});

test("our script is served as written but for its comments, and it and the first load of expert are within budget", async () => {
  const page = await visit("about:blank");
  const requests = [];
  // The font is apart, since nothing waits for it.
  page.on("request", (request) => request.resourceType() === "font" || requests.push(request));
  await page.goto(`${server.url}/?level=expert`, { waitUntil: "networkidle" });
  const named = await page.locator("script[type=module]").evaluateAll((all) => all.map((s) => new URL(s.src).pathname));
  const files = readdirSync("static/script").filter(
    (name) => name.endsWith(".js") && !["live.js", "replay.js"].includes(name),
  );
  // The page names every module, so that none waits for another's import. Two are for other pages.
  expect(named.map((path) => basename(path))).toEqual(files);

  let gzipped = 0;
  for (const path of named) {
    const { html: served, headers } = await new Client(server).get(path);
    const [codeServed, codeWritten] = [served, readFileSync(`static/script/${basename(path)}`, "utf8")].map(
      (source) => transformSync(source, { minifyWhitespace: true }).code,
    );
    expect(codeServed).toBe(codeWritten);
    expect(headers.get("cache-control")).toContain("immutable");
    gzipped += gzipSync(served).length;
  }
  expect(gzipped).toBeLessThanOrEqual(10_000);

  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  expect(sizes.length).toBeGreaterThanOrEqual(files.length + 3);
  const bytes = sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
  expect(bytes).toBeLessThanOrEqual(55_000);
});
