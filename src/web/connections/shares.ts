export interface ShareLimits {
  readonly inAll: number;
  readonly byAddress: number;
}

interface Share<Holder> {
  /** In the order in which they began to hold. */
  readonly holders: Set<Holder>;
  amount: number;
}

/** How much of something each holder has, and who must give way when there is not enough. */
export class Shares<Holder> {
  readonly #held = new Map<Holder, { address: string; amount: number }>();
  readonly #byAddress = new Map<string, Share<Holder>>();
  #amount = 0;

  set(holder: Holder, address: string, amount: number): void {
    if (amount === 0 || this.#held.get(holder)?.address !== address) this.delete(holder);
    if (amount === 0) return;
    const growth = amount - (this.#held.get(holder)?.amount ?? 0);
    const share = this.#byAddress.get(address) ?? { holders: new Set(), amount: 0 };
    share.holders.add(holder);
    share.amount += growth;
    this.#amount += growth;
    this.#byAddress.set(address, share);
    this.#held.set(holder, { address, amount });
  }

  delete(holder: Holder): void {
    const held = this.#held.get(holder);
    const share = held && this.#byAddress.get(held.address);
    if (!held || !share) return;
    this.#held.delete(holder);
    share.holders.delete(holder);
    share.amount -= held.amount;
    this.#amount -= held.amount;
    if (share.holders.size === 0) this.#byAddress.delete(held.address);
  }

  /** The oldest holder of `address` if that is past its limit, or of the address with the most if all are past theirs. */
  whoGivesWay(address: string, { inAll, byAddress }: ShareLimits): { holder: Holder; isOwnLimit: boolean } | undefined {
    let share = this.#byAddress.get(address);
    const isOwnLimit = share !== undefined && share.amount > byAddress;
    if (!isOwnLimit && this.#amount <= inAll) return undefined;
    if (!isOwnLimit)
      for (const other of this.#byAddress.values()) if (other.amount > (share?.amount ?? 0)) share = other;
    const [holder] = share?.holders ?? [];
    return { holder, isOwnLimit };
  }
}
