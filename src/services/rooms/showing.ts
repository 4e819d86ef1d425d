import type { StoredGame } from "../../db/play/games.ts";
import type { Membership } from "../../db/rooms/members.ts";
import { roomsOf } from "../../db/rooms/members.ts";
import type { Room, RoundGame } from "../../db/rooms/rooms.ts";
import { findRoom, findRoomOfGame } from "../../db/rooms/rooms.ts";
import { findSeat } from "../../db/rooms/seats.ts";
import { percentCleared } from "../../rules/cell.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { existingGame } from "../play/access.ts";
import { viewOf, viewWith } from "../play/games.ts";
import type { SavedGameView } from "../play/visible.ts";
import { lastingName, publicNames } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { checkWelcome } from "./membership.ts";
import type { Racer } from "./races.ts";
import { racersOf } from "./races.ts";
import { attend, existingRoom, rollOf, sharedGameOf } from "./roll.ts";
import { choiceOf } from "./rounds.ts";
import type { InvitationView, MemberView, RoomSummary, RoomView, Stage } from "./visible.ts";

/** A room at one moment, for any number of its members. */
export interface RoomState {
  readonly view: RoomView;
  /** The board that they are playing together, as its players see it. */
  readonly sharedView: SavedGameView | undefined;
  /** Each racer's game, by the racer. */
  readonly raceGames: ReadonlyMap<number, Pick<RoundGame, "publicId" | "version">>;
}

function summaryOf(room: Room): RoomSummary {
  return { code: room.code, ...choiceOf(room) };
}

function stageOf(room: Room, sharedGame: StoredGame | undefined, racers: readonly Racer[]): Stage {
  if (room.endsAt !== null) return "race";
  if (sharedGame) return "together";
  return racers.length > 0 ? "podium" : "lobby";
}

function stateOf(deps: Dependencies, room: Room): RoomState {
  const roll = rollOf(deps, room);
  const [sharedGame, racers] = [sharedGameOf(deps, room), racersOf(deps, roll)];
  // One message of a stream goes to many people, so a member sees their own name as the others do.
  const nameOf = publicNames(deps.db);
  const members = roll.members.map((member) => ({
    id: member.playerId,
    name: nameOf(member),
    isHere: member.awayMs === 0,
    isHost: member === roll.host,
    isChosen: member.playerId === room.hostId,
    isWatching: member.isWatching,
    points: member.points,
    seat: sharedGame && findSeat(deps.db, sharedGame.id, member.playerId),
  }));

  const now = deps.gameClock.read();
  const [startsInMs, endsInMs] = [(room.startsAt ?? now) - now, (room.endsAt ?? Infinity) - now];
  const hasStarted = startsInMs <= 0;
  const stage = stageOf(room, sharedGame, racers);
  const standings = racers.map(({ member, game, rank, finishMs }) => ({
    member: members[roll.members.indexOf(member)],
    rank,
    percent: hasStarted ? percentCleared(room.mines, game.cells) : 0,
    finishMs: hasStarted ? finishMs : null,
    gameId: stage === "podium" ? game.publicId : null,
  }));
  const view = {
    ...summaryOf(room),
    round: room.round,
    stage,
    invitation: room.invitation,
    members,
    standings,
    skippedBy: room.skippedBy === null ? null : lastingName(deps.db, room.skippedBy),
    startsIn: hasStarted ? null : Math.ceil(startsInMs / 1000),
    endsIn: hasStarted && endsInMs <= LIMITS.afterFirstFinishMs ? Math.max(0, Math.ceil(endsInMs / 1000)) : null,
  };
  const raceGames = new Map(
    racers.map(({ member, game }) => [member.playerId, hasStarted ? game : { ...game, version: 0 }]),
  );
  return { view, sharedView: sharedGame && viewWith(deps, sharedGame, "player"), raceGames };
}

/** Undefined if the room has been deleted. */
export function readRoom(deps: Dependencies, code: string): RoomState | undefined {
  const room = findRoom(deps.db, code);
  return room && stateOf(deps, room);
}

export interface ShownRoom {
  readonly room: RoomView;
  readonly me: MemberView;
  /** The member's own board in this round, if they have one. */
  readonly game: SavedGameView | undefined;
}

/** Undefined for a visitor who is not a member. */
export function showRoom(deps: Dependencies, visitor: Visitor, code: string): ShownRoom | undefined {
  const room = existingRoom(deps, code);
  const own = attend(deps, visitor, room);
  if (!own) return undefined;
  const { view, sharedView, raceGames } = stateOf(deps, room);
  const me = view.members.find(({ id }) => id === own.playerId);
  const raceGame = raceGames.get(own.playerId);
  const game = raceGame
    ? viewOf(deps, existingGame(deps, raceGame.publicId), visitor)
    : sharedView && { ...sharedView, seat: me?.seat };
  return me && { room: view, me, game };
}

/** The room of which this game is the visitor's present board, if it is. */
export function showRoomOfGame(deps: Dependencies, visitor: Visitor, id: string): ShownRoom | undefined {
  const room = findRoomOfGame(deps.db, existingGame(deps, id).id);
  const shown = room && room.round === room.gameRound ? showRoom(deps, visitor, room.code) : undefined;
  return shown?.game?.id === id ? shown : undefined;
}

export function membershipIn(deps: Dependencies, visitor: Visitor, code: string): Membership | undefined {
  const room = findRoom(deps.db, code);
  return room && attend(deps, visitor, room);
}

export function showInvitation(deps: Dependencies, visitor: Visitor, code: string): InvitationView {
  const { room, host } = rollOf(deps, existingRoom(deps, code));
  checkWelcome(deps, visitor, room);
  if (!host) throw new Refusal("doorClosed");
  return { ...summaryOf(room), hostName: publicNames(deps.db)(host) };
}

export function ownRooms({ db }: Dependencies, { player }: Visitor): RoomSummary[] {
  return player ? roomsOf(db, player.id, LIMITS.roomsListed).map(summaryOf) : [];
}

export function roomExists({ db }: Dependencies, code: string): boolean {
  return findRoom(db, code) !== undefined;
}
