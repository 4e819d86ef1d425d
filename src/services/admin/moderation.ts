import { setTimeout } from "node:timers/promises";
import { allScores, setScoreHidden } from "../../db/admin/moderation.ts";
import { type Db, inTransaction } from "../../db/database.ts";
import { gameById, type StoredGame } from "../../db/play/games.ts";
import { readLog } from "../../db/play/move-log.ts";
import { type Player, playerById, updatePlayer } from "../../db/players/players.ts";
import { bestPlaces, enterScores, findScoreOfGame, type Score, shownScores } from "../../db/scores/scores.ts";
import { offerBest, withdrawBests, withdrawScore } from "../../db/scores/standings.ts";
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

/** The server waits while a command writes, so a command writes this many places at a time, and then pauses. */
const [PLACES_AT_A_TIME, PAUSE_MS] = [50, 20];

/** Hides or restores a game's score. Its player's next best takes its place in each leaderboard. */
export function hideScore({ db, now }: CommandDependencies, gameId: string, hidden: boolean): void {
  const score = findScoreOfGame(db, existingGame({ db }, gameId).id);
  if (!score) throw new Refusal("noScore");
  const { id, playerId, contest } = score;
  // Going through all their scores is slow, so it is done before the lock is taken.
  const known = shownScores(db, playerId);
  const rivals = known.filter((other) => other.contest === contest && other.id !== id);
  const places = bestPlaces(hidden ? rivals : [score], now());
  inTransaction(db, () => {
    setScoreHidden(db, id, hidden);
    if (hidden) withdrawScore(db, playerId, id);
    if (existingOwner(db, gameId).hidden) return;
    for (const place of places) offerBest(db, playerId, place);
    enterScores(db, playerId, shownScores(db, playerId, known.at(-1)?.id), now());
  });
}

function existingOwner(db: Db, gameId: string): Player {
  return playerById(db, existingGame({ db }, gameId).playerId);
}

/**
 * Hides or restores a player. While they are hidden, their later wins stay out of the leaderboards too.
 * If it is cut short, running it again finishes it.
 */
export async function hidePlayer({ db, now }: CommandDependencies, publicId: string, hidden: boolean): Promise<void> {
  // Each step looks the player up, because they may delete themselves meanwhile.
  const step = <T>(write: (id: number) => T): T => inTransaction(db, () => write(existingPlayer(db, publicId).id));
  step((id) => updatePlayer(db, id, { hidden }));
  if (hidden) {
    while (step((id) => withdrawBests(db, id, PLACES_AT_A_TIME)) > 0) await setTimeout(PAUSE_MS);
    return;
  }
  const places = bestPlaces(shownScores(db, existingPlayer(db, publicId).id), now());
  while (places.length > 0) {
    await setTimeout(PAUSE_MS);
    step((id) => {
      for (const place of places.splice(0, PLACES_AT_A_TIME)) offerBest(db, id, place);
    });
  }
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
