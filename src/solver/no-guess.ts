import { neighbours } from "../rules/grid.ts";
import { allCells, draw, type Layout, layoutOf, type Random } from "../rules/layout.ts";
import type { Size } from "../rules/size.ts";
import { Knowledge, MINED, SAFE, UNKNOWN } from "./knowledge.ts";

/** Each pass and each repair looks at every cell once. This many looks take about a second. */
const MOST_CELL_VISITS = 40_000_000;
/** A pass costs this many times more a cell than a repair does. */
const PASS_COST = 12;
const MOST_PASSES = 3000;

/** The cells that may hold a mine if `start` is to be a zero. */
export function cellsApartFrom(size: Size, start: number): number[] {
  const opening = new Set([start, ...neighbours(size, start)]);
  return allCells(size).filter((cell) => !opening.has(cell));
}

/**
 * A board that logic alone wins from `start`, which is a zero. Null if none was found within the bound.
 *
 * It plays a random board, and at each dead end moves a few mines so that play can go on. A board is accepted only
 * after a whole pass from the first cell that needed no repair.
 */
export function generateNoGuess(size: Size, start: number, random: Random): Layout | null {
  const free = cellsApartFrom(size, start);
  if (size.mines > free.length) return null;
  const board = new WorkingBoard(size, free, random);
  for (let pass = 0; pass < MOST_PASSES && board.visits < MOST_CELL_VISITS; pass++) {
    if (board.playThrough(start, pass)) return board.layout();
  }
  return null;
}

class WorkingBoard {
  visits = 0;
  readonly #size: Size;
  /** The cells that may hold a mine. */
  readonly #free: number[];
  readonly #random: Random;
  readonly #mined: Uint8Array;
  readonly #numbers: Uint8Array;

  constructor(size: Size, free: number[], random: Random) {
    this.#size = size;
    this.#free = free;
    this.#random = random;
    this.#mined = new Uint8Array(size.width * size.height);
    this.#numbers = new Uint8Array(this.#mined.length);
    for (const cell of draw([...free], size.mines, random)) this.#flip(cell);
  }

  layout(): Layout {
    return layoutOf(
      this.#size,
      this.#free.filter((cell) => this.#mined[cell]),
    );
  }

  /** Plays from the first cell, repairing as it goes. True if it won with no repair. */
  playThrough(start: number, pass: number): boolean {
    const knowledge = new Knowledge(this.#size);
    const open = (cell: number): void => knowledge.open(cell, this.#numbers[cell]);
    this.visits += PASS_COST * this.#mined.length;
    open(start);
    for (let repairs = 0; this.visits < MOST_CELL_VISITS; repairs++) {
      knowledge.deduce(open);
      // The mine counter settles whatever is left.
      if (knowledge.minesLeft === 0 || knowledge.minesLeft === knowledge.unknownCount) return repairs === 0;
      this.visits += this.#mined.length;
      if (!this.#repair(knowledge, pass)) break;
    }
    return false;
  }

  /**
   * Empties or fills the unknown cells around one stuck number, trading mines with other unknown cells. That keeps
   * every deduction so far true. Returns false if it had to change a known cell, which ends the pass.
   */
  #repair(knowledge: Knowledge, pass: number): boolean {
    const { facts } = knowledge;
    const frontier = knowledge.frontier();
    if (frontier.length === 0) {
      this.#breachWall(knowledge);
      return false;
    }
    const stuck = knowledge.unknownAround(frontier[this.#random(frontier.length)]);
    const [safe, mines] = [0, 1].map((mined) => stuck.filter((cell) => this.#mined[cell] === mined));
    // Fewer changes keep the board nearer to a random one. But filling builds walls, so failed passes favour emptying.
    const emptyFirst = this.#random(8) < pass - 1 || mines.length - safe.length < this.#random(2);
    const choices = emptyFirst ? [mines, safe] : [safe, mines];

    for (const cells of choices) {
      if (this.#trade(cells, (cell) => facts[cell] === UNKNOWN && !stuck.includes(cell), knowledge)) return true;
    }
    for (const cells of choices) if (this.#trade(cells, (cell) => !stuck.includes(cell))) break;
    return false;
  }

  /** Known mines cut some unknown cells off. Trades a mine of that wall for a safe cell behind it. */
  #breachWall({ facts }: Knowledge): void {
    const touches = (cell: number, fact: number): boolean =>
      neighbours(this.#size, cell).some((other) => facts[other] === fact);
    // Now and then any reachable mine will do, or a last safe cell could go to and fro through the wall for ever.
    const anywhere = this.#random(4) === 0;
    const wall = this.#free.filter(
      (cell) => facts[cell] === MINED && (anywhere || touches(cell, UNKNOWN)) && touches(cell, SAFE),
    );
    this.#trade([wall[this.#random(wall.length)]], (cell) => facts[cell] === UNKNOWN);
  }

  /** Flips `cells`, which are all mines or all safe, and as many of the other kind. False if there are too few. */
  #trade(cells: number[], mayChange: (cell: number) => boolean, knowledge?: Knowledge): boolean {
    const kind = this.#mined[cells[0]];
    const partners = this.#free.filter((cell) => this.#mined[cell] !== kind && mayChange(cell));
    if (partners.length < cells.length) return false;
    for (const cell of cells.concat(draw(partners, cells.length, this.#random))) this.#flip(cell, knowledge);
    return true;
  }

  #flip(cell: number, knowledge?: Knowledge): void {
    this.#mined[cell] ^= 1;
    for (const other of neighbours(this.#size, cell)) {
      this.#numbers[other] += this.#mined[cell] ? 1 : -1;
      if (knowledge?.isOpen(other)) knowledge.open(other, this.#numbers[other]);
    }
  }
}
