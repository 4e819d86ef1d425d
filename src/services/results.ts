import type { StoredGame } from "../db/games.ts";
import { readLog } from "../db/move-log.ts";
import { playerById } from "../db/players.ts";
import { findScoreOfGame, recordScore } from "../db/scores.ts";
import { countEnd, countStart } from "../db/totals.ts";
import { dealt } from "../rules/field.ts";
import { figuresOf } from "../rules/figures.ts";
import { type Figures, flawOfWin } from "../rules/ranking.ts";
import { levelOf } from "../rules/size.ts";
import { contestOfBoard } from "../rules/tables.ts";
import type { Context } from "./context.ts";
import { standingOf } from "./tables.ts";
import type { ResultView } from "./visible.ts";

function figuresOfGame(game: StoredGame): Figures {
  return figuresOf(dealt(game), game.cells, readLog(game.log), game.elapsedMs);
}

/** Where a game counts in its player's totals. Practice counts nowhere. */
function categoryOf(game: StoredGame): string | undefined {
  return game.kind === "solo" ? (contestOfBoard(game, game.mode) ?? "custom") : undefined;
}

export function recordStart({ db }: Context, game: StoredGame): void {
  const category = categoryOf(game);
  if (category) countStart(db, { playerId: game.playerId, gameId: game.id, category });
}

/** Counts a finished game, and scores it at once if it is a ranked win. May set `game.unranked`. */
export function recordEnd({ db }: Context, game: StoredGame): void {
  const { playerId, id: gameId } = game;
  const category = categoryOf(game);
  if (category) countEnd(db, { playerId, gameId, category }, game.status === "won");
  if (game.status !== "won" || game.unranked) return;

  const figures = figuresOfGame(game);
  game.unranked = flawOfWin(figures, levelOf(game));
  const contest = contestOfBoard(game, game.mode);
  if (contest && !game.unranked) recordScore(db, { ...figures, gameId, playerId, contest, at: game.movedAt });
}

export function resultOf(context: Context, game: StoredGame): ResultView {
  const { name, named } = playerById(context.db, game.playerId);
  const score = findScoreOfGame(context.db, game.id);
  return { ...figuresOfGame(game), playerName: name, named, ranked: score ? standingOf(context, score) : null };
}
