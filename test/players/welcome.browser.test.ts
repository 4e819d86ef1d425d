import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { cell, gameIdOf, PHONE, untilStatus } from "../support/browser.ts";
import { Client, textOf } from "../support/client.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";

const server = useServer();
const visit = useBrowser();

async function welcomeOn(client, path) {
  const panel = (await client.get(path)).root.querySelector("#welcome");
  return panel && textOf(panel.innerHTML);
}

test("a newcomer is told the rule and where to start, and a winner their best", async () => {
  server.setTime("2026-03-04T12:00:00Z");
  const client = new Client(server);
  const shownTo = async () => {
    const { root } = await client.get("/?level=beginner");
    return [".nudge", "#rule"].filter((selector) => root.querySelector(`${selector}:not([hidden])`));
  };
  expect([await shownTo(), await welcomeOn(client, "/")]).toEqual([
    [".nudge", "#rule"],
    " New to this? First lesson 4 Today's daily One board for all I have played before ",
  ]);
  await client.begin();
  expect(await shownTo()).toEqual(["#rule"]);
  await new Client(server).win(20_000);
  await client.win(50_000);
  expect(await shownTo()).toEqual([]);
  expect(await welcomeOn(client, "/")).toMatch(/^ 50.000 s Your best, rank 2 /);
  for (const path of ["/?level=expert", "/?width=5&height=5&mines=3"]) {
    expect(await welcomeOn(client, path)).toMatch(/^ 4 Today's daily/);
  }
});

test("someone with no history starts on no-guess, and a link that names a level or a mode means what it says", async () => {
  const client = new Client(server);
  expect((await client.open("/")).fields).toMatchObject({ level: "beginner", mode: "no-guess" });
  expect((await client.get("/")).attribute("#welcome a", "href")).toBe("/learn/numbers");
  for (const path of ["/?level=beginner", "/?mode=classic", "/?width=9&height=9&mines=10"]) {
    expect((await client.open(path)).fields).toMatchObject({ level: "beginner", mode: "classic" });
    expect((await client.get(path)).root.querySelector(".levels [aria-label=Mode] [aria-current]").text).toBe(
      "Classic",
    );
  }
  await client.begin("/?level=beginner");
  expect((await client.open("/")).fields.mode).toBe("classic");
});

test("the welcome follows the player's daily game, and is not shown to a watcher", async () => {
  const client = new Client(server);
  const daily = await client.open("/daily");
  await daily.send("open:0");
  expect(await welcomeOn(client, "/")).toContain("Carry on");
  await daily.lose();
  expect(await welcomeOn(client, "/")).toContain("Take back and finish");
  expect(await welcomeOn(new Client(server), (await client.begin()).path)).toBeNull();
});

test("the welcome gives way to a game and comes back with a restart, and the board never moves", async () => {
  const client = new Client(server);
  await client.win(20_000);
  await client.begin("/?level=intermediate");
  const page = await visit(`${server.url}/`, PHONE, client);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Dismiss" }).click();
  await page.locator("#old-game").waitFor({ state: "detached" });
  await page.locator(".guarded").waitFor({ state: "detached" });
  const place = await cell(page, 0).boundingBox();
  await cell(page, 0).tap();
  const id = await gameIdOf(page);
  expect(await page.locator("#welcome").isVisible()).toBe(false);
  await cell(page, server.minesOf(id)[0]).tap();
  await untilStatus(page, "lost");
  expect(await page.locator("#welcome").isVisible()).toBe(false);
  await page.keyboard.press("F2");
  await page.locator("#welcome").waitFor();
  await page.evaluate("scrollTo(0, 0)");
  expect(await cell(page, 0).boundingBox()).toEqual(place);
});

test("with JavaScript off, dismissing an offer lasts, covers older games, and spares newer ones", async () => {
  const client = new Client(server);
  const [older, old] = [await client.begin(), await client.begin()];
  const offered = async () => (await client.get("/")).attribute("#old-game a", "href");
  expect((await new Client(server).post(`${old.path}/dismiss`)).status).toBe(403);
  const page = await visit(`${server.url}/`, { javaScriptEnabled: false }, client);
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Dismiss" }).click()]);
  await client.post(`${older.path}/dismiss`);
  await client.post("/settings", { theme: "dark" });
  await server.restart();
  expect([await offered(), (await client.open(old.path)).status]).toEqual([undefined, "playing"]);
  const newer = await client.begin();
  expect(await offered()).toBe(newer.path);
});
