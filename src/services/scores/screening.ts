// What is decided about a ranked win as it is saved. Luck takes the solver, and is left to luck-checks.ts.

import type { Db } from "../../db/database.ts";
import type { StoredGame } from "../../db/play/games.ts";
import { readLog } from "../../db/play/move-encoding.ts";
import { winsOfSource } from "../../db/scores/holds.ts";
import { recordScore } from "../../db/scores/scores.ts";
import { isBlocked } from "../../db/scores/sources.ts";
import { findBest, rankAt } from "../../db/scores/standings.ts";
import { calendarOf } from "../../db/site.ts";
import { playerById } from "../../db/visitors/players.ts";
import { FAIR_PLAY, isEnough, type Signal, signalsOfStranger, waitOf } from "../../rules/fair-play.ts";
import { signalsOfTiming } from "../../rules/fair-play-timing.ts";
import { requireLayout } from "../../rules/minefield.ts";
import type { Entry } from "../../rules/scores.ts";
import { leaderboardName, rankingsOf, sortValue } from "../../rules/scores.ts";
import { ROW_BYTES } from "../quota.ts";
import type { Transaction } from "../write.ts";
import { historyOf, releaseWaiting } from "./holds.ts";
import { sourceOf } from "./sources.ts";

/** The highest rank that a win would take in any leaderboard. It enters only those in which it is its player's best. */
function bestRankOf(db: Db, playerId: number, win: Entry): number {
  const day = calendarOf(db).dayAt(win.at);
  const ranks = rankingsOf(win, day, day).map((ranking) => {
    const [leaderboard, value] = [leaderboardName(win.contest, ranking, day), sortValue(win, ranking.metric)];
    const isBest = value < (findBest(db, playerId, leaderboard)?.value ?? Infinity);
    return isBest ? rankAt(db, { leaderboard, value, scoreId: Number.MAX_SAFE_INTEGER }) : Infinity;
  });
  return Math.min(...ranks);
}

function signalsOfNewPlayer(db: Db, playerId: number, win: Entry, source: string): Signal[] {
  const since = win.at - FAIR_PLAY.sourceMs;
  const wins = winsOfSource(db, { source, since, limit: FAIR_PLAY.sourceWinsRead });
  const otherPlayers = new Set(wins.map((each) => each.playerId).filter((id) => id !== playerId)).size;
  const suspectWins = wins.filter(({ held, signals }) => held && waitOf(signals) === "owner").length;
  return signalsOfStranger(win, { otherPlayers, suspectWins }, () => bestRankOf(db, playerId, win));
}

/** Stores a ranked win as shown, held or hidden. */
export function scoreWin(tx: Transaction, game: StoredGame, win: Entry, address: string): void {
  const { db } = tx;
  const player = playerById(db, game.playerId);
  const source = sourceOf(tx, address);
  const isScreened = tx.screensWins && !player.trusted;
  const hidden = isBlocked(db, source, win.at);
  const signals: Signal[] = isScreened ? signalsOfTiming(requireLayout(game), readLog(game.log), win.bbbv) : [];
  // This win counts, so the one that completes a history is not held itself, and its result can tell of the release.
  const asPast = { hidden, held: signals.length > 0, signals: signals.join(" ") };
  const hasHistory = isEnough(historyOf(db, player.id, win.at, [asPast]));
  if (isScreened && !hasHistory) signals.push(...signalsOfNewPlayer(db, player.id, win, source));
  const released = hasHistory ? releaseWaiting(tx, player.id) : 0;
  const held = signals.length > 0;
  // The solver's time is not spent on a win that waits for the owner in any case.
  if (isScreened && (!held || waitOf(signals.join(" ")) === "history")) {
    signals.push("unchecked");
    tx.checkLuckSoon();
  }
  // With its places in the leaderboards.
  tx.charge(4 * ROW_BYTES);
  recordScore(db, player, { ...win, gameId: game.id, source, held, hidden, released, signals: signals.join(" ") });
}
