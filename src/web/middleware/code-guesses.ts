import type { MiddlewareHandler } from "hono";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { WRONG_CODES } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { codeOf } from "../../rules/rooms.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { membershipIn, roomExists } from "../../services/rooms/showing.ts";
import type { Env } from "../env.ts";
import type { Site } from "../site.ts";

/** Counts an address's wrong room codes. Past the limit a right one is refused too, or it would stand out. */
export function limitCodeGuesses(deps: Dependencies, site: Site): MiddlewareHandler<Env> {
  if (!site.limitsRates) return (_, next) => next();
  const { seconds, address: most } = WRONG_CODES;
  const guesses = new RateLimiterMemory({ points: most, duration: seconds });
  return async (c, next) => {
    const [visitor, code] = [c.get("visitor"), codeOf(c.req.param("code") ?? "")];
    const used = await guesses.get(visitor.address);
    if (used?.remainingPoints === 0 && !membershipIn(deps, visitor, code)) {
      throw new Refusal("tooManyWrongCodes", { max: most, minutes: seconds / 60 }).retryIn(
        Math.ceil(used.msBeforeNext / 1000),
      );
    }
    // Counted now, or a burst of guesses would all be let in before the first was answered.
    if (!roomExists(deps, code)) await guesses.penalty(visitor.address);
    await next();
  };
}
