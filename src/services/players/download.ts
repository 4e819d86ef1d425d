import type { Db } from "../../db/database.ts";
import { gameById } from "../../db/play/games.ts";
import { type GameSummary, latestGames } from "../../db/players/history.ts";
import { findScoreOfGame } from "../../db/scores/scores.ts";
import type { Player } from "../../db/visitors/players.ts";
import { asText, CSV_START, type CsvValue, csvLine } from "../../formats/csv.ts";
import { isOver } from "../../rules/cell.ts";
import { levelOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { figuresOfGame } from "../play/figures.ts";
import type { Visitor } from "../visitors/visitors.ts";

const [GAMES_AT_A_TIME, SLICE_MS] = [20, 1];
/** All downloads share one line, so many at once hold up a move no longer than one does. */
const LINE = "downloads";

const COLUMNS =
  "game,player,last_move,kind,level,mode,width,height,mines,status,ms,bbbv,solved_bbbv,clicks,no_flag,ranked,unranked_because";

function valuesOf(db: Db, { id, isStopped }: GameSummary, playerName: string): CsvValue[] {
  const game = gameById(db, id);
  const { publicId, kind, mode, width, height, mines, status, elapsedMs, unranked } = game;
  // The 3BV of a game under way would say something about its mines.
  const figures = isOver(status) ? figuresOfGame(game) : undefined;
  const score = findScoreOfGame(db, game.id);
  return [
    ...[publicId, asText(playerName), new Date(game.movedAt).toISOString(), kind, levelOf(game) ?? "custom", mode],
    ...[width, height, mines, isStopped ? "unfinished" : status, elapsedMs],
    ...(figures
      ? [figures.bbbv, figures.solvedBbbv, figures.clicks, Number(figures.noFlag)]
      : [null, null, null, null]),
    ...[Number(score?.hidden === false), score?.hidden ? "hidden" : unranked],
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

/** The visitor's games, latest first. */
export async function* gamesAsCsv({ db, lines }: Dependencies, { player }: Visitor): AsyncGenerator<string> {
  yield CSV_START + csvLine(COLUMNS.split(","));
  if (!player) return;
  for (let before: number | undefined; ; ) {
    await lines.wait(LINE);
    const slice = sliceOf(db, player, before);
    if (slice.lastId === undefined) return;
    yield slice.lines;
    before = slice.lastId;
  }
}
