// Who has which place in a race. While it is on, that is read from the games. When it ends, it is stored for good.

import type { Db } from "../../db/database.ts";
import { putResult, resultsOfRound, updateMatch } from "../../db/rooms/matches.ts";
import { gamesOfRound, type Room, type RoundGame, roomsRacedBy } from "../../db/rooms/rooms.ts";
import { countOpen, percentCleared } from "../../rules/cell.ts";
import { pointsFor, type RaceProgress, raceOrder, rankedBy } from "../../rules/race.ts";
import { earningBadges } from "../scores/badges.ts";
import type { Transaction } from "../write.ts";
import { matchUnderWay } from "./matches.ts";

interface Progress extends RaceProgress {
  readonly racerId: number;
  readonly percent: number;
}

/** A race's game begins with its opening, which the server made. */
export function hasMoved({ version }: RoundGame): boolean {
  return version > 1;
}

function progressIn(room: Room, { playerId, cells, status, elapsedMs }: RoundGame): Progress {
  const finishMs = status === "won" ? elapsedMs : null;
  return { racerId: playerId, opened: countOpen(cells), percent: percentCleared(room.mines, cells), finishMs };
}

/** Everyone who has made a move in the race that is on, best first, whether or not they are still in the room. */
export function racersOf(db: Db, room: Room, games: readonly RoundGame[]): (Progress & { rank: number })[] {
  const playing = games.filter(hasMoved).map((game) => progressIn(room, game));
  const racers: Progress[] = [...playing, ...resultsOfRound(db, room)];
  return rankedBy(racers, raceOrder);
}

export function recordRace(tx: Transaction, room: Room): void {
  const { db } = tx;
  const games = gamesOfRound(db, room);
  const racers = racersOf(db, room, games);
  // A round in which nobody moved does not count in its match.
  if (racers.length === 0) return;
  const match = matchUnderWay(tx, room);
  const ranks = racers.map(({ rank }) => rank);
  const round = { roomId: room.id, round: room.round, matchId: match.id, number: match.played + 1 };
  for (const racer of racers) {
    const record = (): void => putResult(db, { ...racer, ...round, points: pointsFor(racer.rank, ranks) });
    const wonGame = racer.rank === 1 && games.find(({ playerId }) => playerId === racer.racerId);
    if (wonGame) earningBadges(tx, racer.racerId, wonGame.id, record);
    else record();
  }
  updateMatch(db, match.id, { played: match.played + 1 });
}

/** A player's games go with them. So before they are deleted, this stores how far they had come in any race that is on. */
export function keepProgressOf(db: Db, playerId: number): void {
  for (const room of roomsRacedBy(db, playerId)) {
    const game = gamesOfRound(db, room).find((each) => each.playerId === playerId);
    const unranked = { roomId: room.id, round: room.round, matchId: null, rank: null, points: 0, number: 0 };
    if (game && hasMoved(game)) putResult(db, { ...progressIn(room, game), ...unranked });
  }
}
