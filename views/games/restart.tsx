import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { GameView, UnfinishedView } from "../../src/services/games/visible.ts";
import { FreshDials } from "../ui/dashboard.tsx";
import { Icon } from "../ui/icon.tsx";
import { boardName } from "../ui/names.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { tabTitle } from "./title.tsx";

/** What a new board says and marks, so that the script can restart with no word from the server. */
export const FreshBoard: FC<{ viewer: Viewer; game: GameView; start?: number }> = ({
  viewer: { t, settings },
  game,
  start,
}) => (
  <span
    id="fresh"
    hidden
    data-title={`${tabTitle(t, { ...game, status: "ready" })} · ${t.site.name}`}
    data-says={t.play.states.hidden}
    data-start={start}
    data-start-says={t.play.noted({ state: t.play.states.hidden, note: t.play.notes.start })}
  >
    <FreshDials t={t} mines={game.size.mines} hidesClock={settings.hideClock} />
  </span>
);

/** The script shows it, with the address of a game that a restart has left unfinished. */
export const LeftGameLink: FC<{ t: Texts }> = ({ t }) => (
  <p id="left-game" class="way-back" hidden>
    <a class="button primary" href="/">
      {t.welcome.backToLast}
    </a>
  </p>
);

export const OldGameOffer: FC<{ t: Texts; game: UnfinishedView }> = ({ t, game }) => {
  const action = `/games/${game.id}/dismiss`;
  return (
    <form id="old-game" class="way-back" method="post" action={action} hx-post={action} hx-swap="delete">
      <a class="button primary" href={`/games/${game.id}`}>
        {t.welcome.carryOn}{" "}
        <small>
          {boardName(t, game.size)} · {t.daily.cleared({ percent: game.percent })}
        </small>
      </a>
      <button type="submit" class="quiet">
        <Icon name="x" />
        <span class="spoken">{t.welcome.dismiss}</span>
      </button>
    </form>
  );
};
