export const DAY_MS = 86_400_000;
const HOUR_MS = 3_600_000;

/** A UTC day, written as 2026-01-31. For the site's own days, ask its `Calendar`. */
export function dayOf(instant: number): string {
  return new Date(instant).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  const instant = Date.parse(text);
  return !Number.isNaN(instant) && dayOf(instant) === text;
}

export function shiftDay(day: string, days: number): string {
  return dayOf(Date.parse(day) + days * DAY_MS);
}

export function daysFrom(first: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => shiftDay(first, index));
}

/** 0 for a Monday. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** The Monday that begins a day's week. */
export function weekOf(day: string): string {
  return shiftDay(day, -weekdayOf(day));
}

/** The month of a day, written as 2026-01. */
export function monthOf(day: string): string {
  return day.slice(0, 7);
}

export function daysOfMonth(month: string): string[] {
  return daysFrom(`${month}-01`, 31).filter((day) => monthOf(day) === month);
}

/** Throws a RangeError for a zone that `Intl` does not know. */
function dateFormatIn(timeZone: string): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat("en", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" });
}

function dayIn(format: Intl.DateTimeFormat, instant: number): string {
  const { year, month, day } = Object.fromEntries(
    format.formatToParts(instant).map(({ type, value }) => [type, value]),
  );
  return `${year}-${month}-${day}`;
}

/** Every zone's offset is a whole number of these, and less than 15 hours. */
const STEP_MS = HOUR_MS / 4;
const MOST_STEPS = 60;

/** The first instant of a day. It is searched for, because where the clocks go forward at midnight it is not 00:00. */
function midnightIn(format: Intl.DateTimeFormat, day: string): number {
  let [early, late] = [-MOST_STEPS, MOST_STEPS];
  while (late - early > 1) {
    const middle = Math.floor((early + late) / 2);
    if (dayIn(format, Date.parse(day) + middle * STEP_MS) < day) early = middle;
    else late = middle;
  }
  return Date.parse(day) + late * STEP_MS;
}

/** A zone's name as `Intl` spells it, or undefined if it is no zone. */
export function zoneNamed(typed: string): string | undefined {
  // Intl also takes offsets, and abbreviations with a meaning of its own: its CST is Chicago, and its BST Dhaka.
  if (!/^(utc$|[a-z]+\/)/i.test(typed)) return undefined;
  try {
    const { timeZone } = dateFormatIn(typed).resolvedOptions();
    // Intl gives some zones an older name, such as Calcutta for Kolkata.
    return timeZone.toLowerCase() === typed.toLowerCase() ? timeZone : typed;
  } catch {
    return undefined;
  }
}

/** From the day `from`, which begins no earlier than `notBefore`, days turn at midnight in `zone`. */
export interface Era {
  readonly zone: string;
  readonly from: string;
  readonly notBefore: number;
}

/** A move to the east makes days shorter until they have caught up, but none shorter than this. */
const SHORTEST_DAY_MS = 12 * HOUR_MS;

/** When the site's days begin. It keeps each zone that the site has had, so a change of zone moves no day that has begun. */
export class Calendar {
  readonly eras: readonly Era[];
  readonly #starts = new Map<string, number>();

  constructor(eras: readonly Era[] = []) {
    this.eras = eras;
  }

  /** The latest zone, which may be waiting for the next day. */
  get zone(): string {
    return this.eras.at(-1)?.zone ?? "UTC";
  }

  startOf(day: string): number {
    const era = this.eras.findLast(({ from }) => from <= day);
    if (!era) return Date.parse(day);
    const known = this.#starts.get(day);
    if (known !== undefined) return known;
    const earliest = era.notBefore + ((Date.parse(day) - Date.parse(era.from)) / DAY_MS) * SHORTEST_DAY_MS;
    const start = Math.max(earliest, midnightIn(dateFormatIn(era.zone), day));
    this.#starts.set(day, start);
    return start;
  }

  dayAt(instant: number): string {
    let day = dayOf(instant + DAY_MS);
    while (this.startOf(day) > instant) day = shiftDay(day, -1);
    return day;
  }

  /** Today keeps at least the length that it had, and `zone` decides from tomorrow. No day is skipped or comes twice. */
  movedFromTomorrow(zone: string, now: number): Calendar {
    const from = shiftDay(this.dayAt(now), 1);
    return new Calendar([...this.#before(from).eras, { zone, from, notBefore: this.startOf(from) }]);
  }

  /** It is at once the day that it is in `zone`. This moves the start of the new era's first day, and of all after it. */
  movedAtOnce(zone: string, now: number): Calendar {
    const [earlier] = [this.dayAt(now), dayIn(dateFormatIn(zone), now)].sort();
    const from = shiftDay(earlier, -1);
    return new Calendar([...this.#before(from).eras, { zone, from, notBefore: 0 }]);
  }

  #before(day: string): Calendar {
    return new Calendar(this.eras.filter(({ from }) => from < day));
  }
}
