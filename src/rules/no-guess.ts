import { neighbours } from "./grid.ts";
import { Refusal } from "./refusal.ts";
import type { Mode, Size } from "./size.ts";
import type { Order } from "./stops.ts";
import { checkHardFits } from "./stops.ts";

const CORNER = 0;

/** The first cell of a no-guess board is a zero, so it and its neighbours hold no mine. */
export function roomForMines(size: Size, start: number): number {
  return size.width * size.height - 1 - neighbours(size, start).length;
}

/** Refuses a size that no board of that mode can have. A corner leaves the most room for mines. */
export function checkFits(size: Size, mode: Mode): void {
  if (mode === "classic") return;
  if (mode === "hard") checkHardFits(size);
  const most = roomForMines(size, CORNER);
  if (size.mines > most)
    throw new Refusal("noGuessTooFull", { width: size.width, height: size.height, mines: size.mines, most });
}

/** Why no board was made from `start`: its mines did not fit, or they did and the search gave up. */
export function whyNoBoard({ size, start, aim }: Order): Refusal {
  const { width, height, mines } = size;
  if (aim) return new Refusal("hardNotFound", { width, height, mines });
  const [here, most] = [roomForMines(size, start), roomForMines(size, CORNER)];
  if (mines > most) return new Refusal("noGuessTooFull", { width, height, mines, most });
  if (mines > here)
    return new Refusal("noGuessTooFullHere", { width, height, mines, mostHere: here, mostFromCorner: most });
  // The search seldom gives up on a board of which a quarter or less is mined.
  const likely = Math.floor((width * height) / 4);
  if (mines > likely && likely > 0) return new Refusal("noGuessTooDense", { width, height, mines, likely });
  return new Refusal("noGuessNotFound", { width, height, mines });
}
