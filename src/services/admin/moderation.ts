// The owner's acts, for their pages and their commands alike. Each is logged as the facts that it changed.

import { isDeepStrictEqual } from "node:util";
import { type ActChange, addChange, changeBefore, findAct, insertAct, markUndone } from "../../db/admin/acts.ts";
import { findPlayer, type ScoreSearch, scoresBefore } from "../../db/admin/moderation.ts";
import type { Db } from "../../db/database.ts";
import { addTombstone, erasePlayerRows } from "../../db/players/erase.ts";
import { findRoom } from "../../db/rooms/rooms.ts";
import { findScore } from "../../db/scores/holds.ts";
import { findScoreOfGame, type Score } from "../../db/scores/scores.ts";
import { type ActKind, type Batch, type Fact, minuteOf, type PlayerAct, type ScoreAct } from "../../rules/admin.ts";
import { DAY_MS } from "../../rules/calendar.ts";
import { signalsIn } from "../../rules/fair-play.ts";
import { LIMITS } from "../../rules/limits.ts";
import { nameKey } from "../../rules/name-key.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { existingGame } from "../games/access.ts";
import { keepProgressOf } from "../rooms/results.ts";
import { existingPlayer, generatedName } from "../visitors/visitors.ts";
import { type Holder, readFact, writeFact } from "./facts.ts";
import { inSlices, type Job } from "./slices.ts";
import { notePlayerRepair, repairing } from "./tables.ts";

/** The owner's command runs outside the server, with no solver and no live pages. */
export type CommandDependencies = Pick<Dependencies, "db" | "now" | "random">;

const SCORES_AT_A_TIME = 25;
const NO_REPORTS: Fact = { of: "reports", times: [] };

function* thenRepairing(deps: CommandDependencies, job: Job): Job {
  yield* job;
  yield* repairing(deps, "player");
}

/** An act under way. It enters the log with its first change, so doing a thing twice logs it once. */
class Acting {
  id: number | undefined;
  readonly deps: CommandDependencies;
  readonly at: number;
  readonly #entry: { kind: ActKind; subject: string };

  constructor(deps: CommandDependencies, kind: ActKind, subject: string) {
    this.deps = deps;
    this.at = deps.now();
    this.#entry = { kind, subject };
  }

  log(change?: Holder & { before: Fact; after: Fact }): void {
    this.id ??= insertAct(this.deps.db, { ...this.#entry, at: this.at });
    addChange(this.deps.db, this.id, change);
  }

  set(holder: Holder, after: Fact): void {
    const before = readFact(this.deps.db, holder, after);
    if (!before) return;
    if (!isDeepStrictEqual(before, after)) this.log({ ...holder, before, after });
    writeFact(this.deps, holder, after);
  }

  /** Gives the act's id, or undefined if it changed nothing. */
  async run(job: Job): Promise<number | undefined> {
    await inSlices(this.deps.db, thenRepairing(this.deps, job));
    return this.id;
  }
}

function setBlocked(act: Acting, source: string, isBlocked: boolean): void {
  const until = isBlocked ? act.at + LIMITS.blockDays * DAY_MS : null;
  act.set({ playerId: null, scoreId: null }, { of: "block", source, until });
}

function actOnScore(act: Acting, kind: ScoreAct, id: number): void {
  const score = findScore(act.deps.db, id);
  if (!score) return;
  const { playerId, hidden, source } = score;
  const holder = { playerId, scoreId: id };
  if (source && (kind === "block" || kind === "unblock")) setBlocked(act, source, kind === "block");
  if (kind === "unblock" || (kind === "restore" && !hidden)) return;
  // Only an approval or trust ends a hold, so a held score that is hidden and restored is held again.
  const held = score.held && kind !== "approve" && !findPlayer(act.deps.db, playerId)?.trusted;
  // A check that is still to come must not overrule the owner. It is due again if the score waited for nothing else.
  const found = signalsIn(score.signals).filter((signal) => signal !== "unchecked");
  const signals = held && kind === "restore" && found.length === 0 ? "unchecked" : found.join(" ");
  const isToHide = kind === "approve" ? hidden : kind !== "restore";
  act.set(holder, { of: "score", hidden: isToHide, held, signals });
  act.set(holder, NO_REPORTS);
}

function* actOnFound(act: Acting, kind: ScoreAct, search: ScoreSearch): Job {
  for (let before: number | undefined = Number.MAX_SAFE_INTEGER; before !== undefined; yield) {
    const { rows, next } = scoresBefore(act.deps.db, search, before, SCORES_AT_A_TIME);
    for (const { score } of rows) {
      actOnScore(act, kind, score.id);
      yield;
    }
    before = next;
  }
}

/** The player may not take the name again. */
function resetName(act: Acting, playerId: number): void {
  const { db, random } = act.deps;
  const [holder, player] = [{ playerId, scoreId: null }, findPlayer(db, playerId)];
  act.set(holder, { of: "name", name: generatedName(random), named: false });
  act.set(holder, NO_REPORTS);
  if (!player?.named) return;
  act.set(holder, { of: "resetNames", keys: [...(player.settings.resetNames ?? []), nameKey(player.name)] });
}

function* actOnPlayer(act: Acting, kind: Exclude<PlayerAct, "delete">, playerId: number): Job {
  const holder = { playerId, scoreId: null };
  switch (kind) {
    case "hidePlayer":
    case "restorePlayer":
      return act.set(holder, { of: "visibility", hidden: kind === "hidePlayer" });
    case "trust":
      act.set(holder, { of: "trust", trusted: true });
      return yield* actOnFound(act, "approve", { playerId, state: "held" });
    case "distrust":
      return act.set(holder, { of: "trust", trusted: false });
    case "resetName":
      return resetName(act, playerId);
    case "keepName":
      return act.set(holder, NO_REPORTS);
  }
}

/** All are gone from the first commit on, since the act could not be given again with some of them unknown. */
function* deletePlayers(act: Acting, ids: number[]): Job {
  const { db, random } = act.deps;
  for (const playerId of new Set(ids)) {
    if (!findPlayer(db, playerId)) continue;
    act.log();
    keepProgressOf(db, playerId);
    addTombstone(db, playerId, generatedName(random));
    notePlayerRepair(db, playerId);
  }
  // If this is cut short, the server's pruning goes on with it.
  for (const playerId of ids) for (; findPlayer(db, playerId); yield) erasePlayerRows(db, playerId);
}

/** How the log names some games or players: by the first, and how many more there were. */
function subjectOf(sort: "game" | "player", ids: string[]): string {
  return `${sort}=${ids[0]}${ids.length > 1 ? `&more=${ids.length - 1}` : ""}`;
}

export function existingScore(db: Db, gameId: string): Score {
  const score = findScoreOfGame(db, existingGame({ db }, gameId).id);
  if (!score) throw new Refusal("noScore");
  return score;
}

/** If one of the games has no score, nothing is done. */
export function actOnScores(deps: CommandDependencies, kind: ScoreAct, gameIds: string[]): Promise<number | undefined> {
  const ids = gameIds.map((gameId) => existingScore(deps.db, gameId).id);
  const act = new Acting(deps, kind, subjectOf("game", gameIds));
  function* job(): Job {
    for (const id of new Set(ids)) {
      actOnScore(act, kind, id);
      yield;
    }
  }
  return act.run(job());
}

export function actOnBatch(deps: CommandDependencies, kind: ScoreAct, batch: Batch): Promise<number | undefined> {
  const { source, from, to } = batch;
  if (!isWhole(batch)) throw new Refusal("badBatch");
  const span = from !== undefined && to !== undefined && `from=${minuteOf(from)}&to=${minuteOf(to)}`;
  const act = new Acting(deps, kind, [source && `source=${source}`, span].filter(Boolean).join("&"));
  function* job(): Job {
    // A source may be blocked although none of its scores is left.
    if (source && (kind === "block" || kind === "unblock")) setBlocked(act, source, kind === "block");
    if (!source || kind !== "unblock") yield* actOnFound(act, kind, { source, from, to });
  }
  return act.run(job());
}

/** Whether a batch has a source, or a span with both ends in order. An open end would take in more than was meant. */
export function isWhole({ source, from, to }: Batch): boolean {
  if (from === undefined || to === undefined) return source !== undefined && from === to;
  return from <= to;
}

/** If one of the players is unknown, nothing is done. */
export function actOnPlayers(
  deps: CommandDependencies,
  kind: PlayerAct,
  publicIds: string[],
): Promise<number | undefined> {
  const ids = publicIds.map((publicId) => existingPlayer(deps.db, publicId).id);
  const act = new Acting(deps, kind, subjectOf("player", publicIds));
  function* job(): Job {
    if (kind === "delete") return yield* deletePlayers(act, ids);
    for (const id of new Set(ids)) {
      yield* actOnPlayer(act, kind, id);
      yield;
    }
  }
  return act.run(job());
}

/** The room may not take the name again. */
export function resetTitle(deps: CommandDependencies, code: string): Promise<number | undefined> {
  const act = new Acting(deps, "resetTitle", `room=${code}`);
  function* job(): Job {
    const room = findRoom(deps.db, code);
    if (!room) throw new Refusal("unknownRoom");
    if (room.title === null) return;
    const resetKeys = [...room.resetTitles, nameKey(room.title)];
    act.set({ playerId: null, scoreId: null }, { of: "room", code, name: null, resetKeys });
    yield;
  }
  return act.run(job());
}

/** Whether a fact is as an act left it, or has been set back already. */
function isUntouched(db: Db, change: ActChange): boolean {
  const fact = readFact(db, change, change.after);
  return isDeepStrictEqual(fact, change.after) || isDeepStrictEqual(fact, change.before);
}

/** What has changed again since stays as it is, such as a name that its player chose. The old name's reports are not put on it. */
function canSetBack(db: Db, change: ActChange): boolean {
  const earlier = change.after.of === "reports" ? changeBefore(db, change.actId, change.id) : undefined;
  const isAboutName = earlier?.after.of === "name" && earlier.playerId === change.playerId;
  return isUntouched(db, change) && (!isAboutName || isUntouched(db, earlier));
}

function* undoing(deps: CommandDependencies, actId: number): Job {
  const { db, now } = deps;
  const act = findAct(db, actId);
  if (!act) throw new Refusal("unknownAct");
  if (act.kind === "delete") throw new Refusal("cannotUndo");
  if (act.undoneAt !== null) return;
  let leftAlone = 0;
  for (
    let change = changeBefore(db, actId, Number.MAX_SAFE_INTEGER);
    change;
    change = changeBefore(db, actId, change.id)
  ) {
    if (canSetBack(db, change)) writeFact(deps, change, change.before);
    else leftAlone++;
    yield;
  }
  markUndone(db, actId, now(), leftAlone);
}

export function undo(deps: CommandDependencies, actId: number): Promise<void> {
  return inSlices(deps.db, thenRepairing(deps, undoing(deps, actId)));
}
