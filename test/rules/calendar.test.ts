import { expect, test } from "vitest";
import { Calendar, daysFrom, shiftDay, zoneNamed } from "../../src/rules/calendar.ts";
import { seededRandom } from "../support/boards.ts";

const HOUR = 3_600_000;
const inZone = (zone) => new Calendar([{ zone, from: "2020-01-01", notBefore: 0 }]);
const localDay = (timeZone, instant) => new Date(instant).toLocaleDateString("sv", { timeZone });
const hoursOf = (calendar, day) => (calendar.startOf(shiftDay(day, 1)) - calendar.startOf(day)) / HOUR;

test.each([
  ["UTC", "2026-03-08", "2026-03-08T00:00", 24],
  ["Asia/Shanghai", "2026-03-08", "2026-03-07T16:00", 24],
  ["Asia/Kathmandu", "2026-03-08", "2026-03-07T18:15", 24],
  ["America/Los_Angeles", "2026-03-08", "2026-03-08T08:00", 23],
  ["America/Los_Angeles", "2026-11-01", "2026-11-01T07:00", 25],
  // Here the clocks change at midnight: one day has no 00:00, and another has two.
  ["America/Havana", "2026-03-08", "2026-03-08T05:00", 23],
  ["America/Havana", "2026-11-01", "2026-11-01T04:00", 25],
  ["Australia/Lord_Howe", "2026-10-04", "2026-10-03T13:30", 23.5],
])("in %s, %s begins at %s UTC and has %d hours", (zone, day, start, hours) => {
  const [calendar, instant] = [inZone(zone), Date.parse(`${start}Z`)];
  expect([calendar.startOf(day), hoursOf(calendar, day)]).toEqual([instant, hours]);
  expect([calendar.dayAt(instant - 1), calendar.dayAt(instant)]).toEqual([shiftDay(day, -1), day]);
});

test("however the zone is changed, no day that has begun moves, none is short, and the new zone soon rules", () => {
  const random = seededRandom(1);
  const zones = ["Pacific/Kiritimati", "Pacific/Pago_Pago", "UTC", "America/Los_Angeles", "Asia/Shanghai"];
  let [calendar, now] = [new Calendar(), Date.parse("2026-03-01")];
  for (let change = 0; change < 150; change++) {
    const zone = zones[random(zones.length)];
    const today = calendar.dayAt(now);
    const moved = calendar.movedFromTomorrow(zone, now);
    const begun = daysFrom(shiftDay(today, -3), 4);
    expect([moved.dayAt(now), begun.map((day) => moved.startOf(day))]).toEqual([
      today,
      begun.map((day) => calendar.startOf(day)),
    ]);
    expect(hoursOf(moved, today)).toBeGreaterThanOrEqual(hoursOf(calendar, today));
    for (const day of daysFrom(today, 5)) expect(hoursOf(moved, day)).toBeGreaterThanOrEqual(12);
    expect(moved.dayAt(now + 120 * HOUR)).toBe(localDay(zone, now + 120 * HOUR));
    expect(calendar.movedAtOnce(zone, now).dayAt(now)).toBe(localDay(zone, now));
    [calendar, now] = [moved, now + random(40 * HOUR)];
  }
});

test("a zone is known by its name in any case, and by nothing else", () => {
  const names = ["asia/shanghai", "Asia/Kolkata", "utc", "+08:00", "Beijing", "CST", ""];
  expect(names.map(zoneNamed)).toEqual(["Asia/Shanghai", "Asia/Kolkata", "UTC", ...Array(4).fill(undefined)]);
});
