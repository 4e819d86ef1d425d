import { totalsOf } from "../../db/players/totals.ts";
import { dayOf } from "../../rules/calendar.ts";
import { traitsOf } from "../../rules/kind.ts";
import { contestOfBoard } from "../../rules/scores.ts";
import { closingGame, dailyStage } from "../daily/daily.ts";
import type { Dependencies } from "../dependencies.ts";
import type { GameView } from "../play/visible.ts";
import { bestOf } from "../scores/leaderboards.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { WelcomeView } from "./visible.ts";

/** What stands under a board that the player chose between games. Each read is by key. */
export function welcomeOf(deps: Dependencies, visitor: Visitor, game: GameView): WelcomeView | undefined {
  if (game.role !== "player" || traitsOf(game).contest !== "level") return undefined;
  const { player } = visitor;
  const contest = contestOfBoard(game.size, game.mode);
  const totals = player ? totalsOf(deps.db, player.id) : [];
  return {
    hasPlayed: totals.length > 0,
    hasWon: totals.some(({ won }) => won > 0),
    best: contest && player ? bestOf(deps, player.id, contest) : null,
    daily: closingGame(deps, visitor) ? "closing" : dailyStage(deps, visitor, dayOf(deps.now())),
  };
}
