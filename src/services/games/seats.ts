import type { Db } from "../../db/database.ts";
import type { StoredGame } from "../../db/play/games.ts";
import { lastMove, readLog } from "../../db/play/move-encoding.ts";
import { seatsOf } from "../../db/play/seats.ts";
import { isOpen, isOver } from "../../rules/cell.ts";
import { applyMove, newMinefield } from "../../rules/minefield.ts";
import { remembered } from "../play/remembered.ts";
import { publicNames } from "../visitors/names.ts";
import type { SeatView } from "./visible.ts";

/** How many safe cells each seat opened. */
const cellsBySeat = remembered((game) => {
  const minefield = newMinefield(game, game.layout);
  const opened: number[] = [];
  for (const move of readLog(game.log)) {
    opened[move.seat] =
      (opened[move.seat] ?? 0) + applyMove(minefield, move).filter((cell) => isOpen(minefield.cells[cell])).length;
  }
  return opened;
});

/** Who plays a shared game, and what each has done. */
export function seatsAt(db: Db, game: StoredGame): SeatView[] {
  const opened = isOver(game.status) ? cellsBySeat(game) : undefined;
  const lastSeat = lastMove(game.log)?.seat;
  // One message of a stream goes to many people, so a player sees their own name as the others do.
  const nameOf = publicNames(db);
  return seatsOf(db, game.id).map(({ seat, hasLeft, wasRemoved, ...stored }) => ({
    name: nameOf(stored),
    seat,
    departure: hasLeft ? (wasRemoved ? "removed" : "left") : null,
    movedLast: seat === lastSeat,
    opened: opened ? (opened[seat] ?? 0) : null,
  }));
}
