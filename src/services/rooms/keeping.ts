import { isKnownDamaged } from "../../db/damage.ts";
import { markSeen } from "../../db/rooms/members.ts";
import { findOverdueRoom, type Room } from "../../db/rooms/rooms.ts";
import type { Dependencies } from "../dependencies.ts";
import { FREE, write } from "../write.ts";
import { endRace } from "./races.ts";
import { roomToChange } from "./roll.ts";

const LOOK_MS = 250;
const ROLL_CALL_MS = 20_000;

/** Ends races whose time is up, and stores who has been seen. Returns a function that stops it. */
export function keepRooms(deps: Dependencies, onError: (error: unknown) => void): () => void {
  const { db, gameClock, presence } = deps;
  const overdue = (): Room | undefined => findOverdueRoom(db, gameClock.read());
  let isEnding = false;

  async function endOverdueRace(): Promise<void> {
    if (isEnding || isKnownDamaged(db.$client) || !overdue()) return;
    isEnding = true;
    try {
      await write(deps, FREE, (tx) => {
        const room = overdue();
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
    setInterval(() => endOverdueRace().catch(onError), LOOK_MS),
    setInterval(() => storeSightings().catch(onError), ROLL_CALL_MS),
  ];
  return () => timers.forEach(clearInterval);
}
