import type { StoredGame } from "../../db/play/games.ts";
import { lastMove, readLog } from "../../db/play/move-log.ts";
import { membersOf } from "../../db/rooms/seats.ts";
import { isOpen, isOver } from "../../rules/cell.ts";
import { applyMove, newMinefield } from "../../rules/minefield.ts";
import type { Dependencies } from "../dependencies.ts";
import { remembered } from "../play/remembered.ts";
import { publicNames } from "../players/names.ts";
import type { GroupView } from "./visible.ts";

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

export function groupOf({ db }: Dependencies, game: StoredGame): GroupView {
  const opened = isOver(game.status) ? cellsBySeat(game) : undefined;
  const lastSeat = lastMove(game.log)?.seat;
  // One message of a stream goes to many people, so a member sees their own name as the others do.
  const nameOf = publicNames(db);
  const members = membersOf(db, game.id).map(({ seat, hasLeft, ...stored }) => ({
    name: nameOf(stored),
    seat,
    hasLeft,
    movedLast: seat === lastSeat,
    opened: opened ? (opened[seat] ?? 0) : null,
  }));
  return { members, hasMovedOn: game.nextId !== null };
}
