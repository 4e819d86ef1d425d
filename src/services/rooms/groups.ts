import { inTransaction } from "../../db/database.ts";
import { findGame, findGameByInvitation, insertGame, type StoredGame, saveStatus } from "../../db/play/games.ts";
import { lastSeatIn } from "../../db/play/move-log.ts";
import { wholeLog } from "../../db/play/shelves.ts";
import { uncountStart } from "../../db/players/totals.ts";
import { membersOf, putSeat, updateGroup } from "../../db/rooms/seats.ts";
import { isOver } from "../../rules/cell.ts";
import { KINDS, traitsOf } from "../../rules/kind.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Mode, type Size, sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { existingGame, isContested, seatOf } from "../play/access.ts";
import { checkPossible } from "../play/plans.ts";
import { inChargedTransaction } from "../play/quota.ts";
import { nameShownTo } from "../players/names.ts";
import { enrol, rename, type Visitor } from "../players/visitors.ts";
import { newToken } from "../tokens.ts";
import type { InvitationView } from "./visible.ts";

const AS_GROUP = { kind: "shared", unranked: KINDS.shared.unranked } as const;

/** Changes a game's group in a transaction, and then tells those who are looking at it. */
function changeGroup<T>(deps: Dependencies, find: () => StoredGame, change: (game: StoredGame) => T): T {
  const [id, result] = inTransaction(deps.db, () => {
    const game = find();
    return [game.publicId, change(game)] as const;
  });
  deps.gameChanges.emit("change", id, []);
  return result;
}

function newGroupGame(
  { db, now, quota }: Dependencies,
  visitor: Visitor,
  board: Size & { mode: Mode },
  playerIds: number[],
  invitation: string | null,
): string {
  quota.checkRoomForNew(visitor);
  const publicId = newToken();
  const fresh = { ...sizeOf(board), mode: board.mode, boardId: null, movedAt: now() };
  const id = insertGame(db, { ...fresh, ...AS_GROUP, publicId, playerId: playerIds[0] });
  for (const [seat, playerId] of playerIds.entries()) putSeat(db, { gameId: id, playerId, seat });
  updateGroup(db, id, { invitation });
  return publicId;
}

/** Starts a fresh board to play together, and returns its id. */
export function startGroup(deps: Dependencies, visitor: Visitor, size: Size, mode: Mode): string {
  checkPossible(size, mode);
  return inChargedTransaction(deps, visitor, () =>
    newGroupGame(deps, visitor, { ...size, mode }, [enrol(deps, visitor).id], newToken()),
  );
}

export function canInvite(deps: Dependencies, game: StoredGame): boolean {
  if (traitsOf(game).seats === "many") return game.nextId === null;
  return traitsOf(game).seats === "one until invited" && !isOver(game.status) && !isContested(deps, game);
}

function hostedGame(deps: Dependencies, { player }: Visitor, id: string): StoredGame {
  const game = existingGame(deps, id);
  if (game.playerId !== player?.id) throw new Refusal("notYourGame");
  return game;
}

/** Opens a game to friends, which makes it unranked. */
export function invite(deps: Dependencies, visitor: Visitor, id: string): void {
  changeGroup(
    deps,
    () => hostedGame(deps, visitor, id),
    (game) =>
      deps.quota.charge(visitor, () => {
        if (!canInvite(deps, game)) throw new Refusal("cannotInvite");
        // A group's game counts in no totals, so it must not be left as the one that a streak is waiting for.
        uncountStart(deps.db, game.playerId, game.id);
        saveStatus(deps.db, { ...game, ...AS_GROUP });
        putSeat(deps.db, { gameId: game.id, playerId: game.playerId, seat: 0 });
        updateGroup(deps.db, game.id, { invitation: game.invitation ?? newToken() });
      }),
  );
}

/** Only the group's latest game holds the invitation. Those who have joined keep their seats. */
export function revokeInvitation(deps: Dependencies, visitor: Visitor, id: string): void {
  const find = (): StoredGame => latestBoard(deps, hostedGame(deps, visitor, id));
  changeGroup(deps, find, (game) => updateGroup(deps.db, game.id, { invitation: null }));
}

function invitedGame({ db }: Dependencies, token: string): StoredGame {
  const game = findGameByInvitation(db, token);
  if (!game) throw new Refusal("unknownLink");
  return game;
}

export function previewInvitation(deps: Dependencies, visitor: Visitor, token: string): InvitationView {
  const game = invitedGame(deps, token);
  return {
    token,
    hostName: nameShownTo(deps.db, visitor.player?.id, game.playerId),
    size: sizeOf(game),
    mode: game.mode,
    joinedId: seatOf(deps, game, visitor) === undefined ? null : game.publicId,
  };
}

/** Takes a seat, under `name` unless that is blank, and returns the game's id. */
export function join(deps: Dependencies, visitor: Visitor, token: string, name: string): string {
  return changeGroup(
    deps,
    () => invitedGame(deps, token),
    (game) =>
      deps.quota.charge(visitor, () => {
        const playerId = enrol(deps, visitor).id;
        const members = membersOf(deps.db, game.id);
        const others = members.filter((member) => !member.hasLeft && member.playerId !== playerId);
        const lastSeat = Math.max(lastSeatIn(wholeLog(deps.db, game)), ...members.map(({ seat }) => seat));
        const seat = members.find((member) => member.playerId === playerId)?.seat ?? lastSeat + 1;
        if (others.length >= LIMITS.groupSize) throw new Refusal("groupFull", LIMITS.groupSize);
        if (seat >= LIMITS.seatsPerGame) throw new Refusal("seatsUsedUp", LIMITS.seatsPerGame);
        if (name.trim() !== "") rename(deps, visitor, name);
        putSeat(deps.db, { gameId: game.id, playerId, seat });
        return game.publicId;
      }),
  );
}

/** Frees a guest's place. Their moves keep their credit. */
export function leave(deps: Dependencies, visitor: Visitor, id: string): void {
  changeGroup(
    deps,
    () => latestBoard(deps, existingGame(deps, id)),
    (game) => {
      const seat = seatOf(deps, game, visitor);
      if (seat && visitor.player) putSeat(deps.db, { gameId: game.id, playerId: visitor.player.id, seat }, true);
    },
  );
}

function latestBoard({ db }: Dependencies, game: StoredGame): StoredGame {
  let latest = game;
  while (latest.nextId) {
    const next = findGame(db, latest.nextId);
    if (!next) break;
    latest = next;
  }
  return latest;
}

function joinedGame(deps: Dependencies, visitor: Visitor, id: string): StoredGame {
  const game = existingGame(deps, id);
  if (traitsOf(game).seats !== "many" || seatOf(deps, game, visitor) === undefined) throw new Refusal("notYourGame");
  return game;
}

/** The id of the board that the group is on now. */
export function currentBoard(deps: Dependencies, visitor: Visitor, id: string): string {
  return latestBoard(deps, joinedGame(deps, visitor, id)).publicId;
}

/** Starts the next board for the whole group, unless someone has already, and returns its id. */
export function nextBoard(deps: Dependencies, visitor: Visitor, id: string): string {
  return changeGroup(
    deps,
    () => joinedGame(deps, visitor, id),
    (game) => {
      // If the next board was pruned before anyone played it, `latest` is this game, and a new one is made.
      const latest = latestBoard(deps, game);
      if (latest !== game || (game.status === "ready" && !game.nextId)) return latest.publicId;
      const playerIds = membersOf(deps.db, game.id)
        .filter(({ hasLeft }) => !hasLeft)
        .map(({ playerId }) => playerId);
      updateGroup(deps.db, game.id, { invitation: null });
      return deps.quota.charge(visitor, () => {
        const nextId = newGroupGame(deps, visitor, game, playerIds, game.invitation);
        updateGroup(deps.db, game.id, { nextId });
        return nextId;
      });
    },
  );
}
