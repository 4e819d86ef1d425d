import type { SentMove } from "../../rules/game.ts";

/** Moves as a browser tab sends them: numbered from `from`, and sent again until they are answered. */
export interface Batch {
  readonly tab: string;
  readonly from: number;
  readonly moves: readonly SentMove[];
}

const TABS_REMEMBERED = 32;

/** Drops the moves that were played already. Receipts are `tab:count` pairs, the latest tab first. */
export function takeBatch(receipts: string, { tab, from, moves }: Batch): { fresh: SentMove[]; receipts: string } {
  const entries = receipts === "" ? [] : receipts.split(" ");
  const own = entries.find((entry) => entry.startsWith(`${tab}:`));
  const played = own ? Number(own.slice(tab.length + 1)) : 0;
  const others = entries.filter((entry) => entry !== own).slice(0, TABS_REMEMBERED - 1);
  return {
    fresh: moves.slice(Math.max(0, played - from)),
    receipts: [`${tab}:${Math.max(played, from + moves.length)}`, ...others].join(" "),
  };
}
