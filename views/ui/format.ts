import type { Texts } from "../../src/i18n/index.ts";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { speedOf } from "../../src/rules/ranking.ts";
import { LEVELS, type Level, levelOf, type Mode, type Size } from "../../src/rules/size.ts";

export function seconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}

export function time(t: Texts, ms: number): string {
  return `${seconds(ms)} ${t.site.secondsUnit}`;
}

/** Such as "2:41", or "2:41.250" with three decimals. */
export function minutesAndSeconds(seconds: number, decimals = 0): string {
  const rest = seconds % 60;
  return `${Math.floor(seconds / 60)}:${rest < 10 ? "0" : ""}${rest.toFixed(decimals)}`;
}

export function speed(solvedBbbv: number, ms: number): string {
  return speedOf(solvedBbbv, ms)?.toFixed(2) ?? "–";
}

export function percent(part: number, whole: number): string {
  return whole > 0 ? `${Math.round((100 * part) / whole)}%` : "–";
}

export function boardName(t: Texts, size: Size, mode: Mode = "classic"): string {
  const level = levelOf(size);
  const name = level ? t.site.levels[level] : t.site.customBoard(size.width, size.height, size.mines);
  return mode === "classic" ? name : `${name} · ${t.site.modes[mode]}`;
}

/** Names one of some levels, with its mode only if they differ in that. */
export function levelNameAmong(
  t: Texts,
  { level, mode }: { level: Level; mode: Mode },
  all: readonly { mode: Mode }[],
): string {
  return all.every((each) => each.mode === mode) ? t.site.levels[level] : boardName(t, LEVELS[level], mode);
}

/** Keeps a right-to-left name from reordering the sentence around it, where there is no <bdi> to do so. */
export function isolated(name: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** Only a certainty is ever shown as 0% or 100%. */
export function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.01) return "<1%";
  return chance > 0.99 && chance < 1 ? ">99%" : percent(chance, 1);
}

const UNITS_MS = [
  ["day", DAY_MS],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;
const relativeFormats = new Map<string, Intl.RelativeTimeFormat>();

/** Such as "5 h 12 min". */
export function span(t: Texts, minutes: number): string {
  return minutes > 0 ? t.daily.span(Math.floor(minutes / 60), minutes % 60) : t.daily.underMinute;
}

/** Such as "14 minutes ago". */
export function ago({ site: { languageTag } }: Texts, ms: number): string {
  const format = relativeFormats.get(languageTag) ?? new Intl.RelativeTimeFormat(languageTag);
  relativeFormats.set(languageTag, format);
  const [unit, unitMs] = UNITS_MS.find(([, each]) => ms >= each) ?? UNITS_MS[2];
  return format.format(-Math.max(1, Math.floor(ms / unitMs)), unit);
}

const DATE_STYLES = {
  short: { month: "short", day: "numeric" },
  month: { year: "numeric", month: "long" },
  initial: { weekday: "narrow" },
  long: { weekday: "long", month: "long", day: "numeric" },
} as const;
const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** A day such as "2026-12-18", as "Dec 18", "December 2026", "F" or "Friday, December 18". */
export function dayText({ site: { languageTag } }: Texts, day: string, style: keyof typeof DATE_STYLES): string {
  const key = `${languageTag} ${style}`;
  const format =
    dateFormats.get(key) ?? new Intl.DateTimeFormat(languageTag, { ...DATE_STYLES[style], timeZone: "UTC" });
  dateFormats.set(key, format);
  return format.format(Date.parse(day));
}
