import { parse } from "@messageformat/parser";
import { expect, onTestFinished, test } from "vitest";
import { ENGLISH } from "../../src/i18n/languages.ts";
import { readLocaleFile } from "../../src/i18n/locale-file.ts";
import { eachScene, showScene } from "../screenshots/walk.ts";
import { cell, centreOf, clearBoard, gameIdOf, PHONE, untilStatus } from "../support/browser.ts";
import { useBrowser } from "../support/fixtures.ts";
import { releaseWithLanguage } from "../support/package-copy.ts";
import { TestServer } from "../support/server.ts";

const visit = useBrowser();

/** Each word in Hebrew letters, and 40% longer. */
function pseudoWords(text) {
  const letterAt = (word) => (_, at) => String.fromCharCode(0x5d0 + (word.charCodeAt(at % word.length) % 27));
  return text.replace(/[a-z]+/gi, (word) =>
    Array.from({ length: Math.ceil(1.4 * word.length) }, letterAt(word)).join(""),
  );
}

function pseudoMessage(tokens) {
  const write = (token) => {
    if (token.type === "content") return pseudoWords(token.value);
    if (!token.cases) return token.ctx.text + (token.type === "function" ? "}" : "");
    return `{${token.arg}, ${token.type}, ${token.cases.map(({ key, tokens }) => `${key} {${pseudoMessage(tokens)}}`).join(" ")}}`;
  };
  return tokens.map(write).join("");
}

const PSEUDO = JSON.stringify(readLocaleFile(ENGLISH.file), (_, value) =>
  typeof value === "string" ? pseudoMessage(parse(value)) : value,
);
const withPseudoLanguage = () => releaseWithLanguage("he.json", PSEUDO);

test("with one more file, every page is right to left, and none overflows a phone", { timeout: 300_000 }, async () => {
  const page = await visit("about:blank", { ...PHONE, locale: "he" });
  const wrong = [];
  for await (const scene of eachScene(undefined, await withPseudoLanguage())) {
    await showScene(page, scene);
    const found = await page.evaluate(
      "['lang', 'dir', 'scrollWidth'].map((name) => document.documentElement[name]).join(' ')",
    );
    if (found !== "he rtl 360") wrong.push(`${scene.name}: ${found}`);
  }
  expect(wrong).toEqual([]);
});

test("a game is won in it, on a board that runs left to right", async () => {
  const server = await new TestServer({}, await withPseudoLanguage()).start();
  onTestFinished(() => server.dispose());
  const page = await visit(`${server.url}/?level=beginner&lang=he`, PHONE);
  expect((await centreOf(page, 0)).x).toBeLessThan((await centreOf(page, 1)).x);
  const [counter, clock] = await Promise.all(["#counter", "#clock"].map((id) => page.locator(id).boundingBox()));
  expect(counter.x).toBeLessThan(clock.x);
  await cell(page, 40).click();
  await clearBoard(page, server.minesOf(await gameIdOf(page)));
  await untilStatus(page, "won");
  expect(await page.locator(".outcome h2").textContent()).toBe(pseudoWords("You won!"));
});
