import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { dailyClosesAt, isDailyClosing } from "../../src/rules/daily.ts";

/** Rounded down, so that it never promises time that is not there. */
function span(t: Texts, ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  return minutes > 0 ? t.daily.span(Math.floor(minutes / 60), minutes % 60) : t.daily.underMinute;
}

export function closesIn(t: Texts, day: string, now: number): string {
  return span(t, dailyClosesAt(day) - now);
}

export const TimeLeft: FC<{ t: Texts; day: string; now: number }> = ({ t, day, now }) => (
  <small>
    {isDailyClosing(day, now)
      ? t.daily.closes(closesIn(t, day, now))
      : t.daily.nextBoard(span(t, DAY_MS - (now % DAY_MS)))}
  </small>
);
