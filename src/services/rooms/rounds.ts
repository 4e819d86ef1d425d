import { inGroupCommit } from "../../db/group-commit.ts";
import type { StoredGame } from "../../db/play/games.ts";
import { insertGame } from "../../db/play/games.ts";
import { deleteMember } from "../../db/rooms/members.ts";
import type { Room } from "../../db/rooms/rooms.ts";
import { enterInRound, updateRoom } from "../../db/rooms/rooms.ts";
import { putSeat } from "../../db/rooms/seats.ts";
import { isOver } from "../../rules/cell.ts";
import { KINDS } from "../../rules/kind.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { newToken } from "../tokens.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { RoundChoice } from "./membership.ts";
import { actInRoom, columnsOf } from "./membership.ts";
import type { Course } from "./races.ts";
import { endRace, layCourse, startRace } from "./races.ts";
import type { Member, Roll, Visit } from "./roll.ts";
import { checkHost, existingRoom, sharedGameOf, visitOf } from "./roll.ts";

export interface RoundRequest {
  /** The number of the round that the page showed. If the room has gone on since, nothing is done. */
  readonly after?: number;
  /** Whether to ask first, if a round would be cut short. Our pages always do. */
  readonly asks: boolean;
}

export type RoundOutcome = "done" | "needsConfirming";

export function choiceOf(room: Room): RoundChoice {
  return { play: room.play, size: sizeOf(room), mode: room.mode };
}

export function isUnderWay(game: StoredGame | undefined): boolean {
  return game !== undefined && game.status !== "ready" && !isOver(game.status);
}

/** What a request for a round comes to without changing anything, or undefined if the round should start. */
function earlyOutcome(deps: Dependencies, visit: Visit, { after, asks }: RoundRequest): RoundOutcome | undefined {
  const { room } = visit;
  if ((after ?? room.round) !== room.round || room.endsAt !== null) return "done";
  checkHost(visit);
  return asks && isUnderWay(sharedGameOf(deps, room)) ? "needsConfirming" : undefined;
}

export async function startRound(
  deps: Dependencies,
  visitor: Visitor,
  code: string,
  /** `choose` is given what the last round was. */
  request: RoundRequest & { readonly choose: (last: RoundChoice) => RoundChoice },
): Promise<RoundOutcome> {
  const first = visitOf(deps, visitor, existingRoom(deps, code));
  const early = earlyOutcome(deps, first, request);
  if (early) return early;
  const columns = columnsOf(request.choose(choiceOf(first.room)));
  const course = columns.play === "race" ? await layCourse(deps, visitor.address, sizeOf(columns)) : undefined;

  // Anything may have happened while the solver worked, so all is checked again.
  const start = (visit: Visit): RoundOutcome => {
    const outcome = earlyOutcome(deps, visit, { ...request, after: first.room.round });
    if (!outcome) deps.quota.charge(visitor, () => beginRound(deps, visitor, visit, columns, course));
    return outcome ?? "done";
  };
  return inGroupCommit(deps.db, () => actInRoom(deps, visitor, code, start));
}

/** A round with a course is a race. Call it inside a charged transaction. */
export function beginRound(
  deps: Dependencies,
  visitor: Visitor,
  visit: Visit,
  columns: ReturnType<typeof columnsOf>,
  course?: Course,
): void {
  deps.quota.checkRoomForNew(visitor);
  const skippedBy = isUnderWay(sharedGameOf(deps, visit.room)) ? visit.own.playerId : null;
  const next = { ...columns, round: visit.room.round + 1, skippedBy, activeAt: deps.now() };
  const roll = { ...visit, room: updateRoom(deps.db, visit.room.id, next) };
  if (course) startRace(deps, roll, course);
  else startSharing(deps, roll);
}

function startSharing({ db, now }: Dependencies, { room, members, host = members[0] }: Roll): void {
  // Where there are too many, those who are long away give way, as they do to someone who joins.
  const mayStay = (member: Member): boolean =>
    members.length <= LIMITS.groupSize || member.awayMs < LIMITS.memberAwayMs || member.playerId === room.hostId;
  const players = [host, ...members.filter((member) => member !== host && mayStay(member))];
  if (players.length > LIMITS.groupSize) throw new Refusal("tooManyToShare", LIMITS.groupSize, players.length);
  for (const member of members)
    if (!players.includes(member)) deleteMember(db, { roomId: room.id, playerId: member.playerId });

  const fresh = { ...sizeOf(room), mode: room.mode, boardId: null, movedAt: now(), unranked: KINDS.shared.unranked };
  const gameId = insertGame(db, { ...fresh, kind: "shared", publicId: newToken(), playerId: host.playerId });
  for (const [seat, { playerId }] of players.entries()) putSeat(db, { gameId, playerId, seat });
  enterInRound(db, room, gameId);
}

export function endRound(deps: Dependencies, visit: Visit, { after, asks }: RoundRequest): RoundOutcome {
  const { room } = visit;
  if ((after ?? room.round) !== room.round || room.endsAt === null) return "done";
  checkHost(visit);
  if (asks) return "needsConfirming";
  endRace(deps, room);
  return "done";
}
