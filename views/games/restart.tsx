import type { FC } from "hono/jsx";
import type { GameView } from "../../src/services/play/visible.ts";
import { FreshDials } from "../ui/dashboard.tsx";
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
    data-label={t.play.cell(1, 1, t.play.states.hidden)}
    data-start={start}
    data-start-label={t.play.cell(1, 1, t.play.noted(t.play.states.hidden, t.play.notes.start))}
  >
    <FreshDials t={t} mines={game.size.mines} hidesClock={settings.hideClock} />
  </span>
);
