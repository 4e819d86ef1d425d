// The solver runs in another thread, and a transaction cannot wait for it. So a request that needs the solver ends its
// transaction before writing anything, returns a Need, and is tried again with what has been Prepared.

import type { StoredGame, UnsavedGame } from "../../db/play/games.ts";
import type { Cells } from "../../rules/cell.ts";
import type { BatchResult } from "../../rules/game.ts";
import { cellToLayAround } from "../../rules/game.ts";
import type { Layout } from "../../rules/layout.ts";
import { randomLayout } from "../../rules/layout.ts";
import type { Move } from "../../rules/move.ts";
import { whyNoBoard } from "../../rules/no-guess.ts";
import type { Size } from "../../rules/size.ts";
import { sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { askForHint } from "../learn/hints.ts";

export type Need =
  | { readonly need: "layout"; readonly size: Size; readonly start: number }
  | { readonly need: "hint"; readonly size: Size; readonly cells: Cells };

export interface Prepared {
  readonly noGuess?: { readonly start: number; readonly layout: Layout };
  /** The cells for which the solver has a hint ready. */
  readonly hinted?: Cells;
}

export async function prepare(deps: Dependencies, address: string, wanted: Need): Promise<Prepared> {
  if (wanted.need === "hint") {
    await askForHint(deps, address, wanted);
    return { hinted: wanted.cells };
  }
  const { size, start } = wanted;
  const layout = await deps.solver.run(address, "generate", { size, start });
  if (!layout) throw whyNoBoard(size, start);
  return { noGuess: { start, layout } };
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
  return noGuess?.start === start ? { ...game, ...noGuess } : { need: "layout", size: sizeOf(game), start };
}

/** A hint unranks the game, so it is saved only once there is a hint to show for it. */
export function hintNeeded(size: Size, { game, logged }: BatchResult, { hinted }: Prepared): Need | undefined {
  if (logged.at(-1)?.action !== "hint" || (hinted && Buffer.compare(hinted, game.cells) === 0)) return undefined;
  return { need: "hint", size: sizeOf(size), cells: game.cells };
}
