import { expect, test } from "vitest";
import { PHONE } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";

const server = useServer();
const visit = useBrowser();

/** Runs in the page: the tables that scroll, and the words of headings and the dates that take two lines. */
function faults() {
  const scrolling = [...document.querySelectorAll(".scroller")].filter((each) => each.scrollWidth > each.clientWidth);
  const texts = [...document.querySelectorAll("thead th, td")].map(({ firstChild }) => firstChild);
  const broken = texts.flatMap((text) =>
    [...(text.data ?? "").matchAll(/\S+/g)].filter(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1;
    }),
  );
  return [...scrolling.map((each) => each.ariaLabel), ...broken.flat()];
}

test.each(["en", "zh"])(
  "on a phone, tables fit whole and show the column that they are sorted by (%s)",
  async (language) => {
    const client = new Client(server);
    await client.win(1_234_567, "/?level=intermediate&mode=no-guess");
    await client.begin("/?width=100&height=100&mines=2500");
    await client.post("/name", { name: "W".repeat(24) });
    await client.post("/settings", { language });
    const page = await visit(`${server.url}/me`, PHONE, client);
    expect(await page.evaluate(faults)).toEqual([]);
    for (const [by, figure] of [
      ["time", /^1234\.\d+ /],
      ["speed", /^0\.\d\d$/],
      ["efficiency", /%$/],
    ]) {
      await page.goto(`${server.url}/scores?level=intermediate&mode=no-guess&by=${by}`);
      expect(await page.evaluate(faults)).toEqual([]);
      expect(await page.locator("td.sorted:visible").textContent()).toMatch(figure);
    }
    await page.goto(`${server.url}/daily/scores`);
    expect(await page.locator("main time").evaluate((date) => date.getClientRects().length)).toBe(1);
  },
);
