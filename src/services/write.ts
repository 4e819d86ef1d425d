import { inGroupCommit } from "../db/group-commit.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Change } from "./play/visible.ts";
import { ROW_BYTES } from "./quota.ts";

/** What the work of a write can ask for. */
interface Effects {
  /** Counts about this many stored bytes against the payer. */
  charge(bytes: number): void;
  /** Like `charge`, for a new game, player or room. Those are refused first, so that games under way can end. */
  reserve(bytes: number): void;
  /** After the commit, tells the live pages of a game, by its id, or of a room, by its code. */
  publish(topic: string, touched?: Change["cells"]): void;
}

/** A function that writes takes this in place of `Dependencies`, so it can be called only from within `write`. */
export type Transaction<Deps = Dependencies> = Deps & Effects;

/** The owner's command has only the database: no limits, and no live pages. */
export type Store = Pick<Dependencies, "db"> & Partial<Pick<Dependencies, "quota" | "lines" | "changes">>;

/** Whose quota and budget a write counts against. */
export type Payer = { readonly address: string } | typeof FREE;

/** For the server's own work, and for deletions, which no quota may refuse. */
export const FREE = null;

/** An ordinary move's write is quicker than this, and costs its address none of its budget. */
const ORDINARY_MS = 1;

/**
 * The one way to change the database. It queues `work` for the next group commit, and once that is saved it charges the
 * payer and publishes. If `work` throws, nothing is saved, charged or published. Build views from its result afterwards,
 * so that the write lock is held for as short a time as can be.
 */
export async function write<Deps extends Store, Result>(
  deps: Deps,
  payer: Payer,
  work: (tx: Transaction<Deps>) => Result,
): Promise<Result> {
  const { db, quota, lines, changes } = deps;
  const changed = new Map<string, Change["cells"] | undefined>();
  let charged: number | undefined;
  const effects: Effects = {
    charge(bytes) {
      charged = (charged ?? 0) + bytes;
    },
    reserve(bytes) {
      if (payer) quota?.checkSpaceForNew(payer.address);
      effects.charge(bytes);
    },
    publish: (topic, touched) => void changed.set(topic, touched),
  };

  const result = await inGroupCommit(db, () => {
    if (payer) quota?.checkSpace(payer.address);
    const began = performance.now();
    try {
      return work(Object.assign(effects, deps));
    } finally {
      const ms = performance.now() - began;
      if (payer && ms > ORDINARY_MS) lines?.charge(payer.address, ms);
    }
  });
  // Work that gives no estimate is taken to have stored one row.
  if (payer) quota?.charge(payer.address, charged ?? ROW_BYTES);
  for (const [topic, touched] of changed) changes?.emit("change", topic, touched);
  return result;
}
