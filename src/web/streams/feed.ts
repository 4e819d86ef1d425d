import { hash } from "node:crypto";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Viewer } from "../../../views/ui/viewer.ts";
import type { Change } from "../../services/play/visible.ts";
import type { Visitor } from "../../services/visitors/visitors.ts";

/** Whose page a stream goes to. */
export interface Reader {
  readonly visitor: Visitor;
  readonly viewer: Viewer;
  /** What the page says it was drawn for. Undefined for a program, or a page from an earlier release. */
  readonly scene: string | undefined;
  /** Which of a room's pages it is: "screen" for the large view, or "game" at its board's own address. */
  readonly page: string | undefined;
}

/** Some HTML for a page to swap in. */
export interface Piece {
  readonly html: JSX.Element;
  /** A page whose own moves have taken it past this version of the game must ignore it. */
  readonly forVersionsUpTo?: number;
}

/** One part of a live page, such as its board or a panel. It is sent whenever its key is not the one last sent. */
export interface Part {
  /** Letters and digits. Readers of one language and sound setting, with the same key, get the same HTML. */
  readonly key: string;
  readonly render: (shownKey: string | undefined) => Piece;
  /** Only a board has this. It says whether the piece would hold much of it, which is rationed. */
  readonly isLarge?: (shownKey: string | undefined) => boolean;
}

/** What a reader's page should show now. With `onward`, it cannot be mended in place, and goes there. */
export type Showing = { readonly onward: string } | { readonly parts: readonly Part[]; readonly isLast?: boolean };

/** One reading of a game or a room. */
export interface Reading {
  readonly showTo: (reader: Reader) => Showing;
  /** The least time until the next reading, for a crowd that has no need of each move. */
  readonly restMs?: number;
  /** Whether it will be different by then even if nothing happens. */
  readonly isTicking?: boolean;
}

/** Reads what a channel is about. `touched` are the cells that have been pressed since the last reading. */
export type Feed = (touched: Change["cells"]) => Reading;

export function keyOf(...facts: unknown[]): string {
  return hash("sha1", JSON.stringify(facts), "hex").slice(0, 10);
}

export function panel(key: string, render: () => JSX.Element): Part {
  return { key, render: () => ({ html: render() }) };
}
