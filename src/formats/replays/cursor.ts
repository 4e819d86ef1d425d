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

  skip(length: number): void {
    if (length < 0) throw this.damage();
    if (length > this.left) throw new Refusal("replayCutShort", { format: this.#format, bytes: this.#bytes.length });
    this.at += length;
  }

  take(length: number): Uint8Array {
    this.skip(length);
    return this.#bytes.subarray(this.at - length, this.at);
  }

  /** The bytes up to the next `end`, which is passed over. */
  takeUntil(end: number): Uint8Array {
    const found = this.#bytes.indexOf(end, this.at);
    const bytes = this.take(found < 0 ? Infinity : found - this.at);
    this.skip(1);
    return bytes;
  }

  unsigned(length = 1): number {
    this.skip(length);
    let value = 0;
    for (let at = this.at - length; at < this.at; at++) value = value * 256 + this.#bytes[at];
    return value;
  }

  signed(length: number): number {
    const value = this.unsigned(length);
    return value >= 256 ** length / 2 ? value - 256 ** length : value;
  }

  /** The refusal for a value that was just read, and that the format does not allow. */
  damage(): Refusal {
    return new Refusal("replayDamaged", { format: this.#format, atByte: this.at });
  }
}
