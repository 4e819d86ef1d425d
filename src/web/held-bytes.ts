import type { Context } from "hono";
import { LIMITS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";
import { Counts } from "./counts.ts";
import type { Env } from "./env.ts";

/** An ordinary request or answer is smaller than this. The limit on connections bounds those, so they are not counted. */
export const LARGE_BYTES = 4096;

/**
 * Counts the memory held by large things that are under way: requests until they are answered, and answers and messages
 * until the network has taken them. Without it, a visitor who sends or reads slowly could fill the memory.
 */
export class HeldBytes {
  readonly #byAddress = new Counts();
  readonly #limitsAddresses: boolean;
  #total = 0;

  constructor(limitsAddresses: boolean) {
    this.#limitsAddresses = limitsAddresses;
  }

  /** An address may hold only as much as it leaves free, so there is room for the next one. */
  hasRoom(address: string): boolean {
    const own = this.#limitsAddresses ? this.#byAddress.of(address) : 0;
    return own < LIMITS.heldBytes - this.#total;
  }

  checkSpace(address: string): void {
    if (this.hasRoom(address)) return;
    throw this.#total < LIMITS.heldBytes
      ? new Refusal("tooMuchUnderWay", LIMITS.heldBytes / 2)
      : new Refusal("serverFull");
  }

  /** Gives the function that lets the bytes go. */
  hold(address: string, bytes: number): () => void {
    this.#add(address, bytes);
    return () => this.#add(address, -bytes);
  }

  #add(address: string, bytes: number): void {
    this.#byAddress.add(address, bytes);
    this.#total += bytes;
  }
}

/** Counts some bytes against a request's address, until its answer has been sent or its connection has closed. */
export function holdUntilAnswered(c: Context<Env>, bytes: number): void {
  const outgoing = c.env?.outgoing;
  if (outgoing && !outgoing.destroyed) outgoing.once("close", c.get("heldBytes").hold(c.get("address"), bytes));
}

/** Like `holdUntilAnswered`, for a request that can still be refused. */
export function holdOrRefuse(c: Context<Env>, bytes: number): void {
  c.get("heldBytes").checkSpace(c.get("address"));
  holdUntilAnswered(c, bytes);
}
