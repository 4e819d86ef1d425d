import { LIMITS } from "./limits.ts";
import { excerpt, Refusal } from "./refusal.ts";
import { plainText } from "./typed.ts";

export interface Shape {
  readonly width: number;
  readonly height: number;
}

export interface Size extends Shape {
  readonly mines: number;
}

export const LEVEL_NAMES = ["beginner", "pocket", "intermediate", "expert"] as const;
export type Level = (typeof LEVEL_NAMES)[number];

export const LEVELS: Record<Level, Size> = {
  beginner: { width: 9, height: 9, mines: 10 },
  // It fills an upright phone with cells as large as a thumb needs, and is as dense as intermediate.
  pocket: { width: 10, height: 16, mines: 25 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
};

export const MODES = ["classic", "no-guess", "hard"] as const;
export type Mode = (typeof MODES)[number];

/** A game that was begun as a custom one stays that, even if its size has since become a level. */
export function levelOf({ width, height, mines, unranked }: Size & { unranked?: string | null }): Level | undefined {
  if (unranked === "custom") return undefined;
  return LEVEL_NAMES.find((name) => {
    const level = LEVELS[name];
    return level.width === width && level.height === height && level.mines === mines;
  });
}

export function sizeOf({ width, height, mines }: Size): Size {
  return { width, height, mines };
}

/** Takes numbers, or numbers as people type them, and refuses a board that cannot exist. */
export function checkedSize(given: Record<keyof Size, string | number>): Size {
  const width = wholeNumber(given.width, LIMITS.side, "badWidth");
  const height = wholeNumber(given.height, LIMITS.side, "badHeight");
  if (width * height === 1) throw new Refusal("boardTooSmall");
  return { width, height, mines: wholeNumber(given.mines, width * height - 1, "badMines") };
}

function wholeNumber(given: string | number, max: number, cause: "badWidth" | "badHeight" | "badMines"): number {
  const text = plainText(String(given));
  const value = /^\d+$/.test(text) ? Number(text) : 0;
  if (value < 1 || value > max) throw new Refusal(cause, { given: excerpt(text), max });
  return value;
}

/** Whether a board of this many cells is larger than expert's. */
export function isLargeBoard(cellCount: number): boolean {
  return cellCount > LEVELS.expert.width * LEVELS.expert.height;
}
