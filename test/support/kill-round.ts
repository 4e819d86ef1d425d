import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { boardReader, playGames } from "./load.ts";
import { serveInProcess } from "./process.ts";

/** Starts a server, loads it, and kills it after `afterMs`. Gives what was answered, and what of that the file lacks. */
export async function killRound(databasePath, afterMs) {
  const server = await serveInProcess({ DATABASE_PATH: databasePath });
  const boards = boardReader(databasePath);
  const answered = new Map();
  let moves = 0;
  const onAnswer = ({ status, id, version, body }) => {
    if (status !== 200) throw new Error(`An answer had status ${status}`);
    // Screening holds most of these wins, and a held score must outlast a kill too.
    answered.set(id, { version, scored: /Best [\d.]+\ss, rank \d|id="held"/.test(body) });
    moves++;
  };
  // Some play expert nearly as fast as a player's rate allows. The others play beginner just slowly enough to be ranked.
  const styles = [{ beforeMove: () => sleep(8, true) }, { level: "beginner", beforeMove: () => sleep(60, true) }];
  const players = Array.from({ length: 48 }, (_, index) =>
    playGames(server.url, boards, { ...styles[index < 4 ? 0 : 1], encoding: "identity", onAnswer }),
  );
  const ended = Promise.allSettled(players);
  await sleep(afterMs);
  await server.stop("SIGKILL");
  const failures = (await ended)
    .map(({ reason }) => reason.message)
    .filter((message) => message !== "The connection closed");
  boards.close();

  // Read-only, so that the WAL is left for the next server to recover.
  const db = new Sqlite(databasePath, { readonly: true });
  const stored = db.prepare(
    "select length(log) / 8 as version, exists (select 1 from scores where game_id = games.id) as scored from games where public_id = ?",
  );
  const lost = [...answered].filter(([id, { version, scored }]) => {
    const row = stored.get(id);
    return !row || row.version < version || (scored && !row.scored);
  });
  const integrity = db.pragma("integrity_check", { simple: true });
  db.close();
  return { moves, scores: [...answered.values()].filter(({ scored }) => scored).length, lost, integrity, failures };
}
