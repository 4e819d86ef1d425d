import { CARD } from "../../views/ui/findable.tsx";
import { PHONE } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { TestServer } from "../support/server.ts";
import { partway } from "./scenes.ts";

/** Retakes the README's picture, a desktop beside a phone, and the picture that chats show beside a link. */
export async function takeReadmePictures(browser) {
  const server = await new TestServer().start();
  server.setTime("2026-12-18T14:00:00Z");
  server.seed(4);
  const client = new Client(server);
  const open = async ({ path }, options) => {
    const page = await browser.newPage({ ...options, reducedMotion: "reduce" });
    await page.context().addCookies([{ name: "player", value: client.cookie.split("=")[1], url: server.url }]);
    await page.goto(server.url + path);
    await page.evaluate("document.fonts.ready");
    return page;
  };
  await client.post("/name", { name: "A regular" });
  const ana = new Client(server);
  await ana.post("/name", { name: "Ana" });
  await client.win(15_431);
  const { id } = await ana.win(84_900, "/?level=beginner&mode=no-guess");
  const pages = [
    await open(await partway(client, "/?level=expert", 0.55), { viewport: { width: 1366, height: 650 } }),
    await open(await partway(client, `/?rival=${id}`, 0.6), {
      ...PHONE,
      viewport: { width: 390, height: 720 },
      colorScheme: "dark",
    }),
  ];
  const pictures = await Promise.all(pages.map(async (page) => (await page.screenshot()).toString("base64")));
  const both = await browser.newPage({ viewport: { width: 1742, height: 650 } });
  const images = pictures.map(
    (data) => `<img src="data:image/png;base64,${data}" height="650" style="border-radius:20px">`,
  );
  await both.setContent(`<body style="margin:0;display:flex;justify-content:space-between">${images.join("")}`);
  await both.screenshot({ path: "docs/screenshot.png", omitBackground: true });

  const small = await open(await partway(client, "/?level=beginner"), { viewport: { width: 800, height: 800 } });
  const board = (await small.locator(".game").screenshot()).toString("base64");
  const card = await browser.newPage({ viewport: CARD });
  await card.setContent(
    `<body style="margin:0;height:100vh;background:url(data:image/png;base64,${board}) center/auto 92% no-repeat #f8f3e8">`,
  );
  await card.screenshot({ path: "static/art/preview.png" });
  await server.dispose();
}
