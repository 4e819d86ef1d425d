import { setImmediate } from "node:timers/promises";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";

/** Well under a millisecond's work. */
const BYTES_AT_A_TIME = 32 * 1024;
const [PERCENT, PLUS, SPACE] = Buffer.from("%+ ");
/** NaN for a byte that is no hexadecimal digit. */
const DIGITS = Float64Array.from({ length: 256 }, (_, byte) => Number.parseInt(String.fromCharCode(byte), 16));

async function decoded(encoded: Buffer): Promise<Buffer> {
  const bytes = Buffer.alloc(encoded.length);
  let length = 0;
  for (let at = 0; at < encoded.length; at++) {
    const byte = encoded[at];
    const escaped = byte === PERCENT ? 16 * DIGITS[encoded[at + 1]] + DIGITS[encoded[at + 2]] : Number.NaN;
    if (Number.isNaN(escaped)) bytes[length++] = byte === PLUS ? SPACE : byte;
    else {
      bytes[length++] = escaped;
      at += 2;
    }
    if (length % BYTES_AT_A_TIME === 0) await setImmediate();
  }
  return bytes.subarray(0, length);
}

function cutAt(bytes: Buffer, separator: string): [before: Buffer, after: Buffer] {
  const at = bytes.indexOf(separator);
  return at < 0 ? [bytes, Buffer.alloc(0)] : [bytes.subarray(0, at), bytes.subarray(at + 1)];
}

/** Those fields of a URL-encoded form that have one of `names`. Unlike URLSearchParams, it lets other requests run. */
export async function encodedParts(body: Buffer, names: readonly string[]): Promise<[string, Buffer][]> {
  const found = new Map<string, Buffer>();
  for (let [rest, count] = [body, 0]; rest.length > 0; count++) {
    if (count === LIMITS.fields) throw new Refusal("tooManyFields", LIMITS.fields);
    const [field, after] = cutAt(rest, "&");
    const [encodedName, value] = cutAt(field, "=");
    const name = (await decoded(encodedName)).toString("latin1");
    if (names.includes(name) && !found.has(name)) found.set(name, await decoded(value));
    rest = after;
    await setImmediate();
  }
  return [...found];
}
