import { setTimeout } from "node:timers/promises";
import type { Db } from "../../db/database.ts";
import { gameById } from "../../db/play/games.ts";
import { type GameSummary, latestGames } from "../../db/players/history.ts";
import type { Player } from "../../db/players/players.ts";
import { findScoreOfGame } from "../../db/scores/scores.ts";
import { asText, CSV_START, type CsvValue, csvLine } from "../../formats/csv.ts";
import { isOver } from "../../rules/cell.ts";
import { levelOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { figuresOfGame } from "../play/results.ts";
import type { Visitor } from "../visitors/visitors.ts";

const [GAMES_AT_A_TIME, SLICE_MS, PAUSE_MS] = [20, 1, 2];

const COLUMNS =
  "game,player,last_move,kind,level,mode,width,height,mines,status,ms,bbbv,solved_bbbv,clicks,no_flag,ranked,unranked_because";

function valuesOf(db: Db, { id, isStopped }: GameSummary, playerName: string): CsvValue[] {
  const game = gameById(db, id);
  const { publicId, kind, mode, width, height, mines, status, elapsedMs, unranked } = game;
  // The 3BV of a game under way would say something about its mines.
  const figures = isOver(status) ? figuresOfGame(game) : undefined;
  return [
    ...[publicId, asText(playerName), new Date(game.movedAt).toISOString(), kind, levelOf(game) ?? "custom", mode],
    ...[width, height, mines, isStopped ? "unfinished" : status, elapsedMs],
    ...(figures
      ? [figures.bbbv, figures.solvedBbbv, figures.clicks, Number(figures.noFlag)]
      : [null, null, null, null]),
    ...[Number(findScoreOfGame(db, game.id) !== undefined), unranked],
  ];
}

/** The lines of as many games as one slice has time for, and the id of the last. A long game takes a slice to itself. */
function sliceOf(db: Db, player: Player, before?: number): { lines: string; lastId?: number } {
  const deadline = performance.now() + SLICE_MS;
  const slice: { lines: string; lastId?: number } = { lines: "" };
  for (const game of latestGames(db, player.id, GAMES_AT_A_TIME, before)) {
    slice.lines += csvLine(valuesOf(db, game, player.name));
    slice.lastId = game.id;
    if (performance.now() > deadline) break;
  }
  return slice;
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** All downloads take turns, with a pause before each, so many at once hold up a move no longer than one does. */
function inTurn<T>(work: () => T): Promise<T> {
  const turn = lastTurn.then(() => setTimeout(PAUSE_MS)).then(work);
  lastTurn = Promise.allSettled([turn]);
  return turn;
}

/** The visitor's games, latest first. */
export async function* gamesAsCsv({ db }: Dependencies, { player }: Visitor): AsyncGenerator<string> {
  yield CSV_START + csvLine(COLUMNS.split(","));
  if (!player) return;
  let slice = await inTurn(() => sliceOf(db, player));
  while (slice.lastId !== undefined) {
    yield slice.lines;
    const { lastId } = slice;
    slice = await inTurn(() => sliceOf(db, player, lastId));
  }
}
