import { FLAG, HIDDEN, isOpen } from "./cell.ts";

/** What a player may send. */
export const SENT_ACTIONS = ["open", "chord", "flag", "question", "unmark", "pause", "resume", "hint"] as const;

/**
 * The position of an action in this list is stored in move logs: add to the end only. A slip is a click on a mine in a
 * race, which flags it. A stop ends a game that was neither won nor blown up.
 */
export const ACTIONS = [...SENT_ACTIONS, "slip", "stop"] as const;
export type Action = (typeof ACTIONS)[number];

export const CONTROLS = ["pause", "resume", "hint"] as const;
export type Control = (typeof CONTROLS)[number];

export const TOOLS = ["open", "flag"] as const;
export type Tool = (typeof TOOLS)[number];

/** A mark names the state to set, never "toggle", so that a stale page cannot undo one. */
export interface Move {
  readonly action: Action;
  readonly cell: number;
}

export interface LoggedMove extends Move {
  /** The game's clock at the move. */
  readonly ms: number;
  /** Who made it: 0 is the game's owner. */
  readonly seat: number;
}

export function isClick(move: Move): boolean {
  return !isStop(move) && !CONTROLS.includes(move.action as Control);
}

/** A game whose last move is a stop is stored as lost, though no mine was hit. */
export function isStop(move: Move | undefined): boolean {
  return move?.action === "stop";
}

export function isMark({ action }: Move): boolean {
  return action === "flag" || action === "question" || action === "unmark";
}

/** What a tap with `tool` means on a cell that the player sees as `state`. */
export function actionOfTap(state: number, tool: Tool, questionMarks: boolean): Action {
  if (isOpen(state)) return "chord";
  if (tool === "open") return "open";
  if (state === HIDDEN) return "flag";
  return state === FLAG && questionMarks ? "question" : "unmark";
}
