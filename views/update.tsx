import type { FC } from "hono/jsx";
import type { Texts } from "../src/i18n/index.ts";
import { isOpen, minesLeft } from "../src/rules/cell.ts";
import { isMark } from "../src/rules/move.ts";
import type { Change, GameView } from "../src/services/visible.ts";
import { HintPanel, hintText } from "./advice.tsx";
import { Controls } from "./controls.tsx";
import { Counter } from "./dashboard.tsx";
import { time } from "./format.ts";
import { GameDashboard, Progress } from "./game.tsx";
import { ChangedCells, stateText } from "./grid.tsx";
import { Result } from "./result.tsx";
import { ShareLoader } from "./share.tsx";
import { Effect } from "./sound.tsx";
import type { Viewer } from "./viewer.ts";

function announcement(t: Texts, game: GameView, change: Change): string {
  const { said } = t.game;
  const { lastMove } = game;
  const { opened } = change;
  if (game.status === "won") return said.won(time(t, game.clockMs));
  if (game.status === "lost") return said.lost;
  if (game.status === "paused") return t.game.paused;
  if (game.hint) return hintText(t, game, game.hint);
  if (lastMove?.action === "resume") return t.game.resumed;
  if (opened.length === 1) return said.openedOne(stateText(t, game.cells[opened[0]]));
  if (opened.length > 1) return said.opened(opened.length);
  if (!lastMove || !isMark(lastMove) || isOpen(game.cells[lastMove.cell])) return said.nothing;
  return said.marked(stateText(t, game.cells[lastMove.cell]), t.game.minesLeft(minesLeft(game.size.mines, game.cells)));
}

/** The answer to a move: only the parts of the page that it changed, each marked for htmx to swap in. */
export const Update: FC<{ viewer: Viewer; game: GameView & { id: string }; change: Change }> = (props) => {
  const { viewer, game, change } = props;
  const { t } = viewer;
  const cells = game.hint ? "all" : change.cells;
  const isNewStage = change.statusChanged || cells === "all";
  return (
    <>
      <ChangedCells t={t} board={game} cells={cells} />
      {cells === "all" && <HintPanel t={t} game={game} swap="outerMorph" />}
      {/* Replaced and not morphed, so that the clock's animation starts afresh from the server's time. */}
      {isNewStage && <GameDashboard viewer={viewer} game={game} swap="outerHTML" />}
      {!isNewStage && change.marked && <Counter t={t} board={game} swap="outerMorph" />}
      {isNewStage && game.role === "player" && <Controls t={t} game={game} swap="outerMorph" />}
      {isNewStage && game.result && <Result viewer={viewer} game={game} swap="outerMorph" />}
      {change.created && <ShareLoader id={game.id} />}
      <Progress viewer={viewer} game={game} swap="outerMorph" />
      <p id="said" hx-swap-oob="innerHTML">
        {announcement(t, game, change)}
        {(change.opened.length > 0 || change.marked || change.statusChanged) && <Effect viewer={viewer} game={game} />}
      </p>
    </>
  );
};
