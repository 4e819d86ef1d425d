export type GameKind = "solo" | "practice" | "daily" | "challenge" | "shared";

/** Whether a game of this kind is its player's one counted attempt on a board that many play. */
export function isAttempt(kind: GameKind): boolean {
  return kind === "daily" || kind === "challenge";
}
