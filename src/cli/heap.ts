import { setFlagsFromString } from "node:v8";

/**
 * Left to itself, V8 takes far more memory than the server needs. These two flags can be set while it runs. The size of
 * the young generation can be set only at launch, so it is in the unit, the Dockerfile and the start script.
 */
export function limitHeap(): void {
  // A heap would otherwise grow fourfold between collections.
  setFlagsFromString("--heap-growing-percent=100");
  // After one backlog, V8 would take every request's objects to be long-lived, and collecting them would cause the next
  // backlog. The `capacity` benchmark fails with that.
  setFlagsFromString("--no-allocation-site-pretenuring");
}
