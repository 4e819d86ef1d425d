import type { EventEmitter } from "node:events";
import type { Db } from "../db/database.ts";
import type { Solver } from "../jobs/solver.ts";
import type { Random } from "../rules/layout.ts";
import type { GameClock } from "./play/game-clock.ts";
import type { Change } from "./play/visible.ts";
import type { Quota } from "./quota.ts";
import type { Presence } from "./rooms/presence.ts";
import type { WaitingLines } from "./waiting-lines.ts";

/** What the use cases need from the outside world. */
export interface Dependencies {
  readonly db: Db;
  /** The time of day, for dates and ages. It may jump, so it times nothing. */
  readonly now: () => number;
  readonly gameClock: GameClock;
  readonly quota: Quota;
  readonly lines: WaitingLines;
  /** Says that there are rows to delete, which should not wait for the next round of pruning. */
  readonly pruneSoon: () => void;
  /** Whether ranked wins are screened for fair play. */
  readonly screensWins: boolean;
  /** Says that a win waits for the solver to check it. */
  readonly checkLuckSoon: () => void;
  /** For work that goes on after its request has been answered. */
  readonly logFailure: (what: string, error: unknown) => void;
  readonly random: Random;
  readonly solver: Solver;
  readonly presence: Presence;
  /** Says that a game, by its id, or a room, by its code, has changed. `touched` are the cells that were pressed. */
  readonly changes: EventEmitter<{ change: [topic: string, touched?: Change["cells"]] }>;
}
