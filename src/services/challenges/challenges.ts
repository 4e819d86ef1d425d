import {
  type Finisher,
  findChallenge,
  findChallengeSentFrom,
  findFinisher,
  findHeldSender,
  hasPlayedOriginal,
  topFinishers,
} from "../../db/challenges.ts";
import { finishAttempt, insertAttempt } from "../../db/games/attempts.ts";
import { insertBoard, type StoredBoard } from "../../db/play/boards.ts";
import type { StoredGame } from "../../db/play/games.ts";
import { readLog } from "../../db/play/move-encoding.ts";
import { isOver } from "../../rules/cell.ts";
import { traitsOf } from "../../rules/kind.ts";
import { allCells, hasMine } from "../../rules/layout.ts";
import { firstSafeOpen, requireLayout } from "../../rules/minefield.ts";
import { ownName } from "../../rules/name.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { finishedGame, hasFinished, isContested } from "../games/access.ts";
import { attemptResultOf } from "../games/records.ts";
import { ROW_BYTES } from "../quota.ts";
import { derivedToken, newToken } from "../tokens.ts";
import { publicNames } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { Transaction } from "../write.ts";
import { write } from "../write.ts";
import { resultOfFinisher, tellSender } from "./news.ts";
import type { ChallengeRow, ChallengeTableView, ChallengeView } from "./visible.ts";

const ROWS = 100;

export function existingChallenge({ db }: Dependencies, token: string): StoredBoard {
  const board = findChallenge(db, token);
  if (!board) throw new Refusal("unknownLink");
  return board;
}

/** An imported game is its owner's, but they did not play it. */
function wasPlayedBy(game: StoredGame, { player }: Visitor): boolean {
  return game.playerId === player?.id && !traitsOf(game).isImported;
}

export function canChallenge(deps: Dependencies, game: StoredGame, visitor: Visitor): boolean {
  return wasPlayedBy(game, visitor) && isOver(game.status) && !isContested(deps, game);
}

/** The sender's first cell. On a board that they brought it may have been a mine, and then the first safe one serves. */
function startOf(game: StoredGame): number {
  const layout = requireLayout(game);
  return firstSafeOpen(layout, readLog(game.log)) ?? allCells(layout).find((cell) => !hasMine(layout, cell)) ?? 0;
}

function bytesOfChallenge(game: StoredGame): number {
  return 2 * ROW_BYTES + requireLayout(game).bits.length;
}

/**
 * A challenge gets a copy of the board, because games on a challenge's board are hidden from whoever has not finished
 * it, and the sender's own game stays public.
 */
function storeChallenge({ db, now }: Transaction, game: StoredGame): void {
  const boardId = insertBoard(db, {
    layout: requireLayout(game),
    mode: game.mode,
    start: startOf(game),
    challenge: newToken(),
    offeredAt: now(),
  });
  insertAttempt(db, { boardId, playerId: game.playerId, gameId: game.id });
  finishAttempt(db, game.id, attemptResultOf(db, game));
}

/** Makes a challenge of a finished game, once. */
export function sendChallenge(deps: Dependencies, visitor: Visitor, id: string): Promise<void> {
  return write(deps, visitor, (tx) => {
    const game = finishedGame(tx, visitor, id);
    if (!wasPlayedBy(game, visitor)) throw new Refusal("notYourGame");
    if (game.challenge ?? findChallengeSentFrom(tx.db, game.id)) return;
    if (isContested(tx, game)) throw new Refusal("dailyStillOpen");
    tx.reserve(bytesOfChallenge(game));
    storeChallenge(tx, game);
  });
}

/** Call it as any game ends. A challenge's sender hears of the result, and a reply that is won becomes a challenge. */
export function followUpChallenges(tx: Transaction, ended: StoredGame): void {
  if (traitsOf(ended).contest === "challenge") tellSender(tx.db, ended);
  if (!ended.isReply || ended.status !== "won") return;
  tx.charge(bytesOfChallenge(ended));
  storeChallenge(tx, ended);
}

function tableOf(deps: Dependencies, visitor: Visitor, id: number, token: string): ChallengeTableView {
  const finished = hasFinished(deps, id, visitor);
  const nameOf = publicNames(deps.db);
  const rowOf = (finisher: Finisher, rank: number): ChallengeRow => ({
    ...resultOfFinisher(finisher),
    rank,
    name: nameOf(finisher),
    isSender: finisher.isSender,
    own: finisher.playerId === visitor.player?.id,
    // A game's id leads to its mines.
    gameId: finished ? finisher.gameId : null,
  });
  const rows = topFinishers(deps.db, id, visitor.player?.id ?? null, ROWS).map((finisher, index) =>
    rowOf(finisher, index + 1),
  );
  const own =
    finished && visitor.player && !rows.some((row) => row.own) && findFinisher(deps.db, id, visitor.player.id);
  const listed = own ? [...rows, rowOf(own, own.rank)] : rows;
  const heldSender = findHeldSender(deps.db, id);
  const held = heldSender === undefined ? null : heldSender === visitor.player?.id ? "own" : "sender's";
  return { token, finished, rows: listed, held, digest: derivedToken(JSON.stringify([finished, listed, held])) };
}

export function showChallenge(deps: Dependencies, visitor: Visitor, token: string): ChallengeView {
  const board = existingChallenge(deps, token);
  const table = tableOf(deps, visitor, board.id, token);
  const { player } = visitor;
  const own = table.rows.find((row) => row.own);
  // Practice on the original after a finished attempt changes nothing, and the sender's game is the original.
  const mayMatter = !table.finished || (own?.outcome === "wonUnranked" && !own.isSender);
  return {
    ...table,
    knewBoard: player !== undefined && mayMatter && hasPlayedOriginal(deps.db, board.id, player.id),
    generatedName: player && own && !player.named ? ownName(player) : null,
  };
}

/** The table alone, or null once its challenge is gone. */
export function showChallengeTable(deps: Dependencies, visitor: Visitor, token: string): ChallengeTableView | null {
  const board = findChallenge(deps.db, token);
  return board ? tableOf(deps, visitor, board.id, token) : null;
}
