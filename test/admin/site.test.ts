import { expect, test } from "vitest";
import { checkedColour, contrastOf } from "../../src/rules/branding.ts";
import { changeSite } from "../../src/services/admin/site.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { ownerOf } from "../support/owner.ts";
import { hypermines } from "../support/process.ts";
import { rowsIn } from "../support/tables.ts";

const server = useServer();
const site = (...args) => hypermines(["site", ...args], { env: { DATABASE_PATH: server.databasePath } });
const todayOn = async () => (await new Client(server).open("/daily")).fields.daily;
const HOUR = 3_600_000;

test("the command sets a name, a welcome and a colour while the server runs, and they stay text", async () => {
  const visitor = new Client(server);
  const usual = await visitor.get("/");
  expect([site().stdout, usual.html.includes("accent.css")]).toEqual([
    expect.stringContaining("Time zone: UTC"),
    false,
  ]);

  const name = `<b>雷 & "Co"`;
  expect(site("--name", name, "--welcome", "<i>Hello", "--accent", "#FFD700").stdout).toContain("Accent: #ffd700");
  const page = await visitor.get("/");
  expect(page.root.querySelector("title").text).toBe(`Play Minesweeper online, free · ${name}`);
  expect([page.root.querySelector(".brand").text, page.root.querySelector(".greeting").text]).toEqual([
    name,
    "<i>Hello",
  ]);
  expect(page.attribute("[property='og:site_name']", "content")).toBe(name);
  expect(page.html).not.toMatch(/<b>雷|<i>Hello/);
  expect(JSON.parse((await visitor.get("/manifest.webmanifest")).html)).toMatchObject({ name, theme_color: "#ffd700" });
  expect((await visitor.get(page.attribute("[href*=accent]", "href"))).html).toContain("--accent:var(--light,#ffd700)");
  const daily = await visitor.begin("/daily");
  expect((await daily.lose()).attribute("#daily-line", "value")).toContain(`${name} daily`);

  site("--name", "", "--accent", "");
  expect((await visitor.get("/")).root.querySelector(".brand").text).toBe("Hypermines");
  expect(site().stdout).toContain("Welcome: <i>Hello");
});

test("any accent shows in the dark, and text can be read on it", async () => {
  for (const colour of ["000000", "767676", "777777", "ff0000", "00ff00", "0000ff", "ffffff"]) {
    const { html } = await new Client(server).get(`/static/accent.css?colour=${colour}`);
    const [light, dark, onLight, onDark] = html.match(/#\w+/g).map(checkedColour);
    expect(Math.min(contrastOf(light, onLight), contrastOf(dark, onDark))).toBeGreaterThanOrEqual(4.5);
    expect([light, contrastOf(dark, "#131b1b") >= 3]).toEqual([`#${colour}`, true]);
  }
});

test.each([
  [{ accent: "red;}" }, "#RRGGBB"],
  [{ timeZone: "Beijing" }, "no time zone"],
  [{ name: "x".repeat(41) }, "at most 40"],
  [{ welcome: "one\ntwo" }, "one line"],
])("the owner's form refuses %j, changes nothing, and keeps what was typed", async (bad, cause) => {
  const owner = await ownerOf(server);
  const refused = await owner.post("/admin/site", { name: "Club", timeZone: "Asia/Shanghai", ...bad });
  expect([refused.status, refused.text.includes(cause)]).toEqual([400, true]);
  expect(refused.attribute("#site-name", "value")).toBe(bad.name ?? "Club");
  expect(site().stdout).toMatch(/Name: \(not set\).*Time zone: UTC/s);
  expect((await new Client(server).post("/admin/site", { name: "Mine" })).status).toBe(403);
});

test("where nobody is playing the daily, a zone takes effect at once, and the day's and week's tables follow", async () => {
  const client = new Client(server);
  server.setTime("2026-03-08T15:00:00Z");
  await client.win(10_000);
  server.setTime("2026-03-08T17:00:00Z");
  await client.win(20_000);
  const bestOf = async (period) =>
    rowsIn((await client.get(`/scores?level=beginner&mode=classic&period=${period}`)).html)[0];
  await (await ownerOf(server)).post("/admin/site", { timeZone: "asia/shanghai" });
  expect(await todayOn()).toBe("2026-03-09");
  for (const period of ["today", "week"])
    expect(await bestOf(period)).toEqual(expect.arrayContaining(["20.000 s", "Mar 9, 2026"]));
  await changeSite(server.deps, { timeZone: "" });
  expect([await todayOn(), (await bestOf("today"))[2]]).toEqual(["2026-03-08", "10.000 s"]);
});

test.each([
  ["America/Los_Angeles", "2026-03-06T08:00:00Z"],
  ["Pacific/Kiritimati", "2026-03-06T00:00:00Z"],
])("a move to %s leaves today's board as it is, and the next begins at %s", async (timeZone, turn) => {
  const [early, late] = [new Client(server), new Client(server)];
  server.setTime("2026-03-04T10:00:00Z");
  for (const client of [early, late]) await client.win(60_000, "/daily");
  server.setTime("2026-03-05T02:00:00Z");
  await early.win(60_000, "/daily");
  await changeSite(server.deps, { timeZone });
  expect([(await early.open("/daily")).status, (await late.get("/daily/2026-03-04")).status]).toEqual(["won", 200]);
  server.setTime(new Date(Date.parse(turn) - HOUR).toISOString());
  expect((await late.win(60_000, "/daily")).answer.text).toMatch(/2-day streak.*Next board in 59 min/);
  server.setTime(turn);
  expect(await todayOn()).toBe("2026-03-06");
});

test.each([
  ["2026-03-08T08:00:00Z", "23 h"],
  ["2026-11-01T07:00:00Z", "25 h"],
])("when the clocks change, the day from %s has %s, and an hour more to finish in", async (start, length) => {
  server.setTime(start);
  await changeSite(server.deps, { timeZone: "America/Los_Angeles" });
  const client = new Client(server);
  expect((await client.get("/daily")).text).toContain(`Next board in ${length}.`);
  const tab = await client.begin("/daily");
  expect((await tab.finish((Number.parseInt(length, 10) + 1) * HOUR - 1)).text).toContain("Rank 1 of 1");
});
