import { isOpen, isOver } from "../../rules/cell.ts";
import { LIMITS } from "../../rules/limits.ts";
import { applyMove, newMinefield } from "../../rules/minefield.ts";
import { type Action, actionOfTap, type LoggedMove } from "../../rules/move.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { ButtonEvent, ReplayFile } from "./replay-file.ts";

/**
 * Turns button events into our moves, by the rules that the desktop programs share. There a left click on a number is no
 * chord, unless the file says so. As here, an opening leaves flags standing, and the clock starts at the first open.
 */
export function movesOfReplay(file: ReplayFile): LoggedMove[] {
  const { layout, events, flags, chordsOnLeftClick } = file;
  const minefield = newMinefield(layout, layout);
  const moves: LoggedMove[] = [];
  let startMs = Infinity;

  function play(action: Action, cell: number, fileMs: number): void {
    if (moves.length >= LIMITS.movesPerGame) throw new Refusal("gameTooLong", { max: LIMITS.movesPerGame });
    applyMove(minefield, { action, cell });
    if (startMs === Infinity && minefield.status !== "ready") startMs = fileMs;
    // A file's clock may step back, and ours may not.
    moves.push({ action, cell, seat: 0, ms: Math.max(moves.at(-1)?.ms ?? 0, Math.round(fileMs - startMs)) });
  }

  for (const cell of flags) play("flag", cell, 0);
  const mouse = new Mouse();
  for (const event of events) {
    const { cell, ms, hasQuestionMarks = file.hasQuestionMarks } = event;
    const isOnNumber = cell !== null && isOpen(minefield.cells[cell]);
    const action = mouse.follow(event, isOnNumber);
    if (action === null || cell === null) continue;
    const isLikeOurTap = isOnNumber ? action === "open" && chordsOnLeftClick : action === "flag";
    play(isLikeOurTap ? actionOfTap(minefield.cells[cell], "flag", hasQuestionMarks) : action, cell, ms);
    if (isOver(minefield.status)) break;
  }
  return moves;
}

/** Follows the buttons, on the board or off it, and says what each event asks for. */
class Mouse {
  #isLeftDown = false;
  #isRightDown = false;
  /** True at first, since some recordings begin after the first press. */
  #willLeftOpen = true;
  /** A right press on a number often begins a chord. It is a wasted click only if it does not. */
  #isRightWasted = false;

  follow({ button, isPress }: ButtonEvent, isOnNumber: boolean): Action | null {
    if (button === "left") return isPress ? this.#pressLeft() : this.#releaseLeft();
    if (button === "right") return isPress ? this.#pressRight(isOnNumber) : this.#releaseRight(isOnNumber);
    return isPress ? null : "chord";
  }

  #pressLeft(): null {
    this.#isLeftDown = true;
    this.#willLeftOpen = true;
    this.#isRightWasted = false;
    return null;
  }

  #releaseLeft(): Action | null {
    const opens = this.#willLeftOpen;
    const chords = this.#isLeftDown && this.#isRightDown;
    this.#isLeftDown = false;
    this.#willLeftOpen = false;
    if (chords) return "chord";
    return opens ? "open" : null;
  }

  #pressRight(isOnNumber: boolean): Action | null {
    this.#isRightDown = true;
    if (this.#isLeftDown) return null;
    this.#isRightWasted = isOnNumber;
    return isOnNumber ? null : "flag";
  }

  #releaseRight(isOnNumber: boolean): Action | null {
    const isWasted = this.#isRightWasted && isOnNumber;
    const chords = this.#isLeftDown && this.#isRightDown;
    this.#isRightDown = false;
    this.#isRightWasted = false;
    if (!chords) return isWasted ? "flag" : null;
    // The second release of a chord does nothing.
    this.#willLeftOpen = false;
    return "chord";
  }
}
