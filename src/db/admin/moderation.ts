import { and, count, countDistinct, desc, eq, gte, inArray, isNull, lt, max, or, type SQL, sql } from "drizzle-orm";
import { type Batch, MINUTE_MS, type PlayerState, type ScoreState } from "../../rules/admin.ts";
import { nameKey } from "../../rules/name-key.ts";
import type { Db } from "../database.ts";
import { games, players, reports, scores } from "../schema.ts";
import { type Score, scoresAfter } from "../scores/scores.ts";
import { isNotDeleted, type Player } from "../visitors/players.ts";

/** Where no index serves a search, the server looks through this many rows at a time. */
const STRETCH = 2000;

/** Some of what a search finds, the latest first. If there may be more, it is before the id `next`. */
export interface Stretch<Row> {
  readonly rows: Row[];
  readonly next: number | undefined;
}

export interface ScoreSearch extends Batch {
  readonly contest?: string;
  readonly playerId?: number;
  readonly ids?: number[];
  readonly state?: ScoreState;
}

export interface FoundScore {
  readonly score: Score;
  readonly player: Player;
  readonly gameId: string;
  readonly reports: number;
}

const SCORES_IN_STATE: Record<ScoreState, SQL | undefined> = {
  held: sql`held and not ${scores.hidden} and not ${players.hidden}`,
  reported: sql`${scores.id} in (select score_id from ${reports}) and not ${scores.hidden} and not ${players.hidden}`,
  hidden: or(eq(scores.hidden, true), eq(players.hidden, true)),
};

/** The pluses keep SQLite to the order of ids, in which a search can stop early. */
function matching({ contest, playerId, ids, state, source, from, to }: ScoreSearch): SQL | undefined {
  return and(
    contest === undefined ? undefined : eq(scores.contest, contest),
    playerId === undefined ? undefined : eq(scores.playerId, playerId),
    ids && inArray(scores.id, ids),
    state && SCORES_IN_STATE[state],
    source === undefined ? undefined : sql`+${scores.source} = ${source}`,
    from === undefined ? undefined : sql`+${scores.at} >= ${from}`,
    to === undefined ? undefined : sql`+${scores.at} < ${to + MINUTE_MS}`,
    isNotDeleted(scores.playerId),
  );
}

function selectScores(db: Db, condition: SQL | undefined, order: SQL, limit: number): FoundScore[] {
  const reported = sql<number>`(select count(*) from ${reports} where score_id = ${scores.id})`;
  return db
    .select({ score: scores, player: players, gameId: games.publicId, reports: reported })
    .from(scores)
    .crossJoin(players)
    .crossJoin(games)
    .where(and(eq(players.id, scores.playerId), eq(games.id, scores.gameId), condition))
    .orderBy(order)
    .limit(limit)
    .all();
}

/** Within a contest the fastest come first, and otherwise the latest. Without `ids` it may scan, so only commands do that. */
export function searchScores(db: Db, search: ScoreSearch, limit: number): FoundScore[] {
  return selectScores(db, matching(search), search.contest ? sql`${scores.ms}` : desc(scores.id), limit);
}

/** The ids that one stretch looks at, or all of them if an index finds the rows. */
function stretchOf(
  db: Db,
  table: typeof scores | typeof players,
  before: number,
  isIndexed: boolean,
): { within: SQL | undefined; next: number | undefined } {
  const last =
    db
      .select({ id: max(table.id) })
      .from(table)
      .where(lt(table.id, before))
      .get()?.id ?? 0;
  const next = isIndexed || last <= STRETCH ? undefined : last - STRETCH + 1;
  return { within: and(gte(table.id, next ?? 0), lt(table.id, before)), next };
}

export function scoresBefore(db: Db, search: ScoreSearch, before: number, limit: number): Stretch<FoundScore> {
  const { playerId, ids, state, ...unindexed } = search;
  const isIndexed =
    Object.values(unindexed).every((value) => value === undefined) &&
    (ids !== undefined || (state ? state !== "hidden" : playerId !== undefined));
  const { within, next } = stretchOf(db, scores, before, isIndexed);
  const rows = selectScores(db, and(within, matching(search)), desc(scores.id), limit);
  return { rows, next: rows.length === limit ? rows[limit - 1].score.id : next };
}

/** How many scores a batch has, up to `most`. */
export function countBatch(db: Db, { source, from = 0, to }: Batch, most: number): number {
  const isInIt = and(
    source === undefined ? undefined : eq(scores.source, source),
    gte(scores.at, from),
    to === undefined ? undefined : lt(scores.at, to + MINUTE_MS),
  );
  const found = db.select({ id: scores.id }).from(scores).where(isInIt).limit(most).as("found");
  return db.select({ rows: count() }).from(found).get()?.rows ?? 0;
}

/** The sources with the most wins that are not hidden, among the latest scores. */
export function busiestSources(
  db: Db,
  least: number,
  limit: number,
): { source: string; wins: number; players: number }[] {
  const { within } = stretchOf(db, scores, Number.MAX_SAFE_INTEGER, false);
  const source = sql<string>`+${scores.source}`;
  return db
    .select({ source, wins: count(), players: countDistinct(scores.playerId) })
    .from(scores)
    .where(and(within, sql`${source} is not null`, eq(scores.hidden, false)))
    .groupBy(source)
    .having(gte(count(), least))
    .orderBy(desc(count()))
    .limit(limit)
    .all();
}

export interface PlayerSearch {
  readonly id?: number;
  readonly name?: string;
  readonly state?: PlayerState;
}

export interface FoundPlayer {
  readonly player: Player;
  /** Of their name. */
  readonly reports: number;
}

/** Matches part of a name whatever its case and accents, or a whole one as the tables show it, such as "Ada #12". */
function isNamed(typed: string): SQL | undefined {
  const [, number] = /#(\d{1,15})$/.exec(typed) ?? [];
  const key = nameKey(typed);
  const asTyped = sql`instr(lower(${players.name}), lower(${typed})) > 0`;
  if (number) return or(asTyped, eq(players.id, Number(number)));
  return key ? or(asTyped, sql`instr(${players.nameKey}, ${key}) > 0`) : asTyped;
}

export function searchPlayers(db: Db, { id, name, state }: PlayerSearch, limit: number, within?: SQL): FoundPlayer[] {
  const reportedNames = db.select({ id: reports.playerId }).from(reports).where(isNull(reports.scoreId));
  const inState = {
    reported: and(inArray(players.id, reportedNames), eq(players.hidden, false)),
    hidden: eq(players.hidden, true),
    trusted: eq(players.trusted, true),
  };
  const condition = and(
    id === undefined ? undefined : eq(players.id, id),
    name === undefined ? undefined : isNamed(name),
    state && inState[state],
    isNotDeleted(players.id),
    within,
  );
  const reported = sql<number>`(select count(*) from ${reports} where player_id = players.id and +score_id is null)`;
  return db
    .select({ player: players, reports: reported })
    .from(players)
    .where(condition)
    .orderBy(desc(players.id))
    .limit(limit)
    .all();
}

export function playersBefore(db: Db, search: PlayerSearch, before: number, limit: number): Stretch<FoundPlayer> {
  const { within, next } = stretchOf(db, players, before, search.state === "reported");
  const rows = searchPlayers(db, search, limit, within);
  return { rows, next: rows.length === limit ? rows[limit - 1].player.id : next };
}

/** Finds a player with a tombstone too. */
export function findPlayer(db: Db, id: number): Player | undefined {
  return db.select().from(players).where(eq(players.id, id)).get();
}

export function setScoreState(db: Db, id: number, state: Pick<Score, "hidden" | "held" | "signals">): void {
  db.update(scores).set(state).where(eq(scores.id, id)).run();
}

/** Every score, read a batch at a time, so that no long read holds back the server's checkpoints. */
export function* allScores(db: Db): Generator<Score> {
  for (let after = 0; ; ) {
    const batch = scoresAfter(db, after, 1000);
    if (batch.length === 0) return;
    yield* batch;
    after = batch[batch.length - 1].id;
  }
}
