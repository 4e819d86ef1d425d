import { expect, test } from "vitest";
import { useBrowser } from "../support/fixtures.ts";
import { faultsOfLayout } from "./faults.ts";
import { eachScene, SCREENS, showScene } from "./walk.ts";

const visit = useBrowser();

test("in every scene and at every size, the main thing is in view and nothing covers the board", {
  timeout: 900_000,
}, async () => {
  const open = async ([size, screen]) => ({
    size,
    page: await visit("about:blank", { ...screen, reducedMotion: "reduce" }),
  });
  const readers = await Promise.all(Object.entries(SCREENS).map(open));
  const faults = [];
  for await (const scene of eachScene()) {
    for (const { size, page } of readers) {
      await showScene(page, scene);
      faults.push(...(await page.evaluate(faultsOfLayout)).map((fault) => `${scene.name} at ${size}: ${fault}`));
    }
  }
  expect(faults).toEqual([]);
});
