import { setImmediate } from "node:timers/promises";
import type { Db } from "../../db/database.ts";
import { gameById, type StoredGame } from "../../db/play/games.ts";
import { latestGames } from "../../db/players/history.ts";
import { findScoreOfGame } from "../../db/scores/scores.ts";
import { asText, CSV_START, type CsvValue, csvLine } from "../../formats/csv.ts";
import { isOver } from "../../rules/cell.ts";
import { levelOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { figuresOfGame } from "../play/results.ts";
import type { Visitor } from "./visitors.ts";

const GAMES_AT_A_TIME = 20;

const COLUMNS =
  "game,player,last_move,kind,level,mode,width,height,mines,status,ms,bbbv,solved_bbbv,clicks,no_flag,ranked,unranked_because";

function valuesOf(db: Db, game: StoredGame, playerName: string): CsvValue[] {
  const { publicId, kind, mode, width, height, mines, status, elapsedMs, unranked } = game;
  // The 3BV of an unfinished game would say something about its mines.
  const figures = isOver(status) ? figuresOfGame(game) : undefined;
  return [
    ...[publicId, asText(playerName), new Date(game.movedAt).toISOString(), kind, levelOf(game) ?? "custom", mode],
    ...[width, height, mines, status, elapsedMs],
    ...(figures
      ? [figures.bbbv, figures.solvedBbbv, figures.clicks, Number(figures.noFlag)]
      : [null, null, null, null]),
    ...[Number(findScoreOfGame(db, game.id) !== undefined), unranked],
  ];
}

/** The visitor's games, latest first, a few at a time so that other people's moves get a turn in between. */
export async function* gamesAsCsv({ db }: Dependencies, { player }: Visitor): AsyncGenerator<string> {
  yield CSV_START + csvLine(COLUMNS.split(","));
  if (!player) return;
  let batch = latestGames(db, player.id, GAMES_AT_A_TIME);
  while (batch.length > 0) {
    yield batch.map(({ id }) => csvLine(valuesOf(db, gameById(db, id), player.name))).join("");
    await setImmediate();
    batch = latestGames(db, player.id, GAMES_AT_A_TIME, batch[batch.length - 1].id);
  }
}
