import type { Level, Mode } from "../../rules/size.ts";
import type { GameView } from "../play/visible.ts";
import type { HeldView } from "../scores/visible.ts";

export interface BestView {
  readonly contest: string;
  readonly level: Level;
  readonly mode: Mode;
  readonly ms: number;
  readonly rank: number;
  readonly gameId: string;
}

export interface RecentGame extends Pick<GameView, "kind" | "size" | "mode" | "status"> {
  readonly id: string;
  readonly ms: number;
  readonly at: number;
}

export interface ChartView {
  readonly contest: string;
  /** Oldest first. */
  readonly wins: readonly { readonly ms: number; readonly at: number }[];
}

export interface ProfileView {
  readonly id: string;
  readonly name: string;
  /** On their own page, what others see in place of the name, if that differs. */
  readonly shownAs: string | null;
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
  readonly dailyStreak: number;
  readonly recent: readonly RecentGame[];
  readonly chart: ChartView | null;
}
