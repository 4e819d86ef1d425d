/** As many as one group commit saves. */
const MOST_IN_A_TURN = 64;

/**
 * Lets only so many requests begin in each turn of the event loop. One that has begun holds far more memory than one that
 * waits here. After a stall a thousand would begin at once, and collecting after them would cause the next stall.
 */
export class Intake {
  readonly #waiting: (() => void)[] = [];
  #begun = 0;

  /** Undefined if the request may begin now. */
  wait(): Promise<void> | undefined {
    if (this.#begun >= MOST_IN_A_TURN) return new Promise((begin) => this.#waiting.push(begin));
    if (this.#begun++ === 0) setImmediate(() => this.#nextTurn());
    return undefined;
  }

  #nextTurn(): void {
    const next = this.#waiting.splice(0, MOST_IN_A_TURN);
    this.#begun = next.length;
    if (next.length > 0) setImmediate(() => this.#nextTurn());
    for (const begin of next) begin();
  }
}
