import { beforeEach, expect, test } from "vitest";
import { boardPath } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

async function lostGame() {
  const tab = await new Client(server).open(boardPath("*... .... *..* ..*."));
  await tab.send("open:1", "flag:0");
  server.advance(4000);
  await tab.send("pause:0", "resume:0", "open:5");
  const before = tab.cells;
  await tab.send("open:8");
  return { tab, before, link: tab.answer.root.querySelector("a[href*='&move=']").getAttribute("href") };
}

test("taking it back goes on from before the losing move, as practice with its clock, and the loss stays", async () => {
  const { tab, before, link } = await lostGame();
  expect([link, tab.answer.text]).toEqual([
    `/?again=${tab.id}&move=6`,
    expect.stringContaining("3 opens, 1 flag and 0 chords"),
  ]);
  const practice = await tab.client.open(link);
  expect([practice.cells, server.count("games")]).toEqual([before, 1]);
  server.advance(60_000);
  await practice.send("flag:8");
  expect((await tab.client.open(practice.path)).status).toBe("playing");
  expect((await practice.finish(1000)).text).toMatch(/5.000 s Not ranked/);
  expect((await tab.client.get(`${practice.path}/review`)).status).toBe(200);
  expect((await tab.client.open(tab.path)).status).toBe("lost");
});

test("a plain form chords on the position that it shows, and a hint can come first", async () => {
  const { tab, link } = await lostGame();
  const { location } = await (await tab.client.open(link)).submit({ cell: 1 });
  expect((await tab.client.open(location)).states.get(2)).toBe("0");
  expect((await (await tab.client.open(link)).send("hint:0")).root.querySelector("#advice p")).not.toBeNull();
});

test("the first move gives a covered board, a move that the game lacks is refused, and so is a game under way", async () => {
  const { tab } = await lostGame();
  expect(new Set((await tab.client.open(`/?again=${tab.id}&move=1`)).cells)).toEqual(new Set(["hidden"]));
  for (const move of [0, 7, "x"]) expect((await tab.client.get(`/?again=${tab.id}&move=${move}`)).status).toBe(400);
  const playing = await tab.client.begin();
  expect((await new Client(server).get(`/?again=${playing.id}&move=1`)).status).toBe(409);
});

test("a click that arrives after the loss makes the page ask for the verdict's marks again", async () => {
  const { tab } = await lostGame();
  expect((await tab.send("flag:15")).html).toContain(`hx-get="${tab.path}/verdict`);
});

test("practice says what it is from its first moment, and marks where its game began without forcing it", async () => {
  const { client, id } = await new Client(server).win(20_000, boardPath(".... .*.. ...* .*.."));
  const practice = await client.open(`/?again=${id}`);
  expect(practice.answer.root.querySelector("h1.heading").text).toBe("Beat your 20.0 s not ranked");
  expect(practice.answer.attribute("[data-note=start]", "value")).toBe("0");
  await practice.send(`open:${server.minesOf(id)[0]}`);
  expect(practice.status).toBe("lost");
  expect((await client.get(`/?again=${practice.id}`)).attribute("[data-note=start]", "value")).toBe("0");
});
