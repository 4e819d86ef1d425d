// Goes through the scenes, for the contact sheet and for the tests that look at every page.
import { PHONE } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { TestServer } from "../support/server.ts";
import { EMPTY_SITE, FILLED_SITE, populate } from "./scenes.ts";

const phone = (width, height) => ({ ...PHONE, deviceScaleFactor: 1, viewport: { width, height } });
const desktop = (width, height) => ({ viewport: { width, height } });

export const SCREENS = {
  "360×560": phone(360, 560),
  "390×720": phone(390, 720),
  "640×360": phone(640, 360),
  "1024×700": desktop(1024, 700),
  "1366×650": desktop(1366, 650),
  "1920×1000": desktop(1920, 1000),
};

export const SCENE_NAMES = Object.keys({ ...EMPTY_SITE, ...FILLED_SITE });

/** Sets each scene up in turn, on a site of its own making. `release` is as for a `TestServer`. */
export async function* eachScene(names = SCENE_NAMES, release = undefined) {
  for (const [site, scenes] of Object.entries({ empty: EMPTY_SITE, filled: FILLED_SITE })) {
    const chosen = Object.keys(scenes).filter((name) => names.includes(name));
    if (chosen.length === 0) continue;
    const server = await new TestServer({ RATE_LIMIT: "off" }, release).start();
    try {
      server.seed(1);
      server.setTime("2026-12-04T14:00:00Z");
      const client = site === "filled" ? await populate(server) : new Client(server);
      for (const name of chosen) yield { name: `${site}-${name}`, ...(await scenes[name](server, client)) };
    } finally {
      await server.dispose();
    }
  }
}

/** Makes a page show a scene, whatever it showed before. */
export async function showScene(page, { client, path, press = [] }) {
  const [name, value] = (client.headers.cookie ?? client.cookie).split("=");
  await page.context().clearCookies();
  if (value) await page.context().addCookies([{ name, value, url: client.server.url }]);
  // The last page's press must not set off the guard on this one.
  await page.evaluate("addEventListener('pagehide', () => sessionStorage.clear())");
  await page.goto(client.server.url + path);
  for (const selector of press) await page.locator(selector).locator("visible=true").first().click();
  if (press.length > 0) await page.waitForTimeout(200);
  await page.locator(".guarded").waitFor({ state: "detached" });
  await page.evaluate("localStorage.clear(), document.fonts.ready");
}
