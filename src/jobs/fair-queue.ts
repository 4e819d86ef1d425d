/** A round-robin queue of addresses, in which each address's items keep their order. */
export class FairQueue<Item> {
  /** In the order in which they are to be served. */
  readonly #lines = new Map<string, Item[]>();
  readonly #room: number;
  #size = 0;

  constructor(room: number) {
    this.#room = room;
  }

  get size(): number {
    return this.#size;
  }

  /** An address may hold only as many places as it leaves free, so there is room for the next one. */
  hasRoomFor(address: string): boolean {
    return (this.#lines.get(address)?.length ?? 0) < this.#room - this.#size;
  }

  add(address: string, item: Item): void {
    this.#lines.set(address, [...(this.#lines.get(address) ?? []), item]);
    this.#size++;
  }

  remove(address: string, item: Item): void {
    const line = this.#lines.get(address);
    if (!line?.includes(item)) return;
    line.splice(line.indexOf(item), 1);
    if (line.length === 0) this.#lines.delete(address);
    this.#size--;
  }

  /** The first item of the first address in line, other than `except`. */
  take(except?: string): Item | undefined {
    for (const [address, [item]] of this.#lines) {
      if (address === except) continue;
      this.remove(address, item);
      return item;
    }
    return undefined;
  }

  /** Puts an address that has just been served behind all the others. */
  sendBack(address: string): void {
    const line = this.#lines.get(address);
    if (line && this.#lines.delete(address)) this.#lines.set(address, line);
  }
}
