import { insertGame, type StoredGame } from "../../db/play/games.ts";
import { putSeat } from "../../db/play/seats.ts";
import { deleteMember } from "../../db/rooms/members.ts";
import { enterInRound, type Room, updateRoom } from "../../db/rooms/rooms.ts";
import { isOver } from "../../rules/cell.ts";
import { KINDS } from "../../rules/kind.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isMidway, type MatchLength } from "../../rules/match.ts";
import { Refusal } from "../../rules/refusal.ts";
import { sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { bytesOfGame } from "../play/save.ts";
import { ROW_BYTES } from "../quota.ts";
import { newToken } from "../tokens.ts";
import { setName, type Visitor } from "../visitors/visitors.ts";
import type { Transaction } from "../write.ts";
import { beginMatch, latestMatch, matchUnderWay } from "./matches.ts";
import { actInRoom, columnsOf, type RoundChoice, setWatching } from "./membership.ts";
import { type Course, endRace, layCourse, startRace } from "./races.ts";
import { checkHost, existingRoom, type Member, type Roll, sharedGameOf, type Visit, visitOf } from "./roll.ts";

export interface RoundRequest {
  /** The number of the round that the page showed. If the room has gone on since, nothing is done. */
  readonly after?: number;
  /** Whether to ask first, if a round would be cut short. Our pages always do. */
  readonly asks: boolean;
}

export interface StartRequest extends RoundRequest {
  /** Is given what the last round was. */
  readonly choose: (last: RoundChoice) => RoundChoice;
  /** With a length, a race is the first of a new match. */
  readonly length?: MatchLength;
  /** What the host has said of themselves. */
  readonly isWatching?: boolean;
  /** Blank if their form asked for one, and they gave none. */
  readonly name?: string;
}

/** Either it is done, or this is the question to ask first. */
export type RoundOutcome = "done" | "skip" | "end" | "newMatch" | "name";

export function choiceOf(room: Room): RoundChoice {
  return { play: room.play, size: sizeOf(room), mode: room.mode };
}

export function isUnderWay(game: StoredGame | undefined): boolean {
  return game !== undefined && game.status !== "ready" && !isOver(game.status);
}

/** What a request for a round comes to without changing anything, or undefined if the round should start. */
function earlyOutcome(deps: Dependencies, visit: Visit, request: StartRequest): RoundOutcome | undefined {
  const [{ room }, { after, asks, length, choose }] = [visit, request];
  if ((after ?? room.round) !== room.round || room.endsAt !== null) return "done";
  checkHost(visit);
  const isRace = choose(choiceOf(room)).play === "race";
  if (asks && isRace && request.name === "" && !request.isWatching) return "name";
  if (asks && isUnderWay(sharedGameOf(deps, room))) return "skip";
  return asks && isRace && length && isMidway(latestMatch(deps, room)) ? "newMatch" : undefined;
}

export async function startRound(
  deps: Dependencies,
  visitor: Visitor,
  code: string,
  request: StartRequest,
): Promise<RoundOutcome> {
  const first = visitOf(deps, visitor, existingRoom(deps, code));
  const early = earlyOutcome(deps, first, request);
  if (early) return early;
  const columns = columnsOf(request.choose(choiceOf(first.room)));
  const course =
    columns.play === "race" ? await layCourse(deps, visitor.address, sizeOf(columns), columns.mode) : undefined;

  // Anything may have happened while the solver worked, so all is checked again.
  return actInRoom(deps, visitor, code, (tx, visit) => {
    const outcome = earlyOutcome(tx, visit, { ...request, after: first.room.round });
    if (outcome) return outcome;
    if (course && request.name && !request.isWatching) setName(tx, visitor, request.name);
    if (course && request.isWatching !== undefined) setWatching(tx, visit, request.isWatching);
    if (course && request.length) beginMatch(tx, visit.room, request.length);
    beginRound(tx, visitOf(tx, visitor, visit.room), columns, course);
    return "done";
  });
}

/** A round with a course is a race. */
export function beginRound(
  tx: Transaction,
  visit: Visit,
  columns: ReturnType<typeof columnsOf>,
  course?: Course,
): void {
  const skippedBy = isUnderWay(sharedGameOf(tx, visit.room)) ? visit.own.playerId : null;
  const next = { ...columns, round: visit.room.round + 1, skippedBy, activeAt: tx.now() };
  const roll = { ...visit, room: updateRoom(tx.db, visit.room.id, next) };
  if (course) startRace(tx, roll, course, matchUnderWay(tx, roll.room));
  else startSharing(tx, roll);
}

function startSharing({ db, now, reserve }: Transaction, { room, members, host = members[0] }: Roll): void {
  // Where there are too many, those who are long away give way, as they do to someone who joins.
  const mayStay = (member: Member): boolean =>
    members.length <= LIMITS.sharedSize || member.awayMs < LIMITS.memberAwayMs || member.playerId === room.hostId;
  const players = [host, ...members.filter((member) => member !== host && mayStay(member))];
  if (players.length > LIMITS.sharedSize)
    throw new Refusal("tooManyToShare", { max: LIMITS.sharedSize, members: players.length });
  for (const member of members)
    if (!players.includes(member)) deleteMember(db, { roomId: room.id, playerId: member.playerId });

  reserve(bytesOfGame(room) + players.length * ROW_BYTES);
  const fresh = { ...sizeOf(room), mode: room.mode, boardId: null, movedAt: now(), unranked: KINDS.shared.unranked };
  const gameId = insertGame(db, { ...fresh, kind: "shared", publicId: newToken(), playerId: host.playerId });
  for (const [seat, { playerId }] of players.entries()) putSeat(db, { gameId, playerId, seat });
  enterInRound(db, room, gameId);
}

export function endRound(tx: Transaction, visit: Visit, { after, asks }: RoundRequest): RoundOutcome {
  const { room } = visit;
  if ((after ?? room.round) !== room.round || room.endsAt === null) return "done";
  checkHost(visit);
  if (asks) return "end";
  endRace(tx, room);
  return "done";
}
