import type { Certainty } from "../rules/advice.ts";
import { FLAG, HIDDEN, isOpen } from "../rules/cell.ts";
import type { LessonSlug } from "../rules/lessons.ts";
import { explainCell } from "./hint.ts";
import { Knowledge, MINED, type Position, SAFE, UNKNOWN } from "./knowledge.ts";

/** All that follows from looking at one number at a time. */
export function settledByOneNumber(position: Position): Knowledge {
  const knowledge = Knowledge.of(position);
  for (let unknown = -1; unknown !== knowledge.unknownCount; ) {
    unknown = knowledge.unknownCount;
    for (const number of knowledge.frontier()) {
      const finding = knowledge.findAlone(number);
      for (const cell of finding?.mines ?? []) knowledge.learn(cell, MINED);
      for (const cell of finding?.safe ?? []) knowledge.learn(cell, SAFE);
    }
  }
  return knowledge;
}

/** The position with flags on the mines that are known, and no other marks. */
export function withFlagsOf({ facts }: Knowledge, position: Position): Position {
  const markOf = (cell: number): number => (facts[cell] === MINED ? FLAG : HIDDEN);
  return { ...position, cells: position.cells.map((state, cell) => (isOpen(state) ? state : markOf(cell))) };
}

/** The lesson that teaches the reason that a player is given for a certain cell, or else the steps that lead to it. */
export function lessonFor(position: Position, cell: number): LessonSlug {
  const told = explainCell(position, cell);
  const lesson = told && lessonOf(position, told);
  if (lesson && (told.reason === "single" || (told.reason === "pair" && lesson === "1-1"))) return lesson;

  const plain = settledByOneNumber(position);
  if (plain.facts[cell] !== UNKNOWN) return "flags";
  const proof = explainCell(withFlagsOf(plain, position), cell);
  return proof ? lessonOf(position, proof) : "reducing";
}

/** The lesson that teaches one proof. */
export function lessonOf({ cells, width }: Position, { kind, reason, numbers, needs }: Certainty): LessonSlug {
  if (reason === "single") return kind === "mine" ? "flags" : "numbers";
  if (reason === "counter" || reason === "everything") return "counting";
  if (numbers.some((number, index) => cells[number] > 2 || cells[number] !== needs[index])) return "reducing";
  const [one, two] = [1, 2].map((value) => numbers.find((number) => cells[number] === value));
  if (two === undefined) return "1-1";
  if (one === undefined) return "1-2";
  const step = two - one;
  const across = (two % width) - (one % width);
  const beyond = (steps: number): number | undefined => {
    const column = (two % width) + steps * across;
    return column >= 0 && column < width ? cells[two + steps * step] : undefined;
  };
  if (Math.abs(step) !== 1 && Math.abs(step) !== width) return "1-2";
  if (beyond(1) === 1) return "1-2-1";
  return beyond(1) === 2 && beyond(2) === 1 ? "1-2-2-1" : "1-2";
}
