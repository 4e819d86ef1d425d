import type { Child, FC } from "hono/jsx";
import { isShared, traitsOf } from "../../src/rules/kind.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import type { Tool } from "../../src/rules/move.ts";
import type { Settings } from "../../src/rules/settings.ts";
import type { PlayView } from "../../src/services/play/visible.ts";
import { Dashboard } from "../ui/dashboard.tsx";
import { Grid } from "../ui/grid.tsx";
import { HiddenFields, type Swap } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { HaltSign } from "./halt-sign.tsx";
import { restartUrl } from "./links.ts";
import { Effect } from "./sound.tsx";
import { Toolbar } from "./toolbar.tsx";

export interface PlayProps {
  viewer: Viewer;
  game: PlayView;
  swap?: Swap;
}

const Face: FC<PlayProps> = ({ viewer: { t, here }, game, swap }) => {
  const { face, attempts } = traitsOf(game);
  const isPlayer = game.role === "player";
  if (isPlayer && face === "room's next board") {
    return (
      <button type="submit" id="face" class="face" form="next-board" title={t.rooms.next}>
        <span class="spoken">{t.rooms.next}</span>
      </button>
    );
  }
  const isIdle = isPlayer && face === "nothing";
  const [url, name] = isIdle
    ? [`/games/${game.id}/next`, t.rooms.backToRoom]
    : [restartUrl(game, here), t.site.newGame];
  // A board with one attempt cannot be restarted, and practice from the middle of a game is not a covered board.
  const covers = isPlayer && !isIdle && attempts === "many" && (game.id !== null || game.status === "ready");
  return (
    <a id="face" class="face" href={url} title={name} data-covers={covers ? "" : undefined} hx-swap-oob={swap}>
      <span class="spoken">{name}</span>
    </a>
  );
};

function hidesClock({ settings }: Viewer, game: PlayView): boolean {
  return settings.hideClock && game.role === "player";
}

export const GameDashboard: FC<PlayProps> = ({ viewer, game, swap }) => (
  <Dashboard
    t={viewer.t}
    board={game}
    swap={swap}
    still={game.abandoned !== undefined || game.id === null}
    hidesClock={hidesClock(viewer, game)}
    face={<Face viewer={viewer} game={game} />}
  />
);

const STAGES = { ready: "ready", playing: "playing", paused: "playing", won: "over", lost: "over" } as const;

/** Tells the stylesheet what the panel shows. Looking inside the board with :has() makes each move slower to paint. */
export const Stage: FC<Omit<PlayProps, "viewer">> = ({ game, swap }) => (
  <span id="stage" hidden data-stage={STAGES[game.status]} hx-swap-oob={swap} />
);

/** What every move changes: the version that the page holds, and the clock in words. */
export const Progress: FC<PlayProps> = ({ viewer, game, swap }) => (
  <p id="progress" class="spoken" hx-swap-oob={swap}>
    <input type="hidden" name="version" value={game.version} />
    <span>{!hidesClock(viewer, game) && viewer.t.play.clock({ seconds: Math.floor(game.clockMs / 1000) })}</span>
  </p>
);

export interface BoardProps extends PlayProps {
  tool: Tool;
  /** For a game that does not exist yet: the fields that tell the server what to create. */
  draft?: Record<string, string>;
  besideTools?: Child;
  /** Whether to show where to begin, for someone who has never played. */
  nudges?: boolean;
}

/** The states that marking takes a cell through, for the script to show ahead of the answer. */
function marksOf({ noFlags, questionMarks }: Settings): string {
  if (noFlags) return "hidden";
  return questionMarks ? "hidden flag question" : "hidden flag";
}

/** The form posts a draft to /games until its game exists, and from then on posts to that game. */
function formAttributes({ viewer, game }: PlayProps): Record<string, string | number | boolean> {
  const action = game.id ? `/games/${game.id}` : "/games";
  return {
    id: "game",
    method: "post",
    action,
    autocomplete: "off",
    novalidate: true,
    "hx-post": action,
    "hx-trigger": "send",
    "hx-swap": "none",
    "data-batch": LIMITS.movesPerRequest,
    "data-hold": viewer.settings.hold,
    "data-chord": viewer.settings.chord,
    "data-marks": marksOf(viewer.settings),
  };
}

/** Asks for whatever has happened since the version that the page shows. */
const Refresh: FC<Omit<PlayProps, "viewer"> & { draftUrl?: string }> = ({ game, swap, draftUrl }) => (
  <span
    id="refresh"
    hidden
    hx-get={game.id ? `/games/${game.id}/changes${isShared(game) ? "?live=on" : ""}` : draftUrl}
    hx-include="#progress"
    hx-trigger="send"
    hx-swap="none"
    hx-swap-oob={swap}
  />
);

/**
 * Part of the first answer. It gives the form its game's address, leaves the cells alone, and removes the draft.
 * The face learns the address too, here or else with the dashboard.
 */
export const NextAction: FC<PlayProps> = (props) => (
  <>
    <form {...formAttributes(props)} hx-swap-oob="outerMorph" hx-morph-skip-children />
    <div id="draft" hx-swap-oob="delete" />
    {props.game.status === "ready" && <Face {...props} swap="outerMorph" />}
    <Refresh game={props.game} swap="outerMorph" />
  </>
);

export const Board: FC<BoardProps> = ({ viewer, game, tool, draft, besideTools, nudges }) => {
  const board = (
    <div class="game" data-columns={game.size.width} data-rows={game.size.height}>
      <GameDashboard viewer={viewer} game={game} />
      <div class="minefield">
        <Grid t={viewer.t} board={{ ...game, dims: viewer.settings.dim }} />
      </div>
      <p class="curtain" data-text={viewer.t.play.paused} />
      {traitsOf(game).hasHalts && <HaltSign t={viewer.t} game={game} />}
      <Progress viewer={viewer} game={game} />
      <p id="said" class="spoken" role="status" />
      {draft && (
        <div id="draft">
          <HiddenFields fields={draft} />
          {nudges && <p class="nudge">{viewer.t.welcome.start}</p>}
        </div>
      )}
    </div>
  );
  // Outside a form, the cells' buttons do nothing.
  if (game.role === "watcher") return board;
  return (
    <form {...formAttributes({ viewer, game })}>
      {/* Enter on a radio button presses a form's first submit button. This one does nothing. */}
      <input type="submit" formmethod="dialog" value=" " hidden />
      {board}
      <noscript>
        <Effect viewer={viewer} game={game} />
      </noscript>
      <Toolbar viewer={viewer} game={game} tool={tool}>
        {besideTools}
      </Toolbar>
      {/* A draft has something to ask only after a reload, when its first move may still be on its way. */}
      <Refresh game={game} draftUrl={draft?.reloaded ? viewer.here : undefined} />
      {isShared(game) && <input type="hidden" name="live" value="on" />}
    </form>
  );
};
