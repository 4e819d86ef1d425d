import { isStop } from "../../src/rules/move.ts";
import type { GameView } from "../../src/services/games/visible.ts";
import { boardFields } from "../play/links.ts";

/** The table that a ranked win of this game is in. */
export function scoresUrlOf({ day, size, mode }: GameView): string {
  return day ? `/daily/${day}/scores` : `/scores?${new URLSearchParams(boardFields(size, mode))}`;
}

/** The lost game stays lost: this is practice, from the position before its last move. */
export function takeBackUrl(game: GameView): string | undefined {
  const isAllowed = (game.role === "player" || game.imported) && game.status === "lost" && !isStop(game.lastMove);
  return isAllowed ? `/?again=${game.id}&move=${game.version}` : undefined;
}
