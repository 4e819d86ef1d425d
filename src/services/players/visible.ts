import type { Badge } from "../../rules/badges.ts";
import type { Result } from "../../rules/cell.ts";
import type { ShownName } from "../../rules/name.ts";
import type { Coaching, LossCause, Run, Win } from "../../rules/progress.ts";
import type { LEVEL_CONTESTS } from "../../rules/scores.ts";
import type { Level, Mode } from "../../rules/size.ts";
import { LEVEL_NAMES } from "../../rules/size.ts";
import type { DailyStage, StreakView } from "../daily/visible.ts";
import type { GameView } from "../games/visible.ts";
import type { HeldView, OwnBest } from "../scores/visible.ts";

export interface BestView extends OwnBest {
  readonly contest: string;
  readonly level: Level;
  readonly mode: Mode;
}

export interface RecentGame extends Pick<GameView, "kind" | "size" | "mode" | "unranked"> {
  readonly id: string;
  readonly result: Result;
  readonly percent: number;
  /** The 3BV that it solved. Before its end, that would tell of its mines. */
  readonly solvedBbbv: number | null;
  readonly ms: number;
  readonly day: string;
}

export interface ChartView {
  readonly contest: string;
  /** Oldest first. */
  readonly wins: readonly { readonly ms: number; readonly day: string }[];
}

export interface ProfileView {
  readonly id: string;
  readonly name: ShownName;
  /** On their own page, what others see in place of the name, if that differs. */
  readonly shownAs: ShownName | null;
  readonly own: boolean;
  readonly hasSecretLink: boolean;
  /** For the form that makes a secret link, so that it makes one however often it is sent. */
  readonly linkFields: Record<string, string>;
  readonly totals: readonly ({ readonly category: string } & Record<
    "played" | "won" | "streak" | "bestStreak",
    number
  >)[];
  readonly bests: readonly BestView[];
  /** Empty for anyone but the player. */
  readonly held: readonly HeldView[];
  readonly dailyStreak: StreakView;
  /** Their best run of the puzzle streak. */
  readonly puzzleStreak: number;
  readonly badges: readonly Badge[];
  readonly recent: readonly RecentGame[];
  readonly chart: ChartView | null;
}

export const RESULT_FILTERS = ["all", "won", "lost", "unfinished"] as const;
export const LEVEL_FILTERS = ["any", ...LEVEL_NAMES, "custom"] as const;

export interface HistoryFilter {
  readonly result: (typeof RESULT_FILTERS)[number];
  readonly level: (typeof LEVEL_FILTERS)[number];
}

export interface HistoryView {
  readonly filter: HistoryFilter;
  readonly games: readonly RecentGame[];
  readonly isFirst: boolean;
  /** Where the next page starts, if there may be one. */
  readonly older: number | undefined;
}

export interface ProgressView {
  /** The levels that they have played, and the one on show. */
  readonly contests: typeof LEVEL_CONTESTS;
  readonly contest: string;
  /** False while some of their games have yet to be judged. */
  readonly isComplete: boolean;
  /** Their latest ranked wins, oldest first. */
  readonly wins: readonly Win[];
  /** Those wins and their substantial losses, oldest first. */
  readonly runs: readonly (Run & { readonly day: string })[];
  readonly recent: { readonly games: number; readonly won: number };
  readonly losses: Readonly<Record<LossCause, number>>;
  readonly bests: readonly { readonly bbbv: number; readonly ms: number; readonly gameId: string }[];
  readonly coaching: Coaching;
}

export interface WelcomeView {
  readonly hasPlayed: boolean;
  readonly hasWon: boolean;
  readonly best: OwnBest | null;
  /** The day of the daily board that they are led to, and their streak. */
  readonly day: string;
  readonly streak: number;
  /** "closing" while their game on yesterday's board can still be won, and "lost" while today's can be taken back. */
  readonly daily: DailyStage | "closing" | "lost";
}
