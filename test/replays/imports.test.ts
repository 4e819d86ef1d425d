import { expect, test } from "vitest";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { pruneBatch } from "../../src/services/admin/pruning.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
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
    expect.stringMatching(/5.000 s Not ranked.*A game by Ada, imported/),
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
  while (pruneBatch(server.deps) > 0);
  expect(["games", "imports", "boards"].map(server.count)).toEqual([0, 0, 0]);
});

test("a replay that stops short is unfinished, and one that hits a mine can be taken back", async () => {
  const client = new Client(server);
  const stopped = await bring(client, smallRawvf(WON.slice(0, 3)));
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
    [{ text: "03 02 00 01 02 01", as: "replay" }, 400, "a board but no moves"],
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
