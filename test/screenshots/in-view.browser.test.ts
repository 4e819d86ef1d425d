import { expect, test } from "vitest";
import { useBrowser } from "../support/fixtures.ts";
import { faultsOfLayout } from "./faults.ts";
import { eachScene, SCREENS, showScene } from "./walk.ts";

const visit = useBrowser();

test("in every scene and at every size, the main thing is in view and nothing covers the board", {
  timeout: 900_000,
}, async () => {
  // The languages with the longest words, and one that runs from right to left, are tried on the smallest phone.
  const looks = [
    ...Object.keys(SCREENS).map((size) => [size, "en"]),
    ...["de", "ru", "ar"].map((locale) => ["360×560", locale]),
  ];
  const open = async ([size, locale]) => ({
    size: `${size} in ${locale}`,
    page: await visit("about:blank", { ...SCREENS[size], locale, reducedMotion: "reduce" }),
  });
  const readers = await Promise.all(looks.map(open));
  const faults = [];
  for await (const scene of eachScene()) {
    for (const { size, page } of readers) {
      await showScene(page, scene);
      faults.push(...(await page.evaluate(faultsOfLayout)).map((fault) => `${scene.name} at ${size}: ${fault}`));
    }
  }
  expect(faults).toEqual([]);
});
