import { beforeEach, expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { PHONE } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";

const server = useServer();
const visit = useBrowser();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

const gamesIn = ({ root }) => root.querySelectorAll(".games a").map((link) => link.getAttribute("href"));

test("progress has averages, trends, the best time for each 3BV, why games were lost, and a lesson", async () => {
  const player = new Client(server);
  expect((await player.get("/me/progress")).text).toContain("Finish a game");
  for (const seconds of [60, 50, 40, 30, 20, 10]) await player.win(seconds * 1000);
  for (let loss = 0; loss < 2; loss++) await (await player.begin()).lose();
  await expect.poll(async () => (await player.get("/me/progress")).text, { timeout: 20_000 }).toContain("You won 6 of");

  const { text, root } = await player.get("/me/progress");
  expect(text).toMatch(/last \d \w+ average \d\.\d\d, after \d\.\d\d.*Last 5 30.000 s.*Last 6 35.000 s/);
  const shares = /Mistakes (\d+)% Needless guesses (\d+)% Poor guesses (\d+)% Bad luck (\d+)%/.exec(text).slice(1);
  expect(shares.reduce((sum, share) => sum + Number(share), 0)).toBe(100);
  const bests = server.sqlite.prepare("select bbbv, min(ms) from scores group by bbbv").raw().all();
  const rows = root.querySelectorAll("table").at(-1).querySelectorAll("tbody tr");
  expect(
    rows.map((row) => [Number(row.firstChild.text), Number.parseFloat(row.querySelector("a").text) * 1000]),
  ).toEqual(bests);
  expect((await player.get(root.querySelector(".primary").getAttribute("href"))).status).toBe(200);

  await expectAccessible(
    await visit(`${server.url}/me/progress`, { ...PHONE, locale: "zh-CN", colorScheme: "dark" }, player),
  );
  await expectAccessible(await visit(`${server.url}/me/games`, {}, player));
});

test("fifty restarts do not bury a win, and pages list each game once", async () => {
  const player = new Client(server);
  const won = await player.win(9000);
  for (let restart = 0; restart < 50; restart++) await (await player.open("/?level=expert")).send("flag:0");
  expect(gamesIn(await player.get("/me/games?result=won"))).toEqual([won.path]);
  expect(gamesIn(await player.get("/me/games?result=won&level=expert"))).toEqual([]);

  const listed = [];
  for (let path = "/me/games?level=expert"; path; ) {
    const page = await player.get(path);
    listed.push(...gamesIn(page));
    path = page.attribute("[rel=next]", "href");
  }
  expect([listed.length, new Set(listed).size]).toEqual([50, 50]);
  expect(gamesIn(await new Client(server).get("/me/games"))).toEqual([]);
});
