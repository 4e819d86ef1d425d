import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { isOpen, minesLeft } from "../../src/rules/cell.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import { isMark, isStop } from "../../src/rules/move.ts";
import type { ShownName } from "../../src/rules/name.ts";
import type { Change, PlayView } from "../../src/services/play/visible.ts";
import { Counter } from "../ui/dashboard.tsx";
import { time } from "../ui/format.ts";
import { ChangedCells, stateText } from "../ui/grid.tsx";
import { isolatedName } from "../ui/names.tsx";
import { withElement } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { Controls } from "./controls.tsx";
import { GameDashboard, Progress, Stage } from "./game.tsx";
import { HaltSign } from "./halt-sign.tsx";
import { HintPanel, hintText } from "./hint.tsx";
import { withRipple } from "./ripple.ts";
import { Effect } from "./sound.tsx";

interface Props {
  viewer: Viewer;
  game: PlayView;
  change: Change;
}

function whatHappened(t: Texts, game: PlayView, { opened }: Change): Child {
  const { said } = t.play;
  const { lastMove } = game;
  if (game.status === "won") return said.won({ time: time(t, game.clockMs) });
  if (game.status === "lost") return isStop(lastMove) ? t.rooms.stopped : said.lost;
  if (game.halt) return t.rooms.halts[game.halt.reason]({ seconds: Math.ceil(game.halt.ms / 1000) });
  if (traitsOf(game).hasHalts && (game.version === 1 || lastMove?.action === "slip")) return t.rooms.go;
  if (game.status === "paused") return t.play.paused;
  if (game.hint) return hintText(t, game, game.hint);
  if (lastMove?.action === "hint") return t.play.controls.hint.name;
  if (lastMove?.action === "resume") return t.play.resumed;
  if (opened.length === 1) return said.openedOne({ state: stateText(t, game.cells[opened[0]]) });
  if (opened.length > 1) return said.opened({ count: opened.length });
  if (!lastMove || !isMark(lastMove) || isOpen(game.cells[lastMove.cell])) return said.nothing;
  return said.marked({
    state: stateText(t, game.cells[lastMove.cell]),
    count: minesLeft(game.size.mines, game.cells),
  });
}

/** What the move did, in words for the live region, and as a sound. `mover` names who made it, on a shared board. */
export const Announcement: FC<Props & { mover?: ShownName }> = ({ viewer, game, change, mover }) => {
  const { t } = viewer;
  const what = whatHappened(t, game, change);
  const isHeard = change.opened.length > 0 || change.marked || change.statusChanged;
  return (
    <>
      <p id="said" hx-swap-oob="innerHTML">
        {mover ? withElement((slot) => t.rooms.by({ name: isolatedName(t, mover), what: slot }), what) : what}
      </p>
      {isHeard && <Effect viewer={viewer} game={game} swap="outerMorph" />}
    </>
  );
};

/** Whether all that stands around the cells is sent again too. */
export function isRedrawn({ hint }: PlayView, { statusChanged, cells }: Change): boolean {
  return statusChanged || cells === "all" || hint !== undefined;
}

/** The parts of the board that changed, each marked for htmx to swap in. */
export const ChangedParts: FC<Props> = ({ viewer, game, change }) => {
  const { t } = viewer;
  const cells = game.hint ? "all" : change.cells;
  const isNewStage = isRedrawn(game, change);
  const { allowsHelp, hasHalts } = traitsOf(game);
  return (
    <>
      <ChangedCells t={t} board={{ ...withRipple(game, change), dims: viewer.settings.dim }} cells={cells} />
      {cells === "all" && <HintPanel t={t} game={game} swap="outerMorph" />}

      {isNewStage && <GameDashboard viewer={viewer} game={game} swap="outerMorph" />}
      {isNewStage && game.role === "player" && <Stage game={game} swap="outerMorph" />}
      {!isNewStage && change.marked && <Counter t={t} board={game} swap="outerMorph" />}
      {isNewStage && game.role === "player" && allowsHelp && <Controls t={t} game={game} swap="outerMorph" />}
      {hasHalts && (isNewStage || game.halt) && <HaltSign t={t} game={game} swap="outerHTML" />}

      <Progress viewer={viewer} game={game} swap="outerMorph" />
    </>
  );
};
