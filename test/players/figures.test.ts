import { beforeEach, expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

/** Loses an expert game in 100 seconds, after opening the safe cells of its first `rows` rows. */
async function loseAfter(client, rows) {
  const tab = await client.begin("/?level=expert");
  server.advance(100_000);
  const moves = tab.safeMoves().filter((move) => Number(move.split(":")[1]) < 30 * rows);
  while (moves.length > 0) await tab.send(...moves.splice(0, 200));
  expect(tab.answer.text).not.toContain("3BV");
  await tab.lose();
  return tab;
}

test("substantial losses have figures, a place in the last ten, and count in the speed trend", async () => {
  const client = new Client(server);
  await loseAfter(client, 0);
  for (let game = 0; game < 5; game++) await loseAfter(client, 10);
  const { text, root } = (await loseAfter(client, 10)).answer;
  expect(text).toMatch(/Time 100.000 s.*At this pace \d+ s/);
  expect(root.querySelectorAll(".last-ten rect").length).toBeGreaterThanOrEqual(6);
  expect((await client.get("/me/games")).text).toMatch(/\d\.\d\d 3BV\/s · \d+% cleared/);
  await expect
    .poll(async () => (await client.get("/me/progress?level=expert&mode=classic")).text, { timeout: 20_000 })
    .toMatch(/Your last 3 games average \d\.\d\d/);
});

test.each([
  [0, "Play again"],
  [14, "Take it back"],
])("after a loss with %i rows opened, the main button is %s", async (rows, label) => {
  const { answer } = await loseAfter(new Client(server), rows);
  expect(answer.root.querySelector("#result .primary").text.trim()).toBe(label);
});

test("turning on quick flags does not call an earlier ranked win unranked", async () => {
  const client = new Client(server);
  const { path } = await client.win(20_000);
  await client.post("/settings", { quickFlags: "on" });
  expect((await client.get("/?level=beginner")).text).toContain("not ranked");
  expect((await client.get(path)).text).not.toContain("not ranked");
});
