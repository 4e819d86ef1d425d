import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { cell, PHONE, untilState } from "../support/browser.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";

const server = useServer();
const visit = useBrowser();

/** The menu has the foot of the screen. */
const BAR = 64;
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

/** What the hand is drawn on. */
function pointedAt(page) {
  return page
    .locator("#lesson :is([name=cell], label)")
    .evaluateAll((all) =>
      all.flatMap((each, index) => (getComputedStyle(each, "::after").content === "none" ? [] : [index])),
    );
}

async function expectInView(page, selector) {
  const { y, height } = await page.locator(selector).boundingBox();
  expect([y >= 0, y + height <= 640 - BAR], selector).toEqual([true, true]);
}

test.each([
  ["by touch", "en", true],
  ["with JavaScript off", "zh", false],
])(
  "a child who follows the hand takes the first three lessons %s",
  async (_, locale, javaScriptEnabled) => {
    const page = await visit(server.url, { ...SMALL_PHONE, locale, javaScriptEnabled });
    const press = async (target) => {
      await Promise.all([page.waitForEvent("load"), target.tap()]);
    };
    const play = async (target) => {
      if (!javaScriptEnabled) return press(target);
      const before = await page.locator("main").textContent();
      await target.tap();
      await expect.poll(() => page.locator("main").textContent(), { timeout: 20_000 }).not.toBe(before);
    };
    await expectInView(page, "#rule a");
    await press(page.locator("#rule a"));
    while (!page.url().includes("1-1")) {
      if (await page.locator("#onward").count()) {
        await expectInView(page, "#onward");
        await press(page.locator("#onward"));
        continue;
      }
      await expectInView(page, ".banner");
      const pointed = await pointedAt(page);
      if (pointed.length === 0) {
        await play(cell(page, 4));
        expect(await cell(page, 4).getAttribute("data-note")).toBe("mine");
        await expectInView(page, "#feedback");
        continue;
      }
      expect(pointed).toHaveLength(1);
      const target = page.locator("#lesson :is([name=cell], label)").nth(pointed[0]);
      await ((await target.getAttribute("name")) ? play(target) : target.tap());
    }
    await page.goto(`${server.url}/learn`);
    expect(await page.locator("#lessons .chip").count()).toBe(3);
    if (javaScriptEnabled) await expectAccessible(page);
  },
  120_000,
);

test("by keyboard, the focus stays through a slip and a flag, and Tab leads onward", async () => {
  const page = await visit(`${server.url}/learn/chords?step=2`);
  const focused = () => page.evaluate("document.activeElement.id");
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys("Tab", "Enter", "ArrowDown", "ArrowRight", "ArrowRight", "Enter");
  await page.getByText("That is a mine!").waitFor();
  expect(await focused()).toBe("c6");
  expect(await cell(page, 6).getAttribute("data-note")).toBe("mine");
  await expectAccessible(page);
  await keys("f", "ArrowLeft", "Enter");
  await page.locator("#onward").waitFor();
  expect(await focused()).toBe("c5");
  await expectAccessible(page);
  await keys("Tab", "Tab", "Enter");
  await page.waitForURL(/step=3/);
});

test("a right click flags, the face starts over, and the chances are readable in Chinese", async () => {
  const page = await visit(`${server.url}/learn/flags?step=2`, { locale: "zh" });
  await cell(page, 1).click({ button: "right" });
  await page.locator('[name=played][value="flag:1"]').waitFor({ state: "attached" });
  await page.locator("#face").click();
  await page.locator('[name=played][value=""]').waitFor({ state: "attached" });
  await untilState(page, 1, "hidden");
  await page.goto(`${server.url}/learn/guessing`);
  await expectAccessible(page);
});
