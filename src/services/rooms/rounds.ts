import { isDeepStrictEqual } from "node:util";
import type { Db } from "../../db/database.ts";
import { insertGame } from "../../db/play/games.ts";
import { putSeat } from "../../db/play/seats.ts";
import { deleteMember } from "../../db/rooms/members.ts";
import { enterInRound, type Room, updateRoom } from "../../db/rooms/rooms.ts";
import { KINDS } from "../../rules/kind.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isDecided, isMidway, lengthOf, type MatchLength, USUAL_MATCH } from "../../rules/match.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { RoundChoice } from "../../rules/rooms.ts";
import { isLasting } from "../../rules/rooms.ts";
import { sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { bytesOfGame } from "../play/save.ts";
import { ROW_BYTES } from "../quota.ts";
import { newToken } from "../tokens.ts";
import { setName, type Visitor } from "../visitors/visitors.ts";
import type { Transaction } from "../write.ts";
import { beginMatch, latestMatch, matchUnderWay } from "./matches.ts";
import { actInRoom, columnsOf, setWatching } from "./membership.ts";
import { type Course, endRace, layCourse, startRace } from "./races.ts";
import {
  checkHost,
  checkHostOrStandIn,
  existingRoom,
  hasStandIn,
  isResting,
  isUnderWay,
  type Member,
  type Roll,
  sharedGameOf,
  type Visit,
  visitOf,
} from "./roll.ts";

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

/** A stand-in changes nothing: they start the match's next round, or else what the host has chosen. */
function asStandIn(deps: Dependencies, { room }: Visit, request: StartRequest): StartRequest {
  const match = latestMatch(deps, room);
  const goesOn = match !== undefined && isMidway(match);
  const { play, size, mode } = goesOn
    ? { ...choiceOf(room), play: "race" as const, size: match.size ?? sizeOf(room) }
    : (room.plan ?? choiceOf(room));
  const next = { play, size, mode };
  const length = goesOn ? undefined : lengthOf(room.plan ?? match ?? USUAL_MATCH);
  const isChange = !isDeepStrictEqual([request.choose(next), request.length ?? length], [next, length]);
  // The podium of a match stays up for its host.
  const isOnPodium =
    room.play === "race" && match !== undefined && isDecided(match) && !room.plan && !isResting(deps, room);
  if (isChange || isOnPodium) throw new Refusal("onlyStandIn");
  return { ...request, choose: () => next, length };
}

/** Checks a request to start a round, and changes nothing. Gives it back if it may go ahead, and otherwise its outcome. */
export function judgeStart(deps: Dependencies, visit: Visit, asked: StartRequest): RoundOutcome | StartRequest {
  const { room } = visit;
  if ((asked.after ?? room.round) !== room.round || room.endsAt !== null) return "done";
  checkHostOrStandIn(visit);
  const request = hasStandIn(visit) ? asStandIn(deps, visit, asked) : asked;
  if (!request.asks) return request;
  const isRace = request.choose(choiceOf(room)).play === "race";
  if (isRace && request.name === "" && !request.isWatching) return "name";
  if (isUnderWay(sharedGameOf(deps, room))) return "skip";
  return isRace && request.length && isMidway(latestMatch(deps, room)) ? "newMatch" : request;
}

/** Keeps what the host has chosen and not yet started, for the large view and for a stand-in. */
export function planMatch(tx: Transaction, visit: Visit, { after, choose, length, isWatching }: StartRequest): void {
  checkHost(visit);
  // The last change before Start may arrive after the round that it was for.
  if ((after ?? visit.room.round) !== visit.room.round) return;
  const choice = choose(choiceOf(visit.room));
  updateRoom(tx.db, visit.room.id, { plan: { ...choice, mode: columnsOf(choice).mode, ...(length ?? USUAL_MATCH) } });
  if (isWatching !== undefined) setWatching(tx, visit, isWatching);
}

export async function startRound(
  deps: Dependencies,
  visitor: Visitor,
  code: string,
  asked: StartRequest,
): Promise<RoundOutcome> {
  const first = visitOf(deps, visitor, existingRoom(deps, code));
  const early = judgeStart(deps, first, asked);
  if (typeof early === "string") return early;
  const columns = columnsOf(early.choose(choiceOf(first.room)));
  const course =
    columns.play === "race" ? await layCourse(deps, visitor.address, sizeOf(columns), columns.mode) : undefined;

  // Anything may have happened while the solver worked, so all is checked again.
  return actInRoom(deps, visitor, code, (tx, visit) => {
    const request = judgeStart(tx, visit, { ...asked, after: first.room.round });
    if (typeof request === "string") return request;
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
  const next = { ...columns, round: visit.room.round + 1, skippedBy, plan: null, activeAt: tx.now() };
  const roll = { ...visit, room: updateRoom(tx.db, visit.room.id, next) };
  if (course) startRace(tx, roll, course, matchUnderWay(tx, roll.room));
  else startSharing(tx, roll);
}

/** Where there are too many, those who are long away get no seat. Unless the room is named, they leave it too. */
function sharersOf(db: Db, { room, members, host = members[0] }: Roll): Member[] {
  const mayStay = (member: Member): boolean =>
    members.length <= LIMITS.sharedSize || member.awayMs < LIMITS.memberAwayMs || member.playerId === room.hostId;
  const players = [host, ...members.filter((member) => member !== host && mayStay(member))];
  if (isLasting(room)) return players.toSorted((a, b) => a.awayMs - b.awayMs).slice(0, LIMITS.sharedSize);
  if (players.length > LIMITS.sharedSize)
    throw new Refusal("tooManyToShare", { max: LIMITS.sharedSize, members: players.length });
  for (const member of members)
    if (!players.includes(member)) deleteMember(db, { roomId: room.id, playerId: member.playerId });
  return players;
}

function startSharing({ db, now, reserve }: Transaction, roll: Roll): void {
  const [{ room }, players] = [roll, sharersOf(db, roll)];
  reserve(bytesOfGame(room) + players.length * ROW_BYTES);
  const fresh = { ...sizeOf(room), mode: room.mode, boardId: null, movedAt: now(), unranked: KINDS.shared.unranked };
  const gameId = insertGame(db, { ...fresh, kind: "shared", publicId: newToken(), playerId: players[0].playerId });
  for (const [seat, { playerId }] of players.entries()) putSeat(db, { gameId, playerId, seat });
  enterInRound(db, room, gameId);
}

/** Undefined if the race should end now. */
export function judgeEnd(visit: Visit, { after, asks }: RoundRequest): RoundOutcome | undefined {
  const { room } = visit;
  if ((after ?? room.round) !== room.round || room.endsAt === null) return "done";
  checkHostOrStandIn(visit);
  return asks ? "end" : undefined;
}

export function endRound(tx: Transaction, visit: Visit, request: RoundRequest): RoundOutcome {
  const outcome = judgeEnd(visit, request);
  if (!outcome) endRace(tx, visit.room);
  return outcome ?? "done";
}
