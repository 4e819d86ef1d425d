import { Budget, withinBudget } from "./budget.ts";
import { chancesOfPart, countPart } from "./count.ts";
import { Knowledge, MINED, type Position, UNKNOWN } from "./knowledge.ts";
import { type Constraint, independentParts } from "./parts.ts";
import { addShifted, chanceOf, emptyTally, logChoose, logSum, NONE, type Tally } from "./weights.ts";

export type Analysis =
  | {
      readonly outcome: "solved";
      /** Each cell's chance of being a mine. It is exactly 0 or 1 only where that is certain. */
      readonly chances: Float64Array;
      /** The logarithm of the number of layouts that fit. */
      readonly layouts: number;
    }
  | { readonly outcome: "impossible" | "tooComplex" };

const IMPOSSIBLE: Analysis = { outcome: "impossible" };

export function analyse(position: Position): Analysis {
  return analyseKnowledge(Knowledge.of(position), new Budget());
}

export function constraintOf(knowledge: Knowledge, number: number): Constraint {
  return { cells: knowledge.unknownAround(number), need: knowledge.need(number) };
}

/** Analyses what is known, with the unknown cells of `assumedSafe` taken to be safe. */
export function analyseKnowledge(knowledge: Knowledge, budget: Budget, assumedSafe: readonly number[] = []): Analysis {
  knowledge.deduce();
  if (knowledge.contradictory) return IMPOSSIBLE;
  const constraints = knowledge.frontier().map((number) => constraintOf(knowledge, number));
  if (assumedSafe.length > 0) constraints.push({ cells: assumedSafe, need: 0 });
  return withinBudget(() => weigh(knowledge, constraints, budget)) ?? { outcome: "tooComplex" };
}

/** Counts each independent part, and then ties them and the untouched cells together by the number of mines. */
function weigh({ facts, minesLeft, unknownCount }: Knowledge, constraints: Constraint[], budget: Budget): Analysis {
  budget.spend(facts.length + 200 * constraints.length);
  const parts = independentParts(constraints).map((clusters) => countPart(clusters, budget));
  if (parts.some(({ tally }) => tally.counts.length === 0)) return IMPOSSIBLE;

  // before[i] counts the first i parts together.
  const before: Tally[] = [{ fewest: 0, counts: [0] }];
  let untouched = unknownCount;
  for (const [index, { tally, clusters }] of parts.entries()) {
    budget.spend(3 * tally.counts.length * before[index].counts.length);
    const joint = emptyTally();
    for (const [entry, ways] of tally.counts.entries()) addShifted(joint, before[index], tally.fewest + entry, ways);
    before.push(joint);
    for (const { cells } of clusters) untouched -= cells.length;
  }

  const all = before[parts.length];
  const restOf = (entry: number): number => minesLeft - all.fewest - entry;
  let after = all.counts.map((_, entry) => logChoose(untouched, restOf(entry)));
  let [layouts, mined, safe] = [NONE, NONE, NONE];
  for (const [entry, count] of all.counts.entries()) {
    const weight = count + after[entry];
    if (weight === NONE) continue;
    layouts = logSum(layouts, weight);
    mined = logSum(mined, weight + Math.log(restOf(entry)));
    safe = logSum(safe, weight + Math.log(untouched - restOf(entry)));
  }
  if (layouts === NONE) return IMPOSSIBLE;

  const chances = new Float64Array(facts.length);
  const untouchedChance = chanceOf(mined, safe);
  for (let cell = 0; cell < facts.length; cell++) {
    chances[cell] = facts[cell] === UNKNOWN ? untouchedChance : Number(facts[cell] === MINED);
  }
  // `after` holds, for each number of mines in the parts up to this one, the ways to place the rest.
  for (let index = parts.length - 1; index >= 0; index--) {
    const part = parts[index];
    const outside = correlate(before[index].counts, after, part.tally.counts.length);
    for (const [cluster, chance] of chancesOfPart(part, outside).entries()) {
      for (const cell of part.clusters[cluster].cells) chances[cell] = chance;
    }
    after = correlate(part.tally.counts, after, before[index].counts.length);
  }
  return { outcome: "solved", chances, layouts };
}

/** For each shift below `length`, the sum over i of counts[i] × weights[i + shift]. */
function correlate(counts: number[], weights: number[], length: number): number[] {
  const sums: number[] = [];
  for (let shift = 0; shift < length; shift++) {
    let sum = NONE;
    for (let entry = 0; entry < counts.length; entry++) sum = logSum(sum, counts[entry] + weights[entry + shift]);
    sums.push(sum);
  }
  return sums;
}
