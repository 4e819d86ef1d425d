import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pino } from "pino";
import { readConfig } from "../../src/cli/config.ts";
import { startServer } from "../../src/cli/server.ts";
import { findGame } from "../../src/db/play/games.ts";
import { mineCells } from "../../src/rules/layout.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { pruneBatch } from "../../src/services/admin/pruning.ts";
import { FREE, write } from "../../src/services/write.ts";
import { generateToOrder } from "../../src/solver/to-order.ts";
import { seededRandom } from "./boards.ts";

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), "hypermines-"));
}

/** The real server on a real file, in this process, with a clock that a test can move or stop. */
export class TestServer {
  folder = scratchFolder();
  databasePath = join(this.folder, "test.db");
  logs = [];
  #running;
  #port = "0";
  #offset = 0;
  #stoppedAt;
  #random;

  /** `release` may be these two functions as tsc built them. */
  constructor(environment = {}, release = { startServer, readConfig }) {
    this.release = release;
    this.environment = environment;
    this.needsSocket = "TRUST_PROXY" in environment;
  }

  async start() {
    const settings = { PORT: this.#port, DATABASE_PATH: this.databasePath, ...this.environment };
    const log = pino({}, { write: (line) => this.logs.push(JSON.parse(line)) });
    this.#running = await this.release.startServer(this.release.readConfig(settings), log, () => this.now());
    this.url = this.#running.url;
    this.deps = this.#running.deps;
    if (this.#random) this.deps.random = this.#random;
    this.#redrawNoGuessBoards();
    this.app = this.#running.app;
    this.metricsUrl = this.#running.metricsUrl;
    this.hub = this.#running.hub;
    this.sqlite = this.deps.db.$client;
    this.#port = new URL(this.url).port;
    return this;
  }

  async stop() {
    await this.#running?.stop();
    this.#running = undefined;
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  async dispose() {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Fixes the mines, names and codes from here on, across restarts. */
  seed(seed) {
    this.#random = this.deps.random = seededRandom(seed);
  }

  /**
   * The solver's thread draws from `crypto`. Its job still runs, so that its queue and refusals are real, and a board up
   * to expert's size is then drawn again from the seed.
   */
  #redrawNoGuessBoards() {
    const { solver } = this.deps;
    const run = solver.run.bind(solver);
    solver.run = async (address, job, task) => {
      const isRedrawn = this.#random && job === "generate" && task.size.width * task.size.height <= 30 * 16;
      if (!isRedrawn) return run(address, job, task);
      const random = seededRandom(this.#random(2 ** 32));
      const layout = await run(address, job, task);
      return layout && (generateToOrder(task, random) ?? layout);
    };
  }

  now() {
    return (this.#stoppedAt ?? Date.now()) + this.#offset;
  }

  /** Stops the clock at an instant. Only `advance` moves it then. */
  setTime(instant) {
    this.#stoppedAt = Date.parse(instant);
    this.#offset = 0;
  }

  advance(ms) {
    this.#offset += ms;
  }

  /** Takes every place in the solver's queue, as a crowd of addresses would. */
  fillSolver() {
    const hard = { size: { width: 100, height: 100, mines: 6000 }, start: 0 };
    const ask = (address) => this.deps.solver.run(address, "generate", hard).catch(() => {});
    // The tests' own address has its share already, so it is refused even when a place comes free.
    for (const address of ["", "127.0.0.1"]) for (let job = 0; job < LIMITS.solverQueue; job++) ask(address);
    for (let job = 0; job < LIMITS.solverQueue; job++) ask(`10.0.0.${job}`);
  }

  stored(id) {
    return findGame(this.deps.db, id);
  }

  /** What no player can know. */
  minesOf(id) {
    return mineCells(this.stored(id).layout);
  }

  /** A long test must write as the server does, or it may meet a checkpoint that has the lock. */
  write(work) {
    return write(this.deps, FREE, work);
  }

  /** Waits until the solver has checked every win. A test that then blocks this thread would make a check late, and so hold its win. */
  async checkWins() {
    const unchecked = this.sqlite.prepare("select 1 from scores where signals like '%unchecked%' and not hidden");
    while (unchecked.get()) await setTimeout(20);
  }

  async prune() {
    while ((await this.write(pruneBatch)) > 0);
  }

  count(table) {
    return this.sqlite.prepare(`select count(*) from ${table}`).pluck().get();
  }
}
