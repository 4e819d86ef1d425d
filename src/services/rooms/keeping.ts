import { isKnownDamaged } from "../../db/damage.ts";
import { markSeen } from "../../db/rooms/members.ts";
import { type Room, racingRooms } from "../../db/rooms/rooms.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Dependencies } from "../dependencies.ts";
import { FREE, write } from "../write.ts";
import { endRace, isRaceDone } from "./races.ts";
import { roomToChange } from "./roll.ts";

const [OVERDUE_MS, DESERTED_MS, ROLL_CALL_MS] = [250, 1000, 20_000];

/** Ends races that no move will end, and stores who has been seen. Returns a function that stops it. */
export function keepRooms(deps: Dependencies, onError: (error: unknown) => void): () => void {
  const { db, gameClock, presence } = deps;
  const overdue = (): Room[] => racingRooms(db, gameClock.read());
  // Only a race with a finisher can be deserted, and the first finish brings its end at least this near.
  const deserted = (): Room[] =>
    racingRooms(db, gameClock.read() + LIMITS.afterFirstFinishMs).filter((room) => isRaceDone(deps, room));
  let isEnding = false;

  async function endOneOf(due: () => Room[]): Promise<void> {
    if (isEnding || isKnownDamaged(db.$client) || due().length === 0) return;
    isEnding = true;
    try {
      await write(deps, FREE, (tx) => {
        const [room] = due();
        if (room) endRace(tx, roomToChange(tx, room.code));
      });
    } finally {
      isEnding = false;
    }
  }

  function storeSightings(): Promise<unknown> {
    return Promise.all(presence.takeRollCall().map((seen) => write(deps, FREE, () => markSeen(db, seen, deps.now()))));
  }

  const timers = [
    setInterval(() => endOneOf(overdue).catch(onError), OVERDUE_MS),
    setInterval(() => endOneOf(deserted).catch(onError), DESERTED_MS),
    setInterval(() => storeSightings().catch(onError), ROLL_CALL_MS),
  ];
  return () => timers.forEach(clearInterval);
}
