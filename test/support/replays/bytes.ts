/** A big-endian number, in two's complement if it is negative. */
export function bigEndian(value, length) {
  return [
    ...Buffer.from(
      BigInt.asUintN(8 * length, BigInt(value))
        .toString(16)
        .padStart(2 * length, "0"),
      "hex",
    ),
  ];
}

/** Joins bytes, lists of bytes, buffers and UTF-8 text. */
export function joined(...parts) {
  return Buffer.concat(parts.map((part) => Buffer.from(typeof part === "number" ? [part] : part)));
}
