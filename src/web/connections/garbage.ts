// Buffers live outside V8's heap, so it lets 64 MB of dead ones pile up, and keeps them while the server is quiet.

import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const YOUNG_BYTES = 2 * 1024 * 1024;
/** Ordinary play stays far below this, so it never waits for a full collection of ours. */
const OLD_BYTES = 16 * 1024 * 1024;
const CHECK_MS = 5000;

// Left to itself on a machine with memory to spare, V8 lets each thread's heap grow fourfold between collections.
// Much less than twofold, and a server that has fallen behind collects so often that it never catches up.
setFlagsFromString("--heap-growing-percent=100");
setFlagsFromString("--expose-gc");
const collect: (options?: { type: "minor" }) => void = runInNewContext("gc");
const bufferBytes = (): number => getHeapStatistics().external_memory;

let readSinceCollection = 0;
let fewestBufferBytes = 0;

function collectAll(): void {
  collect();
  fewestBufferBytes = bufferBytes();
}

/** Frees what sockets were read into, every so many bytes. That mostly takes about a millisecond. */
export function collectAfter(bytesRead: number): void {
  readSinceCollection += bytesRead;
  if (readSinceCollection < YOUNG_BYTES) return;
  readSinceCollection = 0;
  collect({ type: "minor" });
  fewestBufferBytes = Math.min(fewestBufferBytes, bufferBytes());
  if (bufferBytes() > fewestBufferBytes + OLD_BYTES) collectAll();
}

/** Frees what a rush has left behind. Returns a function that stops it. */
export function keepCollecting(): () => void {
  const timer = setInterval(() => bufferBytes() > OLD_BYTES && collectAll(), CHECK_MS).unref();
  return () => clearInterval(timer);
}
