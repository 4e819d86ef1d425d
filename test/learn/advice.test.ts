import { expect, test } from "vitest";
import { boardPath } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { rowsIn } from "../support/tables.ts";

const server = useServer();

test("a no-guess win has tables of its own, and following the hints wins one", async () => {
  const client = new Client(server);
  await client.win(20_000, "/?level=beginner&mode=no-guess");
  const tables = await Promise.all(
    ["no-guess", "classic"].map((mode) => client.get(`/scores?level=beginner&mode=${mode}`)),
  );
  expect(tables.map(({ html }) => rowsIn(html).length)).toEqual([1, 0]);

  const tab = await client.begin("/?level=beginner&mode=no-guess");
  expect(tab.cells[0]).toBe("0");
  while (tab.status === "playing") {
    const { root } = await tab.send("hint:0");
    expect(server.stored(tab.id).unranked).toBe("hinted");
    const { value: cell, "data-note": note } = root.querySelector("[data-note=safe], [data-note=mine]").attributes;
    expect((await tab.send(`${note === "safe" ? "open" : "flag"}:${cell}`)).html).not.toContain("data-note");
  }
  expect([tab.status, server.count("scores")]).toEqual(["won", 1]);
  expect(tab.answer.text).toContain("a hint was used");
});

test("a hint comes by the plain form too, in the reader's language, and only to the player", async () => {
  const client = new Client(server);
  const tab = await client.open(boardPath(".*...*"));
  await tab.send("open:0", "flag:1", "open:2");
  const { location } = await tab.submit({ control: "hint" });
  expect((await client.get(location)).text).toContain(
    "This 1 already touches its mine, so its other neighbours are safe",
  );
  expect((await client.get(location, { "accept-language": "zh" })).text).toContain("第1行第4列是安全的");
  expect((await new Client(server).get(location)).html).not.toContain("data-note");
});

test("when nothing is certain, a hint says so and shows the chances", async () => {
  const tab = await new Client(server).open(boardPath("*. .."));
  const { text, html } = await tab.send("open:3", "hint:0");
  expect(text).toContain("No cell is sure to be safe");
  expect(html.match(/hidden, 33% risk/g)).toHaveLength(3);
});

test("where no no-guess board can be made, the player is told, offered classic, and nothing is stored", async () => {
  const client = new Client(server);
  const tab = await client.open("/?width=2&height=4&mines=1&mode=no-guess");
  for (const answer of [await tab.send("open:0"), await client.get("/?width=2&height=4&mines=5&mode=no-guess")]) {
    expect(answer).toMatchObject({ status: 422, text: expect.stringContaining("No no-guess board of 2×4") });
    expect(answer.html).toMatch(/href="\/\?width=2&amp;height=4&amp;mines=\d&amp;mode=classic"/);
  }
  expect(server.count("games")).toBe(0);
});

test("a refused no-guess board says how many mines would fit, and that many do", async () => {
  const client = new Client(server);
  const path = (mines, width = 9, height = 9) => `/?width=${width}&height=${height}&mines=${mines}&mode=no-guess`;
  const start = async (cell, ...size) => (await client.open(path(...size))).send(`open:${cell}`);
  expect((await client.get(path(78))).text).toContain("At most 77 would fit, starting in a corner");
  expect((await client.get(path(1, 2, 2))).text).toContain("None would fit");
  expect((await start(40, 73)).text).toContain("From here 72 would fit, and from a corner 77");
  expect([(await start(0, 77)).status, (await start(40, 72)).status]).toEqual([200, 200]);
  expect((await start(0, 1, 2, 4)).text).toMatch(/was found from this first cell. Try another first cell/);
  expect((await start(0, 3, 2, 4)).text).toContain("Try 2 or fewer");
});

test("requests that race while a board is being made give one board", async () => {
  const tab = await new Client(server).open("/?width=60&height=60&mines=900&mode=no-guess");
  const answers = await Promise.all([tab.post("open:70"), tab.post("open:70"), tab.submit({ cell: 70 })]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 303]);
  expect([server.count("games"), server.count("boards")]).toEqual([1, 1]);
});

test("a full solver queue answers 503 with Retry-After, and stalls nobody's moves", async () => {
  const client = new Client(server);
  const [playing, lost, waiting] = [
    await client.begin(),
    await client.begin(),
    await client.open("/?level=expert&mode=no-guess"),
  ];
  await lost.lose();
  server.fillSolver();
  const answers = await Promise.all([waiting.post("open:0"), playing.post("flag:80"), client.get(lost.path)]);
  expect(answers.map(({ status }) => status)).toEqual([503, 200, 200]);
  expect(answers[0].headers.get("retry-after")).toBe("1");
});

test.each([
  [
    "*. .. ..",
    ["open:4", "open:0"],
    "Bad luck: no cell was sure to be safe. This move had a risk of 50%.",
    "Forced guess 50%",
  ],
  [".*.. ....", ["open:4", "open:1"], "The cell at row 1, column 3 was safe instead.", "Needless guess 33%"],
  [".*..*", ["open:0", "open:1"], "The numbers gave that mine away", "Provable mine 100%"],
])("a loss on %s has its verdict, and a review only once it has ended", async (board, moves, verdict, row) => {
  const tab = await new Client(server).open(boardPath(board));
  await tab.send(moves[0]);
  expect((await tab.client.get(`${tab.path}/review`)).status).toBe(409);
  await tab.send(moves[1]);
  expect((await tab.client.get(tab.path)).text).toContain(verdict);
  const review = await new Client(server).get(`${tab.path}/review`);
  expect(rowsIn(review.html).at(-1).join(" ")).toBe(`2 ${row}`);
  expect(review.attribute("[data-note=move][data-risk]", "data-state")).toBe("hidden");
  expect((await tab.client.get(`${tab.path}/review?move=3`)).status).toBe(400);
});
