import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { findRepair } from "../../db/admin/repairs.ts";
import type { Dependencies } from "../dependencies.ts";
import { inSlices } from "./slices.ts";
import { repairing } from "./tables.ts";

const SORTS = ["player", "periods", "all"] as const;
const LOOK_EVERY_MS = 1000;

/**
 * Finishes the repairs that an interrupted act has left. One that has moved on since the last look is left to whoever is
 * at work on it, so that a command's work stays off the server's thread. Returns a function that stops it.
 */
export function keepRepairing(
  deps: Pick<Dependencies, "db" | "now">,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  let seen: unknown;

  async function look(): Promise<void> {
    const owed = SORTS.flatMap((sort) => findRepair(deps.db, sort) ?? []);
    const isLeft = isDeepStrictEqual(owed, seen);
    seen = owed;
    if (isLeft) for (const { of } of owed) await inSlices(deps.db, repairing(deps, of), signal);
  }

  async function keepLooking(): Promise<void> {
    while (await setTimeout(LOOK_EVERY_MS, true, { signal }).catch(() => false))
      await look().catch((error) => signal.aborted || onError(error));
  }

  const running = keepLooking();
  return () => {
    stopping.abort();
    return running;
  };
}
