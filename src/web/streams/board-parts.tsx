import { hasEnded, LiveUpdate } from "../../../views/games/update.tsx";
import { ShareLoader } from "../../../views/sharing/share.tsx";
import { MOST_SWAPS } from "../../../views/ui/grid.tsx";
import type { Viewer } from "../../../views/ui/viewer.ts";
import type { Hint } from "../../rules/advice.ts";
import type { ShownName } from "../../rules/name.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import type { SavedGameView } from "../../services/games/visible.ts";
import { withHint } from "../../services/learn/hints.ts";
import { changeBetween, WHOLE_BOARD } from "../../services/play/change.ts";
import type { Change } from "../../services/play/visible.ts";
import { Ending } from "../game-pages.tsx";
import { keyOf, type Part } from "./feed.tsx";

/** Gives the board's part for a reader, by their seat if they have one. */
type PartFor = (viewer: Viewer, seat: number | undefined) => Part;

/** The version stands for the cells, and a page runs the clock by itself. All the rest of a view goes into its key. */
function keyOfView({ cells, clockMs, dayClock, ...drawn }: SavedGameView): string {
  return keyOf({ ...drawn, hint: drawn.hint?.kind, chances: undefined });
}

/** A move's cells can be sent alone, unless the words around the board have changed too. */
function hasSameBanner(before: SavedGameView, after: SavedGameView): boolean {
  return before.abandoned === after.abandoned && before.canFollow === after.canFollow;
}

/** Turns the successive states of a game into parts that hold only the cells that changed. */
export class BoardParts {
  readonly #deps: Dependencies;
  readonly #refresh: () => void;
  #last: { readonly game: SavedGameView; readonly key: string; readonly hint: Hint | undefined } | undefined;
  /** The players' view at the last hint, which gains the hint when the solver has it. */
  #hinted: SavedGameView | undefined;

  constructor(deps: Dependencies, refresh: () => void) {
    this.#deps = deps;
    this.#refresh = refresh;
  }

  /** `game` has no hint: only those with a seat are shown one. */
  next(game: SavedGameView, touched: Change["cells"], playerName?: ShownName): PartFor {
    const played = this.#playersView(game);
    const stateKey = keyOf(keyOfView(played), game.abandoned, playerName);
    const last = this.#last?.game.id === game.id ? this.#last : undefined;
    this.#last = { game, key: stateKey, hint: played.hint };
    const isMove = game.version !== last?.game.version;
    const isNews = last && (isMove || played.hint !== last.hint) && hasSameBanner(last.game, game);
    const change = isNews ? changeBetween(last.game, game, touched) : WHOLE_BOARD;
    const changedCells =
      change.cells === "all" || change.cells.length > MOST_SWAPS ? game.cells.length : change.cells.length;

    return (reader, seat) => {
      // Many readers share one rendering, so it must hold nothing that says who one of them is.
      const viewer = { ...reader, stamp: "" };
      const isPlayer = seat !== undefined;
      // Only the one whose move lost the game is told that it was theirs.
      const isLoser = isPlayer && game.status === "lost" && seat === game.lastMove?.seat;
      const readerKey = keyOf(viewer.t, viewer.settings, viewer.origin, viewer.here, isPlayer);
      const isWhole = (shownKey: string | undefined): boolean => !isNews || shownKey !== last.key + readerKey;
      const cellsFor = (shownKey: string | undefined): number => (isWhole(shownKey) ? game.cells.length : changedCells);
      // A player has had their own move's result already, in its answer.
      const forVersionsUpTo = (shownKey: string | undefined): number | undefined =>
        isPlayer ? game.version - Number(!isWhole(shownKey) && isMove) : undefined;
      return {
        key: stateKey + readerKey + (isLoser ? "lost" : ""),
        board: { isWhole, cellsFor, forVersionsUpTo },
        render: (whole) => {
          const lacking = whole ? WHOLE_BOARD : change;
          const shown = isPlayer ? { ...played, seat } : { ...game, role: "watcher" as const };
          return (
            <LiveUpdate viewer={viewer} game={shown} change={lacking} isQuiet={whole} playerName={playerName}>
              {hasEnded(shown, lacking) && (
                <>
                  <Ending viewer={viewer} game={shown} />
                  <ShareLoader id={game.id} />
                </>
              )}
            </LiveUpdate>
          );
        },
      };
    };
  }

  /** A shared game's hint follows in a later reading, so that nobody's moves wait for the solver. */
  #playersView(game: SavedGameView): SavedGameView {
    const view = { ...game, role: "player", abandoned: undefined } as const;
    if (!game.seats || game.lastMove?.action !== "hint") return view;
    const hinted = this.#hinted;
    if (hinted?.id === game.id && hinted.version === game.version) return { ...hinted, ...view, notes: hinted.notes };
    this.#hinted = view;
    // The move that asked for the hint has usually left it in the solver's cache. If not, all shared games share one queue.
    withHint<SavedGameView>(this.#deps, "shared games", view).then(
      (found) => {
        if (this.#hinted === view) this.#hinted = found;
        this.#refresh();
      },
      (error) => this.#deps.logFailure("a shared game's hint", error),
    );
    return view;
  }
}
