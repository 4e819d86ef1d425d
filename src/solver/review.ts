import type { Judgement, Verdict } from "../rules/advice.ts";
import { type Cells, isOpen } from "../rules/cell.ts";
import { allCells, type Layout } from "../rules/layout.ts";
import { applyMove, newMinefield, targetsOf } from "../rules/minefield.ts";
import type { Move } from "../rules/move.ts";
import { Budget, STEPS_PER_POSITION } from "./budget.ts";
import { analyseKnowledge } from "./chances.ts";
import { safeInstead } from "./explanation.ts";
import { Knowledge, MINED, SAFE, UNKNOWN } from "./knowledge.ts";
import { uncertain } from "./weights.ts";

const STEPS_PER_GAME = 3 * STEPS_PER_POSITION;
/** A guess this close to the best one was as good. */
const RISK_TOLERANCE = 0.02;

export interface FinishedGame {
  readonly layout: Layout;
  readonly moves: readonly Move[];
  /** Whether the first cell was promised to be safe. */
  readonly safeStart: boolean;
  /** The place in the log of the first move to judge. */
  readonly from: number;
}

type Assessment = Omit<Judgement, "index" | "isChord">;
const NO_ADVICE = { safeCell: null, leastRisk: null } as const;

/** Judges each move that opened something. The layout only replays the game: a verdict uses what was on show. */
export function review({ layout, moves, safeStart, from }: FinishedGame): Judgement[] {
  const minefield = newMinefield(layout, layout);
  const knowledge = new Knowledge(layout);
  const budget = new Budget(STEPS_PER_GAME);
  const judgements: Judgement[] = [];
  for (const [index, move] of moves.entries()) {
    const isChord = move.action === "chord";
    const targets = targetsOf(layout, minefield.cells, move);
    if (targets.length > 0 && minefield.status === "ready" && safeStart) knowledge.learn(move.cell, SAFE);
    if (move.action === "slip") knowledge.learn(move.cell, MINED);
    const changed = applyMove(minefield, move);
    if (targets.length > 0 && index >= from)
      judgements.push({ index, isChord, ...judge(knowledge, targets, minefield.cells, budget) });
    for (const cell of changed) if (isOpen(minefield.cells[cell])) knowledge.open(cell, minefield.cells[cell]);
  }
  return judgements;
}

function judge(knowledge: Knowledge, targets: number[], after: Cells, gameBudget: Budget): Assessment {
  const { facts, size } = knowledge;
  const isSafe = (cell: number): boolean => facts[cell] === SAFE;
  const safeMove: Assessment = { ...NO_ADVICE, cell: targets[0], verdict: "safe", risk: 0 };
  knowledge.deduce();
  if (targets.every(isSafe)) return safeMove;

  const budget = new Budget(STEPS_PER_POSITION, gameBudget);
  const analysis = analyseKnowledge(knowledge, budget);
  const tooComplex: Assessment = { ...NO_ADVICE, cell: targets[0], verdict: "tooComplex", risk: null };
  if (analysis.outcome !== "solved") {
    const mine = targets.find((cell) => facts[cell] === MINED);
    return mine === undefined ? tooComplex : { ...NO_ADVICE, cell: mine, verdict: "provableMine", risk: 1 };
  }
  const { chances } = analysis;
  const covered = allCells(size).filter((cell) => !knowledge.isOpen(cell));
  // What is certain now stays certain, and saves counting later.
  for (const cell of covered) if (chances[cell] % 1 === 0) knowledge.learn(cell, chances[cell] === 1 ? MINED : SAFE);
  if (targets.every(isSafe)) return safeMove;

  const cell = targets.reduce((worst, other) => (chances[other] > chances[worst] ? other : worst));
  const unsure = targets.filter((target) => facts[target] === UNKNOWN);
  let risk = chances[cell];
  if (risk < 1 && unsure.length > 1) {
    // The cells of a chord are not independent, so count the layouts in which all of them are safe.
    const allSafe = analyseKnowledge(knowledge, budget, unsure);
    if (allSafe.outcome === "tooComplex") return tooComplex;
    risk = allSafe.outcome === "solved" ? uncertain(-Math.expm1(allSafe.layouts - analysis.layouts)) : 1;
  }

  const safeCell = safeInstead(size, covered.filter(isSafe), cell, after)[0] ?? null;
  const leastRisk = covered.reduce((least, other) => Math.min(least, chances[other]), 1);
  return { cell, verdict: verdictOn(risk, leastRisk), risk, safeCell, leastRisk };
}

/** For a move that was not safe. The result, the review and Progress all show this. */
function verdictOn(risk: number, leastRisk: number): Verdict {
  if (risk === 1) return "provableMine";
  if (leastRisk === 0) return "needlessGuess";
  return risk > leastRisk + RISK_TOLERANCE ? "poorGuess" : "forcedGuess";
}
