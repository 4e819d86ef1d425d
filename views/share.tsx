import type { FC } from "hono/jsx";
import type { GameProps } from "./game.tsx";
import { CopyField } from "./parts.tsx";

export const Share: FC<GameProps> = ({ viewer: { t, origin }, game, swap }) => (
  <div id="share" hx-swap-oob={swap}>
    {game.id && (
      <section class="card">
        <h2>{t.game.share}</h2>
        <CopyField t={t} id="watch-link" label={t.game.watchLink} value={`${origin}/games/${game.id}`} />
      </section>
    )}
  </div>
);

/** Fetches the panel in a request of its own, which keeps the answer to the first click small. */
export const ShareLoader: FC<{ id: string }> = ({ id }) => (
  <div id="share" hx-swap-oob="innerHTML">
    <span hx-get={`/games/${id}/share`} hx-trigger="load" hx-swap="none" />
  </div>
);
