import { setTimeout as sleep } from "node:timers/promises";
import { boardReader, playGames } from "../support/load.ts";

/** An address of its own for each player, from a range that is kept for benchmarks. It is only ever sent in a header. */
export function addressOf(player) {
  return `198.18.${player >> 8}.${player & 255}`;
}

/**
 * Players who each make `rate` moves a second on expert. Gives each answer's time, after a warm-up, and the errors.
 * `signal` stops them early. `onMove` hears of each move as it is answered, and of each connection that is lost.
 */
export async function pacedPlayers(server, options) {
  const { players, rate = 2, warmUpMs = 5000, measuredMs = 15_000, signal, onMove, play = playGames } = options;
  const boards = boardReader(server.databasePath);
  const from = performance.now() + warmUpMs;
  const result = { times: [], errors: 0, wins: 0 };
  const keepPace = (_, player) => {
    // Players arrive over the warm-up. A move is timed from when it was due, so a stall cannot hide later ones.
    let due = performance.now() + Math.random() * warmUpMs * 0.8;
    let lateMs = 0;
    const beforeMove = async () => {
      due += ((0.5 + Math.random()) * 1000) / rate;
      lateMs = Math.max(0, performance.now() - due);
      if (lateMs === 0) await sleep(due - performance.now());
      return due < from + measuredMs && !signal?.aborted;
    };
    const onAnswer = ({ status, ms, won }) => {
      if (status !== 200) result.errors++;
      if (won) result.wins++;
      if (due > from) result.times.push(ms + lateMs);
      onMove?.({ due, ms: ms + lateMs, status });
    };
    return play(server.url, boards, {
      beforeMove,
      onAnswer,
      address: addressOf(player),
    }).catch(() => {
      result.errors++;
      onMove?.({ due, ms: performance.now() - due, status: "closed" });
    });
  };
  await Promise.all(Array.from({ length: players }, keepPace));
  boards.close();
  return result;
}
