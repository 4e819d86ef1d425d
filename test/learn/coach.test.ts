import { expect, test } from "vitest";
import { HIDDEN } from "../../src/rules/cell.ts";
import { hasMine, randomLayout } from "../../src/rules/layout.ts";
import { replay } from "../../src/rules/minefield.ts";
import { LEVELS, sizeOf } from "../../src/rules/size.ts";
import { survey } from "../../src/solver/hint.ts";
import { study } from "../../src/solver/study.ts";
import { boardPath, seededRandom } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { smallRawvf } from "../support/rawvf.ts";

const server = useServer();

test("a poor guess is not called bad luck, by the result, the review or the study", async () => {
  const client = new Client(server);
  const tab = await client.open("/?board=0909000a0001010107010402040405040005030501080408");
  await tab.send("open:0", "open:9");
  const { text } = await client.get(tab.path);
  expect([/a better guess.*risk of 67%/.test(text), text.includes("Bad luck")]).toEqual([true, false]);
  expect((await client.get(`${tab.path}/review`)).text).toContain("Poor guess");
  await client.get(`/learn/drills?game=${tab.id}`);
  expect(server.sqlite.prepare("select verdict, lesson from studies").raw().get()).toEqual(["poorGuess", "guessing"]);
});

test("with No flags on, each hint is a cell to open", async () => {
  const client = new Client(server);
  await client.post("/settings", { noFlags: "on" });
  const tab = await client.begin("/?level=beginner&mode=no-guess");
  while (tab.status === "playing") {
    const answer = await tab.send("hint:0");
    expect(answer.text).toMatch(/column \d+ is safe/);
    await tab.send(`open:${answer.attribute("#advice .to-cell", "href").slice(2)}`);
  }
  expect(tab.status).toBe("won");
});

test("a flag that a hint asked for is not wasted, and a finished game asks for no flag", async () => {
  const tab = await new Client(server).open(boardPath("..*. .... ...* *..."));
  await tab.send("open:0");
  while (tab.status === "playing") {
    const answer = await tab.send("hint:0");
    server.advance(5000);
    const cell = answer.attribute("#advice .to-cell", "href")?.slice(2);
    await tab.send(cell ? `${answer.text.includes("flag it") ? "flag" : "open"}:${cell}` : tab.safeMoves()[0]);
  }
  for (const query of ["", "?wait=1", "?wait=2", "?wait=3", "?stop=1"]) {
    const { text } = await tab.client.get(`${tab.path}/review${query}`);
    expect(text).not.toMatch(/flag it|wasted: /);
  }
});

test("a drill from a provable mine leaves that mine to be found", () => {
  const random = seededRandom(7);
  let [losses, drills] = [0, 0];
  for (let game = 0; game < 60; game++) {
    const layout = randomLayout(LEVELS.beginner, 40, random);
    const first = { action: "open", cell: 40, seat: 0, ms: 0 };
    const { kinds } = survey({ ...sizeOf(layout), cells: replay(layout, layout, [first]).cells });
    const mine = [...kinds.keys()].find((cell) => hasMine(layout, cell));
    if (mine === undefined) continue;
    losses++;
    const { drill } = study({ layout, safeStart: true, moves: [first, { ...first, cell: mine, ms: 900 }] });
    if (!drill) continue;
    drills++;
    expect([drill.cells[mine], survey(drill).kinds.get(mine)]).toEqual([HIDDEN, "mine"]);
  }
  expect([losses > 10, drills / losses > 0.8]).toEqual([true, true]);
});

test("a beginner's slip is drilled at once, under an early lesson", async () => {
  const client = new Client(server);
  const tab = await client.open("/?board=0909000a0800070200030503060401050605070508060807");
  await tab.send("open:0", "open:25");
  expect((await client.open("/learn/drills")).fields.game).toBe(tab.id);
});

test("the review lists each stop with its wait, or says that it was guessed past", async () => {
  // The 1-1 at the left edge is the only way on.
  const rows = "..... ..... .*..*";
  for (const [cell, expected] of [
    [12, /Where thought was needed Pattern Lesson 7.000 s 1-1/],
    [10, /Where thought was needed Pattern Lesson 7.000 s Guessed instead/],
  ]) {
    server.setTime("2026-03-04T10:00:00Z");
    const tab = await new Client(server).open(boardPath(rows));
    await tab.send("open:0:0");
    server.advance(7000);
    await tab.send(`open:${cell}:7000`);
    await tab.finish(1000);
    expect((await tab.client.get(`${tab.path}/review`)).text).toMatch(expected);
  }
});

test("Play its board marks the cell that the file's game began at", async () => {
  const client = new Client(server);
  const { location } = await client.upload({ file: `${smallRawvf(["0.000 l 2 1", "1.000 l 1 1"])}won\n`, as: "board" });
  expect((await client.get(location)).attribute("#grid [data-note=start]", "id")).toBe("c1");
});
