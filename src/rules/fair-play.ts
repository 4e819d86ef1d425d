// Why a ranked win is held. docs/fair-play.md gives the figures in words.

import { type Entry, LEVEL_CONTESTS } from "./scores.ts";
import type { Level } from "./size.ts";

/** What the moves of one game can show. Only the owner releases a score that has one of these. */
const OF_PLAY = ["pace", "even", "burst", "reach", "luck"] as const;
/** What is held against a player with no history, and falls away once they have one. */
const OF_STRANGERS = ["newcomer", "rush", "repeat"] as const;

/** The names are stored. */
const SIGNALS = [...OF_PLAY, ...OF_STRANGERS, "unchecked"] as const;
export type Signal = (typeof SIGNALS)[number];

/** The signals that a score's row names. */
export function signalsIn(stored: string): Signal[] {
  const names = stored.split(" ");
  return SIGNALS.filter((signal) => names.includes(signal));
}

/** What a held score waits for. Its player is told this, and not the signals, which would coach a script. */
export type HoldReason = "owner" | "history" | "solver";

export function waitOf(stored: string): HoldReason {
  const signals = signalsIn(stored);
  if (OF_STRANGERS.some((signal) => signals.includes(signal)) && !OF_PLAY.some((signal) => signals.includes(signal))) {
    return "history";
  }
  return stored === "unchecked" ? "solver" : "owner";
}

export const FAIR_PLAY = {
  /** A history is this many wins that are not suspect, among the latest `winsRead`, and a first win this long ago. */
  historyWins: 5,
  historyMs: 20 * 3_600_000,
  winsRead: 30,
  /** How far back a source's wins count, and how many of them are read. */
  sourceMs: 3_600_000,
  sourceWinsRead: 500,
  /** A class of 40, and some to spare. */
  playersPerSource: 50,
  /** Past that many, a win is held only if it would stand this high in some leaderboard. */
  rushRank: 10,
  suspectWinsPerSource: 2,
} as const;

/** A stored win, as far as it tells of its player. */
export interface PastWin {
  readonly held: boolean;
  readonly hidden: boolean;
  readonly signals: string;
}

/** One that the owner has approved is no longer suspect. */
function isSuspect({ held, hidden, signals }: PastWin): boolean {
  return hidden || (held && waitOf(signals) === "owner");
}

/** How far a player is from having a history. */
export interface History {
  /** Their ranked wins that count, and how many it takes. */
  readonly wins: number;
  readonly needed: number;
  /** How long it is until their first win is old enough. */
  readonly msLeft: number;
}

/** It takes enough wins that are not suspect for each that is. Each new win pushes an old one out of those that are read. */
function winsToGo(suspects: readonly boolean[]): number {
  const count = suspects.filter(Boolean).length;
  if (suspects.length - count >= FAIR_PLAY.historyWins * Math.max(1, count)) return 0;
  return 1 + winsToGo([false, ...suspects].slice(0, FAIR_PLAY.winsRead));
}

export function historyFrom(latest: readonly PastWin[], msSinceFirstWin: number): History {
  const wins = latest.filter((win) => !isSuspect(win)).length;
  const msLeft = Math.max(0, FAIR_PLAY.historyMs - msSinceFirstWin);
  return { wins, needed: wins + winsToGo(latest.map(isSuspect)), msLeft };
}

export function isEnough({ wins, needed, msLeft }: History): boolean {
  return wins >= needed && msLeft === 0;
}

/** Below this many 3BV a second a game is slow, and nothing is made of its timing. */
const SLOW_SPEED = 1;

export function isSlow({ bbbv, ms }: Pick<Entry, "bbbv" | "ms">): boolean {
  return bbbv * 1000 < SLOW_SPEED * ms;
}

const WORLD_CLASS: Record<Level, { ms: number; speed: number }> = {
  beginner: { ms: 4000, speed: 4 },
  pocket: { ms: 9000, speed: 3.5 },
  intermediate: { ms: 15_000, speed: 3.5 },
  expert: { ms: 45_000, speed: 3.5 },
};

/** A hard board's stops cost a person time, and a script none. */
const HARD_SLOWDOWN = 1.25;

function isWorldClass({ contest, bbbv, ms }: Entry): boolean {
  // The daily board is an intermediate one.
  const { level = "intermediate", mode } = LEVEL_CONTESTS.find((each) => each.contest === contest) ?? {};
  const [mark, plainMs] = [WORLD_CLASS[level], mode === "hard" ? ms / HARD_SLOWDOWN : ms];
  return plainMs < mark.ms || bbbv * 1000 > mark.speed * plainMs;
}

/** What a source has done of late: how many other players won from it, and how many of its wins are suspect. */
export interface Company {
  readonly otherPlayers: number;
  readonly suspectWins: number;
}

/** The signals of a win by a player who has no history. `bestRank` gives the highest place that it would take. */
export function signalsOfStranger(win: Entry, company: Company, bestRank: () => number): Signal[] {
  const raised = {
    newcomer: isWorldClass(win),
    rush: company.otherPlayers >= FAIR_PLAY.playersPerSource && bestRank() <= FAIR_PLAY.rushRank,
    // A small board has too few moves to show a rhythm every time, so a script is also known by its other games.
    repeat: !isSlow(win) && company.suspectWins >= FAIR_PLAY.suspectWinsPerSource,
  };
  return OF_STRANGERS.filter((signal) => raised[signal]);
}
