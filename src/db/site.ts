// What the owner has set for the whole site. A command may change it at any moment, so it is read each time.

import type { Branding } from "../rules/branding.ts";
import { Calendar, type Era } from "../rules/calendar.ts";
import { type Db, perDatabase } from "./database.ts";
import { getSiteValue, setSiteValue } from "./site-values.ts";

interface Parsed<Value> {
  readonly read: (db: Db) => Value;
  /** What was read last. A move should not pay for a read, and the page that says the database is broken cannot. */
  readonly last: (db: Db) => Value;
}

/** A site value that is parsed again only when its text changes. */
function parsed<Value>(name: string, parse: (text: string | undefined) => Value): Parsed<Value> {
  const known = perDatabase(() => ({ text: undefined as string | undefined, value: parse(undefined) }));
  return {
    read: (db) => {
      const text = getSiteValue(db, name);
      if (text !== known(db).text) Object.assign(known(db), { text, value: parse(text) });
      return known(db).value;
    },
    last: (db) => known(db).value,
  };
}

export const { read: brandingOf, last: lastBrandingOf } = parsed<Branding>("branding", (text) =>
  JSON.parse(text ?? "{}"),
);

export const { read: calendarOf } = parsed("eras", (text) => new Calendar(JSON.parse(text ?? "[]") as Era[]));

export function saveBranding(db: Db, branding: Branding): void {
  setSiteValue(db, "branding", JSON.stringify(branding));
}

export function saveCalendar(db: Db, { eras }: Calendar): void {
  setSiteValue(db, "eras", JSON.stringify(eras));
}

/** The day that it is on this site. */
export function todayOf({ db, now }: { db: Db; now: () => number }): string {
  return calendarOf(db).dayAt(now());
}
