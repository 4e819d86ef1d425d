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

test("a newcomer is told how to play, and a winner their best and the next time to beat", async () => {
  server.setTime("2026-03-04T12:00:00Z");
  const players = [];
  for (const seconds of [20, 30, 40, 50]) {
    players.push(new Client(server));
    await players.at(-1).win(seconds * 1000);
  }
  const first = await welcomeOn(new Client(server), "/?level=beginner");
  expect(first).toMatch(/Open every cell.* Today's leaders .* 20.000 s .* 30.000 s .* 40.000 s The daily board/);
  expect(await welcomeOn(players[3], "/")).toMatch(/^ Your best 50.000 s Rank 4 Next to beat 40.000 s /);
  expect(await welcomeOn(players[0], "/")).toMatch(/^ Your best 20.000 s Rank 1 Today's leaders/);
  expect(await welcomeOn(players[0], "/?level=expert")).toMatch(/^ Today's leaders Nobody/);
  expect(await welcomeOn(players[0], "/?width=5&height=5&mines=3")).toMatch(/^ The daily board/);
  server.advance(86_400_000);
  expect(await welcomeOn(players[0], "/")).toContain("Nobody has won at this level today");
});

test("someone with no history starts on no-guess, and a link that names a level or a mode means what it says", async () => {
  const client = new Client(server);
  expect((await client.open("/")).fields).toMatchObject({ level: "beginner", mode: "no-guess" });
  expect(await welcomeOn(client, "/")).toMatch(/^ No-guess: you can win without luck. Learn to play /);
  expect((await client.get("/")).attribute("#welcome .primary", "href")).toBe("/learn/numbers");
  for (const path of ["/?level=beginner", "/?mode=classic", "/?width=9&height=9&mines=10"]) {
    expect((await client.open(path)).fields).toMatchObject({ level: "beginner", mode: "classic" });
    expect(await welcomeOn(client, path)).not.toContain("No-guess");
  }
  await client.begin("/?level=beginner");
  expect((await client.open("/")).fields.mode).toBe("classic");
});

test("the welcome follows the player's daily game, and is not shown to a watcher", async () => {
  const client = new Client(server);
  const daily = await client.open("/daily");
  await daily.send("open:0");
  expect(await welcomeOn(client, "/")).toContain("You have begun today's board");
  await daily.lose();
  expect(await welcomeOn(client, "/")).toContain("You have played today's board");
  expect(await welcomeOn(new Client(server), (await client.begin()).path)).toBeNull();
});

test("the welcome gives way to a result and comes back with a restart, and the board never moves", async () => {
  const client = new Client(server);
  await client.win(20_000);
  await client.begin("/?level=intermediate");
  const page = await visit(`${server.url}/`, PHONE, client);
  await expectAccessible(page);
  const place = await cell(page, 0).boundingBox();
  await cell(page, 0).tap();
  const id = await gameIdOf(page);
  await page.getByRole("button", { name: "Dismiss" }).click();
  await page.locator("#old-game").waitFor({ state: "detached" });
  expect(page.url()).toContain(id);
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
