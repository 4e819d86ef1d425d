import type { LessonSlug } from "../../src/rules/lessons.ts";
import type { Move } from "../../src/rules/move.ts";

export function lessonUrl(slug: LessonSlug, step: number, fields: Record<string, string> = {}): string {
  return `/learn/${slug}?${new URLSearchParams({ step: String(step), ...fields })}`;
}

export function movesText(moves: readonly Move[]): string {
  return moves.map(({ action, cell }) => `${action}:${cell}`).join(" ");
}
