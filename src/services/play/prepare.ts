// The solver runs in another thread, and a transaction cannot wait for it. So a request that needs the solver ends its
// transaction before writing anything, returns a Need, and is tried again with what has been Prepared.

import { hash } from "node:crypto";
import type { StoredGame, UnsavedGame } from "../../db/play/games.ts";
import type { Hints } from "../../rules/advice.ts";
import type { Cells } from "../../rules/cell.ts";
import { dailyAim } from "../../rules/daily.ts";
import { type BatchResult, cellToLayAround } from "../../rules/game.ts";
import { type Layout, randomLayout } from "../../rules/layout.ts";
import type { Move } from "../../rules/move.ts";
import { whyNoBoard } from "../../rules/no-guess.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Size, sizeOf } from "../../rules/size.ts";
import type { Order } from "../../rules/stops.ts";
import { aimOf } from "../../rules/stops.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { type Transaction, write } from "../write.ts";
import type { BoardView } from "./visible.ts";

export type Need =
  | { readonly need: "layout"; readonly order: Order }
  | { readonly need: "hint"; readonly size: Size; readonly cells: Cells };

export interface Prepared {
  readonly noGuess?: { readonly start: number; readonly layout: Layout };
  /** The cells for which the solver has a hint ready. */
  readonly hinted?: Cells;
}

/** A request may need a layout and then a hint, and again if someone else moves while it waits for them. */
const MOST_TRIES = 6;

/** Like `write`, for work that may need the solver. */
export async function writeWithSolver<Result extends object>(
  deps: Dependencies,
  visitor: Visitor,
  work: (tx: Transaction, prepared: Prepared) => Result | Need,
): Promise<Result> {
  let prepared: Prepared = {};
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const outcome = await write(deps, visitor, (tx) => work(tx, prepared));
    if (!isNeed(outcome)) return outcome;
    prepared = { ...prepared, ...(await prepare(deps, visitor.address, outcome)) };
  }
  throw new Refusal("solverBusy");
}

export function isNeed(outcome: object): outcome is Need {
  return "need" in outcome;
}

async function prepare(deps: Dependencies, address: string, wanted: Need): Promise<Prepared> {
  if (wanted.need === "hint") {
    await askForHint(deps, address, wanted);
    return { hinted: wanted.cells };
  }
  return { noGuess: { start: wanted.order.start, layout: await noGuessLayout(deps, address, wanted.order) } };
}

export async function noGuessLayout({ solver }: Dependencies, address: string, order: Order): Promise<Layout> {
  const layout = await solver.run(address, "generate", order);
  if (!layout) throw whyNoBoard(order);
  return layout;
}

/** The game with its mines laid, if these moves call for that. */
export function withLayout<Each extends StoredGame | UnsavedGame>(
  { random }: Dependencies,
  game: Each,
  moves: readonly Move[],
  { noGuess }: Prepared,
): Each | Need {
  const start = cellToLayAround(game, moves);
  if (start === null) return game;
  if (game.mode === "classic") return { ...game, start, layout: randomLayout(game, start, random) };
  if (noGuess?.start === start) return { ...game, ...noGuess };
  const aim = game.day ? dailyAim(game.day) : aimOf(game, game.mode);
  return { need: "layout", order: { size: sizeOf(game), start, aim } };
}

/** A hint unranks the game, so it is saved only once there is a hint to show for it. */
export function hintNeeded(size: Size, { game, logged }: BatchResult, { hinted }: Prepared): Need | undefined {
  if (logged.at(-1)?.action !== "hint" || (hinted && Buffer.compare(hinted, game.cells) === 0)) return undefined;
  return { need: "hint", size: sizeOf(size), cells: game.cells };
}

/** The solver is given only the cells on show, so a hint cannot know more than the player does. */
export function askForHint(
  { solver }: Dependencies,
  address: string,
  { size, cells }: Pick<BoardView, "size" | "cells">,
): Promise<Hints> {
  const key = `${size.width} ${size.mines} ${hash("sha256", cells)}`;
  return solver.runCached(address, key, "hintsFor", () => ({ ...size, cells }));
}
