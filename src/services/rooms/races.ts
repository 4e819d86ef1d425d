import { insertBoard } from "../../db/play/boards.ts";
import { gameById, insertGame, type StoredGame, saveStatus } from "../../db/play/games.ts";
import { extendLog, saveMoves } from "../../db/play/move-log.ts";
import { awardPoints } from "../../db/rooms/members.ts";
import {
  enterInRound,
  findRoomOfGame,
  gamesOfRound,
  type Room,
  type RoundGame,
  updateRoom,
} from "../../db/rooms/rooms.ts";
import { countOpen, isOver } from "../../rules/cell.ts";
import { playBatch } from "../../rules/game.ts";
import { KINDS } from "../../rules/kind.ts";
import type { Layout } from "../../rules/layout.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Move } from "../../rules/move.ts";
import { roomForMines } from "../../rules/no-guess.ts";
import { pointsFor, type RaceProgress, ranked } from "../../rules/race.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Size, sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { noGuessLayout } from "../play/prepare.ts";
import { countInDay } from "../play/results.ts";
import { bytesOfGame } from "../play/save.ts";
import { newToken } from "../tokens.ts";
import type { Transaction } from "../write.ts";
import { type Member, type Roll, rollOf } from "./roll.ts";

export interface Racer extends RaceProgress {
  readonly member: Member;
  readonly game: RoundGame;
  readonly rank: number;
}

/** The members who have a game in the room's latest race, best first. */
export function racersOf({ db }: Dependencies, { room, members }: Roll): Racer[] {
  const games = room.play === "race" ? gamesOfRound(db, room) : [];
  return ranked(
    members.flatMap((member) => {
      const game = games.find(({ playerId }) => playerId === member.playerId);
      if (!game) return [];
      return { member, game, opened: countOpen(game.cells), finishMs: game.status === "won" ? game.elapsedMs : null };
    }),
  );
}

/** A race's board, and the cell that opens it for everyone. */
export interface Course {
  readonly layout: Layout;
  readonly start: number;
}

export async function layCourse(deps: Dependencies, address: string, size: Size): Promise<Course> {
  const middle = Math.floor(size.height / 2) * size.width + Math.floor(size.width / 2);
  // A crowded board may have room for an opening only in a corner.
  const start = size.mines > roomForMines(size, middle) ? 0 : middle;
  return { layout: await noGuessLayout(deps, address, size, start), start };
}

/** Stores each racer's game with its opening made, and its clock's zero at the end of the countdown. */
export function startRace(tx: Transaction, { room, members }: Roll, { layout, start }: Course): void {
  const { db } = tx;
  const racers = members.filter(({ isWatching, awayMs }) => !isWatching && awayMs < LIMITS.memberAwayMs);
  if (racers.length === 0) throw new Refusal("nobodyToRace");
  tx.reserve(racers.length * bytesOfGame(room));
  const boardId = insertBoard(db, { layout, mode: room.mode, start });
  const startsAt = tx.gameClock.read() + LIMITS.countdownMs;
  const { unranked } = KINDS.race;
  for (const { playerId } of racers) {
    const fresh = { ...sizeOf(room), mode: room.mode, boardId, playerId, unranked, movedAt: tx.now() };
    const game = gameById(db, insertGame(db, { ...fresh, kind: "race", publicId: newToken() }));
    playForRacer(tx, game, { action: "open", cell: start }, startsAt);
    enterInRound(db, room, game.id);
    countInDay(tx, game);
  }
  // The opening may clear a tiny board, and then nobody has a move to make.
  const isCleared = gamesOfRound(db, room)[0].status === "won";
  updateRoom(db, room.id, { boardId, startsAt, endsAt: startsAt + (isCleared ? 0 : LIMITS.raceMs) });
}

function playForRacer({ db }: Transaction, before: StoredGame, move: Move, now: number): void {
  const { game, logged } = playBatch(before, { moves: [{ ...move, ago: 0 }], seat: 0, isAlone: true, now });
  const after = { ...before, ...game, ...extendLog(db, before, logged, game) };
  saveMoves(db, after);
  saveStatus(db, after);
}

/** Call it when a racer has finished. The first to do so starts the round's last stretch. */
export function noteFinish(tx: Transaction, game: StoredGame): void {
  const room = findRoomOfGame(tx.db, game.id);
  if (!room?.endsAt) return;
  const endsAt = Math.min(room.endsAt, tx.gameClock.read() + LIMITS.afterFirstFinishMs);
  endRaceIfDone(tx, updateRoom(tx.db, room.id, { endsAt }));
}

export function endRaceIfDone(tx: Transaction, room: Room): void {
  if (racersOf(tx, rollOf(tx, room)).every(({ finishMs }) => finishMs !== null)) endRace(tx, room);
}

/** Stops the games that are still going, and gives points to those who made a move. Does nothing if no race is on. */
export function endRace(tx: Transaction, room: Room): void {
  const { db } = tx;
  if (room.endsAt === null) return;
  const racers = racersOf(tx, rollOf(tx, room));
  const ranks = racers.map(({ rank }) => rank);
  for (const { member, game, rank } of racers) {
    if (game.version > 1) awardPoints(db, { roomId: room.id, playerId: member.playerId }, pointsFor(rank, ranks));
  }
  const now = Math.min(tx.gameClock.read(), room.endsAt);
  for (const { id, status } of gamesOfRound(db, room)) {
    if (!isOver(status)) playForRacer(tx, gameById(db, id), { action: "stop", cell: 0 }, now);
  }
  updateRoom(db, room.id, { boardId: null, startsAt: null, endsAt: null });
}
