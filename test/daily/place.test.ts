import { beforeEach, expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

/** Goes to Daily as a browser would, by any redirect. */
async function openDaily(client) {
  const { location } = await client.get("/daily");
  return client.open(location ?? "/daily");
}

const takeBack = (tab) => tab.client.open(tab.answer.attribute("a[href*='again='][href*='move=']", "href"));

test("Daily shows the latest try, and once a try has cleared the board, that the day counts", async () => {
  const client = new Client(server);
  const first = await client.begin("/daily");
  await first.lose();
  const second = await takeBack(await openDaily(client));
  await second.send(first.safeMoves()[0]);
  expect([(await openDaily(client)).id, second.status]).toEqual([second.id, "playing"]);

  await second.lose();
  expect((await openDaily(client)).id).toBe(second.id);
  const third = await takeBack(await openDaily(client));
  await third.send(second.safeMoves()[0]);
  await third.finish(60_000);
  const { id, answer } = await openDaily(client);
  expect([id, answer.text.includes("The day counts"), answer.text.includes("You hit a mine")]).toEqual([
    third.id,
    true,
    false,
  ]);

  const { root } = await client.get("/me");
  const row = root.querySelectorAll("tr").find((each) => each.text.startsWith("Daily"));
  expect([root.querySelector("[data-streak]").attributes["data-streak"], row.lastChild.text]).toEqual(["1", "1"]);
});

test("nobody has missed the days before they came", async () => {
  const client = new Client(server);
  const missed = async () =>
    (await client.get("/daily/calendar")).root
      .querySelectorAll("[data-result=missed]")
      .map((day) => day.attributes["data-day"]);
  expect(await missed()).toEqual([]);
  await client.begin();
  server.setTime("2026-03-06T10:00:00Z");
  expect(await missed()).toEqual(["2026-03-04", "2026-03-05"]);
});

test("the way to sign in outlasts a first tap", async () => {
  const client = new Client(server);
  await client.begin();
  for (const path of ["/", "/me"]) expect((await client.get(path)).text, path).toContain("I have played before");
});
