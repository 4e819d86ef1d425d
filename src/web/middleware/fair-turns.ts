import type { Context, MiddlewareHandler } from "hono";
import { TURNS } from "../../rules/limits.ts";
import type { Env } from "../env.ts";
import { bodyOf } from "../fields/body.ts";
import { isMove } from "../move-shortcuts.ts";
import type { Site } from "../site.ts";
import { mainThreadStopwatch } from "../stopwatch.ts";
import { type Charge, Turns } from "../turns.ts";

/** Runs everything after it in its address's turn, and charges that address what it costs. */
export function fairTurns(site: Site): MiddlewareHandler<Env> {
  if (!site.limitsRates) return (_, next) => next();
  const turns = new Turns(mainThreadStopwatch());
  return async (c, next) => {
    // A body that came after its turn would be worked on out of turn.
    if (c.req.method === "POST") await bodyOf(c);
    const work = async (charge: Charge): Promise<void> => {
      await next();
      if (!isMove(c)) chargeForDownload(c, charge);
    };
    await turns.take(c.get("visitor").address, work, isMove(c));
  };
}

function chargeForDownload(c: Context<Env>, charge: Charge): void {
  // A page is compressed within its turn, and an event stream carries other people's moves.
  if (/^text\/(html|event-stream)/.test(c.res.headers.get("Content-Type") ?? "") || !c.res.body) return;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      charge(chunk.length / TURNS.downloadBytesPerMs);
      stream.enqueue(chunk);
    },
  });
  c.res = new Response(c.res.body.pipeThrough(meter), c.res);
}
