import { describe, expect, test } from "vitest";
import { boardPath, pictureOf } from "../support/boards.ts";
import { Client, statesIn } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();
const BOARD = boardPath("*.*. .... ...*");

describe("a new board", () => {
  test.each([
    ["/", 81, 10],
    ["/?level=intermediate", 256, 40],
    ["/?level=Expert&mode=no-guess", 480, 99],
    ["/?width=1&height=2&mines=1", 2, 1],
    ["/?width=100&height=100&mines=9999", 10_000, 9999],
    ["/?width=%EF%BC%98&height=+8+&mines=010", 64, 10],
    ["/?board=03+02+00+01+02+01", 6, 1],
  ])("%s is covered and ready, and stores nothing", async (path, cells, mines) => {
    const tab = await new Client(server).open(path);
    expect([tab.status, tab.cells]).toEqual(["ready", Array(cells).fill("hidden")]);
    expect(tab.answer.html).toContain(`aria-label="${mines.toLocaleString("en")} mine`);
    expect(["players", "devices", "games", "boards"].map(server.count)).toEqual([0, 0, 0, 0]);
  });

  test("the first click is safe on the fullest board, and wins in no time", async () => {
    const tab = await new Client(server).open("/?width=5&height=5&mines=24");
    const { text, html } = await tab.send("open:7");
    expect(tab.status).toBe("won");
    expect(text).toMatch(/You won! 0\.000 s.*3BV 1 3BV\/s –/);
    expect(html).toContain('aria-label="0 mines left"');
  });

  test("on a given layout, no mine moves for the first click", async () => {
    const tab = await new Client(server).open(BOARD);
    await tab.send("flag:1", "open:0");
    expect([tab.status, pictureOf(tab.cells, 4)]).toEqual(["lost", "XW*# #### ###*"]);
  });

  test("the largest layout fits in a link", async () => {
    const tab = await new Client(server).open(boardPath([`.${"*".repeat(99)}`, ...Array(99).fill("*".repeat(100))]));
    await tab.send("open:0");
    expect(tab.status).toBe("won");
  });

  test("a click on a flag lays no mines", async () => {
    const tab = await new Client(server).open("/");
    await tab.send("flag:3", "open:3");
    expect([tab.status, server.count("boards")]).toEqual(["ready", 0]);
  });
});

describe("the queue's protocol", () => {
  test("an answer holds only the cells that changed, and a flag's is at most 1,500 bytes", async () => {
    const tab = await new Client(server).open("/?level=expert");
    const first = await tab.send("flag:479");
    await tab.send("open:0");
    const later = await tab.send(`flag:${server.minesOf(tab.id)[0]}`);
    for (const { html, bytes } of [first, later]) {
      expect(statesIn(html).size).toBe(1);
      expect(bytes.length).toBeLessThanOrEqual(1500);
    }
  });

  test("a retry of the first click, with more behind it, finds the same game and plays each move once", async () => {
    const tab = await new Client(server).open(BOARD);
    await tab.post("open:1", "flag:0");
    const { html } = await tab.send("open:1", "flag:0", "open:3");
    expect([server.count("games"), tab.fields.version]).toEqual([1, "3"]);
    expect(pictureOf(statesIn(html).values(), 4)).toBe("F2#1 #### ####");
  });

  test("a late copy of an old request undoes nothing", async () => {
    const tab = await new Client(server).open(BOARD);
    await tab.send("flag:0");
    await tab.send("unmark:0");
    tab.sent = 0;
    await tab.send("flag:0");
    expect(tab.cells[0]).toBe("hidden");
  });

  test("a stale tab undoes no mark, and gets the whole board", async () => {
    const client = new Client(server);
    const first = await client.open(BOARD);
    await first.send("open:1");
    const second = await client.open(first.path);
    await first.send("flag:0", "open:3");
    await second.send("flag:0");
    expect(second.cells).toEqual(first.cells);
    expect(statesIn(second.answer.html).size).toBe(12);
  });

  test("a mark shown ahead of the answer is put right if the cell was open", async () => {
    const tab = await new Client(server).open(BOARD);
    await tab.send("open:1");
    expect(statesIn((await tab.send("flag:1")).html)).toEqual(new Map([[1, "2"]]));
  });

  test("a finished game takes no moves", async () => {
    const tab = await new Client(server).open(BOARD);
    await tab.send("open:0");
    const before = server.stored(tab.id);
    await tab.send("open:1", "flag:3");
    expect(server.stored(tab.id)).toMatchObject({ cells: before.cells, log: before.log, elapsedMs: 0 });
  });
});

describe("the plain form", () => {
  test("answers 303 to the game, keeping the tool and the place, and cycles a mark", async () => {
    const client = new Client(server);
    let tab = await client.open(BOARD);
    for (const state of ["flag", "question", "hidden"]) {
      const { status, location } = await tab.submit({ cell: 5, tool: "flag" });
      expect([status, location]).toEqual([303, expect.stringMatching(/^\/games\/[\w-]{22}\?tool=flag#c5$/)]);
      tab = await client.open(location);
      expect(tab.cells[5]).toBe(state);
      expect(tab.answer.attribute("[name=tool][checked]", "value")).toBe("flag");
    }
  });

  test("a form sent twice sets its mark once", async () => {
    const client = new Client(server);
    const tab = await client.open(BOARD);
    await tab.submit({ cell: 0, tool: "flag" });
    const { location } = await tab.submit({ cell: 0, tool: "flag" });
    expect([(await client.open(location)).cells[0], server.count("games")]).toEqual(["flag", 1]);
    expect((await client.open(location)).fields.version).toBe("1");
  });
});

describe("games last", () => {
  test("a restart keeps the board, and the clock has run on", async () => {
    server.setTime("2026-03-01T10:00:00Z");
    const client = new Client(server);
    const tab = await client.begin();
    await server.restart();
    server.advance(123_456);
    const reloaded = await client.open(tab.path);
    expect(reloaded.cells).toEqual(tab.cells);
    expect(reloaded.answer.root.querySelector("#clock").attributes).toMatchObject({
      "data-hundreds": "1",
      "data-seconds": "23",
      "data-tenths": "4",
    });
  });

  test("a returning player gets their last level, and is offered their unfinished game", async () => {
    const client = new Client(server);
    const tab = await client.begin("/?level=expert");
    const home = await client.open("/");
    expect([home.status, home.cells.length]).toEqual(["ready", 480]);
    expect(home.answer.attribute("#old-game a", "href")).toBe(tab.path);
    expect(home.answer.text).toMatch(/Continue your game Expert · \d+% cleared/);
    await tab.lose();
    expect((await client.get("/")).html).not.toContain(tab.path);
  });

  test("the cookie is guarded, renewed by play, and stored only as a hash", async () => {
    const client = new Client(server);
    const tab = await client.begin();
    const cookie = (await tab.send("chord:0")).headers.get("set-cookie");
    expect(cookie).toMatch(/^player=[\w-]{22}; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/);
    expect(server.sqlite.serialize().includes(client.cookie.split("=")[1])).toBe(false);
  });
});

describe("a shared link", () => {
  test("shows the board with a preview and an invitation, and gives no right to move", async () => {
    const tab = await new Client(server).begin();
    const friend = new Client(server);
    const watching = await friend.open(tab.path);
    expect([watching.cells, watching.action]).toEqual([tab.cells, undefined]);
    expect(watching.answer.attribute('[property="og:title"]', "content")).toMatch(
      /^Sweeper \d+ is playing Minesweeper \(Beginner\)$/,
    );
    expect(watching.answer.text).toContain("Play your own game");
    expect((await friend.post(tab.path, { cell: 80, tool: "flag" })).status).toBe(403);
    expect((await friend.get(`/?again=${tab.id}`)).status).toBe(409);
  });

  test("two games that look the same give the same HTML", async () => {
    server.setTime("2026-03-01T10:00:00Z");
    const [player, watcher] = [new Client(server), new Client(server)];
    const seen = [];
    for (const board of ["*... .... ..**", "..*. ...* *..."]) {
      const tab = await player.open(boardPath(board));
      const answers = [await tab.send("open:1"), await tab.send("flag:0"), await tab.send("flag:11", "chord:9")];
      answers.push(await player.get(tab.path), await watcher.get(tab.path));
      seen.push(answers.map(({ html }) => html.replaceAll(tab.id, "ID")));
    }
    expect(seen[0]).toEqual(seen[1]);
  });
});
