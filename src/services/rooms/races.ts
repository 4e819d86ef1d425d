import { insertBoard } from "../../db/play/boards.ts";
import { gameById, insertGame, type StoredGame, saveStatus } from "../../db/play/games.ts";
import { extendLog, saveMoves } from "../../db/play/move-log.ts";
import { type Match, updateMatch } from "../../db/rooms/matches.ts";
import { isInRoom } from "../../db/rooms/members.ts";
import {
  enterInRound,
  findRoomOfGame,
  gamesOfRound,
  type Room,
  type RoundGame,
  updateRoom,
} from "../../db/rooms/rooms.ts";
import { MINUTE_MS } from "../../rules/admin.ts";
import { isOver } from "../../rules/cell.ts";
import { playBatch } from "../../rules/game.ts";
import { KINDS } from "../../rules/kind.ts";
import type { Layout } from "../../rules/layout.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Move } from "../../rules/move.ts";
import { roomForMines } from "../../rules/no-guess.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Mode } from "../../rules/size.ts";
import { type Size, sizeOf } from "../../rules/size.ts";
import { aimOf } from "../../rules/stops.ts";
import type { Dependencies } from "../dependencies.ts";
import { countInDay } from "../games/records.ts";
import { noGuessLayout } from "../play/prepare.ts";
import { bytesOfGame } from "../play/save.ts";
import { ROW_BYTES } from "../quota.ts";
import { newToken } from "../tokens.ts";
import type { Transaction } from "../write.ts";
import { hasMoved, racersOf, recordRace } from "./results.ts";
import type { Roll } from "./roll.ts";

/** A race's board, and the cell that opens it for everyone. */
export interface Course {
  readonly layout: Layout;
  readonly start: number;
}

export async function layCourse(deps: Dependencies, address: string, size: Size, mode: Mode): Promise<Course> {
  const middle = Math.floor(size.height / 2) * size.width + Math.floor(size.width / 2);
  // A crowded board may have room for an opening only in a corner.
  const start = size.mines > roomForMines(size, middle) ? 0 : middle;
  return { layout: await noGuessLayout(deps, address, { size, start, aim: aimOf(size, mode) }), start };
}

/** Stores each racer's game with its opening made, and its clock's zero at the end of the countdown. */
export function startRace(tx: Transaction, { room, members }: Roll, { layout, start }: Course, match: Match): void {
  const { db } = tx;
  const racers = members.filter(({ isWatching, awayMs }) => !isWatching && awayMs < LIMITS.memberAwayMs);
  if (racers.length === 0) throw new Refusal("nobodyToRace");
  tx.reserve(racers.length * (bytesOfGame(room) + ROW_BYTES));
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
  updateMatch(db, match.id, { size: sizeOf(room) });
  // The opening may clear a tiny board, and then nobody has a move to make.
  const isCleared = gamesOfRound(db, room)[0].status === "won";
  updateRoom(db, room.id, { boardId, startsAt, endsAt: startsAt + (isCleared ? 0 : match.minutes * MINUTE_MS) });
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

/** Whether the holder of an unfinished game may yet move. A racer's page is given time to come back. */
function isAwaited({ presence, gameClock }: Dependencies, room: Room, game: RoundGame): boolean {
  const membership = { roomId: room.id, playerId: game.playerId };
  if (hasMoved(game)) return !presence.hasClosed(membership, LIMITS.racerAwayMs);
  return presence.mayBeHere(membership) && gameClock.read() < (room.startsAt ?? 0) + LIMITS.firstMoveMs;
}

/** Whether a race has nobody left to wait for. Until someone has finished, it waits for any member. */
export function isRaceDone(deps: Dependencies, room: Room): boolean {
  const { db } = deps;
  const games = gamesOfRound(db, room);
  const unfinished = games.filter(
    ({ status, playerId }) => !isOver(status) && isInRoom(db, { roomId: room.id, playerId }),
  );
  const hasWinner = racersOf(db, room, games).some(({ finishMs }) => finishMs !== null);
  return !unfinished.some((game) => !hasWinner || isAwaited(deps, room, game));
}

export function endRaceIfDone(tx: Transaction, room: Room): void {
  if (room.endsAt !== null && isRaceDone(tx, room)) endRace(tx, room);
}

/** Stores the results, and stops the games that are still going. Does nothing if no race is on. */
export function endRace(tx: Transaction, room: Room): void {
  const { db } = tx;
  if (room.endsAt === null) return;
  recordRace(tx, room);
  const now = Math.min(tx.gameClock.read(), room.endsAt);
  for (const { id, status } of gamesOfRound(db, room)) {
    if (!isOver(status)) playForRacer(tx, gameById(db, id), { action: "stop", cell: 0 }, now);
  }
  updateRoom(db, room.id, { boardId: null, startsAt: null, endsAt: null });
}
