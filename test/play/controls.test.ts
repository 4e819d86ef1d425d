import { beforeEach, describe, expect, test } from "vitest";
import { readLog } from "../../src/db/play/move-encoding.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { boardPath, seededRandom } from "../support/boards.ts";
import { Client, parseHtml } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { roomOf } from "../support/rooms.ts";

const server = useServer();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

const BOARD = boardPath("*... .... .... ...*");
/** Cell 1 is a 2 between two mines. */
const PAIR = boardPath("*.*. .... **.. **.*");
const logOf = ({ id }) => readLog(server.stored(id).log).map(({ action, cell }) => `${action}:${cell}`);

async function playerWith(settings) {
  const client = new Client(server);
  expect((await client.post("/settings", settings)).status).toBe(303);
  return client;
}

describe("dimming", () => {
  const dimIn = (root) =>
    root.querySelectorAll("[name=cell][data-dim]").map(({ attributes }) => Number(attributes.value));

  test("goes by the flags on show, right or wrong", async () => {
    const dimmed = async (board) => {
      const tab = await (await playerWith({ dim: "on" })).open(boardPath(board));
      await tab.send("open:1", "flag:0");
      return dimIn((await tab.client.get(tab.path)).root);
    };
    expect([await dimmed("*... .... ..**"), await dimmed("..*. ...* *...")]).toEqual([[1], [1]]);
    const plain = await new Client(server).open(BOARD);
    expect(dimIn((await plain.send("open:1", "flag:0")).root)).toEqual([]);
  });

  test("a page that takes in each answer agrees with a fresh load", async () => {
    const tab = await (await playerWith({ dim: "on" })).begin("/?level=intermediate&mode=no-guess");
    const shown = new Set();
    const random = seededRandom(1);
    let most = 0;
    for (let move = 0; move < 80 && tab.status === "playing"; move++) {
      const mines = server.minesOf(tab.id);
      const mark = `${["flag", "flag", "question", "unmark"][random(4)]}:${mines[random(12)]}`;
      const { html } = await tab.send(random(3) ? mark : tab.safeMoves()[0]);
      for (const { attributes } of parseHtml(html).querySelectorAll("[name=cell]")) {
        shown["data-dim" in attributes ? "add" : "delete"](Number(attributes.value));
      }
      expect(shown).toEqual(new Set(dimIn((await tab.client.get(tab.path)).root)));
      most = Math.max(most, shown.size);
    }
    expect(most).toBeGreaterThan(0);
  });
});

describe("quick flags", () => {
  const OPENS = ["open:1", "open:4", "open:5"];

  test("a tap on a number flags its neighbours only when all must be mines, with or without the script", async () => {
    const client = await playerWith({ quickFlags: "on" });
    const [scripted, plain] = [await client.open(PAIR), await client.open(PAIR)];
    for (const tab of [scripted, plain]) await tab.send(...OPENS, "chord:1", "open:6");
    expect(scripted.cells).not.toContain("flag");
    await scripted.send("chord:1");
    await plain.submit({ cell: 1 });
    for (const tab of [scripted, plain]) expect(logOf(tab).slice(-2).toSorted()).toEqual(["flag:0", "flag:2"]);
  });

  test("the game says beforehand that it is unranked, and counts in totals and for the daily's streak", async () => {
    const client = await playerWith({ quickFlags: "on" });
    const headingAt = async (path) => (await client.get(path)).root.querySelector("h1.heading").text;
    expect([await headingAt("/"), await headingAt("/daily")]).toEqual([
      "Quick flags not ranked",
      "Wednesday, March 4 · Tricky quick flags, not ranked",
    ]);
    const won = await client.win(20_000);
    expect(won.answer.text).toContain("Not ranked: quick flags were on.");
    expect((await client.get(`${won.path}/replay.rawvf`)).html).toContain("Mode: Cheat");
    await client.win(60_000, "/daily");
    server.setTime("2026-03-05T10:00:00Z");
    await client.win(60_000, "/daily");
    expect([server.count("scores"), (await client.get("/me")).text]).toEqual([
      0,
      expect.stringMatching(/3 wins.*2-day streak/),
    ]);

    server.setTime("2026-03-06T10:00:00Z");
    await client.win(20 * 3_600_000, "/daily");
    expect((await client.get("/me")).text).not.toContain("-day streak");
  });

  test("turned on in the middle of a game, they unrank it once they are used, even on a custom board", async () => {
    const tab = await new Client(server).begin("/?width=30&height=1&mines=10");
    const mines = server.minesOf(tab.id);
    await tab.client.post("/settings", { quickFlags: "on" });
    await tab.send("unmark:29");
    expect(server.stored(tab.id).unranked).toBe("custom");
    // In one row, the cell before the first mine can only mean that mine.
    await tab.send(`chord:${mines[0] - 1}`);
    expect(server.stored(tab.id).unranked).toBe("quickFlags");
  });

  test("they do nothing in a race", async () => {
    const { path, clients } = await roomOf(server, 1, { level: "expert" });
    await clients[0].post("/settings", { quickFlags: "on" });
    await clients[0].post(path, { round: "start" });
    server.advance(LIMITS.countdownMs);
    const tab = await clients[0].open(path);
    await tab.send(...tab.safeMoves().slice(0, 150));
    await tab.send(...tab.cells.flatMap((state, cell) => (Number(state) > 0 ? [`chord:${cell}`] : [])).slice(0, 200));
    expect(tab.cells).not.toContain("flag");
  });
});

test("with no flags, marks are ignored, and a flag from before can still be taken away", async () => {
  const tab = await new Client(server).open(BOARD);
  await tab.send("open:1", "flag:2");
  await tab.client.post("/settings", { noFlags: "on", quickFlags: "on" });
  await tab.send("flag:0", "question:0", "question:2");
  await tab.submit({ cell: 0, tool: "flag" });
  expect(logOf(tab)).toEqual(["open:1", "flag:2", "unmark:2"]);
  expect((await tab.client.get(tab.path)).root.querySelector("[name=tool][value=flag]")).toBeNull();
});

test("with chords by buttons, neither a plain tap nor a waiting click chords", async () => {
  const tab = await (await playerWith({ chord: "buttons" })).open(PAIR);
  await tab.send("open:3", "flag:2", "open:3");
  await tab.submit({ cell: 3 });
  expect((await tab.client.open(tab.path)).cells[7]).toBe("hidden");
  await tab.send("chord:3");
  expect(tab.cells[7]).toBe("1");
});

test("a hidden clock is in no answer to its player until the end, and a watcher still has one", async () => {
  const tab = await (await playerWith({ hideClock: "on" })).begin();
  server.advance(47_000);
  const clockIn = ({ root }) => root.querySelector("#clock").text;
  const answers = [await tab.send(`flag:${server.minesOf(tab.id)[0]}`), await tab.client.get(tab.path)];
  for (const { html } of answers) expect(html).not.toMatch(/data-seconds|47 seconds/);
  expect([clockIn(answers[1]), clockIn(await new Client(server).get(tab.path))]).toEqual(["---", "047"]);
  expect(clockIn(await tab.finish(1000))).toBe("048");
});

test("a result counts as flags only the flags that were set", async () => {
  const tab = await new Client(server).open(BOARD);
  await tab.send("open:1", "flag:1", "flag:2", "question:2", "unmark:2", "flag:0", "flag:0");
  expect((await tab.send("open:15")).text).toContain("2 opens, 2 flags and 0 chords");
});

test("a draft's key in its address leads its own player to the game that it began, and nobody else", async () => {
  const tab = await new Client(server).open("/?level=expert");
  const path = `/?level=expert&key=${tab.fields.key}`;
  expect((await tab.client.open(path)).fields.key).toBe(tab.fields.key);
  expect((await tab.client.get(path, { "hx-request": "true" })).status).toBe(204);
  await tab.send("open:0");
  expect((await tab.client.get(path)).location).toBe(tab.path);
  expect((await new Client(server).open(path)).status).toBe("ready");
  expect((await tab.client.open("/?level=expert&key=short")).fields.key).toHaveLength(22);
});

test("a new board offers the game that was just left for it, and no older one", async () => {
  const client = new Client(server);
  const offered = async () => (await client.get("/?level=beginner")).attribute("#old-game a", "href");
  const left = await client.begin();
  expect(await offered()).toBe(left.path);
  await (await client.begin()).lose();
  expect(await offered()).toBeUndefined();
});

test("a reloaded draft that its first move has overtaken plays no click blind", async () => {
  const first = await new Client(server).open("/?level=expert");
  const path = `/?level=expert&key=${first.fields.key}`;
  const [scripted, plain] = [await first.client.open(path), await first.client.open(path)];
  await first.send("open:0");
  expect((await scripted.post("open:400")).headers.get("hx-redirect")).toBe(first.path);
  expect((await plain.submit({ cell: 400 })).location).toBe(first.path);
  expect(logOf(first)).toEqual(["open:0"]);

  const alone = await first.client.open(`/?level=expert&key=${"a".repeat(22)}`);
  await alone.post("open:0");
  expect([(await alone.send("open:0")).status, alone.status]).toEqual([200, "playing"]);
});

test("an older tab is told of quick flags by its first answer, and a game that had them goes on saying so", async () => {
  const tab = await new Client(server).open("/?level=expert");
  await tab.client.post("/settings", { quickFlags: "on" });
  expect((await tab.send("open:0")).text).toContain("Quick flags not ranked");
  await tab.client.post("/settings", { quickFlags: "off" });
  expect((await tab.client.get(tab.path)).text).toContain("Quick flags not ranked");
});
