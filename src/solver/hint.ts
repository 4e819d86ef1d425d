import type { Certainty, Hint } from "../rules/advice.ts";
import { FLAG, isOpen } from "../rules/cell.ts";
import { allCells } from "../rules/layout.ts";
import { Budget, withinBudget } from "./budget.ts";
import { analyseKnowledge } from "./chances.ts";
import { type Finding, Knowledge, MINED, type Position, UNKNOWN } from "./knowledge.ts";
import { shortProof } from "./proof.ts";

/** How many certain cells are tried in search of the shortest proof. */
const PROOFS_COMPARED = 12;

/** The most useful certain thing that the player has not acted on, with its simplest reason. */
export function hintFor(position: Position): Hint {
  const { cells } = position;
  const solved = Knowledge.of(position);
  const analysis = analyseKnowledge(solved, new Budget());
  // In a position too complex to count, the cheap rules' findings still stand.
  const isSure = (cell: number, mined: 0 | 1): boolean =>
    analysis.outcome === "solved"
      ? analysis.chances[cell] === mined
      : solved.facts[cell] !== UNKNOWN && Number(solved.facts[cell] === MINED) === mined;

  // A reason may lean on a flag only where the solver has proved that flag for itself.
  const covered = allCells(position).filter((cell) => !isOpen(cells[cell]));
  const given = Knowledge.of(position);
  for (const cell of covered) if (cells[cell] === FLAG && isSure(cell, 1)) given.learn(cell, MINED);

  const safe = covered.filter((cell) => isSure(cell, 0));
  const mines = covered.filter((cell) => cells[cell] !== FLAG && isSure(cell, 1));
  const wrongFlags = safe.filter((cell) => cells[cell] === FLAG);
  const certainCells = new Map<number, Certainty["kind"]>(wrongFlags.map((cell) => [cell, "wrongFlag"]));
  if (certainCells.size === 0) {
    for (const cell of safe) certainCells.set(cell, "safe");
    for (const cell of mines) certainCells.set(cell, "mine");
  }
  if (certainCells.size > 0) return simplest(given, certainCells);
  return analysis.outcome === "solved" ? { kind: "guess", chances: analysis.chances } : { kind: "tooComplex" };
}

/** `certainCells` lists safe cells before mines, so between equal reasons a safe cell wins. */
function simplest(given: Knowledge, certainCells: Map<number, Certainty["kind"]>): Certainty {
  const frontier = given.frontier();
  const explain = (cell: number, reason: Certainty["reason"], numbers: number[]): Certainty => {
    const needs = numbers.map((number) => given.need(number));
    return { kind: certainCells.get(cell) ?? "safe", cell, reason, numbers, needs };
  };

  for (const reason of ["single", "pair"] as const) {
    const provedBy = new Map<number, Finding>();
    for (const number of frontier) {
      const finding = reason === "single" ? given.findAlone(number) : given.findInPair(number);
      if (finding) for (const cell of [...finding.safe, ...finding.mines]) provedBy.set(cell, finding);
    }
    for (const cell of certainCells.keys()) {
      const finding = provedBy.get(cell);
      if (finding) return explain(cell, reason, finding.numbers);
    }
  }

  const candidates = [...certainCells.keys()];
  if (given.minesLeft === 0) return explain(candidates[0], "counter", []);
  const budget = new Budget();
  const touched = new Set(frontier.flatMap((number) => given.unknownAround(number)));
  const proofs = candidates
    .filter((cell) => touched.has(cell))
    .slice(0, PROOFS_COMPARED)
    .flatMap((cell) => {
      const numbers = withinBudget(() => shortProof(given, cell, certainCells.get(cell) === "mine", budget));
      return numbers ? [explain(cell, "several", numbers)] : [];
    });
  return (
    proofs.sort((a, b) => a.numbers.length - b.numbers.length)[0] ?? explain(candidates[0], "everything", frontier)
  );
}
