import { type Cells, isOpen } from "../rules/cell.ts";
import type { Size } from "../rules/size.ts";

/** What a player sees. Every cell that is not open counts as hidden: a flag may be wrong. */
export interface Position extends Size {
  readonly cells: Cells;
}

export const UNKNOWN = 0;
export const SAFE = 1;
export const MINED = 2;

/** What one number, or two neighbouring ones, prove. */
export interface Finding {
  readonly numbers: number[];
  readonly safe: number[];
  readonly mines: number[];
}

// A set of a cell's neighbours is a mask with bit `8 * row + column` for each of the 3×3 cells around it.
// With rows 8 bits apart, one shift lines up the masks of two cells that are up to two apart.
const ALL_AROUND = 0x07_05_07;
const [TOP, BOTTOM, LEFT, RIGHT] = [0x00_00_07, 0x07_00_00, 0x01_01_01, 0x04_04_04];
const LAST_BIT = 18;
const NOT_OPEN = -1;

function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** What has been worked out about a board so far, and the two cheap rules that work out more. */
export class Knowledge {
  readonly size: Size;
  /** UNKNOWN, SAFE or MINED for each cell. */
  readonly facts: Uint8Array;
  unknownCount: number;
  /** The mines that have not been found. */
  minesLeft: number;
  /** Whether some number cannot be satisfied. */
  contradictory = false;

  readonly #numbers: Int8Array;
  readonly #onBoard: Int32Array;
  readonly #unknownAround: Int32Array;
  readonly #foundAround: Uint8Array;
  readonly #toCheckAlone: number[] = [];
  readonly #toCheckInPairs: number[] = [];
  readonly #awaitsPairs: Uint8Array;

  constructor(size: Size) {
    const { width, height } = size;
    const count = width * height;
    this.size = size;
    this.facts = new Uint8Array(count);
    this.unknownCount = count;
    this.minesLeft = size.mines;
    this.#numbers = new Int8Array(count).fill(NOT_OPEN);
    this.#foundAround = new Uint8Array(count);
    this.#awaitsPairs = new Uint8Array(count);
    this.#onBoard = new Int32Array(count).fill(ALL_AROUND);
    for (let x = 0; x < width; x++) {
      this.#onBoard[x] &= ~TOP;
      this.#onBoard[count - 1 - x] &= ~BOTTOM;
    }
    for (let y = 0; y < height; y++) {
      this.#onBoard[y * width] &= ~LEFT;
      this.#onBoard[y * width + width - 1] &= ~RIGHT;
    }
    this.#unknownAround = this.#onBoard.slice();
  }

  static of(position: Position): Knowledge {
    const knowledge = new Knowledge(position);
    const { cells } = position;
    for (let cell = 0; cell < cells.length; cell++) if (isOpen(cells[cell])) knowledge.open(cell, cells[cell]);
    return knowledge;
  }

  isOpen(cell: number): boolean {
    return this.#numbers[cell] !== NOT_OPEN;
  }

  /** How many mines the open cell still lacks. */
  need(cell: number): number {
    return this.#numbers[cell] - this.#foundAround[cell];
  }

  unknownAround(cell: number): number[] {
    return this.#cellsIn(cell, this.#unknownAround[cell]);
  }

  /** The open cells that touch an unknown one. */
  frontier(): number[] {
    const found: number[] = [];
    for (let cell = 0; cell < this.facts.length; cell++) {
      if (this.#unknownAround[cell] !== 0 && this.isOpen(cell)) found.push(cell);
    }
    return found;
  }

  /** Takes in a cell's number, or a new value for it. */
  open(cell: number, number: number): void {
    this.learn(cell, SAFE);
    this.#numbers[cell] = number;
    this.#toCheckAlone.push(cell);
  }

  learn(cell: number, fact: typeof SAFE | typeof MINED): void {
    if (this.facts[cell] !== UNKNOWN) return;
    this.facts[cell] = fact;
    this.unknownCount--;
    if (fact === MINED) this.minesLeft--;
    for (let rest = this.#onBoard[cell]; rest !== 0; rest &= rest - 1) {
      const bit = 31 - Math.clz32(rest & -rest);
      const other = this.#cellAt(cell, bit);
      this.#unknownAround[other] &= ~(1 << (LAST_BIT - bit));
      if (fact === MINED) this.#foundAround[other]++;
      if (this.isOpen(other) && (fact === MINED || this.#unknownAround[other] !== 0 || this.need(other) !== 0)) {
        this.#toCheckAlone.push(other);
      }
    }
  }

  /** A number that has all its mines, or only just room for them. */
  findAlone(cell: number): Finding | undefined {
    const unknown = this.#unknownAround[cell];
    const need = this.need(cell);
    if (unknown === 0) return undefined;
    if (need === 0) return { numbers: [cell], safe: this.#cellsIn(cell, unknown), mines: [] };
    if (need === countBits(unknown)) return { numbers: [cell], safe: [], mines: this.#cellsIn(cell, unknown) };
    return undefined;
  }

  /**
   * Two numbers, where the first lacks so many more mines than the second that every cell only it touches is a mine.
   * The cells that they share then satisfy the second, so every cell that only the second touches is safe.
   * With `about`, only a pair that settles that cell will do.
   */
  findInPair(cell: number, about?: number): Finding | undefined {
    const { width, height } = this.size;
    const own = this.#unknownAround[cell];
    if (own === 0) return undefined;
    const x = cell % width;
    const y = (cell - x) / width;
    for (let down = Math.max(-2, -y); down <= Math.min(2, height - 1 - y); down++) {
      for (let right = Math.max(-2, -x); right <= Math.min(2, width - 1 - x); right++) {
        const other = cell + down * width + right;
        if (!this.isOpen(other)) continue;
        const shift = 8 * down + right;
        const theirs = this.#unknownAround[other];
        const onlyOwn = own & ~(shift < 0 ? theirs >> -shift : theirs << shift);
        if (onlyOwn === own) continue;
        const onlyTheirs = theirs & ~(shift < 0 ? own << -shift : own >> shift);
        if (onlyOwn === 0 && onlyTheirs === 0) continue;
        const excess = this.need(cell) - this.need(other);
        let finding: Finding;
        if (excess === countBits(onlyOwn)) finding = this.#pairFinding(cell, onlyOwn, other, onlyTheirs);
        else if (-excess === countBits(onlyTheirs)) finding = this.#pairFinding(other, onlyTheirs, cell, onlyOwn);
        else continue;
        if (about === undefined || finding.safe.includes(about) || finding.mines.includes(about)) return finding;
      }
    }
    return undefined;
  }

  /** Applies both rules until neither finds more. `onSafe` may open each cell that is found safe. */
  deduce(onSafe?: (cell: number) => void): void {
    this.#follow(() => this.#nextAlone() ?? this.#nextInPair(), onSafe);
  }

  /** The same, by one number at a time. */
  deduceAlone(onSafe?: (cell: number) => void): void {
    this.#follow(() => this.#nextAlone(), onSafe);
  }

  #follow(next: () => Finding | undefined, onSafe?: (cell: number) => void): void {
    for (let finding = next(); finding; finding = next()) {
      for (const cell of finding.mines) this.learn(cell, MINED);
      for (const cell of finding.safe) this.learn(cell, SAFE);
      if (onSafe) for (const cell of finding.safe) onSafe(cell);
    }
  }

  #nextAlone(): Finding | undefined {
    for (let cell = this.#toCheckAlone.pop(); cell !== undefined; cell = this.#toCheckAlone.pop()) {
      const unknown = this.#unknownAround[cell];
      if (this.need(cell) < 0 || this.need(cell) > countBits(unknown)) this.contradictory = true;
      const finding = this.findAlone(cell);
      if (finding) return finding;
      if (unknown !== 0 && !this.#awaitsPairs[cell]) {
        this.#awaitsPairs[cell] = 1;
        this.#toCheckInPairs.push(cell);
      }
    }
    return undefined;
  }

  #nextInPair(): Finding | undefined {
    for (let cell = this.#toCheckInPairs.pop(); cell !== undefined; cell = this.#toCheckInPairs.pop()) {
      this.#awaitsPairs[cell] = 0;
      const finding = this.findInPair(cell);
      // It may make a pair with another number too.
      if (finding) this.#toCheckAlone.push(cell);
      if (finding) return finding;
    }
    return undefined;
  }

  #pairFinding(first: number, onlyFirst: number, second: number, onlySecond: number): Finding {
    return {
      numbers: [first, second],
      mines: this.#cellsIn(first, onlyFirst),
      safe: this.#cellsIn(second, onlySecond),
    };
  }

  #cellAt(centre: number, bit: number): number {
    return centre + ((bit >> 3) - 1) * this.size.width + (bit & 7) - 1;
  }

  #cellsIn(centre: number, mask: number): number[] {
    const cells: number[] = [];
    for (let rest = mask; rest !== 0; rest &= rest - 1) cells.push(this.#cellAt(centre, 31 - Math.clz32(rest & -rest)));
    return cells;
  }
}
