/** A number for each key. It forgets a key whose number is back at zero. */
export class Counts {
  readonly #numbers = new Map<string, number>();

  of(key: string): number {
    return this.#numbers.get(key) ?? 0;
  }

  add(key: string, amount: number): void {
    const sum = this.of(key) + amount;
    if (sum === 0) this.#numbers.delete(key);
    else this.#numbers.set(key, sum);
  }
}
