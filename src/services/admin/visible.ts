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
