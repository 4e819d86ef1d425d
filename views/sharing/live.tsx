import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { isOver } from "../../src/rules/cell.ts";
import type { GameView } from "../../src/services/play/visible.ts";

/** Whether a page shows other people's moves. Only such a page opens a stream: a browser allows only six connections to a host. */
export function isLive(game: GameView): boolean {
  if (game.sealed) return false;
  return game.group ? !game.group.hasMovedOn : game.role === "watcher" && !isOver(game.status);
}

export const Stream: FC<{ t: Texts; game: GameView }> = ({ t, game }) => (
  <>
    {/* The extension reconnects a stream that breaks. The timer tries again where the first attempt was refused. */}
    <div id="stream" hidden hx-sse:connect={`/games/${game.id}/events`} hx-trigger="load, every 5s" hx-swap="none" />
    <noscript>
      <a class="button" href={`/games/${game.id}`}>
        {t.sharing.refresh}
      </a>
    </noscript>
  </>
);

/** Takes the stream's element away, which closes it for good. A group's players then follow the group. */
export const StreamEnd: FC<{ game: GameView }> = ({ game }) => (
  <div id="stream" hidden hx-swap-oob="outerHTML">
    {game.group && game.role === "player" && (
      <span hx-get={`/games/${game.id}/next`} hx-trigger="load, every 3s" hx-swap="none" />
    )}
  </div>
);
