import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { type DayClock, isClosing } from "../../src/rules/daily.ts";
import { span } from "../ui/format.ts";

/** Rounded down, so that it never promises time that is not there. */
export function timeLeft(t: Texts, ms: number): string {
  return span(t, Math.floor(ms / 60_000));
}

export const TimeLeft: FC<{ t: Texts; clock: DayClock }> = ({ t, clock }) => (
  <small>
    {isClosing(clock)
      ? t.daily.closes({ left: timeLeft(t, clock.closesInMs) })
      : t.daily.nextBoard({ left: timeLeft(t, clock.turnsInMs) })}
  </small>
);
