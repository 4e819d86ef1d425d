import { neighbours } from "../rules/grid.ts";
import type { Budget } from "./budget.ts";
import { constraintOf } from "./chances.ts";
import { countPart } from "./count.ts";
import type { Knowledge } from "./knowledge.ts";
import { type Constraint, independentParts } from "./parts.ts";

/** A few numbers that together rule out `opposite`, none of them spare. Undefined if it takes the mine counter too. */
export function shortProof(knowledge: Knowledge, opposite: Constraint, budget: Budget): number[] | undefined {
  const proves = (numbers: number[]): boolean => {
    budget.spend(200 * numbers.length);
    const constraints = [opposite, ...numbers.map((number) => constraintOf(knowledge, number))];
    return independentParts(constraints).some((clusters) => countPart(clusters, budget).tally.counts.length === 0);
  };

  const linked = numbersLinkedTo(knowledge, opposite.cells);
  let count = 4;
  for (; !proves(linked.slice(0, count)); count *= 2) if (count >= linked.length) return undefined;
  let proof = linked.slice(0, count);
  for (const number of proof.toReversed()) {
    const without = proof.filter((other) => other !== number);
    if (proves(without)) proof = without;
  }
  return proof;
}

/** The numbers that reach `cells` through shared unknown cells, nearest first. */
function numbersLinkedTo(knowledge: Knowledge, cells: readonly number[]): number[] {
  const numbersAround = (at: number): number[] =>
    neighbours(knowledge.size, at).filter((other) => knowledge.isOpen(other));
  const linked = new Set(cells.flatMap(numbersAround));
  for (const number of linked)
    for (const other of knowledge.unknownAround(number).flatMap(numbersAround)) linked.add(other);
  return [...linked];
}
