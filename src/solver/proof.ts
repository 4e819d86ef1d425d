import { neighbours } from "../rules/grid.ts";
import type { Budget } from "./budget.ts";
import { constraintOf } from "./chances.ts";
import { countPart } from "./count.ts";
import type { Knowledge } from "./knowledge.ts";
import { independentParts } from "./parts.ts";

/** A few numbers that together prove what `cell` is, none of them spare. Undefined if it takes the mine counter too. */
export function shortProof(knowledge: Knowledge, cell: number, isMine: boolean, budget: Budget): number[] | undefined {
  const opposite = { cells: [cell], need: isMine ? 0 : 1 };
  const proves = (numbers: number[]): boolean => {
    budget.spend(200 * numbers.length);
    const constraints = [opposite, ...numbers.map((number) => constraintOf(knowledge, number))];
    return independentParts(constraints).some((clusters) => countPart(clusters, budget).tally.counts.length === 0);
  };

  const linked = numbersLinkedTo(knowledge, cell);
  let count = 4;
  for (; !proves(linked.slice(0, count)); count *= 2) if (count >= linked.length) return undefined;
  let proof = linked.slice(0, count);
  for (const number of proof.toReversed()) {
    const without = proof.filter((other) => other !== number);
    if (proves(without)) proof = without;
  }
  return proof;
}

/** The numbers that reach `cell` through shared unknown cells, nearest first. */
function numbersLinkedTo(knowledge: Knowledge, cell: number): number[] {
  const numbersAround = (at: number): number[] =>
    neighbours(knowledge.size, at).filter((other) => knowledge.isOpen(other));
  const linked = new Set(numbersAround(cell));
  for (const number of linked)
    for (const other of knowledge.unknownAround(number).flatMap(numbersAround)) linked.add(other);
  return [...linked];
}
