import { describe, expect, test } from "vitest";
import { boardPath } from "../support/boards.ts";
import { cell, centreOf, PHONE, untilStatus } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";

const server = useServer();
const visit = useBrowser();

const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });
const desktop = (width, height) => ({ viewport: { width, height } });
const SCREENS = Object.entries({
  "360×640": phone(360, 640),
  "390×844": phone(390, 844),
  "640×360": phone(640, 360),
  "844×390": phone(844, 390),
  "1024×768": desktop(1024, 768),
  "1440×900": desktop(1440, 900),
});

/** Whether an element is on the screen with nothing over it, near its top and near its bottom. */
function isSeen(page, selector) {
  return page.locator(selector).evaluate((element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
  });
}

function scrollsSideways(page) {
  return page.locator("html, .minefield").evaluateAll((all) => all.some((box) => box.scrollWidth > box.clientWidth));
}

test.each(SCREENS)("at %s, the face and tools are in reach on every standard board", async (name, screen) => {
  const page = await visit(server.url, screen);
  for (const path of ["/?level=beginner", "/?level=intermediate", "/?level=expert", "/daily"]) {
    await page.goto(server.url + path);
    expect((await cell(page, 0).boundingBox()).width).toBeGreaterThanOrEqual(21);
    expect(await scrollsSideways(page), path).toBe(name === "640×360" && path.endsWith("expert"));
    for (const part of ["#face", "[value=flag]", "#pause"]) expect(await isSeen(page, part), path + part).toBe(true);
  }
});

test("expert turns on an upright phone, and turns back with it", async () => {
  const page = await visit(`${server.url}/?level=expert`, PHONE);
  const isAbove = async (first, second) => (await centreOf(page, first)).y < (await centreOf(page, second)).y;
  expect([await isAbove(0, 1), await isAbove(0, 30)]).toEqual([true, false]);
  await page.setViewportSize({ width: 740, height: 360 });
  expect([await isAbove(0, 1), await isAbove(0, 30)]).toEqual([false, true]);
});

test("the keyboard's cell is never under the dashboard or the toolbar", async () => {
  const page = await visit(`${server.url}/?level=expert`, phone(360, 560));
  await cell(page, 0).focus();
  for (const key of [...Array(29).fill("ArrowDown"), ...Array(29).fill("ArrowUp")]) {
    await page.keyboard.press(key);
    expect(await isSeen(page, ":focus")).toBe(true);
  }
});

test("an edge of the frame looks different while the board is cut there", async () => {
  const page = await visit(`${server.url}/?width=40&height=40&mines=99`, phone(390, 844));
  const { x, y, width } = await page.locator(".minefield").boundingBox();
  const coloursAt = async (left) => {
    const picture = await page.screenshot({ clip: { x: left, y: y + 50, width: 2, height: 100 } });
    return page.evaluate(async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return data.some((red, index) => index % 4 === 0 && red > data[index + 2] + 100) ? "striped" : "grey";
    }, Array.from(picture));
  };
  const edges = async () => [await coloursAt(x), await coloursAt(x + width - 2)];
  expect(await edges()).toEqual(["grey", "striped"]);
  await page.locator(".minefield").evaluate((field) => field.scrollTo(field.scrollWidth, 0));
  expect(await edges()).toEqual(["striped", "grey"]);
});

test("the browser's zoom, which shrinks the window in CSS pixels, does not shrink the cells", async () => {
  const page = await visit(`${server.url}/?level=expert`, desktop(1440, 900));
  const { width } = await cell(page, 0).boundingBox();
  for (const zoom of [1.25, 1.5, 2, 3]) {
    await page.setViewportSize({ width: 1440 / zoom, height: 900 / zoom });
    expect((await cell(page, 0).boundingBox()).width).toBe(width);
  }
});

describe.each(SCREENS)("at %s, the end is seen, and neither moves nor hides the last move", (_, screen) => {
  test("on a win", async () => {
    const client = new Client(server);
    const tab = await client.begin("/?level=expert");
    server.advance(100_000);
    // No flood reaches a cell that has mines on both sides, so it can be left until last.
    const mines = server.minesOf(tab.id);
    const last =
      mines.findLast(
        (mine) =>
          mine % 30 < 28 && !mines.includes(mine + 1) && mines.includes(mine + 2) && tab.cells[mine + 1] === "hidden",
      ) + 1;
    const others = () => tab.safeMoves().filter((move) => move !== `open:${last}`);
    while (others().length > 0) await tab.send(...others().slice(0, 200));
    const page = await visit(server.url + tab.path, screen, client);
    await finishAt(page, last, "won");
    expect(await page.locator(".outcome").innerText()).toMatch(/You won!.*New best.*\d s · Rank 1.*Play again/s);
  });

  test.each([0, 29, 450, 479])("on a mine at cell %i", async (mine) => {
    const rows = Array.from({ length: 16 }, (_, row) => (row % 15 ? ".".repeat(30) : `*${".".repeat(28)}*`));
    await finishAt(await visit(server.url + boardPath(rows), screen), mine, "lost");
  });
});

async function finishAt(page, number, status) {
  await cell(page, number).evaluate((last) => last.scrollIntoView({ block: "nearest", inline: "nearest" }));
  const before = await centreOf(page, number);
  await page.mouse.click(before.x, before.y);
  await untilStatus(page, status);
  await page.locator(".outcome").waitFor();
  expect(await centreOf(page, number)).toEqual(before);
  for (const part of [`#c${number}`, ".outcome h2", ".outcome p", ".outcome [data-restart]"]) {
    expect(await isSeen(page, part), part).toBe(true);
  }
}

test.each([
  ["no-preference", true],
  ["reduce", false],
])("with motion set to %s, a personal best throws confetti: %s", async (reducedMotion, throws) => {
  const client = new Client(server);
  const page = await visit(server.url + (await client.win(20_000)).path, { reducedMotion }, client);
  const name = await page.locator(".best").evaluate((best) => getComputedStyle(best, "::after").animationName);
  expect(name === "confetti").toBe(throws);
  await page.goto(server.url + (await client.win(30_000)).path);
  expect(await page.locator(".best").count()).toBe(0);
});

test("with no script, the tap that closes a warning or the Custom menu reaches no cell", async () => {
  const client = new Client(server);
  const tab = await client.begin("/?level=intermediate");
  const page = await visit(server.url + tab.path, { ...PHONE, javaScriptEnabled: false }, client);
  for (const [opener, card, outside] of [
    [".menu summary", ".menu .card", 255],
    ["#pause-ask", "#pause-warning", 0],
  ]) {
    await page.locator(opener).tap();
    const { x, y } = await centreOf(page, outside);
    await page.touchscreen.tap(x, y);
    await page.locator(card).waitFor({ state: "hidden" });
  }
  await page.reload();
  expect(await page.locator("[name=version]").inputValue()).toBe("1");
});
