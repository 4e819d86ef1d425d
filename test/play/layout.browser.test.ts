import { describe, expect, test } from "vitest";
import { boardPath } from "../support/boards.ts";
import { cell, centreOf, gameIdOf, openShare, PHONE, untilStatus } from "../support/browser.ts";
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

test.each(SCREENS)(
  "at %s, the menu, and then the face and tools, are in reach on every standard board",
  async (name, screen) => {
    const page = await visit(server.url, screen);
    for (const path of ["/?level=beginner", "/?level=intermediate", "/?level=expert", "/daily"]) {
      await page.goto(server.url + path);
      expect((await cell(page, 0).boundingBox()).width).toBeGreaterThanOrEqual(21);
      expect(await isSeen(page, ".masthead [href='/rooms']"), path).toBe(true);
      await cell(page, 0).click();
      await untilStatus(page, "playing");
      expect(await scrollsSideways(page), path).toBe(name === "640×360" && path.endsWith("expert"));
      for (const part of ["#face", "[value=flag]", "#pause-ask"])
        expect(await isSeen(page, part), path + part).toBe(true);
    }
  },
);

test("expert turns on an upright phone, and turns back with it", async () => {
  const page = await visit(`${server.url}/?level=expert`, PHONE);
  const isAbove = async (first, second) => (await centreOf(page, first)).y < (await centreOf(page, second)).y;
  expect([await isAbove(0, 1), await isAbove(0, 30)]).toEqual([true, false]);
  await page.setViewportSize({ width: 740, height: 360 });
  expect([await isAbove(0, 1), await isAbove(0, 30)]).toEqual([false, true]);
});

test("the keyboard's cell is never under the dashboard or the toolbar", async () => {
  const page = await visit(`${server.url}/?level=expert`, phone(360, 560));
  await cell(page, 0).press("Enter");
  await untilStatus(page, "playing");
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

test("the browser's zoom, which shrinks the window in CSS pixels, enlarges the cells", async () => {
  const page = await visit(`${server.url}/?level=expert`, desktop(1440, 900));
  let seen = (await cell(page, 0).boundingBox()).width;
  for (const zoom of [1.25, 1.5, 2, 3]) {
    await page.setViewportSize({ width: 1440 / zoom, height: 900 / zoom });
    const zoomed = (await cell(page, 0).boundingBox()).width * zoom;
    expect(zoomed, `at ${zoom}`).toBeGreaterThan(seen);
    seen = zoomed;
  }
});

/** Has the page note every place that its first cell is ever laid out at, from frame to frame. */
function watchPlaces(page) {
  return page.evaluate(() => {
    window.places = new Set();
    const note = () => {
      places.add(JSON.stringify(document.getElementById("c0").getBoundingClientRect()));
      requestAnimationFrame(note);
    };
    note();
  });
}

const pressInPlace = async (page, selector) => page.locator(selector).dispatchEvent("click", { detail: 0 });

describe.each(SCREENS)("at %s, from the first click to a restart", (_, screen) => {
  test.each(["beginner", "expert"])("%s never moves in play, and nothing covers its instruments", async (level) => {
    const page = await visit(`${server.url}/?level=${level}&mode=no-guess`, { ...screen, reducedMotion: "reduce" });
    await page.evaluate("document.fonts.ready");
    await watchPlaces(page);
    const then = async (selector, appears) => {
      await pressInPlace(page, selector);
      await page.locator(appears).waitFor();
      for (const part of ["#counter", "#face", "#clock"]) expect(await isSeen(page, part), appears + part).toBe(true);
    };
    await then("#c0", ".toolbar");
    const mines = server.minesOf(await gameIdOf(page));
    expect(await page.evaluate("places.size")).toBe(1);
    // A hint may scroll the board to its cell.
    await then("#hint", "#advice p");
    await watchPlaces(page);
    await page.route("**/games/*", (route) => route.abort());
    await then("#c0", "#offline");
    await page.unroute("**/games/*");
    expect(await page.evaluate("places.size")).toBe(1);
    await then(`#c${mines[0]}`, "#verdict");
    await then("#face", "#welcome");
  });
});

describe.each(SCREENS)("at %s, the result is seen, and so is the mine that went off", (_, screen) => {
  test("on a win", async () => {
    const client = new Client(server);
    const tab = await client.begin("/?level=expert");
    // It is slow enough that screening makes nothing of its clicks' timing.
    server.advance(400_000);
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
    expect(await page.locator(".outcome").innerText()).toMatch(/You won!.*\d s.*Your best, and rank 1.*Play again/s);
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
  await page.locator(status === "lost" ? "#verdict" : ".outcome").waitFor();
  await page.evaluate("Promise.all(document.getAnimations().map(({ finished }) => finished))");
  await page.locator("#guard").waitFor({ state: "hidden" });
  for (const part of [".outcome h2", ".outcome .figure", ".outcome [data-restart]"]) {
    expect(await isSeen(page, part), part).toBe(true);
  }
  if (status === "lost") expect(await isSeen(page, `#c${number}`)).toBe(true);
}

test("a result that rises under a finger ignores its tap", async () => {
  const tab = await new Client(server).begin("/?level=expert");
  const page = await visit(server.url + tab.path, phone(390, 844), tab.client);
  // The guard's timer is held, so that a slow machine cannot outlast it.
  await page.clock.pauseAt(Date.now() + 1000);
  await cell(page, server.minesOf(tab.id)[0]).tap();
  const { x, y } = await page.locator("[data-restart]").boundingBox();
  await page.touchscreen.tap(x + 20, y + 20);
  await page.locator("#verdict").waitFor({ state: "attached" });
  expect(await page.locator("#dashboard").getAttribute("data-status")).toBe("lost");
});

test.each([
  [
    { reducedMotion: "no-preference", hasTouch: true },
    ["background-position-y", "gild", "jolt", "pop", "reveal", "rise"],
  ],
  [{ reducedMotion: "no-preference" }, ["gild", "jolt", "pop", "reveal", "rise"]],
  [{ reducedMotion: "reduce", hasTouch: true }, []],
])("on a device with %j, a flood, a flag, a loss and a win run %j", async (device, expected) => {
  const page = await visit(server.url + boardPath("*.*.. ..... ..... ....."), device);
  await page.evaluate(() => {
    window.ran = new Set();
    addEventListener("animationstart", ({ animationName }) => ran.add(animationName));
    addEventListener("transitionrun", ({ propertyName }) => ran.add(propertyName));
  });
  const settle = () => page.evaluate("new Promise((done) => setTimeout(done, 500))");
  await cell(page, 19).click();
  await untilStatus(page, "playing");
  await cell(page, 1).click({ button: "right" });
  await cell(page, 0).click();
  await page.locator("#verdict").waitFor();
  expect(await cell(page, 2).getAttribute("data-far")).toBe("2");
  await settle();
  await page.locator("#face").click();
  for (const safe of [19, 1]) await cell(page, safe).click();
  await untilStatus(page, "won");
  await settle();
  const ran = await page.evaluate("[...ran].filter((name) => !['turn', 'leading-zero'].includes(name)).sort()");
  expect(ran).toEqual(expected);
});

test("Details stays open for a player who has opened it, until they close it", async () => {
  const page = await visit(server.url + boardPath("*... .... ..*."));
  const isOpenAfterLoss = async () => {
    await page.locator("#face").click();
    await cell(page, 0).click();
    await page.locator("#verdict").waitFor();
    return page.locator("#details .figures").isVisible();
  };
  expect(await isOpenAfterLoss()).toBe(false);
  await page.getByText("Details").click();
  expect(await isOpenAfterLoss()).toBe(true);
  await page.reload();
  await page.locator("#details .figures").waitFor();
  await page.getByText("Details").click();
  expect(await isOpenAfterLoss()).toBe(false);
});

test("on a phone, one key among the tools leads to the menu, Share and the cell size", async () => {
  const tab = await new Client(server).begin();
  const page = await visit(server.url + tab.path, PHONE, tab.client);
  expect(await isSeen(page, ".masthead [href='/rooms']")).toBe(false);
  await page.getByRole("button", { name: "Menu" }).tap();
  await page.getByRole("button", { name: "Small" }).tap();
  await page.locator("[data-zoom=small]").waitFor();
  expect([page.url(), (await cell(page, 0).boundingBox()).width]).toEqual([server.url + tab.path, 24]);
  await openShare(page);
  await page.locator("#share-sheet").getByRole("button", { name: "Close" }).tap();
  await page.locator("#menu-sheet").getByRole("link", { name: "Friends" }).tap();
  await page.waitForURL(`${server.url}/rooms`);
});

test("with no script, the tap that closes a sheet reaches no cell", async () => {
  const client = new Client(server);
  const tab = await client.begin("/?level=intermediate");
  const page = await visit(server.url + tab.path, { ...PHONE, javaScriptEnabled: false }, client);
  for (const [opener, sheet] of [
    [".menu-key", "#menu-sheet"],
    ["#pause-ask", "#pause-warning"],
  ]) {
    await page.locator(opener).tap();
    const { x, y } = await centreOf(page, tab.cells.indexOf("hidden"));
    await page.touchscreen.tap(x, y);
    await page.locator(sheet).waitFor({ state: "hidden" });
  }
  await page.reload();
  expect(await page.locator("[name=version]").inputValue()).toBe("1");
});

test("neither the link that skips to the board nor Play again leaves its first row out of sight", async () => {
  const page = await visit(`${server.url}/?level=intermediate`, desktop(1366, 657));
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  expect(await isSeen(page, "#c0")).toBe(true);

  const tab = await new Client(server).begin();
  await tab.lose();
  const small = await visit(server.url + tab.path, phone(360, 640), tab.client);
  await small.evaluate("scrollTo(0, 200)");
  await small.getByRole("link", { name: "Play again" }).tap();
  await expect.poll(() => isSeen(small, "#c0")).toBe(true);
});
