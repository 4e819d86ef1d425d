import { allScores, setScoreHidden } from "../../db/admin/moderation.ts";
import { type Db, inTransaction } from "../../db/database.ts";
import { gameById, type StoredGame } from "../../db/play/games.ts";
import { readLog } from "../../db/play/move-log.ts";
import { playerById, updatePlayer } from "../../db/players/players.ts";
import { findScoreOfGame, reenterScores, type Score } from "../../db/scores/scores.ts";
import { figuresOf } from "../../rules/figures.ts";
import { replay, requireLayout } from "../../rules/minefield.ts";
import { isClick } from "../../rules/move.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { existingGame, existingPlayer } from "../play/access.ts";
import { contestOf, flawOf } from "../play/results.ts";
import { generatedName } from "../players/visitors.ts";

/** An operator's command runs outside the server, with no solver and no live pages. */
export type CommandDependencies = Pick<Dependencies, "db" | "now" | "random">;

/** Hides or restores a game's score. Its player's next best takes its place in each leaderboard. */
export function hideScore({ db, now }: CommandDependencies, gameId: string, hidden: boolean): void {
  inTransaction(db, () => {
    const game = existingGame({ db }, gameId);
    const score = findScoreOfGame(db, game.id);
    if (!score) throw new Refusal("noScore");
    setScoreHidden(db, score.id, hidden);
    reenterScores(db, playerById(db, score.playerId), now());
  });
}

/** Hides or restores a player. While they are hidden, their later wins stay out of the leaderboards too. */
export function hidePlayer({ db, now }: CommandDependencies, publicId: string, hidden: boolean): void {
  inTransaction(db, () => {
    const player = existingPlayer(db, publicId);
    updatePlayer(db, player.id, { hidden });
    reenterScores(db, { ...player, hidden }, now());
  });
}

export function resetName({ db, random }: CommandDependencies, publicId: string): string {
  const name = generatedName(random);
  updatePlayer(db, existingPlayer(db, publicId).id, { name, named: false });
  return name;
}

function disagreements(game: StoredGame, score: Score): string[] {
  const moves = readLog(game.log);
  const { status, cells } = replay(game, game.layout, moves);
  const figures = figuresOf(requireLayout(game), cells, moves, moves.at(-1)?.ms ?? 0);
  const flaw = moves.every(isClick) ? flawOf(game, figures) : "paused or hinted";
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
      yield { gameId: game.publicId, problems: disagreements(game, score) };
    } catch (error) {
      yield { gameId: game.publicId, problems: [`it cannot be replayed: ${error}`] };
    }
  }
}
