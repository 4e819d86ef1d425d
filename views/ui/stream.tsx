import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { isOver } from "../../src/rules/cell.ts";
import type { GameView } from "../../src/services/play/visible.ts";
import { newGameUrl } from "../play/links.ts";
import { isolated } from "./format.ts";
import type { Swap } from "./parts.tsx";

/** Whether a game's own page has a stream. Those who play in a room have the room's. */
export function isWatchedLive(game: GameView): boolean {
  if (game.sealed || game.role !== "watcher") return false;
  return game.seats ? !game.hasMovedOn : !isOver(game.status);
}

/** How often a waiting page with no script reloads. It is less than a countdown, so that it does not miss a start. */
export const RELOAD_SECONDS = 3;

interface StreamProps {
  t: Texts;
  /** The address of the page's game or room. */
  path: string;
  /** What a room's page was drawn for. Once that no longer holds, the stream sends the page onward. */
  query?: { scene: string; page: string };
  /** Whether a race may begin at any moment. The server then beats often, so that a dead stream is soon noticed. */
  isWaiting?: boolean;
}

/** The extension reconnects a stream that breaks, and static/script/live.js one that falls silent. */
export const Stream: FC<StreamProps> = ({ t, path, query, isWaiting }) => (
  <>
    <div
      id="stream"
      hidden
      hx-sse:connect={`${path}/events?${new URLSearchParams({ ...query, ...(isWaiting && { waits: "on" }) })}`}
      hx-swap="none"
    />
    <noscript>
      <a class="button" href={query?.page === "screen" ? `${path}/screen` : path}>
        {t.sharing.refresh}
      </a>
    </noscript>
  </>
);

/** Takes the stream's element away, which closes it for good. */
export const StreamEnd: FC<{ onward?: string }> = ({ onward }) => (
  <div id="stream" hidden hx-swap-oob="outerHTML">
    {onward && (
      <span
        hx-get={`/onward?${new URLSearchParams({ to: onward })}`}
        hx-trigger="load, again"
        hx-swap="none"
        data-due
      />
    )}
  </div>
);

function newsForWatcher(t: Texts, { imported, abandoned, seats }: GameView, name: string): string {
  if (imported) return t.replays.importedGame(name, imported.program);
  if (!abandoned) return t.play.watching(name);
  // Any of a shared board's players may have ended it, and not only the one whose name it bears.
  return seats ? t.sharing.abandonedTogether[abandoned] : t.sharing.abandoned[abandoned](name);
}

/** What a watcher is told, and what they are offered. */
export const WatcherBanner: FC<{ t: Texts; game: GameView; playerName: string; swap?: Swap }> = (props) => {
  const { t, game, playerName, swap } = props;
  return (
    <div id="watching" class="panel" hx-swap-oob={swap}>
      <p class="with-name" role="status">
        {newsForWatcher(t, game, isolated(playerName))}
      </p>
      {game.canFollow && (game.abandoned || isOver(game.status)) && (
        <a class="button" href={`/games/${game.id}/follow`}>
          {t.sharing.follow}
        </a>
      )}
      {game.imported ? (
        <a class="button primary" href={`/games/${game.id}/replay`}>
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
