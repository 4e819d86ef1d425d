import { FLAG, HIDDEN, isOpen } from "../rules/cell.ts";
import { Knowledge, MINED, type Position } from "./knowledge.ts";

/** All that follows from looking at one number at a time. */
export function settledByOneNumber(position: Position): Knowledge {
  const knowledge = Knowledge.of(position);
  knowledge.deduceAlone();
  return knowledge;
}

/** The position with flags on the mines that are known, and no other marks. */
export function withFlagsOf({ facts }: Knowledge, position: Position): Position {
  const markOf = (cell: number): number => (facts[cell] === MINED ? FLAG : HIDDEN);
  return { ...position, cells: position.cells.map((state, cell) => (isOpen(state) ? state : markOf(cell))) };
}
