import { inTransaction } from "../../src/db/database.ts";
import { appendToLog } from "../../src/db/play/move-encoding.ts";
import { enterScores, shownScores } from "../../src/db/scores/scores.ts";
import { DAY_MS, dayOf, shiftDay } from "../../src/rules/calendar.ts";
import { dailyContest } from "../../src/rules/daily.ts";
import { randomLayout } from "../../src/rules/layout.ts";
import { replay } from "../../src/rules/minefield.ts";
import { LEVELS } from "../../src/rules/size.ts";
import { derivedToken, hashToken } from "../../src/services/tokens.ts";
import { seededRandom } from "./boards.ts";
import { winningMoves } from "./load.ts";

export const cookieOf = (player) => `player=${derivedToken(`cookie ${player}`)}`;
export const publicIdOf = (player) => derivedToken(`player ${player}`);

/**
 * Fills an empty database with expert wins from the past year, all in one contest, which is the hardest case for a
 * table. The rows are made up, and the tables are then built by the real code. With `wholeGames`, each game carries a
 * real game's cells and log, and so has its real size. With `dailies`, each player's last three wins are the
 * dailies of today and the two days before instead, so that everyone is on one ladder.
 */
export function fill(db, { players, games, now, wholeGames = false, dailies = false }) {
  const random = seededRandom(games);
  const layout = randomLayout(LEVELS.expert, 0, random);
  const moves = [{ action: "open", cell: 0 }, ...winningMoves(layout, 0)].map((move) => ({ ...move, ms: 0, seat: 0 }));
  const blobs = wholeGames
    ? [replay(layout, layout, moves).cells, appendToLog(Buffer.alloc(0), moves)]
    : [Buffer.alloc(0), Buffer.alloc(0)];
  const insert = (table, columns, values) => db.$client.prepare(`insert into ${table} (${columns}) values (${values})`);
  const statements = {
    player: insert("players", "id, public_id, name, named", "?, ?, ?, 1"),
    device: insert("devices", "token_hash, player_id", "?, ?"),
    total: insert(
      "totals",
      "player_id, category, played, won, streak, best_streak",
      "?, 'expert/classic', 30, 10, 1, 3",
    ),
    board: insert("boards", "id, width, height, mines, mode, bits, start", "?, 30, 16, 99, 'classic', ?, 0"),
    game: insert(
      "games",
      "id, public_id, player_id, board_id, elapsed_ms, moved_at, cells, log, kind, width, height, mines, mode, status, clock_zero, receipts",
      "?, ?, ?, ?, ?, ?, ?, ?, 'solo', 30, 16, 99, 'classic', 'won', 0, ''",
    ),
    score: insert("scores", "game_id, player_id, ms, bbbv, clicks, no_flag, at, contest", "?, ?, ?, ?, ?, ?, ?, ?"),
    cleared: insert("cleared_days", "player_id, day", "?, ?"),
  };
  const inBatches = (count, work) => {
    for (let first = 1; first <= count; first += 5000) {
      inTransaction(db, () => {
        for (let id = first; id <= Math.min(count, first + 4999); id++) work(id);
      });
    }
  };

  db.$client.pragma("cache_size = -500000");
  inBatches(players, (id) => {
    statements.player.run(id, publicIdOf(id), `Player ${id}`);
    statements.device.run(hashToken(cookieOf(id).split("=")[1]), id);
    statements.total.run(id);
  });
  inBatches(games, (id) => {
    const [player, ms, bbbv] = [1 + (id % players), 40_000 + random(400_000), 100 + random(150)];
    const at = Math.round(now - 365 * DAY_MS * (1 - id / games));
    statements.board.run(id, layout.bits);
    statements.game.run(id, derivedToken(`game ${id}`), player, id, ms, at, ...blobs);
    const fromEnd = Math.floor((games - id) / players);
    const day = dailies && fromEnd < 3 && shiftDay(dayOf(now), -fromEnd);
    const contest = day ? dailyContest(day) : "expert/classic";
    statements.score.run(id, player, ms, bbbv, bbbv + random(200), Number(random(10) === 0), at, contest);
    if (day) statements.cleared.run(player, day);
  });
  inBatches(players, (id) => enterScores(db, id, shownScores(db, id), now));
}
