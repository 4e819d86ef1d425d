import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { GameView } from "../../src/services/games/visible.ts";
import { dayText, time } from "../ui/format.ts";
import { boardName } from "../ui/names.tsx";

export function nameOfBoard(t: Texts, game: GameView): string {
  return game.day
    ? t.daily.title({ day: dayText(t, game.day) })
    : boardName(t, { ...game.size, unranked: game.unranked }, game.mode);
}

/** A narrow tab shows only the start of its title, so the game's state comes first. */
export function tabTitle(t: Texts, game: GameView): string {
  return t.play.tabTitles[game.status]({ board: nameOfBoard(t, game), time: time(t, game.clockMs) });
}

export const TitleUpdate: FC<{ t: Texts; game: GameView }> = ({ t, game }) => (
  <span hx-swap-oob="innerHTML:head>title">{`${tabTitle(t, game)} · ${t.site.name}`}</span>
);
