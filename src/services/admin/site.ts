import { noteRepair } from "../../db/admin/repairs.ts";
import { firstVisit } from "../../db/admin/stats.ts";
import { hasDailyBoardSince } from "../../db/daily.ts";
import { brandingOf, calendarOf, lastBrandingOf, saveBranding, saveCalendar } from "../../db/site.ts";
import { type Branding, checkedBranding } from "../../rules/branding.ts";
import { shiftDay, zoneNamed } from "../../rules/calendar.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { saveContact } from "./contact.ts";
import { saveRefusedWords } from "./refused-words.ts";
import { inSlices, type Job } from "./slices.ts";
import { repairing } from "./tables.ts";
import type { SiteView } from "./visible.ts";

type Needs = Pick<Dependencies, "db" | "now">;

/** A value that is left out stays, and a blank one goes back to the usual. */
export type SiteChange = Branding & { readonly timeZone?: string; readonly words?: string; readonly contact?: string };

/** With `isFresh` false it gives the branding that was read last, so that a move or an error page needs no query. */
export function brandingFor({ db }: Pick<Dependencies, "db">, isFresh: boolean): Branding {
  return (isFresh ? brandingOf : lastBrandingOf)(db);
}

export function showSite({ db, now }: Needs): SiteView {
  const calendar = calendarOf(db);
  const today = calendar.dayAt(now());
  return { ...brandingOf(db), timeZone: calendar.zone, today, turnsAt: calendar.startOf(shiftDay(today, 1)) };
}

/** A daily board that people have played keeps its hours. So unless none is concerned, the zone waits for tomorrow. */
function moveTo({ db, now }: Needs, zone: string): void {
  const calendar = calendarOf(db);
  if (zone === calendar.zone) return;
  const atOnce = calendar.movedAtOnce(zone, now());
  const { from } = atOnce.eras[atOnce.eras.length - 1];
  // The start of one day is the end of the day before.
  if (hasDailyBoardSince(db, shiftDay(from, -1))) {
    saveCalendar(db, calendar.movedFromTomorrow(zone, now()));
    return;
  }
  saveCalendar(db, atOnce);
  // The day and the week now begin at other moments.
  noteRepair(db, { of: "periods", stage: "empty" });
}

function checkedZone(typed: string): string {
  const zone = zoneNamed(typed.trim() || "UTC");
  if (!zone) throw new Refusal("badTimeZone");
  return zone;
}

/** If one value is refused, none changes. */
export function changeSite(deps: Needs, { timeZone, words, contact, ...typed }: SiteChange): Promise<void> {
  function* job(): Job {
    const zone = timeZone === undefined ? undefined : checkedZone(timeZone);
    const branding = checkedBranding({ ...brandingOf(deps.db), ...typed });
    if (words !== undefined) saveRefusedWords(deps.db, words);
    if (contact !== undefined) saveContact(deps.db, contact);
    saveBranding(deps.db, branding);
    if (zone) moveTo(deps, zone);
    yield* repairing(deps, "periods");
  }
  return inSlices(deps.db, job());
}

/** The day of the site's first game, or today if it has had none. */
export function firstDayOfSite({ db, now }: Needs): string {
  return calendarOf(db).dayAt(firstVisit(db) ?? now());
}
