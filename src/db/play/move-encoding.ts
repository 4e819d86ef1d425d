import { ACTIONS, type LoggedMove } from "../../rules/move.ts";

/**
 * A game's moves are one blob in its row, so a move writes one page and a million games stay small.
 * A move is 8 bytes, little-endian: the clock (5), the cell (2), then the seat (high 4 bits) and the action (low 4).
 */
export const MOVE_BYTES = 8;

export function logLength(log: Buffer): number {
  return log.length / MOVE_BYTES;
}

export function appendToLog(log: Buffer, moves: readonly LoggedMove[]): Buffer {
  const longer = Buffer.allocUnsafe(log.length + moves.length * MOVE_BYTES);
  let at = log.copy(longer);
  for (const { ms, cell, seat, action } of moves) {
    at = longer.writeUIntLE(ms, at, 5);
    at = longer.writeUInt16LE(cell, at);
    at = longer.writeUInt8((seat << 4) | ACTIONS.indexOf(action), at);
  }
  return longer;
}

function moveAt(log: Buffer, at: number): LoggedMove {
  const last = log[at + 7];
  return { ms: log.readUIntLE(at, 5), cell: log.readUInt16LE(at + 5), seat: last >> 4, action: ACTIONS[last & 15] };
}

export function readLog(log: Buffer): LoggedMove[] {
  return Array.from({ length: logLength(log) }, (_, index) => moveAt(log, index * MOVE_BYTES));
}

export function lastMove(log: Buffer): LoggedMove | undefined {
  return log.length > 0 ? moveAt(log, log.length - MOVE_BYTES) : undefined;
}

/** The highest seat that has moved. */
export function lastSeatIn(log: Buffer): number {
  let seat = 0;
  for (let at = MOVE_BYTES - 1; at < log.length; at += MOVE_BYTES) seat = Math.max(seat, log[at] >> 4);
  return seat;
}
