import { traitsOf } from "../../src/rules/kind.ts";
import { levelOf, type Mode, type Size } from "../../src/rules/size.ts";
import type { PlayView } from "../../src/services/play/visible.ts";

export function boardFields(size: Size, mode: Mode): Record<string, string> {
  const level = levelOf(size);
  if (level) return { level, mode };
  return { width: String(size.width), height: String(size.height), mines: String(size.mines), mode };
}

export function newGameUrl(size: Size, mode: Mode): string {
  return `/?${new URLSearchParams(boardFields(size, mode))}`;
}

/** Whether its player has set out to answer a challenge, and has yet to win a game to answer with. */
export function isReplyDue({ isReply, status }: PlayView): boolean {
  return isReply === true && status !== "won";
}

export function replyUrl(size: Size, mode: Mode): string {
  return `${newGameUrl(size, mode)}&reply=on`;
}

/** Where the face leads: practice starts over on its board, and anything else gets a fresh one. */
export function restartUrl(game: PlayView, here: string): string {
  if (isReplyDue(game)) return replyUrl(game.size, game.mode);
  if (traitsOf(game).face !== "same board" || game.role === "watcher") return newGameUrl(game.size, game.mode);
  return game.id ? `/?again=${game.id}` : here;
}
