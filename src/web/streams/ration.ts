import { LIMITS } from "../../rules/limits.ts";

/** The bytes of boards that streams may be sent each second, in all and by address. One board may overdraw it. */
export class Ration {
  readonly #sentTo = new Map<string, number>();
  readonly #waiting = new Set<() => void>();
  #sent = 0;
  #renewal: NodeJS.Timeout | undefined;

  hasRoomFor(address: string): boolean {
    return this.#sent < LIMITS.boardBytes && (this.#sentTo.get(address) ?? 0) < LIMITS.boardBytesPerAddress;
  }

  spend(address: string, bytes: number): void {
    this.#sent += bytes;
    this.#sentTo.set(address, (this.#sentTo.get(address) ?? 0) + bytes);
    this.#renewSoon();
  }

  whenRenewed(retry: () => void): void {
    this.#waiting.add(retry);
    this.#renewSoon();
  }

  #renewSoon(): void {
    this.#renewal ??= setTimeout(() => {
      this.#renewal = undefined;
      this.#sent = 0;
      this.#sentTo.clear();
      for (const retry of this.#waiting) retry();
      this.#waiting.clear();
    }, 1000).unref();
  }
}
