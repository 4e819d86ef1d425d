import { expect, test } from "vitest";
import { puzzleOfSeed, seedThatSuits } from "../../src/jobs/studies.ts";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { FLAG, HIDDEN } from "../../src/rules/cell.ts";
import { ORIENTATIONS, oriented } from "../../src/rules/drills.ts";
import { allCells, hasMine, randomLayout } from "../../src/rules/layout.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { applyMove, newMinefield } from "../../src/rules/minefield.ts";
import { showDrill } from "../../src/services/learn/drills.ts";
import { studyRecentGames } from "../../src/services/learn/studies.ts";
import { identify } from "../../src/services/visitors/visitors.ts";
import { hintFor } from "../../src/solver/hint.ts";
import { lessonFor } from "../../src/solver/lesson-for.ts";
import { markTaps } from "../../src/solver/puzzles.ts";
import { study } from "../../src/solver/study.ts";
import { boardPath, layoutFrom, pictureOf, positionFrom, seededRandom } from "../support/boards.ts";
import { expectProved, isProved } from "../support/brute-force.ts";
import { Client, Tab } from "../support/client.ts";
import { useServer, withLimits } from "../support/fixtures.ts";
import { roomOf } from "../support/rooms.ts";

const server = useServer();
const DRILLS = "/learn/drills";
/** Opening cell 0 shows 1 1 2 1 1 above a covered row, in which cells 11 and 13 are the mines. */
const BOARD = "..... ..... .*.*. .....";

/** Follows hints for a while, with some waits, guesses, wrong flags and chords. */
function simulatedGame(size, random) {
  const start = random(size.width * size.height);
  const layout = randomLayout(size, start, random);
  const minefield = newMinefield(size, layout);
  const moves = [];
  const isCareless = random(4) > 0;
  const play = (action, cell) => {
    moves.push({ action, cell, seat: 0, ms: (moves.at(-1)?.ms ?? 0) + random(4000) });
    applyMove(minefield, moves.at(-1));
  };
  for (play("open", start); minefield.status === "playing"; ) {
    const hint = hintFor({ ...size, cells: minefield.cells });
    if ((isCareless && random(8) === 0) || !("cell" in hint))
      play(["open", "flag", "chord", "unmark"][random(4)], random(minefield.cells.length));
    else if (isCareless && random(20) === 0) play("open", hint.cell);
    else play({ safe: "open", mine: "flag", wrongFlag: "unmark" }[hint.kind], hint.cell);
  }
  return { layout, moves, safeStart: true };
}

test("whatever a drill accepts or marks is so by brute force, whichever way it is turned", () => {
  withLimits(LIMITS, { drillSide: 5 });
  const random = seededRandom(15);
  const games = Array.from({ length: 40 }, (_, index) =>
    simulatedGame(index % 2 ? { width: 12, height: 7, mines: 13 } : { width: 4, height: 6, mines: 4 }, random),
  );
  const drills = games.flatMap((game) => study(game).drill ?? []);
  expect(new Set(drills.map(({ cause }) => cause)).size).toBe(3);
  expect(drills.filter(({ width, height }) => width > 5 || height > 5)).toEqual([]);

  const seen = new Set();
  for (const drill of [...drills, ...[1, 2, 3].map(puzzleOfSeed)]) {
    for (let orientation = 0; orientation < ORIENTATIONS; orientation++) {
      const puzzle = oriented(drill, orientation);
      const cellsThatShow = (state) => allCells(puzzle).filter((cell) => puzzle.cells[cell] === state);
      expect(cellsThatShow(FLAG).filter((flag) => !isProved(puzzle, flag, true))).toEqual([]);
      const markings = cellsThatShow(HIDDEN).map((cell) => markTaps({ puzzle, taps: [cell] }));
      const safe = markings.filter(({ kind }) => kind === "safe");
      expect([safe.length > 0, safe.length < markings.length]).toEqual([true, true]);
      for (const marking of markings) {
        seen.add(marking.kind);
        if (marking.kind !== "guess") expectProved(puzzle, marking);
        else expect([true, false].some((isMine) => isProved(puzzle, marking.cell, isMine))).toBe(false);
      }
      const guess = markings.find(({ kind }) => kind === "guess");
      const given = { numbers: guess?.lookAt, mines: cellsThatShow(FLAG) };
      expect(safe.some(({ cell }) => isProved(puzzle, cell, false, given))).toBe(true);
    }
  }
  expect(seen.size).toBe(3);
});

test.each([
  ["numbers", "F1H 11H", 1, 2],
  ["flags", "1H 11", 1, 1],
  ["1-1", "1111 HHHH HHHH", 2, 6],
  ["1-2-1", "11211 HHHHH HHHHH", 2, 6],
  ["1-2-2-1", "112211 HHHHHH HHHHHH", 4, 9],
  ["counting", "1HH HHH HHH", 1, 8],
])("the lesson %s is named for %s", (lesson, picture, mines, cell) => {
  expect(lessonFor(positionFrom(picture, mines), cell)).toBe(lesson);
});

test("the longest wait before a safe move becomes a drill, and another seat's error does not", () => {
  const layout = layoutFrom(BOARD);
  const game = (...moves) => ({
    layout,
    safeStart: false,
    moves: moves.map(([cell, ms, seat = 0]) => ({ action: "open", cell, ms, seat })),
  });
  const rest = allCells(layout).filter((cell) => cell > 12 && !hasMine(layout, cell));
  const won = (ms) => game([0, 0], ...[12, 10, ...rest].map((cell) => [cell, ms]));
  expect(study(won(LIMITS.hesitationMs)).drill.cause).toBe("hesitation");
  expect(study(won(LIMITS.hesitationMs - 1)).drill).toBeUndefined();
  expect(study(game([0, 0], [11, 9000, 1]))).toMatchObject({ verdict: null, lesson: null, drill: undefined });
});

async function lose(client) {
  const tab = await client.open(boardPath(BOARD));
  await tab.send("open:0", "open:11");
  return tab;
}

/** The first covered cell of a drill's page that is provably safe, or provably a mine. */
function provedOn(tab, isMine) {
  const picture = pictureOf(tab.cells, Number(tab.answer.attribute(".game", "data-columns")));
  const position = positionFrom(picture.replaceAll("#", "H"), 2);
  return tab.cells.findIndex((state, cell) => state === "hidden" && isProved(position, cell, isMine));
}

test("a drill comes back another way round until its first tap is right, whatever older tabs do", async () => {
  const client = new Client(server);
  const { id } = await lose(client);
  const [first, older] = [await client.open(DRILLS), await client.open(DRILLS)];
  expect(first.fields).toEqual({ game: id, showing: "0" });
  expect((await first.send(`flag:${provedOn(first, true)}`)).text).toContain("need not set any flags");
  expect((await first.send(`open:${provedOn(first, true)}`)).text).toContain("That is a mine. Try again.");
  expect((await first.send(`open:${provedOn(first, false)}`)).text).toContain("will come back until");
  expect((await older.submit({ cell: provedOn(older, false) })).text).toContain("will come back until");
  expect((await client.open(DRILLS)).fields).toHaveProperty("seed");

  server.advance(LIMITS.drillRestMs);
  const second = await client.open(DRILLS);
  expect([second.fields.game, second.cells.join() === first.cells.join()]).toEqual([id, false]);
  const answer = await second.send(`open:${provedOn(second, false)}`);
  expect([answer.text.includes("Passed!"), answer.html.includes('href="/learn/1-')]).toEqual([true, true]);
  expect((await second.send(`open:${provedOn(second, true)}`)).text).toContain("Passed!");
  await older.submit({ cell: provedOn(older, true) });
  server.advance(DAY_MS);
  expect((await client.open(DRILLS)).fields).toHaveProperty("seed");
});

test("a newcomer gets a generated drill, is not stored, and is told of bad input", async () => {
  const client = new Client(server);
  const tab = await client.open(DRILLS);
  const puzzle = puzzleOfSeed(Number(tab.fields.seed));
  const taps = allCells(puzzle).filter((cell) => puzzle.cells[cell] === HIDDEN);
  expect((await tab.submit({ cell: markTaps({ puzzle, taps }).cell })).text).toContain("Right, that cell is safe.");
  expect(server.count("players")).toBe(0);
  const bad = [tab.submit({ cell: 49 }), client.post(DRILLS, { cell: 0 }), client.get(`${DRILLS}?seed=x`)];
  expect((await Promise.all(bad)).map(({ status }) => status)).toEqual([400, 400, 400]);
});

test("a game's drill is its player's alone, and goes with the game", async () => {
  const [client, other] = [new Client(server), new Client(server)];
  const { id } = await lose(client);
  await lose(client);
  const tab = await client.open(`${DRILLS}?game=${id}`);
  expect(tab.fields.game).toBe(id);
  expect((await other.get(`${DRILLS}?game=${id}`)).text).toContain("That game has no drill");
  expect((await other.post(DRILLS, { ...tab.fields, cell: 0 })).status).toBe(303);

  server.sqlite.prepare("delete from games where public_id = ?").run(id);
  expect([server.count("studies"), server.count("drills")]).toEqual([0, 0]);
  expect((await client.get((await tab.submit({ cell: 0 })).location)).text).toContain("That game has no drill");
  await client.post("/me/delete", {
    confirm: "yes",
    stamp: (await client.get("/me")).attribute("[name=stamp]", "value"),
  });
  await expect.poll(() => server.count("studies") + server.count("drills")).toBe(0);
});

test("no drill is shown from an open daily board, a challenge or a race under way", async () => {
  server.setTime("2026-03-04T10:00:00Z");
  const { path, clients } = await roomOf(server, 2, { level: "beginner" });
  const [client, sender] = clients;
  const sent = await sender.win(9000, "/?level=intermediate&mode=no-guess");
  await sender.post(`${sent.path}/challenge`);
  const challenge = await client.begin(/\/challenges\/\w+/.exec((await sender.get(sent.path)).html)[0]);
  await challenge.lose();
  const daily = await client.begin("/daily");
  await daily.lose();
  await client.post(path, { round: "start" });
  server.advance(LIMITS.countdownMs);
  const race = new Tab(client, await client.get(path));
  await race.finish(LIMITS.hesitationMs);

  for (const { id } of [challenge, daily, race]) {
    const tab = await client.open(`${DRILLS}?game=${id}`);
    expect([tab.fields.game, tab.answer.text.includes("Others can still play")]).toEqual([undefined, true]);
    expect((await client.post(DRILLS, { game: id, showing: 0, cell: 0 })).status).toBe(303);
  }
  server.advance(3 * DAY_MS);
  expect((await client.open(`${DRILLS}?game=${daily.id}`)).fields.game).toBe(daily.id);
});

test("only the latest games are studied, once each, and only the latest drills are kept", async () => {
  withLimits(LIMITS, { studiedGames: 7, drillsPerPlayer: 3 });
  const client = new Client(server);
  for (let game = 0; game < 9; game++) await lose(client);
  const visitor = identify(server.deps, { token: client.cookie.split("=")[1], address: "" });
  const twice = () => Promise.all([1, 2].map(() => studyRecentGames(server.deps, visitor)));
  await expect.poll(twice, { timeout: 20_000 }).toEqual([{ isComplete: true }, { isComplete: true }]);
  const gamesIn = (table) => server.sqlite.prepare(`select game_id from ${table} order by 1`).pluck().all();
  expect([gamesIn("studies"), gamesIn("drills")]).toEqual([
    [3, 4, 5, 6, 7, 8, 9],
    [7, 8, 9],
  ]);

  await lose(client);
  server.fillSolver();
  expect(await studyRecentGames(server.deps, visitor)).toEqual({ isComplete: false });
});

test("a study that fails after its page has been sent is logged, and is taken up again", async () => {
  withLimits(LIMITS, { studyWaitMs: 0 });
  const client = new Client(server);
  await lose(client);
  server.sqlite.exec("create trigger fail before insert on studies begin select raise(abort, 'broken'); end");
  expect((await client.get(DRILLS)).status).toBe(200);
  await expect.poll(() => server.logs.map(({ msg }) => msg), { timeout: 20_000 }).toContain("studying games failed");
  server.sqlite.exec("drop trigger fail");
  await client.get(DRILLS);
  await expect.poll(() => server.count("studies"), { timeout: 20_000 }).toBe(1);
});

test("practice from the middle of another's game gets no drill from the moves that it copied", async () => {
  const [owner, other] = [new Client(server), new Client(server)];
  const original = await owner.open(boardPath(BOARD));
  await original.send("open:0");
  server.advance(LIMITS.hesitationMs);
  await original.send("open:12");
  await original.send("open:11");
  const practice = await other.open(`/?again=${original.id}&move=3`);
  await practice.send("open:10");
  await practice.finish(0);
  expect((await other.get(`${DRILLS}?game=${practice.id}`)).text).toContain("That game has no drill");
  expect([server.stored(practice.id).status, server.count("studies")]).toEqual(["won", 1]);
});

test("a generated drill needs no lesson that its player has not done", () => {
  for (const [done, reasons] of [
    [[], ["single"]],
    [
      ["1-1", "1-2"],
      ["pair", "single"],
    ],
  ]) {
    const told = new Set();
    for (let seed = 0; seed < 20_000; seed += 1000) {
      const puzzle = puzzleOfSeed(seedThatSuits({ seed, done }));
      expect(["numbers", "flags", ...done]).toContain(puzzle.lesson);
      for (const cell of allCells(puzzle).filter((each) => puzzle.cells[each] === HIDDEN)) {
        const { reason } = markTaps({ puzzle, taps: [cell] });
        if (reason) told.add(reason);
      }
    }
    expect([...told].sort()).toEqual(reasons);
  }
});

test("an imported game gives a drill only when asked, and says whose it is", async () => {
  const [player, client] = [new Client(server), new Client(server)];
  await player.post("/name", { name: "Ada" });
  const tab = await player.open(boardPath(BOARD));
  await tab.send("open:0", "open:11");
  const { location } = await client.upload({ file: (await player.get(`${tab.path}/replay.rawvf`)).html, as: "replay" });
  const offerTo = async (visitor) => (await visitor.get(location)).attribute(`a[href^='${DRILLS}']`, "href");
  expect(await offerTo(player)).toBeUndefined();
  expect((await client.get(DRILLS)).text).toContain("Open a cell that the numbers prove safe");
  expect((await client.get(await offerTo(client))).text).toMatch(/From an imported game.*Ada.* opened a mine here/);
  expect((await client.get(DRILLS)).text).toContain("Open a cell that the numbers prove safe");
});

test("a loss offers a drill only if it has one", async () => {
  const client = new Client(server);
  for (const [board, mine, isOffered] of [
    [BOARD, 11, true],
    [".*. ... ..*", 1, false],
  ]) {
    const tab = await client.open(boardPath(board));
    await tab.send("open:0", `open:${mine}`);
    expect([tab.status, (await client.get(tab.path)).text.includes("Practise spotting it")]).toEqual([
      "lost",
      isOffered,
    ]);
  }
});

test("a long reason is given only after the lesson that teaches it", async () => {
  const client = new Client(server);
  const tab = await client.open(boardPath(BOARD));
  await tab.send("open:0", "open:11");
  const visitor = identify(server.deps, { token: client.cookie.split("=")[1], address: "" });
  const { key, board } = await showDrill(server.deps, visitor, {});
  const answers = async () => {
    const cells = allCells(board.size).filter((cell) => board.cells[cell] === HIDDEN);
    return (await Promise.all(cells.map((cell) => client.post(DRILLS, { ...key, cell }))))
      .map(({ text }) => text)
      .join();
  };
  expect(await answers()).toMatch(/shows how to tell/);
  expect(await answers()).not.toMatch(/together/);
  server.sqlite.exec(`update players set settings = json_set(settings, '$.lessons', json('["reducing","counting"]'))`);
  await server.restart();
  expect(await answers()).not.toMatch(/shows how to tell/);
});
