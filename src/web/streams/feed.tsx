import { hash } from "node:crypto";
import type { FC } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Swap } from "../../../views/ui/parts.tsx";
import type { Viewer } from "../../../views/ui/viewer.ts";
import type { Change } from "../../services/play/visible.ts";
import type { Visitor } from "../../services/visitors/visitors.ts";

/** Whose page a stream goes to. */
export interface Reader {
  readonly visitor: Visitor;
  readonly viewer: Viewer;
  /** The round and stage that a room's page was drawn for, as `sceneOf` writes them. */
  readonly scene: string | undefined;
  /** Which of a room's pages it is: "screen" for the large view, or "game" at its board's own address. */
  readonly page: string | undefined;
}

/** One part of a live page, such as its board or a panel. It is sent whenever its key is not the one last sent. */
export interface Part {
  /** A digest of all that it is drawn from, so parts with the same key have the same HTML. */
  readonly key: string;
  readonly render: (isWhole: boolean) => JSX.Element;
  /** A board can be sent as only the cells that changed, to a page that shows the state just before. */
  readonly board?: {
    readonly isWhole: (shownKey: string | undefined) => boolean;
    /** The most cells that would be sent. */
    readonly cellsFor: (shownKey: string | undefined) => number;
    /** A page whose own moves have taken it past this version of the game must ignore the board. */
    readonly forVersionsUpTo: (shownKey: string | undefined) => number | undefined;
  };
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

/** Forty readers' parts are drawn from the same room and the same texts, so each object is digested once. */
const digests = new WeakMap<object, string>();

function digestOf(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(JSON.stringify(value));
  const digest = digests.get(value) ?? hash("sha1", JSON.stringify(value));
  digests.set(value, digest);
  return digest;
}

export function keyOf(...data: unknown[]): string {
  return hash("sha1", data.map(digestOf).join()).slice(0, 10);
}

/** A view sees nothing but its props, and the key is made of those, so no change to it can be missed. */
export function panel<Props extends object>(View: FC<Props & { swap?: Swap }>, props: Props): Part {
  return {
    key: keyOf(View.name, ...Object.values(props)),
    render: () => <View {...props} swap="outerMorph" />,
  };
}
