import type { Context, MiddlewareHandler } from "hono";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { RATES } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Env } from "../env.ts";
import type { Site } from "../site.ts";

/** Counts a request against its address and its player, and throws once either is past its rate. */
export type RateLimit = (c: Context<Env>) => Promise<void>;

export function rateLimit(site: Site, kind: keyof typeof RATES): RateLimit {
  if (!site.limitsRates) return async () => {};
  const { seconds, ...most } = RATES[kind];
  const counter = (whose: keyof typeof most): ((key: string) => Promise<unknown>) => {
    const limiter = new RateLimiterMemory({ points: most[whose], duration: seconds });
    return (key) =>
      limiter.consume(key).catch((result) => {
        if (!(result instanceof RateLimiterRes)) throw result;
        const cause = whose === "player" ? "playerTooFast" : "addressTooFast";
        throw new Refusal(cause, { what: kind, max: most[whose], seconds }).retryIn(
          Math.ceil(result.msBeforeNext / 1000),
        );
      });
  };
  const [countPlayer, countAddress] = [counter("player"), counter("address")];
  return async (c) => {
    // The player first, so that one runaway tab does not use up a whole classroom's share.
    const { player, address } = c.get("visitor");
    if (player) await countPlayer(String(player.id));
    await countAddress(address);
  };
}

export function limited(limit: RateLimit, applies: (c: Context<Env>) => boolean = () => true): MiddlewareHandler<Env> {
  return async (c, next) => {
    if (applies(c)) await limit(c);
    await next();
  };
}
