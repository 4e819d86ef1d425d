import type { ActKind, Batch, ScoreState } from "../../rules/admin.ts";
import type { Branding } from "../../rules/branding.ts";
import type { Signal } from "../../rules/fair-play.ts";
import type { ShownName } from "../../rules/name.ts";
import type { Metric, Period } from "../../rules/scores.ts";

export interface DayCounts {
  readonly day: string;
  /** Those who began a game. */
  readonly players: number;
  /** Those of them who first came on an earlier day. */
  readonly returning: number;
  readonly games: number;
}

export interface StatsView {
  /** Today first. */
  readonly days: readonly DayCounts[];
  /** Null until a game has been counted. */
  readonly countedSince: string | null;
  readonly databaseBytes: number;
  /** How much more the database's disk could hold. */
  readonly roomBytes: number;
  readonly lastBackupAt: number | null;
}

export interface SiteView extends Branding {
  readonly timeZone: string;
  readonly today: string;
  /** When the next day begins. */
  readonly turnsAt: number;
}

/** A page of a list. If there may be more, it is before the id `next`. */
export interface Listed<Row> {
  readonly rows: Row[];
  readonly next: number | undefined;
}

export interface PlayerRow {
  readonly id: string;
  /** The tables show it after a name that looks like another. */
  readonly number: number;
  /** 0 if it is not known. */
  readonly joinedAt: number;
  readonly name: string;
  readonly hidden: boolean;
  readonly trusted: boolean;
  /** Of their name. */
  readonly reports: number;
}

export interface ScoreRow {
  readonly gameId: string;
  readonly contest: string;
  readonly ms: number;
  readonly bbbv: number;
  readonly at: number;
  readonly hidden: boolean;
  readonly held: boolean;
  readonly source: string | null;
  readonly signals: readonly Signal[];
  readonly reports: number;
  readonly player: Omit<PlayerRow, "reports" | "joinedAt">;
}

export interface ActRow {
  readonly id: number;
  readonly at: number;
  readonly kind: ActKind;
  /** The query that lists what it was done to, with `more` if that is only the first of several. */
  readonly subject: string;
  /** Of the first player whom it changed. If it reset that name, the name that they had. */
  readonly name: string | null;
  readonly changes: number;
  readonly undone: boolean;
  /** How many of its changes the undoing left alone, because they had been changed again. */
  readonly leftAlone: number;
}

export interface QueueView {
  readonly held: Listed<ScoreRow>;
  readonly reportedScores: Listed<ScoreRow>;
  readonly reportedNames: Listed<PlayerRow>;
  readonly sources: readonly { source: string; wins: number; players: number }[];
}

export interface ScoreQuery extends Batch {
  /** A contest, whose top is listed. */
  readonly table?: string;
  readonly period?: Period;
  readonly metric?: Metric;
  readonly player?: string;
  readonly game?: string;
  readonly state?: ScoreState;
  readonly before?: number;
}

export interface ScoresView {
  readonly query: ScoreQuery;
  readonly now: number;
  readonly today: string;
  readonly scores: Listed<ScoreRow>;
  readonly player: PlayerRow | undefined;
  readonly batch: { readonly wins: number; readonly blocked: boolean } | undefined;
}

export interface LogView {
  readonly acts: Listed<ActRow>;
  readonly blocks: readonly { source: string; until: number }[];
}

export interface ReportView {
  /** The page of the game or player. */
  readonly path: string;
  readonly name: ShownName;
  /** The score's time, if there is a score to report. */
  readonly ms: number | undefined;
}
