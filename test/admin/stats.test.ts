import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { DAY_MS, dayOf } from "../../src/rules/calendar.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { statsOf } from "../../src/services/admin/stats.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { hypermines } from "../support/process.ts";

const server = useServer();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

const run = (...args) => hypermines(args, { env: { DATABASE_PATH: server.databasePath } });
const counts = () => statsOf(server.deps).days.map((row) => Object.values(row).join(" "));
const play = async (client) => (await client.open("/?level=expert")).send("open:0");

test("a player counts once a day, and as returning on later days; looking and flagging count for nothing", async () => {
  const [regular, newcomer] = [new Client(server), new Client(server)];
  await (await new Client(server).open("/")).send("flag:0");
  expect([counts(), statsOf(server.deps).countedSince]).toEqual([["2026-03-04 0 0 0"], null]);
  for (const client of [regular, regular]) await play(client);
  server.advance(2 * DAY_MS);
  for (const client of [regular, newcomer, regular]) await play(client);
  expect(counts()).toEqual(["2026-03-06 2 1 3", "2026-03-05 0 0 0", "2026-03-04 1 0 2"]);

  server.advance(100 * DAY_MS);
  expect([counts().length, statsOf(server.deps).countedSince]).toEqual([LIMITS.statsDays, "2026-03-04"]);
});

test("a group's game is one game, and each of its players counts", async () => {
  const [host, guest] = [new Client(server), new Client(server)];
  const tab = await host.open((await host.post("/together", { level: "expert" })).location);
  await guest.post(new URL(tab.answer.attribute("#invitation-link", "value")).pathname, { name: "" });
  await tab.send("open:0");
  expect(counts()).toEqual(["2026-03-04 2 0 1"]);
});

test("the command prints the counts, the size and the last backup", async () => {
  const day = dayOf(Date.now() - DAY_MS);
  server.setTime(`${day}T10:00:00Z`);
  await play(new Client(server));
  expect(run("stats").stdout).toMatch(new RegExp(`${day}\t1\t0\t1\n[^]*Database: 0\\.\\d MB[^]*Last backup: None`));
  run("backup", join(server.folder, "copy.db"));
  expect(JSON.parse(run("stats", "--json", "--days", "1").stdout)).toMatchObject({
    days: [{ players: 0, returning: 0, games: 0 }],
    countedSince: day,
    lastBackupAt: expect.stringMatching(/^\d{4}-.*Z$/),
  });
  expect(run("stats", "--days", "0")).toMatchObject({ status: 1, stderr: expect.stringContaining("1 to 9999") });
});

test("the page on what we store is linked, stores nothing, and shows the contact as text or a plain link", async () => {
  const client = new Client(server);
  for (const path of ["/help", "/me"]) expect((await client.get(path)).html).toContain('href="/privacy"');
  expect((await client.get("/privacy")).text).toContain(`keyed hash of it for ${LIMITS.sourceDays} days`);
  expect(server.count("players")).toBe(0);

  async function shown(contact) {
    run("contact", contact);
    const page = await client.get("/privacy");
    return [page.root.querySelector("#contact").text, page.attribute("#contact a", "href")];
  }
  expect(await shown("<b>Ann</b>, room 4")).toEqual(["<b>Ann</b>, room 4", undefined]);
  expect(await shown(" ann@example.org ")).toEqual(["ann@example.org", "mailto:ann@example.org"]);
  for (const bad of ["two\nlines", "x".repeat(LIMITS.contactLength + 1)]) {
    expect(run("contact", bad)).toMatchObject({ status: 1, stderr: expect.stringContaining("one line of at most") });
  }
  expect(run("contact").stdout).toBe("Contact: ann@example.org\n");
  expect(await shown("")).toEqual([expect.stringContaining("has not given"), undefined]);
});
