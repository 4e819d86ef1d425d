export const DAY_MS = 86_400_000;

/** A UTC day, written as 2026-01-31. */
export function dayOf(instant: number): string {
  return new Date(instant).toISOString().slice(0, 10);
}

/** The Monday that begins the instant's UTC week. */
export function weekOf(instant: number): string {
  const daysSinceMonday = (new Date(instant).getUTCDay() + 6) % 7;
  return dayOf(instant - daysSinceMonday * DAY_MS);
}

/** A UTC time of day, written as 09:05. */
export function timeOfDay(instant: number): string {
  return new Date(instant).toISOString().slice(11, 16);
}
