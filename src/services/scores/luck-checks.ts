import { gameById } from "../../db/play/games.ts";
import { findScore, nextUnchecked, shownUnchecked } from "../../db/scores/holds.ts";
import { unlessBusy } from "../../jobs/solver.ts";
import { signalsIn } from "../../rules/fair-play.ts";
import { LIMITS } from "../../rules/limits.ts";
import { requireLayout } from "../../rules/minefield.ts";
import type { Dependencies } from "../dependencies.ts";
import { FREE, write } from "../write.ts";
import { holdUnchecked, passCheck } from "./holds.ts";

type Deps = Pick<Dependencies, "db" | "now" | "solver">;

/** The checks queue for the solver as if they came from one more address. */
const ADDRESS = "luck checks";
const SCORES_READ = 1000;
/** Wins that end together share a round, and each is answered before its check takes the processor. */
const DELAY_MS = 20;

/**
 * Has the solver check each new win, after it is answered. A win is on show meanwhile, but is held if its check is late.
 * The scores' own rows say which are unchecked, so a restart loses none.
 */
export class LuckChecks {
  readonly #deps: Deps;
  readonly #onError: (error: unknown) => void;
  #nextRound: NodeJS.Timeout | undefined;
  #nextWatch: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(deps: Deps, onError: (error: unknown) => void) {
    this.#deps = deps;
    this.#onError = (error) => this.#isStopped || onError(error);
    this.soon();
  }

  soon(): void {
    if (this.#isStopped) return;
    this.#nextRound ??= setTimeout(() => this.#round(), DELAY_MS);
    this.#nextWatch ??= setTimeout(() => this.#watch([]), DELAY_MS);
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#nextRound);
    clearTimeout(this.#nextWatch);
  }

  /** Checks one win from each source, so that one source's backlog delays no other's. */
  async #round(): Promise<void> {
    let pauseMs = DELAY_MS;
    const retryLater = (error?: unknown): void => {
      if (error) this.#onError(error);
      pauseMs = LIMITS.uncheckedMs;
    };
    try {
      const ids = nextUnchecked(this.#deps.db, SCORES_READ);
      if (ids.length === 0) {
        this.#nextRound = undefined;
        return;
      }
      for (const id of ids) await this.#check(id).then((isDone) => isDone || retryLater(), retryLater);
    } catch (error) {
      retryLater(error);
    }
    if (!this.#isStopped) this.#nextRound = setTimeout(() => this.#round(), pauseMs);
  }

  /** Gives false if the solver is busy. */
  async #check(id: number): Promise<boolean> {
    const { db, solver } = this.#deps;
    const score = this.#isStopped ? undefined : findScore(db, id);
    if (!score) return true;
    const game = gameById(db, score.gameId);
    const task = { layout: requireLayout(game), mode: game.mode, log: game.log };
    const found = await unlessBusy(solver.run(ADDRESS, "screenLog", task));
    if (!found || this.#isStopped) return false;
    const signals = [...found, ...signalsIn(score.signals).filter((signal) => signal !== "unchecked")];
    if (found.length > 0) await holdUnchecked(this.#deps, id, signals.join(" "));
    else await write(this.#deps, FREE, (tx) => passCheck(tx, id));
    return true;
  }

  /** Holds the wins that were unchecked at the last look and still are. */
  async #watch(seen: readonly number[]): Promise<void> {
    let waiting = seen;
    try {
      waiting = shownUnchecked(this.#deps.db, SCORES_READ);
      if (waiting.length === 0) {
        this.#nextWatch = undefined;
        return;
      }
      const overdue = new Set(seen);
      for (const id of waiting) if (overdue.has(id) && !this.#isStopped) await holdUnchecked(this.#deps, id);
    } catch (error) {
      this.#onError(error);
    }
    if (!this.#isStopped) this.#nextWatch = setTimeout(() => this.#watch(waiting), LIMITS.uncheckedMs / 2);
  }
}
