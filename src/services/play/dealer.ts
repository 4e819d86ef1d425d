import { inJointCommit } from "../../db/joint-commit.ts";
import { type Layout, randomLayout } from "../../rules/layout.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Mode, type Size, sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";

/** Lays the mines of a new board around its first cell. */
export type Dealer = (size: Size, mode: Mode, start: number) => Layout;

interface Order {
  readonly size: Size;
  readonly start: number;
}

class BoardNeeded extends Error {
  readonly order: Order;

  constructor(order: Order) {
    super();
    this.order = order;
  }
}

/**
 * Runs `work` in a transaction. A no-guess board takes the worker, and a transaction cannot wait. So when `work` asks
 * for one, it is rolled back, and run again once the board is made. If another request has given the game a board by
 * then, `work` no longer asks, and the spare one is dropped.
 */
export async function inTransactionWithDealer<T>(deps: Dependencies, work: (dealer: Dealer) => T): Promise<T> {
  let made: { start: number; layout: Layout } | undefined;
  const dealer: Dealer = (size, mode, start) => {
    if (mode === "classic") return randomLayout(size, start, deps.random);
    if (made?.start === start) return made.layout;
    throw new BoardNeeded({ size: sizeOf(size), start });
  };
  for (;;) {
    try {
      return await inJointCommit(deps.db, () => work(dealer));
    } catch (error) {
      if (!(error instanceof BoardNeeded)) throw error;
      const { size, start } = error.order;
      const layout = await deps.solver.run("generate", error.order);
      if (!layout) throw new Refusal("noGuessImpossible", size.width, size.height, size.mines);
      made = { start, layout };
    }
  }
}
