import type { Db } from "../../db/database.ts";
import { gameById } from "../../db/play/games.ts";
import type { GameSummary } from "../../db/players/history.ts";
import { latestGames } from "../../db/players/history.ts";
import { calendarOf } from "../../db/site.ts";
import type { Calendar } from "../../rules/calendar.ts";
import { isOver, percentCleared, resultOf, type Status } from "../../rules/cell.ts";
import { traitsOf } from "../../rules/kind.ts";
import { levelOf, sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { runOf } from "../games/result.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { HistoryFilter, HistoryView, RecentGame } from "./visible.ts";

const PAGE_GAMES = 25;
/** No index knows a game's level, so a page looks through this many, and the next page goes on from there. */
const GAMES_LOOKED_AT = 200;

/** Where each result is looked for. A game that was stopped is stored as lost. */
const STATUSES: Record<HistoryFilter["result"], readonly Status[] | undefined> = {
  all: undefined,
  won: ["won"],
  lost: ["lost"],
  unfinished: ["ready", "playing", "paused", "lost"],
};

export function recentGame(db: Db, calendar: Calendar, game: GameSummary): RecentGame {
  const { publicId: id, kind, mode, elapsedMs: ms, movedAt: at } = game;
  const stored = gameById(db, game.id);
  // A racer's opening is made before the countdown ends.
  const isUntold = traitsOf(game).hasHalts && !isOver(game.status);
  return {
    id,
    kind,
    size: sizeOf(game),
    mode,
    unranked: game.unranked,
    result: resultOf(game),
    ms,
    day: calendar.dayAt(at),
    percent: isUntold ? 0 : percentCleared(game.mines, stored.cells),
    solvedBbbv: isOver(game.status) && stored.layout ? runOf(stored).bbbv : null,
  };
}

/** One page of the visitor's games, latest first. `before` comes from the page before it. */
export function showHistory(
  { db }: Dependencies,
  { player }: Visitor,
  filter: HistoryFilter,
  before?: number,
): HistoryView {
  const seen = player ? latestGames(db, player.id, GAMES_LOOKED_AT, before, STATUSES[filter.result]) : [];
  const matching = seen.filter(
    (game) =>
      (filter.result === "all" || filter.result === resultOf(game)) &&
      (filter.level === "any" || filter.level === (levelOf(game) ?? "custom")),
  );
  const calendar = calendarOf(db);
  const isFull = matching.length > PAGE_GAMES;
  const last = isFull ? matching[PAGE_GAMES - 1] : seen[GAMES_LOOKED_AT - 1];
  return {
    filter,
    games: matching.slice(0, PAGE_GAMES).map((game) => recentGame(db, calendar, game)),
    isFirst: before === undefined,
    older: last?.id,
  };
}
