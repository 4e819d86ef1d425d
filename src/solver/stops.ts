import { FLAG, HIDDEN } from "../rules/cell.ts";
import { allCells, hasMine, type Layout, minesAround } from "../rules/layout.ts";
import { sizeOf } from "../rules/size.ts";
import { Budget, STEPS_PER_POSITION } from "./budget.ts";
import { analyseKnowledge } from "./chances.ts";
import { Knowledge, MINED, type Position, SAFE, UNKNOWN } from "./knowledge.ts";

/** A position that takes more than this to count is as good as a guess to a person. */
const STEPS_PER_STOP = STEPS_PER_POSITION / 100;

/** A moment at which no single number settles any cell. */
export interface Stop {
  /** At a guess, nothing at all is certain. */
  readonly kind: "pattern" | "deep" | "guess";
  /** What was known by then. */
  readonly facts: Uint8Array;
  /** The cells that the simplest sufficient kind of reason settles. */
  readonly settled: readonly number[];
}

/** Every cell that some two numbers settle. */
function settledByPairs(knowledge: Knowledge): number[] {
  const settled = knowledge
    .frontier()
    .filter((number) => knowledge.findInPair(number))
    .flatMap((number) => knowledge.unknownAround(number).filter((cell) => knowledge.findInPair(number, cell)));
  return [...new Set(settled)];
}

function stopAt(knowledge: Knowledge): Stop {
  const facts = knowledge.facts.slice();
  const byPairs = settledByPairs(knowledge);
  if (byPairs.length > 0) return { kind: "pattern", facts, settled: byPairs };
  const analysis = analyseKnowledge(knowledge, new Budget(STEPS_PER_STOP));
  const isCertain = (cell: number): boolean => analysis.outcome === "solved" && analysis.chances[cell] % 1 === 0;
  const settled = allCells(knowledge.size).filter((cell) => facts[cell] === UNKNOWN && isCertain(cell));
  return { kind: settled.length > 0 ? "deep" : "guess", facts, settled };
}

/**
 * Plays a board from the first of `opens`, always by the simplest reason, and gives each stop on the way. After a guess
 * it goes on from the next of `opens` that is new, and ends if there is none.
 */
export function* stopsOf(layout: Layout, opens: readonly number[]): Generator<Stop> {
  const knowledge = new Knowledge(layout);
  const take = (cell: number): void =>
    hasMine(layout, cell) ? knowledge.learn(cell, MINED) : knowledge.open(cell, minesAround(layout, cell));
  for (const open of opens) {
    if (knowledge.facts[open] !== UNKNOWN) continue;
    for (let settled: readonly number[] = [open]; settled.length > 0; ) {
      settled.forEach(take);
      knowledge.deduceAlone(take);
      if (knowledge.minesLeft === knowledge.unknownCount) return;
      const stop = stopAt(knowledge);
      yield stop;
      settled = stop.settled;
    }
  }
}

/** The board at a stop, with a flag on each mine that has been found. */
export function positionAt(layout: Layout, { facts }: Stop): Position {
  const cells = facts.map((fact, cell) => (fact === SAFE ? minesAround(layout, cell) : fact === MINED ? FLAG : HIDDEN));
  return { ...sizeOf(layout), cells };
}
