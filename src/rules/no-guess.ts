import { neighbours } from "./grid.ts";
import { Refusal } from "./refusal.ts";
import type { Size } from "./size.ts";

const CORNER = 0;

/** The first cell of a no-guess board is a zero, so it and its neighbours hold no mine. */
export function roomForMines(size: Size, start: number): number {
  return size.width * size.height - 1 - neighbours(size, start).length;
}

/** Refuses a size that has no room for its mines, even from a corner, which leaves the most. */
export function checkNoGuessFits(size: Size): void {
  const most = roomForMines(size, CORNER);
  if (size.mines > most)
    throw new Refusal("noGuessTooFull", { width: size.width, height: size.height, mines: size.mines, most });
}

/** Why no board was made from `start`: its mines did not fit, or they did and the search gave up. */
export function whyNoBoard(size: Size, start: number): Refusal {
  const { width, height, mines } = size;
  const [here, most] = [roomForMines(size, start), roomForMines(size, CORNER)];
  if (mines > most) return new Refusal("noGuessTooFull", { width, height, mines, most });
  if (mines > here)
    return new Refusal("noGuessTooFullHere", { width, height, mines, mostHere: here, mostFromCorner: most });
  // The search seldom gives up on a board of which a quarter or less is mined.
  const likely = Math.floor((width * height) / 4);
  if (mines > likely && likely > 0) return new Refusal("noGuessTooDense", { width, height, mines, likely });
  return new Refusal("noGuessNotFound", { width, height, mines });
}
