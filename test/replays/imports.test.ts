import { expect, test } from "vitest";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { hypermines } from "../support/process.ts";
import { smallRawvf } from "../support/rawvf.ts";

const server = useServer();
const WON = [
  "0.000 l 2 1",
  "0.500 r 1 1",
  "1.000 l 3 1",
  ...[1, 2, 3, 4].map((column) => `${column + 1}.000 l ${column} 2`),
];
const bring = async (client, file) => (await client.upload({ file, as: "replay" })).location;

test("an imported game has a link, a replay, a review and practice, and counts for nothing", async () => {
  const [owner, other] = [new Client(server), new Client(server)];
  const path = await bring(owner, smallRawvf(WON));
  expect(await bring(owner, smallRawvf(WON))).toBe(path);
  const page = await other.open(path);
  expect([page.status, page.answer.text]).toEqual([
    "won",
    expect.stringMatching(/A game by Ada, imported.*5.000 s Not ranked/),
  ]);
  expect((await other.get(`${path}/replay?step=3`)).text).toMatch(/Ada won in 5.000 s.*Imported.*3BV 2\/6 3BV\/s 2.00/);
  expect((await other.get(`${path}/review`)).status).toBe(200);
  expect((await other.get(`${path}/replay.rawvf`)).html).toContain("Player: Ada");
  const practice = (await other.get(`${path}/replay?step=2`)).attribute("#practise", "href");
  expect((await other.open(practice)).cells.slice(0, 3)).toEqual(["flag", "1", "hidden"]);

  for (const action of [path, `${path}/challenge`, `${path}/invitation`]) {
    expect((await owner.post(action, { cell: 0 })).status).toBeGreaterThanOrEqual(400);
  }
  expect((await owner.get("/me/games")).text).toContain("Imported");
  expect(["games", "scores", "totals", "days"].map(server.count)).toEqual([1, 0, 0, 0]);
  server.advance((LIMITS.unrankedGameDays + 1) * DAY_MS);
  await server.prune();
  expect(["games", "imports", "boards"].map(server.count)).toEqual([0, 0, 0]);
});

test("a replay that stops short is unfinished, and one that hits a mine can be taken back", async () => {
  const client = new Client(server);
  const stopped = await bring(client, `${smallRawvf(WON.slice(0, 3))}nonstandard\n`);
  expect((await client.get(stopped)).text).toMatch(/Ada did not finish.*Unfinished/);
  const lost = await bring(client, smallRawvf(["0.000 l 2 1", "1.000 l 1 1"]));
  expect((await client.get(lost)).html).toContain("move=2");

  const listed = async (result) =>
    (await client.get(`/me/games?result=${result}`)).root
      .querySelectorAll(".games li")
      .map((row) => [row.querySelector("a").getAttribute("href"), row.querySelector("b").text]);
  expect(await listed("unfinished")).toEqual([[stopped, expect.stringContaining("Unfinished")]]);
  expect(await listed("lost")).toEqual([[lost, expect.not.stringContaining("Unfinished")]]);
  expect((await client.get("/me/games.csv")).html).toMatch(/,lost,.*,unfinished,/s);
});

test("a file that disagrees with its moves says how, on each of its game's pages and in inspect", async () => {
  const client = new Client(server);
  const tab = await client.win(20_000);
  const whole = (await client.get(`${tab.path}/replay.rawvf`)).html;
  const cases = [
    [whole, undefined],
    [whole.slice(0, whole.search(/^20\./m)), "says that this game was won"],
    [whole.replace(/Time: .*/, "Time: 9.5"), "gives a time of 9.500 s"],
    [smallRawvf(WON.slice(0, 3)), "stop before the game ends"],
    [`${smallRawvf(WON.slice(0, 3))}nonstandard\n`, undefined],
    [`${smallRawvf(WON)}boom\n`, "says that this game was lost"],
  ];
  for (const [file, words] of cases) {
    const [path, expected] = [await bring(client, file), words && expect.stringContaining(words)];
    for (const page of ["", "/replay", "/review"]) {
      expect((await client.get(path + page)).root.querySelector("#discrepancy")?.text).toEqual(expected);
    }
    expect((await client.get(path)).root.querySelector("h1").text.startsWith("A game of")).toBe(words !== undefined);
    expect(JSON.parse(hypermines(["inspect", "-", "--json"], { input: file }).stdout).warning).toEqual(expected);
  }
});

test("either button takes a link to a game, and a board alone", async () => {
  const client = new Client(server);
  const { id, path } = await client.win(20_000);
  const text = `See ${server.url}${path}/replay?step=3.\n`;
  const leadsTo = async (fields) => (await client.upload(fields)).location;
  expect([await leadsTo({ text, as: "replay" }), await leadsTo({ text })]).toEqual([path, `/?again=${id}`]);
  expect(await leadsTo({ text: `${server.url}/?again=${id}` })).toBe(`/?again=${id}`);
  expect(await leadsTo({ file: Buffer.from("030200010201", "hex"), as: "replay" })).toBe("/?board=030200010201");
  expect(server.count("games")).toBe(1);
});

test.each([
  ["<b>Bo</b>", "&lt;b&gt;Bo&lt;/b&gt;"],
  ["Admin", "Sweeper"],
  ["\u202eAda\tL", "Ada L"],
  ["x".repeat(500), "x".repeat(LIMITS.nameLength)],
])("the name %j in a file is treated as any name is", async (name, shown) => {
  const client = new Client(server);
  expect((await client.get(await bring(client, smallRawvf(WON, name)))).html).toContain(`A game by ${shown},`);
});

test("each refusal names its cause above the form, and stores nothing", async () => {
  const full = smallRawvf(WON).padEnd(LIMITS.fileBytes, "\n");
  const cases = [
    [{ file: "", text: "" }, 400, "choose a file"],
    [{ text: "https://example.org/games/nothing", as: "replay" }, 404, "game"],
    [{ text: smallRawvf(["0.000 r 1 1"]), as: "replay" }, 400, "No cell is opened"],
    [{ file: `${full}\n`, as: "replay" }, 413, "4 MiB"],
    [{ file: full + full }, 413, "4 MiB"],
  ];
  for (const [fields, status, cause] of cases) {
    const answer = await new Client(server).upload(fields);
    expect([answer.status, answer.text, answer.attribute("#file", "name")]).toEqual([
      status,
      expect.stringContaining(cause),
      "file",
    ]);
  }
  expect(server.count("players")).toBe(0);
  expect(await bring(new Client(server), full)).toMatch(/^\/games\//);
});

test("a long replay can be pasted into a URL-encoded form", async () => {
  const text = smallRawvf(WON).padEnd(LIMITS.fileBytes / 4, "\n");
  expect((await new Client(server).post("/import", { text, as: "replay" })).location).toMatch(/^\/games\//);
});
