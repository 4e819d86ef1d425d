// What the owner's pages show.

import { setImmediate } from "node:timers/promises";
import { actsBefore } from "../../db/admin/acts.ts";
import { latestBlocks } from "../../db/admin/blocks.ts";
import {
  busiestSources,
  countBatch,
  type FoundPlayer,
  type FoundScore,
  type PlayerSearch,
  playersBefore,
  type Stretch,
  scoresBefore,
  searchPlayers,
  searchScores,
} from "../../db/admin/moderation.ts";
import { findGame } from "../../db/play/games.ts";
import { namedRooms } from "../../db/rooms/rooms.ts";
import { findScoreOfGame, listFrom } from "../../db/scores/scores.ts";
import { isBlocked } from "../../db/scores/sources.ts";
import { topOf } from "../../db/scores/standings.ts";
import { todayOf } from "../../db/site.ts";
import { findPlayerByPublicId, playerById } from "../../db/visitors/players.ts";
import { idIn } from "../../rules/admin.ts";
import { signalsIn } from "../../rules/fair-play.ts";
import { LIMITS } from "../../rules/limits.ts";
import { BEST_TIMES, LEVEL_CONTESTS, leaderboardName } from "../../rules/scores.ts";
import type { Dependencies } from "../dependencies.ts";
import type { RoomName } from "../scores/visible.ts";
import { existingPlayer } from "../visitors/visitors.ts";
import { existingScore, isWhole } from "./moderation.ts";
import type { ActRow, Listed, LogView, PlayerRow, QueueView, ScoreQuery, ScoreRow, ScoresView } from "./visible.ts";

type Needs = Pick<Dependencies, "db" | "now">;

const [ROWS, QUEUED_ROWS] = [25, 10];
const [BUSY_WINS, BUSY_SOURCES] = [5, 5];
const LATEST = Number.MAX_SAFE_INTEGER;

function playerRow({ player, reports }: FoundPlayer): PlayerRow {
  const { publicId: id, id: number, name, hidden, trusted, joinedAt } = player;
  return { id, number, name, hidden, trusted, joinedAt, reports };
}

function scoreRow({ score, player, gameId, reports }: FoundScore): ScoreRow {
  const { contest, ms, bbbv, at, hidden, held, source } = score;
  const [signals, { publicId: id, name, hidden: isHidden, trusted }] = [signalsIn(score.signals), player];
  return {
    gameId,
    contest,
    ms,
    bbbv,
    at,
    hidden,
    held,
    source,
    signals,
    reports,
    player: { id, number: player.id, name, hidden: isHidden, trusted },
  };
}

/** Looks through stretch after stretch until it has `limit` rows, and lets other requests in between them. */
async function gathered<Found, Row>(
  look: (before: number, limit: number) => Stretch<Found>,
  rowOf: (found: Found) => Row,
  before: number,
  limit: number,
): Promise<Listed<Row>> {
  const rows: Row[] = [];
  let next: number | undefined = before;
  while (next !== undefined && rows.length < limit) {
    const stretch = look(next, limit - rows.length);
    rows.push(...stretch.rows.map(rowOf));
    next = stretch.next;
    await setImmediate();
  }
  return { rows, next };
}

export function listPlayers(
  { db }: Needs,
  search: PlayerSearch,
  before = LATEST,
  limit = ROWS,
): Promise<Listed<PlayerRow>> {
  return gathered((from, most) => playersBefore(db, search, from, most), playerRow, before, limit);
}

function listScores({ db }: Needs, query: ScoreQuery, limit: number): Promise<Listed<ScoreRow>> {
  const { player, game, state, source, from, to, before = LATEST } = query;
  const playerId = player === undefined ? undefined : existingPlayer(db, player).id;
  const ids = game === undefined ? undefined : [existingScore(db, game).id];
  const search = { playerId, ids, state, source, from, to };
  return gathered((id, most) => scoresBefore(db, search, id, most), scoreRow, before, limit);
}

function listTop({ db, now }: Needs, contest: string, { period, metric }: ScoreQuery): Listed<ScoreRow> {
  const isLevel = LEVEL_CONTESTS.some((each) => each.contest === contest);
  const ranking = isLevel ? { period: period ?? "all", metric: metric ?? "time", noFlag: false } : BEST_TIMES;
  const ids = listFrom(db, topOf(leaderboardName(contest, ranking, todayOf({ db, now }))), ROWS).map(({ id }) => id);
  const found = searchScores(db, { ids }, ROWS).sort((a, b) => ids.indexOf(a.score.id) - ids.indexOf(b.score.id));
  return { rows: found.map(scoreRow), next: undefined };
}

/** The top of one table, or else the latest scores that fit the query. */
export async function showScores(deps: Needs, query: ScoreQuery): Promise<ScoresView> {
  const { db, now } = deps;
  const { table, player, game, state, source } = query;
  const scores = table ? listTop(deps, table, query) : await listScores(deps, query, ROWS);
  // The buttons for a batch show only where the list is that batch.
  const isBatch = isWhole(query) && !(table || player || game || state);
  return {
    query,
    now: now(),
    today: todayOf(deps),
    scores,
    player: player ? searchPlayers(db, { id: existingPlayer(db, player).id }, 1).map(playerRow)[0] : undefined,
    batch: isBatch
      ? { wins: countBatch(db, query, LIMITS.countedWins), blocked: !!source && isBlocked(db, source, now()) }
      : undefined,
  };
}

export async function showQueue(deps: Needs): Promise<QueueView> {
  return {
    held: await listScores(deps, { state: "held" }, QUEUED_ROWS),
    reportedScores: await listScores(deps, { state: "reported" }, QUEUED_ROWS),
    reportedNames: await listPlayers(deps, { state: "reported" }, LATEST, QUEUED_ROWS),
    sources: busiestSources(deps.db, BUSY_WINS, BUSY_SOURCES),
  };
}

/** The game or player that some text is the id of, or a link to. */
export function namedBy({ db }: Needs, text: string): { game: string } | { player: string } | undefined {
  const id = idIn(text);
  if (findPlayerByPublicId(db, id)) return { player: id };
  const game = findGame(db, id);
  // A game with no score, such as a loss, has only its player to show.
  return game && (findScoreOfGame(db, game.id) ? { game: id } : { player: playerById(db, game.playerId).publicId });
}

export function listRooms({ db }: Needs, text = "", before = LATEST, limit = ROWS): Listed<RoomName> {
  const rooms = namedRooms(db, text, before, limit);
  return { rows: rooms.map(({ code, title }) => ({ code, title })), next: rooms[limit - 1]?.id };
}

export function listActs({ db }: Needs, before = LATEST, limit = ROWS): Listed<ActRow> {
  const rows = actsBefore(db, before, limit).map(({ undoneAt, ...act }) => ({ ...act, undone: undoneAt !== null }));
  return { rows, next: rows.length === limit ? rows[limit - 1].id : undefined };
}

export function findActRow(deps: Needs, id: number): ActRow | undefined {
  return listActs(deps, id + 1, 1).rows.find((act) => act.id === id);
}

export function showLog(deps: Needs, before?: number): LogView {
  return { acts: listActs(deps, before), blocks: latestBlocks(deps.db, deps.now(), ROWS) };
}
