import { expect, test } from "vitest";
import { LIMITS } from "../../src/rules/limits.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { PHONE } from "../support/browser.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";
import { roomOf } from "../support/rooms.ts";

const server = useServer({ RATE_LIMIT: "off" });
const visit = useBrowser();
const PROJECTOR = { viewport: { width: 1280, height: 720 } };

test("what a teacher chooses is what the large view starts, and a pupil in a review is called to it", async () => {
  const { path, clients } = await roomOf(server, 2);
  const teacher = await visit(server.url + path, PROJECTOR, clients[0]);
  await teacher.getByLabel("Expert").check();
  await teacher.getByLabel("Rounds").fill("7");
  await teacher.getByRole("link", { name: "Large view" }).click();
  await expect.poll(() => teacher.getByLabel("Rounds").inputValue(), { timeout: 10_000 }).toBe("7");
  await teacher.getByRole("button", { name: "Start" }).click();
  await teacher.getByText("Round 1 of 7").waitFor();
  server.advance(LIMITS.countdownMs);
  const tab = await clients[1].open(path);
  await tab.send(tab.safeMoves()[0]);
  expect([tab.cells.length, server.count("games")]).toEqual([480, 1]);
  await teacher.getByRole("button", { name: "End the round" }).click();
  await teacher.getByRole("button", { name: "End it" }).click();
  await teacher.getByRole("button", { name: "Start round 2" }).waitFor();

  const pupil = await visit(`${server.url + tab.path}/review`, PHONE, clients[1]);
  await teacher.getByRole("button", { name: "Start round 2" }).click();
  await pupil.locator("#call .primary").waitFor();
  await expectAccessible(pupil);
  await pupil.locator("#call .primary").tap();
  await pupil.getByText("Round 2 of 7").waitFor();
});

test("a host on a phone names the room and closes its door, and Back then leads to the room", async () => {
  const { path, clients } = await roomOf(server, 2);
  const host = await visit(server.url + path, PHONE, clients[0]);
  await host.getByRole("button", { name: "Room and members" }).tap();
  await host.getByLabel("The room's name").fill("Office");
  await host.getByRole("button", { name: "Save" }).tap();
  await host.getByRole("heading", { name: "Office" }).waitFor();
  await host.getByRole("button", { name: "Invite" }).tap();
  await host.getByRole("button", { name: "Close the door" }).tap();
  await host.getByRole("button", { name: "Close it" }).tap();
  await host.getByText("You closed the door").waitFor();
  await host.goBack();
  await host.getByRole("heading", { name: "Office" }).waitFor();
  await expectAccessible(host);
  for (const each of [`${path}/table`, `${path}/table?of=week`, `${path}/table?of=bests`, "/rooms"]) {
    await host.goto(server.url + each);
    await expectAccessible(host);
  }
});

test.each([3, 12, 24, 40])("the names of %i pupils can be read from the back, all on one screen", async (count) => {
  const { path, clients } = await roomOf(server, 1 + count, { level: "expert" });
  const [teacher, ...pupils] = clients;
  for (const [index, pupil] of pupils.entries())
    await pupil.post("/name", { name: index % 3 ? `Pupil ${index}` : `Alexandra Smith ${index}` });
  const screen = await visit(`${server.url + path}/screen`, PROJECTOR, teacher);
  const check = async (stage) => {
    await screen.locator(`[data-shows=${stage}] bdi`).last().waitFor();
    const sizes = await screen
      .locator("#display :is(li, th) bdi")
      .evaluateAll((names) => names.map((name) => Number.parseFloat(getComputedStyle(name).fontSize)));
    expect.soft(Math.min(...sizes), stage).toBeGreaterThanOrEqual(20);
    expect.soft(await screen.evaluate("document.documentElement.scrollHeight"), stage).toBe(720);
  };
  await check("lobby");
  await teacher.post(path, { round: "start", me: "watch", rounds: 1 });
  server.advance(LIMITS.countdownMs);
  for (const [index, pupil] of pupils.entries()) {
    const tab = await pupil.open(path);
    await tab.send(...tab.safeMoves().slice(0, 1 + 3 * index));
  }
  await check("race");
  await teacher.post(path, { round: "end" });
  await check("podium");
});

test("with no script, the one way to the large view takes the teacher's choices along", async () => {
  const { path, clients } = await roomOf(server, 2);
  const teacher = await visit(server.url + path, { ...PROJECTOR, javaScriptEnabled: false }, clients[0]);
  await teacher.getByLabel("Rounds").fill("7");
  expect(await teacher.getByRole("link", { name: "Large view" }).count()).toBe(0);
  await teacher.getByRole("button", { name: "Large view" }).click();
  await teacher.waitForURL(`${server.url + path}/screen`);
  expect(await teacher.getByLabel("Rounds").inputValue()).toBe("7");
});
