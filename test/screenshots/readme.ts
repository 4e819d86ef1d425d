import { PHONE } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { TestServer } from "../support/server.ts";
import { partway } from "./scenes.ts";

/** Retakes the README's picture, a desktop beside a phone, and the picture that chats show beside a link. */
export async function takeReadmePictures(browser) {
  const server = await new TestServer().start();
  server.setTime("2026-12-18T14:00:00Z");
  const client = new Client(server);
  const open = async ({ path }, options) => {
    const page = await browser.newPage({ ...options, reducedMotion: "reduce" });
    await page.context().addCookies([{ name: "player", value: client.cookie.split("=")[1], url: server.url }]);
    await page.goto(server.url + path);
    await page.evaluate("document.fonts.ready");
    return page;
  };
  await client.post("/name", { name: "A regular" });
  await client.win(15_431);
  const pages = [
    await open(await partway(client, "/?level=expert", 0.55), { viewport: { width: 1120, height: 780 } }),
    await open(await client.win(14_620), { ...PHONE, viewport: { width: 390, height: 844 }, colorScheme: "dark" }),
  ];
  const pictures = await Promise.all(pages.map(async (page) => (await page.screenshot()).toString("base64")));
  const both = await browser.newPage({ viewport: { width: 1504, height: 780 } });
  const images = pictures.map(
    (data) => `<img src="data:image/png;base64,${data}" height="780" style="border-radius:20px">`,
  );
  await both.setContent(`<body style="margin:0;display:flex;justify-content:space-between">${images.join("")}`);
  await both.screenshot({ path: "docs/screenshot.png", omitBackground: true });

  const small = await open(await partway(client, "/?level=beginner"), { viewport: { width: 800, height: 800 } });
  await small.locator(".game").screenshot({ path: "static/art/preview.png" });
  await server.dispose();
}
