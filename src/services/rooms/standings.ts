// A room's places and points, as its pages show them.

import { lastMove } from "../../db/play/move-encoding.ts";
import { type Match, resultsOfRound, totalsOfMatch } from "../../db/rooms/matches.ts";
import { removedAt } from "../../db/rooms/members.ts";
import type { Room, RoundGame } from "../../db/rooms/rooms.ts";
import { findLivingName } from "../../db/visitors/names.ts";
import { playerById } from "../../db/visitors/players.ts";
import type { ShownName } from "../../rules/name.ts";
import { haltAt, rankedBy } from "../../rules/race.ts";
import type { Dependencies } from "../dependencies.ts";
import { publicNames } from "../visitors/names.ts";
import { hasMoved, racersOf } from "./results.ts";
import type { MatchView, MemberView, Person, Standing } from "./visible.ts";

export type PersonOf = (id: number) => Person;

/** Someone who was removed could go on writing on the room's pages by changing their name. So a new one is not shown. */
function nameOfGone({ db }: Dependencies, roomId: number, playerId: number): ShownName | null {
  const stored = findLivingName(db, playerId);
  if (!stored) return null;
  const removal = removedAt(db, { roomId, playerId });
  const isNew = removal !== undefined && (playerById(db, playerId).settings.renamedAt ?? 0) > removal;
  return publicNames(db)({ ...stored, playerHidden: stored.playerHidden || isNew });
}

export function peopleAmong(deps: Dependencies, room: Room, members: readonly MemberView[]): PersonOf {
  const known = new Map<number, Person>(members.map((member) => [member.id, member]));
  return (id) => {
    const person = known.get(id) ?? { id, name: nameOfGone(deps, room.id, id), presence: "gone", isHost: false };
    known.set(id, person);
    return person;
  };
}

/** The racers of the race that is on, and then the members who have yet to make a move in it. */
export function liveStandings(
  deps: Dependencies,
  room: Room,
  games: readonly RoundGame[],
  personOf: PersonOf,
): Standing[] {
  const clockMs = deps.gameClock.read() - (room.startsAt ?? 0);
  const racers = racersOf(deps.db, room, games).map(({ racerId, rank, percent, finishMs }) => {
    const game = games.find(({ playerId }) => playerId === racerId);
    const freeze = game && haltAt(clockMs, lastMove(game.log));
    return { person: personOf(racerId), rank, percent, finishMs, frozenFor: freeze && Math.ceil(freeze.ms / 1000) };
  });
  const waiting = games
    .filter((game) => !hasMoved(game))
    .map(({ playerId }) => ({ person: personOf(playerId), rank: null, percent: 0, finishMs: null }));
  return [...racers, ...waiting.filter(({ person }) => person.presence !== "gone")];
}

/** The record of the room's latest race. */
export function finalStandings(
  { db }: Dependencies,
  room: Room,
  games: readonly RoundGame[],
  personOf: PersonOf,
): Standing[] {
  return resultsOfRound(db, room).map(({ racerId, rank, percent, finishMs, points }) => {
    const gameId = games.find(({ playerId }) => playerId === racerId)?.publicId;
    return { person: personOf(racerId), rank, percent, finishMs, points, gameId };
  });
}

/** With the totals of its best `most` players. */
export function viewOfMatch({ db }: Dependencies, match: Match, personOf: PersonOf, most = Infinity): MatchView {
  const { number, rounds, minutes, played, size } = match;
  const totals = rankedBy(most > 0 ? totalsOfMatch(db, match) : [], (a, b) => b.points - a.points)
    .slice(0, most)
    .map(({ racerId, rank, points }) => ({ person: personOf(racerId), rank, points }));
  return { number, rounds, minutes, played, size, totals };
}
