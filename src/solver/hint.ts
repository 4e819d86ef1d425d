import type { Certainty, Hint, Hints } from "../rules/advice.ts";
import { FLAG, isOpen } from "../rules/cell.ts";
import { neighbours } from "../rules/grid.ts";
import { allCells } from "../rules/layout.ts";
import { Budget, withinBudget } from "./budget.ts";
import { analyseKnowledge } from "./chances.ts";
import { Knowledge, MINED, type Position, SAFE } from "./knowledge.ts";
import { settledByOneNumber, withFlagsOf } from "./plain.ts";
import { shortProof } from "./proof.ts";

/** How many certain cells are tried in search of the shortest proof. */
const PROOFS_COMPARED = 12;

/** What the solver makes of a position. */
export interface Survey {
  readonly position: Position;
  /** The mines that a racer has been shown by slipping on them. */
  readonly slips: readonly number[];
  /** Undefined if the position is too complex to count. */
  readonly chances: Float64Array | undefined;
  /** What each covered cell that is certain is. */
  readonly kinds: ReadonlyMap<number, Certainty["kind"]>;
}

export function survey(position: Position, slips: readonly number[] = []): Survey {
  const { cells } = position;
  const solved = Knowledge.of(position);
  for (const cell of slips) solved.learn(cell, MINED);
  const analysis = analyseKnowledge(solved, new Budget());
  const chances = analysis.outcome === "solved" ? analysis.chances : undefined;
  const kinds = new Map<number, Certainty["kind"]>();
  for (const cell of allCells(position)) {
    if (isOpen(cells[cell])) continue;
    // In a position too complex to count, the cheap rules' findings still stand.
    if (solved.facts[cell] === MINED || chances?.[cell] === 1) kinds.set(cell, "mine");
    else if (solved.facts[cell] === SAFE || chances?.[cell] === 0)
      kinds.set(cell, cells[cell] === FLAG ? "wrongFlag" : "safe");
  }
  return { position, slips, chances, kinds };
}

/** The most useful certain thing that the player has not acted on, with its simplest reason. */
export function hintIn(surveyed: Survey): Hint {
  const { kinds, position } = surveyed;
  const [wrongFlags, safe, mines] = ["wrongFlag", "safe", "mine"].map((kind) =>
    [...kinds.keys()].filter((cell) => kinds.get(cell) === kind),
  );
  const unflagged = mines.filter((cell) => position.cells[cell] !== FLAG);
  const certainty = simplestOf(surveyed, wrongFlags.length > 0 ? wrongFlags : [...safe, ...unflagged]);
  return certainty ?? guessIn(surveyed);
}

export function hintFor(position: Position): Hint {
  return hintIn(survey(position));
}

export function hintsFor(position: Position): Hints {
  const surveyed = survey(position);
  const any = hintIn(surveyed);
  if (any.kind !== "mine") return { any, withoutFlags: any };
  const safe = [...surveyed.kinds.keys()].filter((cell) => surveyed.kinds.get(cell) === "safe");
  return { any, withoutFlags: plainestOf(surveyed, safe) ?? guessIn(surveyed) };
}

function guessIn({ chances }: Survey): Hint {
  return chances ? { kind: "guess", chances } : { kind: "tooComplex" };
}

/** The simplest reason why one covered cell is safe or a mine. Undefined if it is not certain. */
export function explainCell(position: Position, cell: number): Certainty | undefined {
  return simplestOf(survey(position), [cell]);
}

/** Of the `wanted` cells that are certain, the one with the simplest reason. Between equal reasons, the earlier. */
export function simplestOf({ position, slips, kinds }: Survey, wanted: readonly number[]): Certainty | undefined {
  const candidates = wanted.filter((cell) => kinds.has(cell));
  if (candidates.length === 0) return undefined;

  // A reason may lean on a flag only where the solver has proved that flag for itself, and never to prove that flag.
  const flags = [...new Set([...allCells(position).filter((cell) => position.cells[cell] === FLAG), ...slips])];
  const given = Knowledge.of(position);
  const asked = new Set(candidates);
  for (const flag of flags) if (kinds.get(flag) === "mine" && !asked.has(flag)) given.learn(flag, MINED);

  const explain = (cell: number, reason: Certainty["reason"], numbers: number[]): Certainty => {
    const around = new Set(numbers.flatMap((number) => neighbours(position, number)));
    const usesCounter = reason === "counter" || reason === "everything";
    const inPlay = flags.filter((flag) => flag !== cell && (usesCounter || around.has(flag)));
    return {
      kind: kinds.get(cell) ?? "safe",
      cell,
      reason,
      numbers,
      needs: numbers.map((number) => given.need(number)),
      provedFlags: inPlay.filter((flag) => given.facts[flag] === MINED),
      unprovedFlags: inPlay.filter((flag) => given.facts[flag] !== MINED),
    };
  };

  for (const reason of ["single", "pair"] as const) {
    for (const cell of candidates) {
      for (const number of neighbours(position, cell).filter((other) => given.isOpen(other))) {
        const finding = reason === "single" ? given.findAlone(number) : given.findInPair(number, cell);
        if (finding) return explain(cell, reason, finding.numbers);
      }
    }
  }

  const frontier = given.frontier();
  if (given.minesLeft === 0) return explain(candidates[0], "counter", []);
  const budget = new Budget();
  const touched = new Set(frontier.flatMap((number) => given.unknownAround(number)));
  const proofs = candidates
    .filter((cell) => touched.has(cell))
    .slice(0, PROOFS_COMPARED)
    .flatMap((cell) => {
      const opposite = { cells: [cell], need: kinds.get(cell) === "mine" ? 0 : 1 };
      const numbers = withinBudget(() => shortProof(given, opposite, budget));
      return numbers ? [explain(cell, "several", numbers)] : [];
    });
  return (
    proofs.sort((a, b) => a.numbers.length - b.numbers.length)[0] ?? explain(candidates[0], "everything", frontier)
  );
}

/** Good players leave plain mines unflagged, and still know them. So a reason may lean on those too. */
export function plainestOf(surveyed: Survey, wanted: readonly number[]): Certainty | undefined {
  const { position, slips } = surveyed;
  const bare = simplestOf(surveyed, wanted);
  if (!bare || bare.reason === "single") return bare;
  const helped = simplestOf(survey(withFlagsOf(settledByOneNumber(position), position), slips), wanted);
  return helped && helped.numbers.length < bare.numbers.length ? helped : bare;
}
