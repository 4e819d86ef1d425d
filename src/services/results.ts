import { finishAttempt } from "../db/attempts.ts";
import type { StoredGame } from "../db/games.ts";
import { readLog } from "../db/move-log.ts";
import { playerById } from "../db/players.ts";
import { findScoreOfGame, recordScore } from "../db/scores.ts";
import { countEnd, countStart } from "../db/totals.ts";
import { dailyContest, isDailyOpen } from "../rules/daily.ts";
import { dealt } from "../rules/field.ts";
import { figuresOf } from "../rules/figures.ts";
import { type Figures, flawOfWin, type Unranked } from "../rules/ranking.ts";
import { levelOf } from "../rules/size.ts";
import { contestOfBoard } from "../rules/tables.ts";
import type { Context } from "./context.ts";
import { dailyStreak } from "./daily.ts";
import { standingOf } from "./tables.ts";
import type { ResultView } from "./visible.ts";

export function figuresOfGame(game: StoredGame): Figures {
  return figuresOf(dealt(game), game.cells, readLog(game.log), game.elapsedMs);
}

/** What a ranked win of this game competes in. */
export function contestOf(game: StoredGame): string | undefined {
  if (game.kind === "daily" && game.day) return dailyContest(game.day);
  return game.kind === "solo" ? contestOfBoard(game, game.mode) : undefined;
}

/** Why a win is unranked, of the reasons that show only at its end. */
export function flawOf(game: StoredGame, figures: Figures): Unranked | null {
  if (game.day && !isDailyOpen(game.day, game.movedAt)) return "late";
  // Where everyone has the same board, an easy one gives nobody an advantage.
  return flawOfWin(figures, game.kind === "solo" ? levelOf(game) : undefined);
}

/** Where a game counts in its player's totals. Practice counts nowhere. */
function categoryOf(game: StoredGame): string | undefined {
  if (game.kind === "solo") return contestOf(game) ?? "custom";
  return game.kind === "daily" ? game.kind : undefined;
}

export function recordStart({ db }: Context, game: StoredGame): void {
  const category = categoryOf(game);
  if (category) countStart(db, { playerId: game.playerId, gameId: game.id, category });
}

/** Counts a finished game, and scores it at once if it is a ranked win. May set `game.unranked`. */
export function recordEnd({ db }: Context, game: StoredGame): void {
  const { playerId, id: gameId } = game;
  const won = game.status === "won";
  const figures = figuresOfGame(game);
  if (won) game.unranked ??= flawOf(game, figures);

  const category = categoryOf(game);
  if (category) countEnd(db, { playerId, gameId, category }, won);
  if (game.kind === "daily") finishAttempt(db, gameId);
  const contest = won && !game.unranked && contestOf(game);
  if (contest) recordScore(db, playerById(db, playerId), { ...figures, gameId, contest, at: game.movedAt });
}

export function resultOf(context: Context, game: StoredGame): ResultView {
  const { name, named } = playerById(context.db, game.playerId);
  const score = findScoreOfGame(context.db, game.id);
  return {
    ...figuresOfGame(game),
    playerName: name,
    named,
    ranked: score && !score.hidden ? standingOf(context, score) : null,
    streak: game.kind === "daily" ? dailyStreak(context, game.playerId) : 0,
  };
}
