import { clearedDaysOf } from "../../db/daily.ts";
import type { Db } from "../../db/database.ts";
import { totalsOf } from "../../db/games/totals.ts";
import { storeBadge, storedBadges } from "../../db/players/badges.ts";
import { hasWonRace } from "../../db/rooms/matches.ts";
import { findBest } from "../../db/scores/standings.ts";
import { playerById } from "../../db/visitors/players.ts";
import { BADGE_NAMES, BADGES, type Badge, type Feats, OF_TABLES } from "../../rules/badges.ts";
import { DAILY_SIZE, longestStreakOf } from "../../rules/daily.ts";
import { allTimeName, LEVEL_CONTESTS, levelContest, type Ranking, ratioOf } from "../../rules/scores.ts";
import { LEVEL_NAMES, type Level, levelOf, MODES } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { Transaction } from "../write.ts";

function featsOf(db: Db, playerId: number): Feats {
  const totals = totalsOf(db, playerId);
  const contestsOf = (level: Level): string[] => MODES.map((mode) => levelContest(level, mode));
  const totalsIn = (categories: string[]): typeof totals =>
    totals.filter(({ category }) => categories.includes(category));
  const categoriesOf = (level: Level): string[] => [
    ...contestsOf(level),
    ...(level === levelOf(DAILY_SIZE) ? ["daily"] : []),
  ];
  /** Infinity if they have no row in any mode. */
  const bestValue = (level: Level, ranking?: Partial<Ranking>): number =>
    Math.min(
      ...contestsOf(level).map((contest) => findBest(db, playerId, allTimeName(contest, ranking))?.value ?? Infinity),
    );
  return {
    wins: (level) => totalsIn(level ? categoriesOf(level) : ["all"]).reduce((sum, { won }) => sum + won, 0),
    hasWonHard: () => totalsIn(LEVEL_NAMES.map((level) => levelContest(level, "hard"))).some(({ won }) => won > 0),
    mostWinsInARow: () =>
      Math.max(...totalsIn(LEVEL_CONTESTS.map(({ contest }) => contest)).map(({ bestStreak }) => bestStreak)),
    bestSeconds: (level) => bestValue(level) / 1000,
    hasWonWithNoFlags: (level) => bestValue(level, { noFlag: true }) < Infinity,
    bestEfficiency: (level) => ratioOf(bestValue(level, { metric: "efficiency" })),
    longestStreak: () => longestStreakOf(clearedDaysOf(db, playerId)),
    lessons: () => playerById(db, playerId).settings.lessons?.length ?? 0,
    hasWonRace: () => hasWonRace(db, playerId),
  };
}

export function badgesOf(db: Db, playerId: number): Badge[] {
  const [stored, feats] = [new Set(storedBadges(db, playerId).map(({ badge }) => badge)), featsOf(db, playerId)];
  return BADGE_NAMES.filter((badge) => (stored.has(badge) && !OF_TABLES.includes(badge)) || BADGES[badge](feats));
}

/**
 * Does `work`, and gives the badges that it earned. They are stored with the game that earned them, if there is one.
 * One that the player had before, as by a game from before there were badges, is not new.
 */
export function earningBadges({ db }: Transaction, playerId: number, gameId: number | null, work: () => void): Badge[] {
  const before = badgesOf(db, playerId);
  work();
  const earned = badgesOf(db, playerId).filter((badge) => !before.includes(badge));
  const stored = storedBadges(db, playerId).map(({ badge }) => badge);
  for (const badge of before) if (!stored.includes(badge)) storeBadge(db, { playerId, badge, gameId: null });
  for (const badge of earned) storeBadge(db, { playerId, badge, gameId });
  return earned;
}

export function ownBadges({ db }: Dependencies, { player }: Visitor): Badge[] {
  return player ? badgesOf(db, player.id) : [];
}

export function badgesOfGame(db: Db, { id, playerId }: { id: number; playerId: number }): Badge[] {
  const earned = storedBadges(db, playerId).flatMap(({ badge, gameId }) => (gameId === id ? [badge] : []));
  return earned.length > 0 ? badgesOf(db, playerId).filter((badge) => earned.includes(badge)) : [];
}
