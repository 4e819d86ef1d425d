// Numbers, times, dates and lists, as the reader's language writes them.

import type { Texts } from "../../src/i18n/texts.ts";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { speedOf } from "../../src/rules/ranking.ts";

/** An Intl formatter is slow to make and quick to use, so each language keeps one of each sort. */
function perLanguage<Format>(make: (locale: string) => Format): (t: Texts) => Format {
  const made = new Map<string, Format>();
  return ({ language: { locale } }) => {
    const format = made.get(locale) ?? make(locale);
    made.set(locale, format);
    return format;
  };
}

const numberFormat = (options?: Intl.NumberFormatOptions): ((t: Texts) => Intl.NumberFormat) =>
  perLanguage((locale) => new Intl.NumberFormat(locale, options));

const plainFormat = numberFormat();
const percentFormat = numberFormat({ style: "percent" });
const fixedFormats = [0, 1, 2, 3].map((decimals) =>
  numberFormat({ minimumFractionDigits: decimals, maximumFractionDigits: decimals, useGrouping: false }),
);

export function numberText(t: Texts, value: number): string {
  return plainFormat(t).format(value);
}

const signedFormat = numberFormat({ signDisplay: "always" });

/** Such as "+3". */
export function signed(t: Texts, value = 0): string {
  return signedFormat(t).format(value);
}

export function fixed(t: Texts, value: number, decimals: 0 | 1 | 2 | 3): string {
  return fixedFormats[decimals](t).format(value);
}

export function time(t: Texts, ms: number, decimals: 1 | 3 = 3): string {
  return t.site.seconds({ seconds: fixed(t, ms / 1000, decimals) });
}

/** Such as "2:41", or "2:41.250" with three decimals. */
export function minutesAndSeconds(t: Texts, seconds: number, decimals: 0 | 3 = 0): string {
  const rest = seconds % 60;
  return `${fixed(t, Math.floor(seconds / 60), 0)}:${rest < 10 ? fixed(t, 0, 0) : ""}${fixed(t, rest, decimals)}`;
}

export function speed(t: Texts, solvedBbbv: number, ms: number): string {
  const value = speedOf(solvedBbbv, ms);
  return value === null ? "–" : fixed(t, value, 2);
}

export function percent(t: Texts, part: number, whole = 1): string {
  return whole > 0 ? percentFormat(t).format(part / whole) : "–";
}

/** Only a certainty is ever shown as 0% or 100%. */
export function chanceText(t: Texts, chance: number, write = (share: number) => percent(t, share)): string {
  if (chance > 0 && chance < 0.01) return `<${write(0.01)}`;
  return chance > 0.99 && chance < 1 ? `>${write(0.99)}` : write(chance);
}

export function megabytes(t: Texts, bytes: number): string {
  return t.stats.megabytes({ megabytes: fixed(t, bytes / 1e6, 1) });
}

/** Such as "5 h 12 min". */
export function span(t: Texts, allMinutes: number): string {
  const [hours, minutes] = [Math.floor(allMinutes / 60), allMinutes % 60];
  if (hours > 0) return minutes > 0 ? t.daily.hoursAndMinutes({ hours, minutes }) : t.daily.hours({ hours });
  return minutes > 0 ? t.daily.minutes({ minutes }) : t.daily.underMinute;
}

const UNITS_MS = [
  ["day", DAY_MS],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

const relativeFormat = perLanguage((locale) => new Intl.RelativeTimeFormat(locale));

/** Such as "14 minutes ago". */
export function ago(t: Texts, ms: number): string {
  const [unit, unitMs] = UNITS_MS.find(([, each]) => ms >= each) ?? UNITS_MS[2];
  return relativeFormat(t).format(-Math.max(1, Math.floor(ms / unitMs)), unit);
}

/** A site's day is the same for every reader, so it is written in no zone and in the one calendar. */
const dateFormat = (options: Intl.DateTimeFormatOptions): ((t: Texts) => Intl.DateTimeFormat) =>
  perLanguage((locale) => new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC", calendar: "gregory" }));

const DAY_FORMATS = {
  short: dateFormat({ month: "short", day: "numeric" }),
  full: dateFormat({ year: "numeric", month: "short", day: "numeric" }),
  month: dateFormat({ year: "numeric", month: "long" }),
  initial: dateFormat({ weekday: "narrow" }),
  long: dateFormat({ weekday: "long", month: "long", day: "numeric" }),
};

/** A day such as "2026-12-18", as "Dec 18", "Dec 18, 2026", "December 2026", "F" or "Friday, December 18". */
export function dayText(t: Texts, day: string, style: keyof typeof DAY_FORMATS = "full"): string {
  const text = DAY_FORMATS[style](t).format(Date.parse(day));
  // These two are headings, and many languages write weekdays and months in small letters.
  return style === "long" || style === "month" ? text[0].toLocaleUpperCase(t.language.locale) + text.slice(1) : text;
}

const minuteFormat = dateFormat({ dateStyle: "medium", timeStyle: "short", hourCycle: "h23" });

/** An instant, in UTC. */
export function minuteText(t: Texts, instant: number): string {
  return minuteFormat(t).format(instant);
}

const listFormat = perLanguage((locale) => new Intl.ListFormat(locale, { style: "narrow" }));

export function listText(t: Texts, items: readonly string[]): string {
  return listFormat(t).format(items);
}
