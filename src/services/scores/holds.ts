import type { Db } from "../../db/database.ts";
import { playerById } from "../../db/players/players.ts";
import { findScore, type HeldScore, heldScores, setHold } from "../../db/scores/holds.ts";
import { bestPlaces, enterScores, type Score, shownScores } from "../../db/scores/scores.ts";
import { withdrawScore } from "../../db/scores/standings.ts";
import { signalsIn, waitOf } from "../../rules/fair-play.ts";
import { LEVEL_CONTESTS, periodPrefix, type Ranking, sortValue } from "../../rules/scores.ts";
import type { Dependencies } from "../dependencies.ts";
import { FREE, type Transaction, write } from "../write.ts";
import { playerHasHistory } from "./screening.ts";
import type { HeldView } from "./visible.ts";

type Deps = Pick<Dependencies, "db" | "now">;

const [SCORES_AT_A_TIME, HELD_READ, HELD_LISTED] = [200, 100, 20];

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
    const bestIds = new Set(bestPlaces(known, now()).map(({ scoreId }) => scoreId));
    [rivals, after] = [known.filter((other) => bestIds.has(other.id)), slice.at(-1)?.id ?? after];
    if (slice.length === SCORES_AT_A_TIME) return false;

    const { trusted } = playerById(db, score.playerId);
    setHold(db, { id, held: !trusted, signals: trusted ? "" : (signals ?? score.signals) });
    withdrawScore(db, score.playerId, id);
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

  const waiting = heldScores(db, playerId, HELD_READ)
    .map((held) => held.score)
    .filter(({ signals }) => waitOf(signals) === "history" && !signalsIn(signals).includes("unchecked"));
  if (waiting.length === 0 || !playerHasHistory(db, playerId, now())) return;
  const released = waiting.map((each) => ({ ...each, held: false })).sort((a, b) => a.id - b.id);
  for (const each of released) setHold(db, each);
  enterIfShown(tx, playerId, released);
}

function heldView({ score: { contest, ms, at, signals }, gameId }: HeldScore): HeldView {
  const board = LEVEL_CONTESTS.find((each) => each.contest === contest) ?? null;
  return { gameId, board, ms, at, wait: waitOf(signals) };
}

/** For their own page. */
export function heldScoresOf(db: Db, playerId: number): HeldView[] {
  return heldScores(db, playerId, HELD_LISTED).map(heldView);
}

/** A player's best held score in a leaderboard, if it beats `shownValue`, their row there. */
export function heldBestOf(
  { db, now }: Deps,
  playerId: number,
  { contest, period, metric, noFlag }: Ranking & { readonly contest: string },
  shownValue = Infinity,
): HeldView | null {
  const current = periodPrefix(period, now());
  const [best] = heldScores(db, playerId, HELD_READ, contest)
    .filter(({ score }) => periodPrefix(period, score.at) === current && (score.noFlag || !noFlag))
    .sort((a, b) => sortValue(a.score, metric) - sortValue(b.score, metric));
  return best && sortValue(best.score, metric) < shownValue ? heldView(best) : null;
}
