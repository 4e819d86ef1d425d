import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import type { GameView } from "../../src/services/play/visible.ts";
import { tabTitle } from "./title.tsx";

/** What a new board says and marks, so that the script can restart with no word from the server. */
export const FreshBoard: FC<{ t: Texts; game: GameView; start?: number }> = ({ t, game, start }) => (
  <span
    id="fresh"
    hidden
    data-title={`${tabTitle(t, { ...game, status: "ready" })} · ${t.site.name}`}
    data-label={t.play.cell(1, 1, t.play.states.hidden)}
    data-start={start}
    data-start-label={t.play.cell(1, 1, t.play.noted(t.play.states.hidden, t.play.notes.start))}
  />
);
