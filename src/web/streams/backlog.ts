/** The messages that some connection has yet to take. Listeners share them, so each counts once. */
export class Backlog {
  readonly #holders = new Map<Buffer, number>();
  #bytes = 0;

  get bytes(): number {
    return this.#bytes;
  }

  hold(message: Buffer): void {
    const holders = this.#holders.get(message) ?? 0;
    if (holders === 0) this.#bytes += message.length;
    this.#holders.set(message, holders + 1);
  }

  release(message: Buffer): void {
    const holders = (this.#holders.get(message) ?? 1) - 1;
    if (holders > 0) this.#holders.set(message, holders);
    else if (this.#holders.delete(message)) this.#bytes -= message.length;
  }
}
