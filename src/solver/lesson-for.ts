import type { Certainty } from "../rules/advice.ts";
import type { LessonSlug } from "../rules/lessons.ts";
import { explainCell } from "./hint.ts";
import { Knowledge, type Position, UNKNOWN } from "./knowledge.ts";
import { settledByOneNumber, withFlagsOf } from "./plain.ts";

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

function followsFromPairs(position: Position, cell: number): boolean {
  const knowledge = Knowledge.of(position);
  knowledge.deduce();
  return knowledge.facts[cell] !== UNKNOWN;
}

/** The lesson that teaches one proof. */
export function lessonOf(position: Position, { kind, cell, reason, numbers, needs }: Certainty): LessonSlug {
  const { cells, width } = position;
  if (reason === "single") return kind === "mine" ? "flags" : "numbers";
  if (reason === "counter" || reason === "everything") return "counting";
  if (reason === "several" && !followsFromPairs(position, cell)) return "three-numbers";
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
