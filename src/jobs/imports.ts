// Reading the files that people bring.

import { hash } from "node:crypto";
import { appendToLog } from "../db/play/move-encoding.ts";
import { readBoardFile } from "../formats/board-file.ts";
import { readReplayFile } from "../formats/replays/formats.ts";
import type { ReplayedGame } from "../formats/replays/game.ts";
import { gameOfReplay } from "../formats/replays/game.ts";
import type { ReplayFile } from "../formats/replays/replay-file.ts";
import type { Cells, Status } from "../rules/cell.ts";
import type { Layout } from "../rules/layout.ts";
import { hasMine } from "../rules/layout.ts";
import { applyMove, newMinefield, replay } from "../rules/minefield.ts";
import { nameFromFile } from "../rules/name.ts";
import { Refusal } from "../rules/refusal.ts";

/** A refusal is returned as plain data, because an error loses its fields between threads. */
export type Read<T> = { readonly read: T } | Pick<Refusal, "code" | "facts" | "line">;

function orRefusal<T>(read: () => T): Read<T> {
  try {
    return { read: read() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { code: error.code, facts: error.facts, line: error.line };
  }
}

/** A board, with the cell that its game began at if the file is a replay that can be read to its end. */
export function readBoard(file: Uint8Array): Read<{ layout: Layout; first: number | null }> {
  const game = readReplay(file);
  return orRefusal(() => ({ layout: readBoardFile(file), first: ("read" in game ? game.read?.start : null) ?? null }));
}

/** A game as it is to be stored. */
export interface ImportedGame
  extends Pick<ReplayedGame, "layout" | "program" | "player" | "playedAt" | "ms" | "discrepancy"> {
  readonly cells: Cells;
  readonly status: Status;
  readonly log: Uint8Array;
  /** The first cell, which every program makes safe unless the board was given to it. */
  readonly start: number | null;
  /** The same for every copy of the file. */
  readonly digest: string;
}

function replayIn(bytes: Uint8Array): ReplayFile | undefined {
  try {
    return readReplayFile(bytes);
  } catch (error) {
    // A damaged board can begin as a replay does. If it is no board either, this names the likelier cause.
    readBoardFile(bytes);
    throw error;
  }
}

/** It reads null from a file that is no replay. */
export function readReplay(bytes: Uint8Array): Read<ImportedGame | null> {
  return orRefusal(() => {
    const file = replayIn(bytes);
    if (!file) return null;
    const { moves, result, ...game } = gameOfReplay(file);
    const { layout, ms } = game;
    const minefield = newMinefield(layout, layout);
    const first = moves.find((move) => applyMove(minefield, move).length > 0 && move.action === "open");
    if (!first) throw new Refusal("replayHasNoOpen");
    // Only a game that has ended has a replay and a review.
    const logged = result === "unfinished" ? [...moves, { action: "stop", cell: 0, seat: 0, ms } as const] : moves;
    const { cells, status } = replay(layout, layout, logged);
    const start = hasMine(layout, first.cell) ? null : first.cell;
    const [log, player] = [appendToLog(Buffer.alloc(0), logged), nameFromFile(game.player)];
    return { ...game, player, cells, status, log, start, digest: hash("sha256", bytes) };
  });
}
