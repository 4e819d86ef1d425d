import { HIDDEN, isOpen } from "../../src/rules/cell.ts";
import { neighbours } from "../../src/rules/grid.ts";
import { allCells, hasMine } from "../../src/rules/layout.ts";
import { applyMove, replay } from "../../src/rules/minefield.ts";
import { isProved } from "./brute-force.ts";

/** Each set of `count` numbers that begins at one of `from`, and grows by numbers that share a cell with it. */
function groupsOf(from, count, linkedTo) {
  let groups = from.map((number) => [number]);
  for (let size = 1; size < count; size++) {
    const grown = groups.flatMap((group) =>
      group.flatMap(linkedTo).flatMap((other) => (group.includes(other) ? [] : [[...group, other].sort()])),
    );
    groups = [...new Map(grown.map((group) => [group.join(), group])).values()];
  }
  return groups;
}

/** The covered cells that exactly `count` numbers settle, by trying every filling. `mines` are known already. */
export function settledBy(count, position, mines) {
  const unknownAround = (number) =>
    neighbours(position, number).filter((cell) => !isOpen(position.cells[cell]) && !mines.includes(cell));
  const frontier = allCells(position).filter((cell) => isOpen(position.cells[cell]) && unknownAround(cell).length > 0);
  const linkedTo = (number) =>
    frontier.filter((other) => unknownAround(number).some((cell) => unknownAround(other).includes(cell)));
  const settled = groupsOf(frontier, count, linkedTo).flatMap((numbers) =>
    [...new Set(numbers.flatMap(unknownAround))].filter((cell) =>
      [true, false].some((isMine) => isProved(position, cell, isMine, { numbers, mines, counter: false })),
    ),
  );
  return [...new Set(settled)];
}

/** Counts a board's stops by brute force, with none of the solver. `onDeep` is given each deep stop, with its mines found. */
export function countStops(layout, start, onDeep) {
  const minefield = replay(layout, layout, [{ action: "open", cell: start }]);
  const [position, mines] = [{ ...layout, cells: minefield.cells }, []];
  const counts = { patterns: 0, deep: 0 };
  while (minefield.status === "playing") {
    let settled = settledBy(1, position, mines);
    if (settled.length === 0) {
      settled = settledBy(2, position, mines);
      counts[settled.length > 0 ? "patterns" : "deep"]++;
    }
    if (settled.length === 0) {
      onDeep?.(position, mines);
      const unknown = allCells(layout).filter((cell) => position.cells[cell] === HIDDEN && !mines.includes(cell));
      settled = unknown.filter((cell) => isProved(position, cell, hasMine(layout, cell), { mines }));
      if (settled.length === 0) throw new Error("The board needs a guess");
    }
    for (const cell of settled) {
      if (hasMine(layout, cell)) mines.push(cell);
      else applyMove(minefield, { action: "open", cell });
    }
  }
  return counts;
}
