/** The lessons, in the order in which they are taken. These are in links and in stored progress: never rename one. */
export const LESSON_SLUGS = [
  "numbers",
  "flags",
  "chords",
  "1-1",
  "1-2",
  "1-2-1",
  "1-2-2-1",
  "reducing",
  "three-numbers",
  "counting",
  "guessing",
] as const;
export type LessonSlug = (typeof LESSON_SLUGS)[number];

/** The lessons whose slug is the pattern that they teach. */
export const PATTERN_SLUGS: readonly LessonSlug[] = ["1-1", "1-2", "1-2-1", "1-2-2-1"];
