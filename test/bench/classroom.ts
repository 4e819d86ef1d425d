import { setTimeout as sleep } from "node:timers/promises";
import { boardReader, playGames, token } from "../support/load.ts";
import { check, inScratchFolder, LIMITS_ON, verdict, withServer } from "./measure.ts";

const [PUPILS, MOVES_A_SECOND, RESTARTS_A_GAME] = [40, 6, 20];
/** Longer than a minute, the window in which new games are counted. */
const LESSON_MS = 65_000;

async function lesson(server) {
  const boards = boardReader(server.databasePath);
  const end = performance.now() + LESSON_MS;
  const counts = { restarts: 0, moves: 0, refusals: 0 };
  let behindMs = 0;
  const onAnswer = ({ status }, what = "moves") => counts[status === 200 ? what : "refusals"]++;
  const pupil = () => {
    let due = performance.now() + Math.random() * 1000;
    // Against a timetable, so that slow answers do not ease the pace.
    const wait = async (ms) => {
      due += ms;
      await sleep(Math.max(0, due - performance.now()));
      behindMs = Math.max(behindMs, performance.now() - due);
      return performance.now() < end;
    };
    const beforeGame = async (connection) => {
      const askForDraft = async () => onAnswer(await connection.get("/?level=expert&mode=classic"), "restarts");
      for (let restart = 0; restart < RESTARTS_A_GAME && (await wait(1000)); restart++) {
        await askForDraft();
        onAnswer(await connection.post("/games", `key=${token()}&level=expert&tab=a&from=0&moves=open:255:0`));
      }
      await askForDraft();
    };
    const beforeMove = () => wait(1000 / MOVES_A_SECOND);
    return playGames(server.url, boards, { address: "198.19.255.1", beforeGame, beforeMove, onAnswer });
  };
  await Promise.all(Array.from({ length: PUPILS }, pupil));
  boards.close();
  check(counts.restarts > 0 && counts.moves > 0, "The class did not get to play");
  const label = `refusals to a class of ${PUPILS}, beside ${counts.restarts} restarts and ${counts.moves} moves`;
  verdict(label, counts.refusals, { atMost: 0, unit: "" });
  // A server can also hold a class back without refusing it, and the pace was then not the one that we claim.
  verdict("the furthest that a pupil fell behind the pace", behindMs / 1000, { atMost: 2, unit: " s" });
}

/** A class behind one address. Each pupil restarts once a second for a while, plays a game out, and begins again. */
export default function classroom() {
  return inScratchFolder((file) => withServer(file("game.db"), lesson, { env: LIMITS_ON }));
}
