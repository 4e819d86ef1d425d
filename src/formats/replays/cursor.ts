import { Refusal } from "../../rules/refusal.ts";

/** Reads a binary file from front to back, and refuses it if it ends too soon. Numbers are big-endian. */
export class Cursor {
  at = 0;
  readonly #bytes: Uint8Array;
  readonly #format: string;

  constructor(bytes: Uint8Array, format: string) {
    this.#bytes = bytes;
    this.#format = format;
  }

  get left(): number {
    return this.#bytes.length - this.at;
  }

  take(length: number): Uint8Array {
    if (length > this.left) throw new Refusal("replayCutShort", this.#format, this.#bytes.length);
    this.at += length;
    return this.#bytes.subarray(this.at - length, this.at);
  }

  /** The bytes up to the next `end`, which is passed over. */
  takeUntil(end: number): Uint8Array {
    const found = this.#bytes.indexOf(end, this.at);
    return this.take(found < 0 ? Infinity : found - this.at + 1).subarray(0, -1);
  }

  unsigned(length = 1): number {
    return this.take(length).reduce((value, byte) => value * 256 + byte, 0);
  }

  signed(length: number): number {
    const value = this.unsigned(length);
    return value >= 256 ** length / 2 ? value - 256 ** length : value;
  }

  /** The refusal for a value that was just read, and that the format does not allow. */
  damage(): Refusal {
    return new Refusal("replayDamaged", this.#format, this.at);
  }
}
