import type { Context } from "hono";
import type { Env } from "./env.ts";

/** Counts some bytes against a request's address, until its answer has been sent or its connection has closed. */
export function holdUntilAnswered(c: Context<Env>, bytes: number): void {
  const outgoing = c.env?.outgoing;
  if (!outgoing || outgoing.destroyed) return;
  const release = c.get("heldBytes").hold(c.get("address"), bytes, outgoing);
  // Hanging up frees nothing while the request still waits, as an upload may for the solver.
  outgoing.once("close", () => c.get("handled").then(release, release));
}

/** Like `holdUntilAnswered`, for a request that can still be refused. */
export function holdOrRefuse(c: Context<Env>, bytes: number): void {
  c.get("heldBytes").checkRoom(c.get("address"), bytes);
  holdUntilAnswered(c, bytes);
}
