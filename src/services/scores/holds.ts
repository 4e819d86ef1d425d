import type { Db } from "../../db/database.ts";
import { findScore, firstWinAt, type HeldScore, heldScores, latestWins, setHold } from "../../db/scores/holds.ts";
import { bestPlaces, enterScores, type Score, shownScores, withdrawScore } from "../../db/scores/scores.ts";
import { calendarOf, todayOf } from "../../db/site.ts";
import { playerById } from "../../db/visitors/players.ts";
import { dayOfContest } from "../../rules/daily.ts";
import {
  FAIR_PLAY,
  type History,
  historyFrom,
  isEnough,
  type PastWin,
  signalsIn,
  waitOf,
} from "../../rules/fair-play.ts";
import { LEVEL_CONTESTS, periodPrefix, type Ranking, sortValue } from "../../rules/scores.ts";
import type { Dependencies } from "../dependencies.ts";
import { FREE, type Transaction, write } from "../write.ts";
import type { HeldView, WaitView } from "./visible.ts";

type Deps = Pick<Dependencies, "db" | "now">;

const [SCORES_AT_A_TIME, HELD_READ, HELD_LISTED] = [200, 100, 20];

/** `unsaved` are wins to count that are not stored yet. */
export function historyOf(db: Db, playerId: number, now: number, unsaved: readonly PastWin[] = []): History {
  const stored = latestWins(db, playerId, FAIR_PLAY.winsRead - unsaved.length);
  return historyFrom([...unsaved, ...stored], now - (firstWinAt(db, playerId) ?? now));
}

function enterIfShown({ db, now }: Transaction<Deps>, playerId: number, scores: readonly (Score | undefined)[]): void {
  const shown = scores.filter((score): score is Score => score !== undefined && !score.held && !score.hidden);
  if (!playerById(db, playerId).hidden) enterScores(db, playerId, shown, now());
}

/**
 * Holds a score that was on show, with new signals if any are given, unless it has been checked meanwhile. Its player's
 * next best takes its places. They may have many scores, so those are read a slice at a time.
 */
export async function holdUnchecked(deps: Deps, id: number, signals?: string): Promise<void> {
  const { db, now } = deps;
  let [rivals, after]: [Score[], number] = [[], 0];
  const step = (tx: Transaction<Deps>): boolean => {
    const score = findScore(db, id);
    if (!score || !signalsIn(score.signals).includes("unchecked")) return true;
    const slice = shownScores(db, score.playerId, after, SCORES_AT_A_TIME);
    const known = [...rivals, ...slice.filter((other) => other.contest === score.contest && other.id !== id)];
    const bestIds = new Set(bestPlaces(db, known, now()).map(({ scoreId }) => scoreId));
    [rivals, after] = [known.filter((other) => bestIds.has(other.id)), slice.at(-1)?.id ?? after];
    if (slice.length === SCORES_AT_A_TIME) return false;

    const { trusted } = playerById(db, score.playerId);
    setHold(db, { id, held: !trusted, signals: trusted ? "" : (signals ?? score.signals) });
    withdrawScore(db, score);
    // Read again, because the owner may have hidden one since its slice.
    const current = [...bestIds, id].sort((a, b) => a - b).map((each) => findScore(db, each));
    enterIfShown(tx, score.playerId, current);
    return true;
  };
  for (let isDone = false; !isDone; ) isDone = await write(deps, FREE, step);
}

/** Notes that the solver found nothing in a score, and releases what no longer has cause to wait. */
export function passCheck(tx: Transaction<Deps>, id: number): void {
  const { db, now } = tx;
  const score = findScore(db, id);
  if (!score) return;
  const { playerId } = score;
  const left = signalsIn(score.signals).filter((signal) => signal !== "unchecked");
  const checked = { ...score, held: score.held && left.length > 0, signals: left.join(" ") };
  setHold(db, checked);
  if (score.held) enterIfShown(tx, playerId, [checked]);
  if (isEnough(historyOf(db, playerId, now()))) releaseWaiting(tx, playerId);
}

/** Releases the scores that waited only for their player to have a history, and returns how many. */
export function releaseWaiting(tx: Transaction<Deps>, playerId: number): number {
  const released = heldScores(tx.db, playerId, HELD_READ)
    .filter(({ score }) => waitOf(score.signals) === "history" && !signalsIn(score.signals).includes("unchecked"))
    .map(({ score }) => ({ ...score, held: false }))
    .sort((a, b) => a.id - b.id);
  for (const each of released) setHold(tx.db, each);
  if (released.length > 0) enterIfShown(tx, playerId, released);
  return released.length;
}

/** What a held score waits for. How much history is left comes from the function that decides the release. */
export function waitViewOf({ db, now }: Deps, { playerId, signals }: Score): WaitView {
  const reason = waitOf(signals);
  return reason === "history" ? { reason, history: historyOf(db, playerId, now()) } : { reason };
}

function heldView(deps: Deps, { score, gameId }: HeldScore): HeldView {
  const { contest, ms, at } = score;
  const board = LEVEL_CONTESTS.find((each) => each.contest === contest) ?? null;
  return {
    gameId,
    board,
    ms,
    day: dayOfContest(contest) ?? calendarOf(deps.db).dayAt(at),
    wait: waitViewOf(deps, score),
  };
}

/** For their own page. */
export function heldScoresOf(deps: Deps, playerId: number): HeldView[] {
  return heldScores(deps.db, playerId, HELD_LISTED).map((held) => heldView(deps, held));
}

/** A player's best held score in a leaderboard, if it beats `shownValue`, their row there. */
export function heldBestOf(
  deps: Deps,
  playerId: number,
  { contest, period, metric, noFlag }: Ranking & { readonly contest: string },
  shownValue = Infinity,
): HeldView | null {
  const isCurrent = ({ at }: Score): boolean =>
    periodPrefix(period, calendarOf(deps.db).dayAt(at)) === periodPrefix(period, todayOf(deps));
  const [best] = heldScores(deps.db, playerId, HELD_READ, contest)
    .filter(({ score }) => isCurrent(score) && (score.noFlag || !noFlag))
    .sort((a, b) => sortValue(a.score, metric) - sortValue(b.score, metric));
  return best && sortValue(best.score, metric) < shownValue ? heldView(deps, best) : null;
}
