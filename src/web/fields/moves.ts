import * as v from "valibot";
import type { SentMove } from "../../rules/game.ts";
import { LIMITS } from "../../rules/limits.ts";
import { type Action, CONTROLS, SENT_ACTIONS, TOOLS } from "../../rules/move.ts";
import { excerpt, Refusal } from "../../rules/refusal.ts";
import type { Input } from "../../services/play/input.ts";
import { checked, type Fields, oneOf, wholeNumber } from "./fields.ts";

const version = v.optional(wholeNumber);
const Tap = v.object({ version, cell: wholeNumber, tool: v.optional(oneOf(TOOLS), "open") });
const Press = v.object({ version, control: oneOf(CONTROLS) });
const Queue = v.object({
  version,
  tab: v.pipe(v.string(), v.regex(/^[\w.-]{1,32}$/, "A-Z a-z 0-9 _ . - × 1–32")),
  from: wholeNumber,
});

const MOVE = new RegExp(`^(${SENT_ACTIONS.join("|")}):(\\d{1,9}):(\\d{1,15})$`);

/** Reads `open:12:3400 flag:13:3550`: each an action, a cell and the browser's own time in milliseconds. */
function movesOf(text: string): SentMove[] {
  const words = text.trim().split(/\s+/);
  if (words.length > LIMITS.movesPerRequest) throw new Refusal("tooManyMoves", { max: LIMITS.movesPerRequest });
  const moves = words.map((word) => {
    const match = MOVE.exec(word);
    if (!match) throw new Refusal("badMove", { given: excerpt(word) });
    return { action: match[1] as Action, cell: Number(match[2]), at: Number(match[3]) };
  });
  const last = moves[moves.length - 1].at;
  return moves.map(({ action, cell, at }) => ({ action, cell, ago: Math.max(0, last - at) }));
}

export function inputOf(fields: Fields): Input {
  if (fields.control !== undefined) return checked(Press, fields);
  if (fields.moves === undefined) return checked(Tap, fields);
  const { version, tab, from } = checked(Queue, fields);
  return { version, batch: { tab, from, moves: movesOf(fields.moves) } };
}
