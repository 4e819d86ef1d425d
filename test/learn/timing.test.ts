import { expect, test } from "vitest";
import { FLAG, isOpen } from "../../src/rules/cell.ts";
import { allCells, hasMine, randomLayout } from "../../src/rules/layout.ts";
import { applyMove, newMinefield } from "../../src/rules/minefield.ts";
import { longestOf, waitsOf, wasteOf } from "../../src/rules/timing.ts";
import { explainWait } from "../../src/solver/hesitations.ts";
import { hintFor } from "../../src/solver/hint.ts";
import { boardPath, layoutFrom, seededRandom } from "../support/boards.ts";
import { expectProved, isProved } from "../support/brute-force.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();

/** A win by hints and lucky guesses, with flags or without. */
function simulatedWin(size, random) {
  const start = random(size.width * size.height);
  const layout = randomLayout(size, start, random);
  const [minefield, moves, setsFlags] = [newMinefield(size, layout), [], random(2) === 0];
  const play = (action, cell) => {
    moves.push({ action, cell, seat: 0, ms: moves.length > 0 ? moves.at(-1).ms + random(4000) : 0 });
    applyMove(minefield, moves.at(-1));
  };
  for (play("open", start); minefield.status === "playing"; ) {
    const hint = hintFor({ ...size, cells: minefield.cells });
    const safe = allCells(size).filter((cell) => !hasMine(layout, cell) && !isOpen(minefield.cells[cell]));
    if (hint.kind === "mine" && setsFlags) play("flag", hint.cell);
    else play("open", hint.kind === "safe" && random(8) > 0 ? hint.cell : safe[random(safe.length)]);
  }
  return { layout, moves };
}

test("the waits add up to the game's time, and each one's pattern is so by brute force", () => {
  const [random, size, lessons] = [seededRandom(7), { width: 5, height: 5, mines: 5 }, new Set()];
  for (let game = 0; game < 40; game++) {
    const { layout, moves } = simulatedWin(size, random);
    const waits = waitsOf(layout, moves);
    expect(waits.reduce((sum, { ms }) => sum + ms, 0)).toBe(moves.at(-1).ms);
    for (const wait of waits) {
      const { cells, cell, certainty, lesson, isGuess } = explainWait(layout, moves, wait);
      const position = { ...size, cells };
      lessons.add(lesson);
      expect(!isGuess).toBe(isProved(position, cell, hasMine(layout, cell)));
      const hasSafeCell = allCells(size).some((each) => !isOpen(cells[each]) && isProved(position, each, false));
      expect(lesson === "guessing").toBe(isGuess && !hasSafeCell);
      if (!certainty) continue;
      expect(certainty.cell === cell).toBe(!isGuess);
      const isMine = hasMine(layout, certainty.cell);
      // The review draws a flag on each mine that the reason leans on.
      const drawn = cells.map((state, each) => (certainty.provedFlags.includes(each) ? FLAG : state));
      expectProved({ ...size, cells: drawn }, certainty);
      const withoutCounter = isProved(position, certainty.cell, isMine, { counter: false });
      expect(withoutCounter || lesson === "counting" || certainty.provedFlags.length > 0).toBe(true);
      if (certainty.reason === "single") expect(lesson).toBe(isMine ? "flags" : "numbers");
    }
  }
  expect([...lessons]).toEqual(expect.arrayContaining(["numbers", "flags", "1-1", "reducing", "counting", "guessing"]));
});

test("a win's review opens on its shaded board, its longest waits and its wasted clicks, imported or not", async () => {
  server.setTime("2026-03-04T10:00:00Z");
  const client = new Client(server);
  // Opening cell 0 shows 1 1 2 1 1 above a covered row, in which cells 11 and 13 are the mines.
  const tab = await client.open(boardPath("..... ..... .*.*. ....."));
  const plays = [
    [0, "open:0"],
    [6000, "open:12"],
    [200, "chord:0"],
    [300, "flag:11"],
    [500, "chord:5"],
    [500, "flag:13"],
  ];
  for (const [ms, move] of [...plays, ...[14, 15, 16, 17, 18, 19].map((cell) => [500, `open:${cell}`])]) {
    server.advance(ms);
    await tab.send(move);
  }
  const { location } = await client.upload({ file: (await client.get(`${tab.path}/replay.rawvf`)).html, as: "replay" });
  for (const path of [tab.path, location]) {
    const review = await client.get(`${path}/review`);
    expect(review.text).toContain("2 of 12 clicks wasted: 1 changed nothing, 1 set or cleared a mark");
    const cellsWith = (selector) => review.root.querySelectorAll(`#grid ${selector}`).map(({ id }) => id);
    expect(cellsWith("[data-note=wasted]")).toEqual(["c0", "c13"]);
    expect([cellsWith("[data-heat='4']").includes("c12"), review.attribute("#c4", "data-heat")]).toEqual([
      true,
      undefined,
    ]);
    const waits = review.root.querySelectorAll("#waits tbody a").map((link) => [link.text, link.getAttribute("href")]);
    expect(waits).toEqual([
      ["6.000 s", "?stop=1"],
      ["The 1-1 pattern", "/learn/1-1"],
      ["6.000 s", "?wait=1"],
      ["The 1-1 pattern", "/learn/1-1"],
    ]);
    expect((await client.get(`${path}/review?wait=1`)).text).toMatch(
      /A wait of 6.000 s.*row 3, column 3 was safe. The 1 in/,
    );
    expect((await client.get(`${path}/review?move=2`)).text).toContain("Move 2 of");
  }
});

test("a wait that is long for anyone is listed, and a race's freeze is no wait", () => {
  const waits = [30_000, 20_000, 300].map((ms, index) => ({ index, ms }));
  expect(longestOf(waits, 3)).toEqual(waits.slice(0, 2));

  const layout = layoutFrom([".*.", "..."]);
  const moves = [
    ["open", 0, 0],
    ["slip", 1, 2000],
    ["open", 2, 12_500],
  ].map(([action, cell, ms]) => ({ action, cell, ms, seat: 0 }));
  expect([waitsOf(layout, moves), wasteOf(layout, moves).slips]).toEqual([[{ index: 2, ms: 2500 }], [1]]);
});
