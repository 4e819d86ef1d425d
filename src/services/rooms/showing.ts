import type { StoredGame } from "../../db/play/games.ts";
import { findSeat } from "../../db/play/seats.ts";
import { type Match, matchesOf } from "../../db/rooms/matches.ts";
import type { Membership } from "../../db/rooms/members.ts";
import { wasRemoved } from "../../db/rooms/members.ts";
import type { Room, RoundGame } from "../../db/rooms/rooms.ts";
import { findRoom, findRoomOfGame, gamesOfRound } from "../../db/rooms/rooms.ts";
import { todayOf } from "../../db/site.ts";
import { LIMITS } from "../../rules/limits.ts";
import { PODIUM } from "../../rules/match.ts";
import type { ShownName } from "../../rules/name.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { existingGame } from "../games/access.ts";
import { viewOf, viewWith } from "../games/view.ts";
import type { SavedGameView } from "../games/visible.ts";
import { dayInRoom, nameOfRoom } from "../scores/in-rooms.ts";
import { lastingName, publicNames } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { checkWelcome, whyUnwelcome } from "./membership.ts";
import { attend, existingRoom, hasStandIn, isResting, type Roll, rollOf, sharedGameOf } from "./roll.ts";
import { choiceOf } from "./rounds.ts";
import { finalStandings, liveStandings, peopleAmong, viewOfMatch } from "./standings.ts";
import type { InvitationView, MemberView, RaceClock, RoomSummary, RoomView, Stage } from "./visible.ts";

/** A room at one moment, for any number of its members. */
export interface RoomState {
  readonly view: RoomView;
  readonly clock: RaceClock | undefined;
  /** The board that they are playing together, as its players see it. */
  readonly sharedView: SavedGameView | undefined;
  /** Each racer's game, by the racer. */
  readonly raceGames: ReadonlyMap<number, Pick<RoundGame, "publicId" | "version">>;
}

function summaryOf({ db }: Dependencies, room: Room): RoomSummary {
  return { ...nameOfRoom(db, room), ...choiceOf(room) };
}

function stageOf(room: Room, sharedGame: StoredGame | undefined): Stage {
  if (room.endsAt !== null) return "race";
  if (sharedGame) return "together";
  return room.play === "race" && room.round > 0 ? "podium" : "lobby";
}

function membersIn({ db }: Dependencies, roll: Roll, sharedGame?: StoredGame): MemberView[] {
  const { room, members, host } = roll;
  // One message of a stream goes to many people, so a member sees their own name as the others do.
  const nameOf = publicNames(db);
  return members.map((member) => ({
    id: member.playerId,
    name: nameOf(member),
    isNamed: member.named,
    presence: member.awayMs === 0 ? "here" : "away",
    isHost: member === host,
    isChosen: member.playerId === room.hostId,
    isInCharge: member === host && !hasStandIn(roll),
    isWatching: member.isWatching,
    seat: sharedGame && findSeat(db, sharedGame.id, member.playerId),
  }));
}

function stateOf(deps: Dependencies, room: Room): RoomState {
  const { db } = deps;
  const rests = isResting(deps, room);
  const sharedGame = rests ? undefined : sharedGameOf(deps, room);
  const stage = rests ? "lobby" : stageOf(room, sharedGame);
  const isRace = stage === "race";
  const members = membersIn(deps, rollOf(deps, room), sharedGame);
  const personOf = peopleAmong(deps, room, members);
  const games = room.play === "race" && !rests ? gamesOfRound(db, room) : [];
  const [match, ...past] = matchesOf(db, room.id);

  const now = deps.gameClock.read();
  const [startsInMs, endsInMs] = [(room.startsAt ?? now) - now, (room.endsAt ?? Infinity) - now];
  const hasStarted = startsInMs <= 0;
  const left = Math.max(0, Math.ceil(endsInMs / 1000));
  const view = {
    ...summaryOf(deps, room),
    round: room.round,
    stage,
    invitation: room.invitation,
    members,
    standings: rests ? [] : (isRace ? liveStandings : finalStandings)(deps, room, games, personOf),
    match: match && viewOfMatch(deps, match, personOf, stage === "podium" ? Infinity : 0),
    pastMatches: matchesToList(stage, match, past).map((each) => viewOfMatch(deps, each, personOf, PODIUM)),
    race: (match?.played ?? 0) + 1,
    plan: room.plan,
    today: isRace || sharedGame ? [] : dayInRoom(db, room, todayOf(deps)),
    skippedBy: room.skippedBy === null ? null : lastingName(db, room.skippedBy),
    startsIn: hasStarted ? null : Math.ceil(startsInMs / 1000),
    endsIn: hasStarted && endsInMs <= LIMITS.afterFirstFinishMs ? left : null,
  };
  return {
    view,
    clock: isRace && hasStarted ? { run: Math.floor(Math.abs(startsInMs) / 1000), left } : undefined,
    sharedView: sharedGame && viewWith(deps, sharedGame, "player"),
    raceGames: new Map(games.map((game) => [game.playerId, hasStarted ? game : { ...game, version: 0 }])),
  };
}

/** A race's pages are read too often to list any. Away from its podium, the latest match is a past one too. */
function matchesToList(stage: Stage, latest: Match | undefined, earlier: Match[]): Match[] {
  if (stage === "race") return [];
  return stage !== "podium" && latest && latest.played > 0 ? [latest, ...earlier] : earlier;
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
  deps.presence.noteVisit({ playerId: own.playerId, code, round: room.round });
  const { view, sharedView, raceGames } = stateOf(deps, room);
  const me = view.members.find(({ id }) => id === own.playerId);
  const raceGame = raceGames.get(own.playerId);
  const game = raceGame
    ? viewOf(deps, existingGame(deps, raceGame.publicId), visitor)
    : sharedView && me?.seat !== undefined
      ? { ...sharedView, seat: me.seat }
      : undefined;
  return me && { room: view, me, game };
}

/** The room of which this game is the visitor's present board, if it is. */
export function showRoomOfGame(deps: Dependencies, visitor: Visitor, id: string): ShownRoom | undefined {
  const room = findRoomOfGame(deps.db, existingGame(deps, id).id);
  const shown = room && room.round === room.gameRound ? showRoom(deps, visitor, room.code) : undefined;
  return shown?.game?.id === id ? shown : undefined;
}

export interface ShownScreen {
  readonly room: RoomView;
  readonly clock: RaceClock | undefined;
  /** Undefined on a computer that is only a display. */
  readonly me: MemberView | undefined;
  /** The board that the room is playing together, as a watcher sees it. */
  readonly game: SavedGameView | undefined;
}

/** For someone who is no member. A display that shows the large view outlasts the door's closing. */
function admitDisplay(deps: Dependencies, visitor: Visitor, room: Room): boolean {
  const obstacle = whyUnwelcome(deps, visitor, room);
  const isWelcome = !obstacle || (obstacle === "doorClosed" && deps.presence.isDisplay(room.code, visitor.token));
  if (isWelcome) deps.presence.noteDisplay(room.code, visitor.token);
  return isWelcome;
}

/** The large view is for members, and for anyone who could join. */
export function maySeeScreen(deps: Dependencies, visitor: Visitor, code: string): boolean {
  const room = findRoom(deps.db, code);
  return room !== undefined && (attend(deps, visitor, room) !== undefined || admitDisplay(deps, visitor, room));
}

export function showScreen(deps: Dependencies, visitor: Visitor, code: string): ShownScreen {
  const room = existingRoom(deps, code);
  const own = attend(deps, visitor, room);
  if (!own && !admitDisplay(deps, visitor, room)) checkWelcome(deps, visitor, room);
  const { view, clock, sharedView } = stateOf(deps, room);
  const me = view.members.find(({ id }) => id === own?.playerId);
  return { room: view, clock, me, game: sharedView && { ...sharedView, role: "watcher" } };
}

export function membershipIn(deps: Dependencies, visitor: Visitor, code: string): Membership | undefined {
  const room = findRoom(deps.db, code);
  return room && attend(deps, visitor, room);
}

export function showInvitation(deps: Dependencies, visitor: Visitor, code: string): InvitationView {
  const { room, members, host } = rollOf(deps, existingRoom(deps, code));
  checkWelcome(deps, visitor, room);
  if (!host) throw new Refusal("doorClosed");
  return {
    ...summaryOf(deps, room),
    hostName: publicNames(deps.db)(members.find(({ playerId }) => playerId === room.hostId) ?? host),
  };
}

/** The name of someone whom a room keeps out, or undefined if it does not. */
export function removedName(deps: Dependencies, code: string, playerId: number): ShownName | undefined {
  const isKeptOut = wasRemoved(deps.db, { roomId: existingRoom(deps, code).id, playerId });
  return isKeptOut ? lastingName(deps.db, playerId) : undefined;
}

export function roomExists({ db }: Dependencies, code: string): boolean {
  return findRoom(db, code) !== undefined;
}
