import * as v from "valibot";
import { LESSON_SLUGS } from "../../rules/lessons.ts";
import type { Action, Move } from "../../rules/move.ts";
import { Refusal } from "../../rules/refusal.ts";
import { boardAt } from "../../services/learn/lessons.ts";
import type { LessonPlace } from "../../services/learn/visible.ts";
import { checked, type Fields, wholeNumber } from "./fields.ts";

/** As `movesText` writes them. No lesson has 40 cells. */
const moves = v.pipe(
  v.optional(v.string(), ""),
  v.regex(/^((open|chord|flag|unmark):\d{1,2}( |$)){0,40}$/, "open:3 flag:4 …"),
  v.transform((text) =>
    [...text.matchAll(/(\w+):(\d+)/g)].map(
      ([, action, cell]): Move => ({ action: action as Action, cell: Number(cell) }),
    ),
  ),
);
const Place = v.object({ step: v.optional(wholeNumber, "1"), played: moves, tried: moves });

/** `tried` is the last move of a plain form, which the page that it leads to judges again. */
export function lessonPlaceOf(name: string, fields: Fields): { place: LessonPlace; tried: Move[] } {
  const slug = LESSON_SLUGS.find((each) => each === name);
  if (!slug) throw new Refusal("unknownPage");
  const { step, played, tried } = checked(Place, fields);
  const { length } = boardAt({ slug, step, played: [] }).cells;
  for (const { cell } of [...played, ...tried]) {
    if (cell >= length) throw new Refusal("cellOffBoard", { given: String(cell), last: length - 1 });
  }
  return { place: { slug, step, played }, tried };
}
