import type { ServerResponse } from "node:http";
import { LIMITS } from "../rules/limits.ts";
import { byteSize, Refusal } from "../rules/refusal.ts";
import { LARGE_BYTES, waitsOnClient } from "./connections.ts";
import { Counts } from "./counts.ts";

/** About what a cell takes as HTML, for a board that is counted before it is drawn. */
export const BYTES_PER_CELL = 130;

interface Hold {
  readonly address: string;
  readonly bytes: number;
  readonly outgoing: ServerResponse | undefined;
}

/**
 * Counts the memory held by large things that are under way: requests until they are answered, and answers and messages
 * until the network has taken them. Without it, a visitor who sends or reads slowly could fill the memory.
 *
 * One address may hold half. When it is all taken, the address that holds most gives way, so that a few of them cannot
 * shut everyone else out.
 */
export class HeldBytes {
  readonly #holds = new Set<Hold>();
  /** It stays empty if addresses have no limits. */
  readonly #byAddress = new Counts();
  readonly #limitsAddresses: boolean;
  #total = 0;

  constructor(limitsAddresses: boolean) {
    this.#limitsAddresses = limitsAddresses;
  }

  hasRoom(address: string, bytes: number): boolean {
    if (this.#isPastHalf(address, bytes)) return false;
    return this.#fits(bytes) || this.#greatestOver(this.#byAddress.of(address) + bytes) !== undefined;
  }

  checkRoom(address: string, bytes: number): void {
    if (this.hasRoom(address, bytes)) return;
    throw this.#isPastHalf(address, bytes)
      ? new Refusal("tooMuchUnderWay", { limit: byteSize(LIMITS.heldBytes / 2) })
      : new Refusal("serverFull");
  }

  /** Counts some bytes, closing other connections if they do not fit. Gives the function that lets them go. */
  hold(address: string, bytes: number, outgoing: ServerResponse | undefined): () => void {
    if (bytes <= LARGE_BYTES) return () => {};
    while (!this.#fits(bytes)) {
      const greatest = this.#greatestOver(0);
      if (!greatest) break;
      this.#release(greatest);
      greatest.outgoing?.destroy();
    }
    const hold = { address, bytes, outgoing };
    this.#holds.add(hold);
    this.#add(address, bytes);
    return () => this.#release(hold);
  }

  #isPastHalf(address: string, bytes: number): boolean {
    return this.#byAddress.of(address) + bytes > LIMITS.heldBytes / 2;
  }

  #fits(bytes: number): boolean {
    return this.#total + bytes <= LIMITS.heldBytes;
  }

  /**
   * The hold that would give way: one that waits on its client, at the address that holds most, if that is over `bytes`.
   * Of equals it is the newest, so that in a crowd on slow links the first ones do finish.
   */
  #greatestOver(bytes: number): Hold | undefined {
    let greatest: Hold | undefined;
    let most = bytes + 1;
    for (const hold of this.#holds) {
      const held = Math.max(this.#byAddress.of(hold.address), hold.bytes);
      if (held >= most && hold.outgoing && waitsOnClient(hold.outgoing)) [greatest, most] = [hold, held];
    }
    return greatest;
  }

  #release(hold: Hold): void {
    if (this.#holds.delete(hold)) this.#add(hold.address, -hold.bytes);
  }

  #add(address: string, bytes: number): void {
    if (this.#limitsAddresses) this.#byAddress.add(address, bytes);
    this.#total += bytes;
  }
}
