import { clearedDaysOf } from "../../db/daily.ts";
import { totalsOf } from "../../db/games/totals.ts";
import { todayOf } from "../../db/site.ts";
import { traitsOf } from "../../rules/kind.ts";
import { contestOfBoard } from "../../rules/scores.ts";
import { closingGame, dailyStage, dailyStreak } from "../daily/daily.ts";
import type { Dependencies } from "../dependencies.ts";
import type { GameView } from "../games/visible.ts";
import { ownBestOf } from "../scores/leaderboards.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { WelcomeView } from "./visible.ts";

function hasWon(totals: readonly { won: number }[]): boolean {
  return totals.some(({ won }) => won > 0);
}

/** Someone who follows a friend's link may never have played. */
export function needsRule({ db }: Dependencies, { player }: Visitor, game: GameView): boolean {
  const isInvited = game.role === "player" && (Boolean(game.rival) || traitsOf(game).contest === "challenge");
  return isInvited && !hasWon(player ? totalsOf(db, player.id) : []);
}

/** What stands under a board that the player chose between games. */
export function welcomeOf(deps: Dependencies, visitor: Visitor, game: GameView): WelcomeView | undefined {
  if (game.role !== "player" || traitsOf(game).contest !== "level") return undefined;
  const { player } = visitor;
  const contest = contestOfBoard(game.size, game.mode);
  const totals = player ? totalsOf(deps.db, player.id) : [];
  const closing = closingGame(deps, visitor);
  const day = closing?.day ?? todayOf(deps);
  const stage = dailyStage(deps, visitor, day);
  const isLost = player && stage === "finished" && !clearedDaysOf(deps.db, player.id).has(day);
  const today = isLost ? "lost" : stage;
  return {
    hasPlayed: totals.length > 0,
    hasWon: hasWon(totals),
    best: contest && player ? ownBestOf(deps, player.id, contest) : null,
    day,
    streak: dailyStreak(deps, player?.id).days,
    daily: closing ? "closing" : today,
  };
}
