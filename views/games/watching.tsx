import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { isOver } from "../../src/rules/cell.ts";
import { isStop } from "../../src/rules/move.ts";
import type { ShownName } from "../../src/rules/name.ts";
import type { GameView } from "../../src/services/games/visible.ts";
import { newGameUrl } from "../play/links.ts";
import { time } from "../ui/format.ts";
import { isolatedName } from "../ui/names.tsx";
import type { Swap } from "../ui/parts.tsx";
import { nameOfBoard } from "./title.tsx";

/** Whose game it is, and how it stands. */
export function headingOfGame(t: Texts, game: GameView, playerName: ShownName): string {
  // How a damaged file's game ended is not known, so nothing is said of it.
  if (game.imported?.discrepancy)
    return t.replays.importedTitle({ name: isolatedName(t, playerName), board: nameOfBoard(t, game) });
  if (isStop(game.lastMove))
    return t.replays.unfinishedTitle({ name: isolatedName(t, playerName), board: nameOfBoard(t, game) });
  return t.play.titles[game.status]({
    name: isolatedName(t, playerName),
    board: nameOfBoard(t, game),
    time: time(t, game.clockMs),
  });
}

/** A watcher's heading must not go on saying that a finished game is being played. */
export const HeadingUpdate: FC<{ t: Texts; game: GameView; playerName: ShownName }> = ({ t, game, playerName }) => (
  <span hx-swap-oob="innerHTML:h1">{headingOfGame(t, game, playerName)}</span>
);

/** Whether a game's own page has a stream. Those who play in a room have the room's. */
export function isWatchedLive(game: GameView): boolean {
  if (game.sealed || game.role !== "watcher") return false;
  return game.seats ? !game.hasMovedOn : !isOver(game.status);
}

function newsForWatcher(t: Texts, { imported, abandoned, seats }: GameView, name: string): string {
  if (imported) return t.replays.importedGame({ name, program: imported.program });
  if (!abandoned) return t.play.watching({ name });
  // Any of a shared board's players may have ended it, and not only the one whose name it bears.
  return seats ? t.sharing.abandonedTogether[abandoned] : t.sharing.abandoned[abandoned]({ name });
}

/** What a watcher is told, and what they are offered. */
export const WatcherBanner: FC<{ t: Texts; game: GameView; playerName: ShownName; swap?: Swap }> = (props) => {
  const { t, game, playerName, swap } = props;
  return (
    <div id="watching" class="panel" hx-swap-oob={swap}>
      <p class="with-name" role="status">
        {newsForWatcher(t, game, isolatedName(t, playerName))}
      </p>
      {game.canFollow && (game.abandoned || isOver(game.status)) && (
        <a class="button" href={`/games/${game.id}/follow`}>
          {t.sharing.follow}
        </a>
      )}
      {game.imported ? (
        <a class="button primary" href={`/games/${game.id}/replay`} rel="nofollow">
          {t.replays.name}
        </a>
      ) : (
        <a class="button primary" href={newGameUrl(game.size, game.mode)}>
          {t.play.playYourOwn}
        </a>
      )}
    </div>
  );
};
