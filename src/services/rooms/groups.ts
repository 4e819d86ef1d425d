import { inTransaction } from "../../db/database.ts";
import { findGame, findGameByInvitation, insertGame, type StoredGame, saveStage } from "../../db/play/games.ts";
import { readLog } from "../../db/play/move-log.ts";
import { playerById } from "../../db/players/players.ts";
import { membersOf, putSeat, updateGroup } from "../../db/rooms.ts";
import { isOver } from "../../rules/cell.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Mode, type Size, sizeOf } from "../../rules/size.ts";
import type { Context } from "../dependencies.ts";
import { existingGame, isContested, seatOf } from "../play/access.ts";
import { checkPossible } from "../play/plans.ts";
import { enrol, rename, type Visitor } from "../players/visitors.ts";
import { newToken } from "../tokens.ts";
import type { InvitationView } from "./visible.ts";

/** Changes a game's group in a transaction, and then tells those who are looking at it. */
function changeGroup<T>(context: Context, find: () => StoredGame, change: (game: StoredGame) => T): T {
  const [id, result] = inTransaction(context.db, () => {
    const game = find();
    return [game.publicId, change(game)] as const;
  });
  context.news.emit("game", id, []);
  return result;
}

function newSharedGame(
  { db, now }: Context,
  board: Size & { mode: Mode },
  playerIds: number[],
  invitation: string | null,
): string {
  const shared = { kind: "shared", unranked: "shared", mode: board.mode, boardId: null, movedAt: now() } as const;
  const game = insertGame(db, { ...sizeOf(board), ...shared, publicId: newToken(), playerId: playerIds[0] });
  for (const [seat, playerId] of playerIds.entries()) putSeat(db, { gameId: game.id, playerId, seat });
  updateGroup(db, game.id, { invitation });
  return game.publicId;
}

/** Starts a fresh board to play together, and returns its id. */
export function startGroup(context: Context, visitor: Visitor, size: Size, mode: Mode): string {
  checkPossible(size, mode);
  return inTransaction(context.db, () =>
    newSharedGame(context, { ...size, mode }, [enrol(context, visitor).id], newToken()),
  );
}

export function canInvite(context: Context, game: StoredGame): boolean {
  if (game.kind === "shared") return game.nextId === null;
  return (game.kind === "solo" || game.kind === "practice") && !isOver(game.status) && !isContested(context, game);
}

function hostedGame(context: Context, { player }: Visitor, id: string): StoredGame {
  const game = existingGame(context, id);
  if (game.playerId !== player?.id) throw new Refusal("notYourGame");
  return game;
}

/** Opens a game to friends, which makes it unranked. */
export function invite(context: Context, visitor: Visitor, id: string): void {
  changeGroup(
    context,
    () => hostedGame(context, visitor, id),
    (game) => {
      if (!canInvite(context, game)) throw new Refusal("cannotInvite");
      saveStage(context.db, { ...game, kind: "shared", unranked: "shared" });
      putSeat(context.db, { gameId: game.id, playerId: game.playerId, seat: 0 });
      updateGroup(context.db, game.id, { invitation: game.invitation ?? newToken() });
    },
  );
}

/** The invitation moves on with the group, so it is looked for there. Those who have joined stay. */
export function revokeInvitation(context: Context, visitor: Visitor, id: string): void {
  const find = (): StoredGame => latestBoard(context, hostedGame(context, visitor, id));
  changeGroup(context, find, (game) => updateGroup(context.db, game.id, { invitation: null }));
}

function invitedGame({ db }: Context, token: string): StoredGame {
  const game = findGameByInvitation(db, token);
  if (!game) throw new Refusal("unknownLink");
  return game;
}

export function previewInvitation(context: Context, visitor: Visitor, token: string): InvitationView {
  const game = invitedGame(context, token);
  return {
    token,
    hostName: playerById(context.db, game.playerId).name,
    size: sizeOf(game),
    mode: game.mode,
    joinedId: seatOf(context, game, visitor) === undefined ? null : game.publicId,
  };
}

/** Takes a seat, under `name` unless that is blank, and returns the game's id. */
export function join(context: Context, visitor: Visitor, token: string, name: string): string {
  return changeGroup(
    context,
    () => invitedGame(context, token),
    (game) => {
      const playerId = enrol(context, visitor).id;
      const members = membersOf(context.db, game.id);
      const others = members.filter((member) => !member.hasLeft && member.playerId !== playerId);
      const lastSeat = [...members, ...readLog(game.log)].reduce((last, { seat }) => Math.max(last, seat), 0);
      const seat = members.find((member) => member.playerId === playerId)?.seat ?? lastSeat + 1;
      if (others.length >= LIMITS.groupSize) throw new Refusal("groupFull", LIMITS.groupSize);
      if (seat >= LIMITS.seatsPerGame) throw new Refusal("seatsUsedUp", LIMITS.seatsPerGame);
      if (name.trim() !== "") rename(context, visitor, name);
      putSeat(context.db, { gameId: game.id, playerId, seat });
      return game.publicId;
    },
  );
}

/** Frees a guest's place. Their moves keep their credit. */
export function leave(context: Context, visitor: Visitor, id: string): void {
  changeGroup(
    context,
    () => latestBoard(context, existingGame(context, id)),
    (game) => {
      const seat = seatOf(context, game, visitor);
      if (seat && visitor.player) putSeat(context.db, { gameId: game.id, playerId: visitor.player.id, seat }, true);
    },
  );
}

function latestBoard({ db }: Context, game: StoredGame): StoredGame {
  let latest = game;
  while (latest.nextId) {
    const next = findGame(db, latest.nextId);
    if (!next) break;
    latest = next;
  }
  return latest;
}

function joinedGame(context: Context, visitor: Visitor, id: string): StoredGame {
  const game = existingGame(context, id);
  if (game.kind !== "shared" || seatOf(context, game, visitor) === undefined) throw new Refusal("notYourGame");
  return game;
}

/** The id of the board that the group is on now. */
export function currentBoard(context: Context, visitor: Visitor, id: string): string {
  return latestBoard(context, joinedGame(context, visitor, id)).publicId;
}

/** Starts the next board for the whole group, unless someone has already, and returns its id. */
export function nextBoard(context: Context, visitor: Visitor, id: string): string {
  return changeGroup(
    context,
    () => joinedGame(context, visitor, id),
    (game) => {
      // A next board that nobody played has been pruned in time, and is made again.
      const latest = latestBoard(context, game);
      if (latest !== game || (game.status === "ready" && !game.nextId)) return latest.publicId;
      const playerIds = membersOf(context.db, game.id)
        .filter(({ hasLeft }) => !hasLeft)
        .map(({ playerId }) => playerId);
      updateGroup(context.db, game.id, { invitation: null });
      const nextId = newSharedGame(context, game, playerIds, game.invitation);
      updateGroup(context.db, game.id, { nextId });
      return nextId;
    },
  );
}
