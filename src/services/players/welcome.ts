import { totalsOf } from "../../db/players/totals.ts";
import { dayOf } from "../../rules/calendar.ts";
import { traitsOf } from "../../rules/kind.ts";
import { contestOfBoard } from "../../rules/scores.ts";
import { closingGame, dailyStage } from "../daily/daily.ts";
import type { Dependencies } from "../dependencies.ts";
import type { GameView } from "../play/visible.ts";
import { ownRooms } from "../rooms/showing.ts";
import { bestOf, leadersOfToday } from "../scores/leaderboards.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { WelcomeView } from "./visible.ts";

/** What stands beside a board that the player chose, until it ends. Every restart asks for it, so each read is by key. */
export function welcomeOf(deps: Dependencies, visitor: Visitor, game: GameView): WelcomeView | undefined {
  if (game.role !== "player" || game.result || traitsOf(game).contest !== "level") return undefined;
  const { player } = visitor;
  const contest = contestOfBoard(game.size, game.mode);
  return {
    hasWon: player !== undefined && totalsOf(deps.db, player.id).some(({ won }) => won > 0),
    best: contest && player ? bestOf(deps, player.id, contest) : null,
    leaders: contest ? leadersOfToday(deps, visitor, contest) : null,
    daily: closingGame(deps, visitor) ? "closing" : dailyStage(deps, visitor, dayOf(deps.now())),
    rooms: ownRooms(deps, visitor),
  };
}
