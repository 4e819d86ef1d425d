// Draws sequences of gestures, restarts, delays, failures and reloads. The server must log exactly the meant moves.
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { readLog } from "../../src/db/play/move-encoding.ts";
import { boardPath } from "../support/boards.ts";
import { cell, centreOf, states } from "../support/browser.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";
import { startProxy } from "../support/proxy.ts";

const server = useServer();
const visit = useBrowser();

// Every safe cell touches a mine, so an open opens one cell, and no run is long enough to win.
const ROWS = ["........", "********", "........", "........", "********", "........"];
const CELLS = [...ROWS.join("")];
const NEXT_MARK = { hidden: ["flag", "flag"], flag: ["question", "question"], question: ["unmark", "hidden"] };

/** What the player means: the moves of each game, and what the last game's cells show. */
class Model {
  games = [];
  /** The games that the player has waited for. Another may have been left before its first move went out, and never be sent. */
  awaited = new Set();

  constructor() {
    this.restart();
  }

  restart() {
    this.games.push([]);
    this.cells = CELLS.map(() => "hidden");
  }

  pick(seed, isWanted) {
    const wanted = CELLS.flatMap((sign, number) => (isWanted(sign === "*", this.cells[number]) ? [number] : []));
    return wanted[seed % wanted.length];
  }

  move(action, number, state) {
    this.games.at(-1).push(`${action}:${number}`);
    this.cells[number] = state;
  }
}

const clickAt = async (page, number, options?) => {
  const { x, y } = await centreOf(page, number);
  await page.mouse.click(x, y, options);
};
const tapAt = async (page, number) => {
  const { x, y } = await centreOf(page, number);
  await page.touchscreen.tap(x, y);
};

const opening = (gesture) => (run, seed) => {
  const number = run.model.pick(seed, (isMine, state) => !isMine && state === "hidden");
  run.model.move("open", number, "open");
  return gesture(run.page, number);
};
const marking = (gesture) => (run, seed) => {
  // Few cells, so that marks are often changed again.
  const number = run.model.pick(seed % 3, (isMine) => isMine);
  const [action, state] = NEXT_MARK[run.model.cells[number]];
  run.model.move(action, number, state);
  return gesture(run.page, number);
};
const restarting = (gesture) => (run) => {
  run.model.restart();
  return gesture(run.page);
};
const failing = (fault) => (run) => run.link.faults.length === 0 && run.link.faults.push(fault);

async function untilShown({ page, model }) {
  const shown = async () => (await states(page)).map((state) => (/\d/.test(state) ? "open" : state));
  await expect.poll(shown, { timeout: 20_000 }).toEqual(model.cells);
}

const storedGames = () =>
  server.sqlite
    .prepare("select log from games order by id")
    .pluck()
    .all()
    .map((log) => readLog(log).map(({ action, cell }) => `${action}:${cell}`));

async function untilSettled(run) {
  run.release();
  const { games, awaited } = run.model;
  awaited.add(games.at(-1));
  await vi.waitFor(() => {
    const stored = storedGames();
    const wasSent = (moves) => awaited.has(moves) || stored.some((each) => each.join() === moves.join());
    expect(stored).toEqual(games.filter((moves) => moves.length > 0 && wasSent(moves)));
  }, 20_000);
  await run.page.locator(`[name=version][value="${run.model.games.at(-1).length}"]`).waitFor({ state: "attached" });
  await untilShown(run);
}

const STEPS = {
  click: opening(clickAt),
  tap: opening(tapAt),
  enter: opening((page, number) => cell(page, number).press("Enter")),
  rightClick: marking((page, number) => clickAt(page, number, { button: "right" })),
  controlClick: marking((page, number) => cell(page, number).click({ modifiers: ["Control"] })),
  keyF: marking((page, number) => cell(page, number).press("f")),
  face: restarting((page) => page.locator("#face").click()),
  keyF2: restarting((page) => page.keyboard.press("F2")),
  async loseAndRestart(run, seed) {
    const mine = run.model.pick(seed, (isMine, state) => isMine && state === "hidden");
    run.model.move("open", mine, "exploded");
    await clickAt(run.page, mine);
    await STEPS.keyF2(run);
  },
  async dragOff({ page }, seed) {
    const { x, y } = await centreOf(page, seed % CELLS.length);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(2, y);
    await page.mouse.up();
  },
  comeBack: ({ page }) => page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
  hold(run) {
    run.release();
    run.release = run.link.hold();
  },
  release: (run) => run.release(),
  loseRequest: failing("lose-request"),
  loseAnswer: failing("lose-answer"),
  refuse: failing({ status: 503 }),
  /** Leaves with marks unanswered, from a game that has its address. */
  async reload(run, seed) {
    await STEPS.click(run, seed);
    await untilSettled(run);
    run.link.faults.length = 0;
    STEPS.hold(run);
    await STEPS.rightClick(run, seed);
    await STEPS.keyF(run, seed + 1);
    await run.page.reload();
    await untilSettled(run);
  },
};

const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(1000));
const sequences = fc.sample(fc.array(step, { minLength: 30, maxLength: 30 }), {
  seed: 2026,
  numRuns: 5,
  unbiased: true,
});

test.each(sequences.map((steps, index) => [index, steps]))(
  "drawn sequence %i logs the meant moves",
  async (_, steps) => {
    const link = await startProxy(server.url, 60);
    onTestFinished(link.close);
    const page = await visit(link.url + boardPath(ROWS), { hasTouch: true });
    page.on("dialog", (dialog) => dialog.accept());
    const run = { page, link, model: new Model(), release() {} };
    for (const [name, seed] of steps) await STEPS[name](run, seed);
    await STEPS.click(run, 0);
    await untilSettled(run);
    expect(storedGames().at(-1)).toEqual(run.model.games.at(-1));
  },
);
