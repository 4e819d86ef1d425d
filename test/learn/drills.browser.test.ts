import { expect, test } from "vitest";
import { languageTagged } from "../../src/i18n/languages.ts";
import { textsIn } from "../../src/i18n/texts.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { boardPath, pictureOf, positionFrom } from "../support/boards.ts";
import { cell, PHONE, states, untilState, untilStatus } from "../support/browser.ts";
import { isProved } from "../support/brute-force.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";

const server = useServer();
const visit = useBrowser();

test.each(["en", "zh"])("a loss is taken back, and then drilled (%s)", async (locale) => {
  const { drills } = textsIn(languageTagged(locale));
  const page = await visit(server.url + boardPath("..... ..... .*.*. ....."), { ...PHONE, locale });
  await cell(page, 0).tap();
  await untilState(page, 7, "2");
  await cell(page, 11).tap();
  await untilStatus(page, "lost");
  await page.locator('a[href*="again="][href*="move="]').first().tap();
  await untilState(page, 11, "hidden");
  await cell(page, 12).tap();
  await untilState(page, 12, "2");

  await page.goto(`${server.url}/learn/drills`);
  await page.getByText(drills.causes.provableMine).waitFor();
  const shown = await states(page);
  const width = Number(await page.locator(".game").getAttribute("data-columns"));
  const position = positionFrom(pictureOf(shown, width).replaceAll("#", "H"), 2);
  const proved = (isMine) => shown.findIndex((state, each) => state === "hidden" && isProved(position, each, isMine));
  await cell(page, proved(true)).tap();
  await page.getByRole("status").getByText(drills.mine).waitFor();
  await cell(page, proved(false)).tap();
  await page.getByText(drills.willReturn).waitFor();
  expect(await page.getByRole("link", { name: drills.lesson }).getAttribute("href")).toMatch(/^\/learn\/1-/);
  await expectAccessible(page);
  await page.getByRole("link", { name: drills.next }).tap();
  await page.getByText(drills.causes.generated).waitFor();
});
