import { allScores } from "../../db/admin/moderation.ts";
import type { Db } from "../../db/database.ts";
import { gameById, type StoredGame } from "../../db/play/games.ts";
import { readLog } from "../../db/play/move-encoding.ts";
import type { Score } from "../../db/scores/scores.ts";
import { figuresOf } from "../../rules/figures.ts";
import { replay, requireLayout } from "../../rules/minefield.ts";
import { isClick } from "../../rules/move.ts";
import { contestOf, flawOf } from "../games/records.ts";

function disagreements(db: Db, game: StoredGame, score: Score): string[] {
  const moves = readLog(game.log);
  const { status, cells } = replay(game, game.layout, moves);
  const figures = figuresOf(requireLayout(game), cells, moves, moves.at(-1)?.ms ?? 0);
  const flaw = moves.every(isClick) ? flawOf(db, game, figures) : "paused or hinted";
  const pairs = {
    result: ["won", status],
    time: [score.ms, figures.ms],
    "3BV": [score.bbbv, figures.bbbv],
    clicks: [score.clicks, figures.clicks],
    "no-flag": [score.noFlag, figures.noFlag],
    table: [score.contest, contestOf(game)],
    ranking: ["ranked", flaw ?? "ranked"],
  };
  return Object.entries(pairs)
    .filter(([, [scored, replayed]]) => scored !== replayed)
    .map(([name, [scored, replayed]]) => `${name}: the score says ${scored}, the replay ${replayed}`);
}

/** Replays every ranked game, and says of each how it disagrees with its score. */
export function* verifyScores(db: Db): Generator<{ gameId: string; problems: string[] }> {
  for (const score of allScores(db)) {
    const game = gameById(db, score.gameId);
    try {
      yield { gameId: game.publicId, problems: disagreements(db, game, score) };
    } catch (error) {
      yield { gameId: game.publicId, problems: [`it cannot be replayed: ${error}`] };
    }
  }
}
