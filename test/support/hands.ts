// Simulated players and links, as the times at which the server would log their moves.
import { isOpen } from "../../src/rules/cell.ts";
import { playBatch } from "../../src/rules/game.ts";
import { allCells, hasMine } from "../../src/rules/layout.ts";
import { applyMove, newMinefield } from "../../src/rules/minefield.ts";
import { analyse } from "../../src/solver/chances.ts";
import { Knowledge, SAFE } from "../../src/solver/knowledge.ts";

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
