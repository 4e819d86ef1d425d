import { LiveUpdate } from "../../../views/play/update.tsx";
import { HeadingUpdate } from "../../../views/sharing/heading.tsx";
import { MOST_SWAPS } from "../../../views/ui/grid.tsx";
import type { Viewer } from "../../../views/ui/viewer.ts";
import type { Hint } from "../../rules/advice.ts";
import { isOver } from "../../rules/cell.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { withHint } from "../../services/learn/hints.ts";
import { changeBetween, WHOLE_BOARD } from "../../services/play/change.ts";
import type { Change, SavedGameView } from "../../services/play/visible.ts";
import type { Part } from "./feed.ts";
import { keyOf } from "./feed.ts";

/** Gives the board's part for a reader, by their seat if they have one. */
type PartFor = (viewer: Viewer, seat: number | undefined) => Part;

/** What is written around a board, and can change without a move: a watcher's banner, and who hit the mine. */
function captionsOf({ abandoned, canFollow, status, seats }: SavedGameView): string {
  const loser = status === "lost" ? seats?.find(({ movedLast }) => movedLast) : undefined;
  return JSON.stringify([abandoned, canFollow, loser?.name]);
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
  next(game: SavedGameView, touched: Change["cells"], playerName = ""): PartFor {
    const played = this.#playersView(game);
    const key = keyOf(game.id, game.version, game.unranked, played.hint?.kind, captionsOf(game));
    const last = this.#last?.game.id === game.id ? this.#last : undefined;
    this.#last = { game, key, hint: played.hint };
    const isMove = game.version !== last?.game.version;
    // A move that ends a game brings its captions with it. Otherwise only the whole board does.
    const keepsCaptions =
      last && (captionsOf(game) === captionsOf(last.game) || (isMove && isOver(game.status) && !last.game.abandoned));
    const change = keepsCaptions ? changeBetween(last.game, game, touched) : WHOLE_BOARD;

    const watcher = `w${keyOf(playerName)}`;

    return (viewer, seat) => {
      const isPlayer = seat !== undefined;
      // Only the one whose move lost the game is told that it was theirs.
      const reader = isPlayer ? `p${game.status === "lost" && seat === game.lastMove?.seat ? 1 : 0}` : watcher;
      const changeFrom = (shownKey: string | undefined): Change =>
        shownKey === last?.key + (isPlayer ? "p0" : reader) ? change : WHOLE_BOARD;
      return {
        key: key + reader,
        isLarge: (shownKey) => {
          const { cells } = changeFrom(shownKey);
          return cells === "all" || cells.length > MOST_SWAPS;
        },
        render: (shownKey) => {
          const lacking = changeFrom(shownKey);
          const isNews = lacking !== WHOLE_BOARD && (isMove || played.hint !== last?.hint);
          const shown = isPlayer ? { ...played, seat } : game;
          return {
            html: (
              <>
                <LiveUpdate viewer={viewer} game={shown} change={lacking} isQuiet={!isNews} playerName={playerName} />
                {!isPlayer && (lacking.statusChanged || lacking.cells === "all") && (
                  <HeadingUpdate t={viewer.t} game={game} playerName={playerName} />
                )}
              </>
            ),
            // A player has had their own move's result already, in its answer.
            forVersionsUpTo: isPlayer ? game.version - Number(isNews && isMove) : undefined,
          };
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
    // The move that asked for the hint has paid for it. If the answer is no longer kept, all shared games queue as one address.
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
