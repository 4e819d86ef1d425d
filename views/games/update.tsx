import type { Child, FC } from "hono/jsx";
import { traitsOf } from "../../src/rules/kind.ts";
import type { ShownName } from "../../src/rules/name.ts";
import type { GameView, SavedGameView } from "../../src/services/games/visible.ts";
import type { Change } from "../../src/services/play/visible.ts";
import { NextAction } from "../play/game.tsx";
import { Announcement, ChangedParts, isRedrawn } from "../play/update.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { Heading } from "./heading.tsx";
import { RivalUpdate } from "./rival.tsx";
import { TitleUpdate } from "./title.tsx";
import { HeadingUpdate, WatcherBanner } from "./watching.tsx";

interface Props {
  viewer: Viewer;
  game: SavedGameView;
  change: Change;
  /** The other features' parts that have changed. */
  children?: Child;
}

export function hasEnded(game: GameView, change: Change): boolean {
  return game.result !== null && (change.statusChanged || change.cells === "all");
}

const Changes: FC<Props & { isQuiet?: boolean }> = ({ viewer, game, change, isQuiet, children }) => {
  // A member's tab has the room's title.
  const hasOwnTitle = !(traitsOf(game).isInRoom && game.role === "player");
  const mover = game.seats?.find(({ movedLast }) => movedLast);
  return (
    <>
      <ChangedParts viewer={viewer} game={game} change={change} />
      {hasOwnTitle && isRedrawn(game, change) && <TitleUpdate t={viewer.t} game={game} />}
      {children}
      {!isQuiet && <Announcement viewer={viewer} game={game} change={change} mover={mover?.name} />}
    </>
  );
};

/** The answer to a move. `isFirst` is for a page that has yet to learn its game's address. */
export const Update: FC<Props & { isFirst: boolean }> = (props) => {
  const { viewer, game, change, isFirst } = props;
  return (
    <>
      {isFirst && <NextAction viewer={viewer} game={game} />}
      {(change.statusChanged || game.rival === null) && !traitsOf(game).isInRoom && (
        <Heading viewer={viewer} game={game} swap="outerMorph" />
      )}
      {!traitsOf(game).isInRoom && <RivalUpdate viewer={viewer} game={game} isWhole={isRedrawn(game, change)} />}
      <Changes {...props} />
    </>
  );
};

/** A message on a stream. It is quiet when it brings no new move. Only a watcher's page has a `playerName`. */
export const LiveUpdate: FC<Props & { isQuiet: boolean; playerName?: ShownName }> = (props) => {
  const { viewer, game, change, playerName } = props;
  return (
    <>
      <Changes {...props} />
      {playerName !== undefined && isRedrawn(game, change) && (
        <>
          <WatcherBanner t={viewer.t} game={game} playerName={playerName} swap="outerMorph" />
          <HeadingUpdate t={viewer.t} game={game} playerName={playerName} />
        </>
      )}
    </>
  );
};
