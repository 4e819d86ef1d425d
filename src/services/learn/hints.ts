import { unlessBusy } from "../../jobs/solver.ts";
import type { Certainty } from "../../rules/advice.ts";
import type { Dependencies } from "../dependencies.ts";
import type { GameView } from "../games/visible.ts";
import { askForHint } from "../play/prepare.ts";
import type { Sign } from "../play/visible.ts";

/** Adds the hint, if the player's last move asked for one. If the solver is busy, the game is shown without it. */
export async function withHint<View extends GameView>(
  deps: Dependencies,
  address: string,
  game: View,
  noFlags = false,
): Promise<View> {
  if (game.lastMove?.action !== "hint" || game.role !== "player") return game;
  const hints = await unlessBusy(askForHint(deps, address, game));
  if (!hints) return game;
  // Everyone at a shared board sees the same hint, and some of them may set no flags.
  const hint = noFlags || game.seats ? hints.withoutFlags : hints.any;
  return {
    ...game,
    hint,
    notes: "cell" in hint ? notesOf(hint) : undefined,
    focus: "cell" in hint ? hint.cell : undefined,
    chances: hint.kind === "guess" ? hint.chances : undefined,
  };
}

/** The marks that `reasonText` speaks of. */
export function notesOf({ kind, cell, reason, numbers, provedFlags, unprovedFlags }: Certainty): Map<number, Sign> {
  const notes = new Map<number, Sign>(numbers.map((number) => [number, "proof"]));
  if (reason === "pair") notes.set(numbers[1], "second");
  for (const flag of provedFlags) notes.set(flag, "counted");
  for (const flag of unprovedFlags) notes.set(flag, "unproved");
  return notes.set(cell, kind === "mine" ? "mine" : "safe");
}
