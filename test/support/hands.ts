// Simulated players and links, as the times at which the server would log their moves.
import { HIDDEN, isOpen } from "../../src/rules/cell.ts";
import { playBatch } from "../../src/rules/game.ts";
import { allCells, hasMine } from "../../src/rules/layout.ts";
import { applyMove, newMinefield } from "../../src/rules/minefield.ts";
import { analyse } from "../../src/solver/chances.ts";
import { Knowledge, SAFE } from "../../src/solver/knowledge.ts";
import { seededRandom } from "./boards.ts";

export function distance({ width }, from, to) {
  return Math.hypot((from % width) - (to % width), Math.floor(from / width) - Math.floor(to / width));
}

/** The covered cells that are least likely to be mines, by what is on show. */
export function safestCells(position) {
  const covered = allCells(position).filter((cell) => !isOpen(position.cells[cell]));
  const knowledge = Knowledge.of(position);
  knowledge.deduce();
  const safe = covered.filter((cell) => knowledge.facts[cell] === SAFE);
  if (safe.length > 0) return safe;
  const { chances } = analyse(position);
  if (!chances) return covered.slice(0, 1);
  const best = covered.reduce((least, cell) => (chances[cell] < chances[least] ? cell : least));
  return chances[best] === 0 ? covered.filter((cell) => chances[cell] === 0) : [best];
}

/**
 * The cells that a careful person would open to clear a game from here, each time the nearest that is sure to be safe.
 * Where they would have to guess, they are lucky.
 */
export function carefulCells({ layout, cells: shown }) {
  const minefield = { layout, cells: Uint8Array.from(shown), status: "playing" };
  const isLeft = (cell) => minefield.cells[cell] === HIDDEN && !hasMine(layout, cell);
  const cells = [];
  for (let left = allCells(layout).filter(isLeft); left.length > 0; left = left.filter(isLeft)) {
    const sure = safestCells({ ...layout, cells: minefield.cells }).filter(isLeft);
    for (let next = sure.length > 0 ? sure : [left[0]]; next.length > 0; next = next.filter(isLeft)) {
      const reach = (cell) => distance(layout, cells.at(-1) ?? 0, cell);
      const cell = next.reduce((nearest, each) => (reach(each) < reach(nearest) ? each : nearest));
      applyMove(minefield, { action: "open", cell });
      cells.push(cell);
    }
  }
  return cells;
}

/** Those cells at a person's uneven pace, the last of them after `ms`. Screening finds nothing odd in such a win but its speed. */
export function carefulMoves(game, ms) {
  const random = seededRandom(1);
  const moves = timed(game.layout, carefulCells(game), (reach) => (100 + random(300)) * Math.min(reach, 4));
  // The first of them takes a moment too.
  const scaled = (move) => Math.round((ms * (move.ms + 300)) / (moves.at(-1).ms + 300));
  return moves.map((move) => ({ ...move, ms: scaled(move) }));
}

/** Wins a board by logic, with `pick` choosing among the safe cells. Undefined if a guess fails. */
export function solve(layout, start, pick) {
  const minefield = newMinefield(layout, layout);
  const cells = [];
  for (
    let cell = start;
    !hasMine(layout, cell);
    cell = pick(safestCells({ ...layout, cells: minefield.cells }), cell)
  ) {
    cells.push(cell);
    applyMove(minefield, { action: "open", cell });
    if (minefield.status === "won") return cells;
  }
}

/** Opens `cells` in turn, and waits `pause(reach)` ms before each. */
export function timed(layout, cells, pause) {
  let ms = 0;
  return cells.map((cell, index) => {
    if (index > 0) ms += Math.round(pause(distance(layout, cells[index - 1], cell)));
    return { action: "open", cell, ms };
  });
}

/** The log that the server makes of `moves`, when one request at a time takes all that wait, and `delay()` ms each way. */
export function overLink(layout, moves, delay) {
  let game = { ...newMinefield(layout, layout), start: null, clockZero: 0, elapsedMs: 0, unranked: null };
  const log = [];
  for (let [next, answeredAt] = [0, 0]; next < moves.length; ) {
    const sentAt = Math.max(answeredAt, moves[next].ms);
    const batch = moves.slice(next).filter(({ ms }) => ms <= sentAt);
    const sent = batch.map(({ action, cell, ms }) => ({ action, cell, ago: batch.at(-1).ms - ms }));
    const now = sentAt + delay();
    const turn = playBatch(game, { moves: sent, seat: 0, isAlone: true, now });
    log.push(...turn.logged);
    [game, next, answeredAt] = [turn.game, next + batch.length, now + delay()];
  }
  return log;
}
