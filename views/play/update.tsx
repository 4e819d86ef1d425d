import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { isOpen, minesLeft } from "../../src/rules/cell.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import { isMark, isStop } from "../../src/rules/move.ts";
import type { Change, GameView, SavedGameView } from "../../src/services/play/visible.ts";
import type { WelcomeView } from "../../src/services/players/visible.ts";
import type { SharingView } from "../../src/services/sharing/visible.ts";
import { DailyNews } from "../daily/daily.tsx";
import { Heading } from "../games/heading.tsx";
import { Result } from "../games/result.tsx";
import { TitleUpdate } from "../games/title.tsx";
import { HintPanel, hintText } from "../learn/advice.tsx";
import { Welcome } from "../players/welcome.tsx";
import { Share, ShareLoader } from "../sharing/share.tsx";
import { Counter } from "../ui/dashboard.tsx";
import { isolated, time } from "../ui/format.ts";
import { ChangedCells, stateText } from "../ui/grid.tsx";
import { WatcherBanner } from "../ui/stream.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { Controls } from "./controls.tsx";
import { GameDashboard, NextAction, Progress, Stage } from "./game.tsx";
import { HaltSign } from "./halt-sign.tsx";
import { withRipple } from "./ripple.ts";
import { Effect } from "./sound.tsx";

interface Props {
  viewer: Viewer;
  game: SavedGameView;
  change: Change;
}

function whatHappened(t: Texts, game: GameView, { opened }: Change): Child {
  const { said } = t.play;
  const { lastMove } = game;
  if (game.status === "won") return said.won(time(t, game.clockMs));
  if (game.status === "lost") return isStop(lastMove) ? t.rooms.stopped : said.lost;
  if (game.halt) return t.rooms.halts[game.halt.reason](Math.ceil(game.halt.ms / 1000));
  if (traitsOf(game).forgivesMines && (game.version === 1 || lastMove?.action === "slip")) return t.rooms.go;
  if (game.status === "paused") return t.play.paused;
  if (game.hint) return hintText(t, game, game.hint);
  if (lastMove?.action === "hint") return t.play.controls.hint.name;
  if (lastMove?.action === "resume") return t.play.resumed;
  if (opened.length === 1) return said.openedOne(stateText(t, game.cells[opened[0]]));
  if (opened.length > 1) return said.opened(opened.length);
  if (!lastMove || !isMark(lastMove) || isOpen(game.cells[lastMove.cell])) return said.nothing;
  return said.marked(stateText(t, game.cells[lastMove.cell]), t.play.minesLeft(minesLeft(game.size.mines, game.cells)));
}

/** What the move did, in words for the live region, and as a sound. */
const Announcement: FC<Props> = ({ viewer, game, change }) => {
  const { t } = viewer;
  const what = whatHappened(t, game, change);
  const mover = game.seats?.find(({ movedLast }) => movedLast);
  const isHeard = change.opened.length > 0 || change.marked || change.statusChanged;
  return (
    <>
      <p id="said" hx-swap-oob="innerHTML">
        {mover && t.rooms.by(isolated(mover.name))}
        {what}
      </p>
      {isHeard && <Effect viewer={viewer} game={game} swap="outerMorph" />}
    </>
  );
};

export function hasEnded(game: GameView, change: Change): boolean {
  return game.result !== null && (change.statusChanged || change.cells === "all");
}

/** The parts of the page that changed, each marked for htmx to swap in. */
const ChangedParts: FC<Props> = ({ viewer, game, change }) => {
  const { t } = viewer;
  const cells = game.hint ? "all" : change.cells;
  const isNewStage = change.statusChanged || cells === "all";
  const { allowsHelp, forgivesMines, isInRoom } = traitsOf(game);
  return (
    <>
      <ChangedCells t={t} board={{ ...withRipple(game, change), dims: viewer.settings.dim }} cells={cells} />
      {cells === "all" && <HintPanel t={t} game={game} swap="outerMorph" />}

      {isNewStage && <GameDashboard viewer={viewer} game={game} swap="outerMorph" />}
      {isNewStage && game.role === "player" && <Stage game={game} swap="outerMorph" />}
      {!isNewStage && change.marked && <Counter t={t} board={game} swap="outerMorph" />}
      {isNewStage && !(isInRoom && game.role === "player") && <TitleUpdate t={t} game={game} />}
      {isNewStage && game.role === "player" && allowsHelp && <Controls t={t} game={game} swap="outerMorph" />}
      {forgivesMines && (isNewStage || game.halt) && <HaltSign t={t} game={game} swap="outerHTML" />}
      {hasEnded(game, change) && <Result viewer={viewer} game={game} swap="outerMorph" />}
      {hasEnded(game, change) && <DailyNews t={t} game={game} swap="outerHTML" />}

      <Progress viewer={viewer} game={game} swap="outerMorph" />
    </>
  );
};

/** The answer to a move. `isFirst` is for a page that has yet to learn its game's address. */
export const Update: FC<Props & { isFirst?: boolean; sharing?: SharingView; welcome?: WelcomeView }> = (props) => (
  <>
    {props.isFirst && <NextAction viewer={props.viewer} game={props.game} />}
    {props.change.statusChanged && !traitsOf(props.game).isInRoom && (
      <Heading viewer={props.viewer} game={props.game} swap="outerMorph" />
    )}
    {props.sharing && <Share {...props} sharing={props.sharing} swap="outerMorph" />}
    {props.welcome && (
      <Welcome
        t={props.viewer.t}
        game={props.game}
        welcome={props.welcome}
        greeting={props.viewer.branding.welcome}
        swap="outerMorph"
      />
    )}
    <ChangedParts {...props} />
    <Announcement {...props} />
  </>
);

/** A message on a game's stream. It is quiet when it brings no new move. */
export const LiveUpdate: FC<Props & { isQuiet: boolean; playerName: string }> = (props) => {
  const { viewer, game, change, playerName } = props;
  const isNewStage = change.statusChanged || change.cells === "all";
  return (
    <>
      <ChangedParts {...props} />
      {isNewStage && game.role === "watcher" && (
        <WatcherBanner t={viewer.t} game={game} playerName={playerName} swap="outerMorph" />
      )}
      {hasEnded(game, change) && <ShareLoader id={game.id} />}
      {!props.isQuiet && <Announcement {...props} />}
    </>
  );
};
