// Writes RAWVF. rawvf-head.ts reads its header and board, and replays/rawvf.ts its events.

import { type Cells, EXPLODED, FLAG, HIDDEN, isOpen, QUESTION } from "../rules/cell.ts";
import { difficultyOf } from "../rules/figures.ts";
import { allCells, hasMine, type Layout } from "../rules/layout.ts";
import { applyMove, MARKS, newMinefield } from "../rules/minefield.ts";
import type { LoggedMove, Move } from "../rules/move.ts";

import { levelOf, type Mode } from "../rules/size.ts";

export const PIXELS_A_CELL = 16;
const MARK_CYCLE = [HIDDEN, FLAG, QUESTION];

export interface Recording {
  readonly layout: Layout;
  readonly moves: readonly LoggedMove[];
  readonly player: string;
  readonly mode: Mode;
  /** Why no game of its kind is ranked, if none is. */
  readonly unranked: string | null;
}

/** UPK is the format's own word for a board that could be known beforehand. */
const MODES_OF_KINDS: Record<string, string | undefined> = {
  knownBoard: "UPK",
  quickFlags: "Cheat",
  shared: "Shared",
  race: "Race",
  imported: "Imported",
};

/** Other sites rank what is called classic, so only a plain game may be. */
function modeOf({ moves, mode, unranked }: Recording): string {
  if (moves.some(({ action }) => action === "hint" || action === "pause")) return "Cheat";
  return MODES_OF_KINDS[unranked ?? ""] ?? (mode === "classic" ? "Classic" : "No guess");
}

/** The events, in turn, for a move to have the effect that it had. */
function codesFor({ action, cell }: Move, cells: Cells, hasQuestions: boolean): string[] {
  const state = cells[cell];
  // On a number this is a wasted click, and no chord, because the header does not turn SuperClick on.
  if (action === "open") return ["lc", "lr"];
  if (action === "chord") return ["mc", "mr"];
  // No other program has a race's rules, so a slip is written as the flag that it left.
  if (action === "slip") return codesFor({ action: "flag", cell }, cells, hasQuestions);
  if (action !== "flag" && action !== "question" && action !== "unmark") return [];
  const click = ["rc", "rr"];
  if (isOpen(state)) return click;
  // One click clears a flag only while question marks are off, and "mt" switches them.
  if (state === FLAG && action === "unmark") return hasQuestions ? ["mt", ...click, "mt"] : click;
  const steps = MARK_CYCLE.indexOf(MARKS[action]) - MARK_CYCLE.indexOf(state);
  return Array((steps + MARK_CYCLE.length) % MARK_CYCLE.length)
    .fill(click)
    .flat();
}

export function writeRawvf(recording: Recording): string {
  const { layout, moves, player } = recording;
  const { width, height, mines } = layout;
  const seconds = (ms: number): string => (ms / 1000).toFixed(3);
  const hasQuestions = moves.some(({ action }) => action === "question");
  const minefield = newMinefield(layout, layout);
  const events = moves.flatMap((move) => {
    const codes = codesFor(move, minefield.cells, hasQuestions);
    applyMove(minefield, move);
    const [x, y] = [move.cell % width, Math.floor(move.cell / width)];
    const place = `${x + 1} ${y + 1} (${(x + 0.5) * PIXELS_A_CELL} ${(y + 0.5) * PIXELS_A_CELL})`;
    return codes.map((code) => `${seconds(move.ms)} ${code} ${place}`);
  });

  if (minefield.status === "won") events.push("won");
  else events.push(minefield.cells.includes(EXPLODED) ? "boom" : "nonstandard");

  // The format knows only the three levels of Windows.
  const level = levelOf(layout)?.replace("pocket", "custom") ?? "custom";
  const header = {
    RawVF_Version: "Rev6",
    Program: "Hypermines",
    Player: player,
    Level: level[0].toUpperCase() + level.slice(1),
    Width: width,
    Height: height,
    Mines: mines,
    Marks: hasQuestions ? "On" : "Off",
    Time: seconds(moves.at(-1)?.ms ?? 0),
    BBBV: difficultyOf(layout).bbbv,
    Status: minefield.status === "won" ? "Won" : "Lost",
    Mode: modeOf(recording),
  };
  const symbols = allCells(layout).map((cell) => (hasMine(layout, cell) ? "*" : "0"));
  const rows = Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width).join(""));
  return [...Object.entries(header).map((entry) => entry.join(": ")), "Board:", ...rows, "Events:", ...events, ""].join(
    "\n",
  );
}
