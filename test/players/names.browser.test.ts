import { expect, test } from "vitest";
import { PHONE } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";

const server = useServer();
const visit = useBrowser();

/** Runs in the page: for each text with stacked accents, whether its own box cuts them off. */
function clipping() {
  const holders = [...document.querySelectorAll("main *")].filter(({ childNodes }) =>
    [...childNodes].some(({ data }) => data?.includes("\u0301\u0301")),
  );
  return holders.map(getComputedStyle).map(({ overflow, display }) => overflow === "hidden" && display !== "inline");
}

test("stacked accents stay inside their box on every page that shows a name", async () => {
  server.setTime("2026-03-04T10:00:00Z");
  const [client, lookalike] = [new Client(server), new Client(server)];
  await client.post("/name", { name: `Zo${"\u0301".repeat(200)}e` });
  await lookalike.post("/name", { name: "Zoe" });
  await lookalike.win(30_000);
  const won = await client.win(20_000);
  const group = await client.get((await client.post("/together")).location);
  const page = await visit(server.url, PHONE);
  const profile = /\/players\/\w+/.exec((await client.get("/scores")).html)[0];
  for (const path of ["/scores?level=beginner", "/scores", profile, won.path, /\/join\/\w+/.exec(group.html)[0]]) {
    await page.goto(server.url + path);
    expect([...new Set(await page.evaluate(clipping))], path).toEqual([true]);
  }
});
