import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import type { GameView } from "../../src/services/games/visible.ts";
import { boardName, time } from "../ui/format.ts";

export function nameOfBoard(t: Texts, game: GameView): string {
  return game.day ? t.daily.title(game.day) : boardName(t, game.size, game.mode);
}

/** A narrow tab shows only the start of its title, so the game's state comes first. */
export function tabTitle(t: Texts, game: GameView): string {
  return t.play.tabTitles[game.status](nameOfBoard(t, game), time(t, game.clockMs));
}

export const TitleUpdate: FC<{ t: Texts; game: GameView }> = ({ t, game }) => (
  <span hx-swap-oob="innerHTML:head>title">{`${tabTitle(t, game)} · ${t.site.name}`}</span>
);
