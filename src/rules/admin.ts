/** What the owner can do to scores, one by one or as a batch. The names are stored. */
export const SCORE_ACTS = ["approve", "hide", "restore", "block", "unblock"] as const;
export type ScoreAct = (typeof SCORE_ACTS)[number];

export const PLAYER_ACTS = [
  "hidePlayer",
  "restorePlayer",
  "trust",
  "distrust",
  "resetName",
  "keepName",
  "delete",
] as const;
export type PlayerAct = (typeof PLAYER_ACTS)[number];

export type ActKind = ScoreAct | PlayerAct | "resetTitle";

/** Something that an act can set, and so that undoing it can set back. */
export type Fact =
  | { readonly of: "score"; readonly hidden: boolean; readonly held: boolean; readonly signals: string }
  | { readonly of: "visibility"; readonly hidden: boolean }
  | { readonly of: "trust"; readonly trusted: boolean }
  | { readonly of: "name"; readonly name: string; readonly named: boolean }
  | { readonly of: "resetNames"; readonly keys: readonly string[] }
  | { readonly of: "room"; readonly code: string; readonly name: string | null; readonly resetKeys: readonly string[] }
  | { readonly of: "block"; readonly source: string; readonly until: number | null }
  | { readonly of: "reports"; readonly times: readonly number[] };

/** The scores from a source, from a span of time, or from both. A span holds all of its first and last minutes. */
export interface Batch {
  readonly source?: string;
  readonly from?: number;
  readonly to?: number;
}

export const SCORE_STATES = ["held", "reported", "hidden"] as const;
export type ScoreState = (typeof SCORE_STATES)[number];

export const PLAYER_STATES = ["reported", "hidden", "trusted"] as const;
export type PlayerState = (typeof PLAYER_STATES)[number];

export const SOURCE_PATTERN = /^[\da-f]{12}$/;
export const MINUTE_MS = 60_000;

/** A UTC minute, written as 2026-01-31T09:30. */
export function minuteOf(instant: number): string {
  return new Date(instant).toISOString().slice(0, 16);
}

/** The instant at which a UTC minute begins, or NaN if the text is not one. */
export function startOfMinute(text: string): number {
  const instant = Date.parse(`${text}Z`);
  return !Number.isNaN(instant) && minuteOf(instant) === text ? instant : Number.NaN;
}

/** An id, or a link that holds one. */
export function idIn(given: string): string {
  return /\/(?:games|players)\/([\w-]+)/.exec(given)?.[1] ?? given;
}

/** Whether an act has ended a block, which leaves hidden the wins that came in during it. */
export function endsBlock({ kind, undone }: { kind: ActKind; undone: boolean }): boolean {
  return kind === (undone ? "block" : "unblock");
}
