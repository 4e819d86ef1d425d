import type { Signal } from "../rules/fair-play.ts";
import { signalsOfTiming, type TimedMove } from "../rules/fair-play-timing.ts";
import { difficultyOf } from "../rules/figures.ts";
import type { Layout } from "../rules/layout.ts";
import { replay } from "../rules/minefield.ts";
import type { Mode } from "../rules/size.ts";
import { review } from "./review.ts";

export interface PlayedGame {
  readonly layout: Layout;
  readonly mode: Mode;
  readonly moves: readonly TimedMove[];
}

/** Quick players guess freely and lose most games, so only the chance of a whole win tells against them. */
const LEAST_CHANCE = 1e-6;
/** Outside classic mode nobody has to guess. A guess with less risk than this is not counted. */
const [NEEDLESS_GUESSES, REAL_RISK] = [10, 0.1];

/** Whether the game survived more risk than luck explains. */
function isTooLucky({ layout, mode, moves }: PlayedGame, isLost: boolean): boolean {
  // A position that is too complex to judge counts as a blind guess, or making one would hide any luck.
  const blindRisk = layout.mines / (layout.width * layout.height);
  const risks = review({ layout, moves, safeStart: true, from: 0 }).map(({ risk }) => risk ?? blindRisk);
  if (isLost) risks.pop();
  if (mode !== "classic" && risks.filter((risk) => risk >= REAL_RISK).length >= NEEDLESS_GUESSES) return true;
  return risks.reduce((chance, risk) => chance * (1 - risk), 1) < LEAST_CHANCE;
}

/** Every signal that a finished game's own moves raise. It may take seconds, so a server runs it on the solver's thread. */
export function screen(game: PlayedGame): Signal[] {
  const { cells, status } = replay(game.layout, game.layout, game.moves);
  const timing = signalsOfTiming(game.layout, game.moves, difficultyOf(game.layout, cells).solvedBbbv);
  return isTooLucky(game, status === "lost") ? [...timing, "luck"] : timing;
}
