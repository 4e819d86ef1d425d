import { mineCells } from "../../src/rules/layout.ts";

/** The rules again, as plainly and slowly as they can be said. */
export class NaiveGame {
  open = new Set();
  marks = new Map();

  constructor(layout) {
    this.width = layout.width;
    this.all = [...Array(layout.width * layout.height).keys()];
    this.mines = new Set(mineCells(layout));
  }

  around(cell) {
    const apart = (other) =>
      Math.max(
        Math.abs((other % this.width) - (cell % this.width)),
        Math.abs(Math.floor(other / this.width) - Math.floor(cell / this.width)),
      );
    return this.all.filter((other) => apart(other) === 1);
  }

  number(cell) {
    return this.around(cell).filter((other) => this.mines.has(other)).length;
  }

  status() {
    if ([...this.mines].some((mine) => this.open.has(mine))) return "lost";
    if (this.open.size + this.mines.size === this.all.length) return "won";
    return this.open.size > 0 ? "playing" : "ready";
  }

  uncover(cell) {
    if (this.open.has(cell) || this.marks.get(cell) === "flag") return;
    this.open.add(cell);
    if (!this.mines.has(cell) && this.number(cell) === 0) for (const other of this.around(cell)) this.uncover(other);
  }

  play(action, cell) {
    if (["won", "lost"].includes(this.status())) return;
    const flags = this.around(cell).filter((other) => this.marks.get(other) === "flag").length;
    if (action === "open") this.uncover(cell);
    else if (action !== "chord") this.marks.set(cell, this.open.has(cell) ? "unmark" : action);
    else if (this.open.has(cell) && flags === this.number(cell))
      for (const other of this.around(cell)) this.uncover(other);
  }

  symbol(cell) {
    const [status, isMine, mark] = [this.status(), this.mines.has(cell), this.marks.get(cell)];
    if (this.open.has(cell)) return isMine ? "X" : this.number(cell);
    if (mark === "flag") return status === "lost" && !isMine ? "W" : "F";
    if (isMine && status === "won") return "F";
    if (isMine && status === "lost") return "*";
    return mark === "question" ? "?" : "#";
  }

  picture() {
    return this.all.map((cell) => (cell > 0 && cell % this.width === 0 ? " " : "") + this.symbol(cell)).join("");
  }

  clearInFewestClicks() {
    const safe = this.all.filter((cell) => !this.mines.has(cell)).sort((a, b) => this.number(a) - this.number(b));
    let clicks = 0;
    for (const cell of safe) {
      if (!this.open.has(cell)) clicks++;
      this.uncover(cell);
    }
    return clicks;
  }
}
