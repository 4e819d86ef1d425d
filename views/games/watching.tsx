import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { isStop } from "../../src/rules/move.ts";
import type { GameView } from "../../src/services/play/visible.ts";
import { isolated, time } from "../ui/format.ts";
import { WholeDates } from "../ui/parts.tsx";
import { nameOfBoard } from "./title.tsx";

/** Whose game it is, and how it stands. */
export function headingOfGame(t: Texts, game: GameView, playerName: string): string {
  // How a damaged file's game ended is not known, so nothing is said of it.
  if (game.imported?.discrepancy) return t.replays.importedTitle(isolated(playerName), nameOfBoard(t, game));
  if (isStop(game.lastMove)) return t.replays.unfinishedTitle(isolated(playerName), nameOfBoard(t, game));
  return t.play.titles[game.status](isolated(playerName), nameOfBoard(t, game), time(t, game.clockMs));
}

/** A watcher's heading must not go on saying that a finished game is being played. */
export const HeadingUpdate: FC<{ t: Texts; game: GameView; playerName: string }> = ({ t, game, playerName }) => (
  <span hx-swap-oob="innerHTML:h1">
    <WholeDates text={headingOfGame(t, game, playerName)} />
  </span>
);
