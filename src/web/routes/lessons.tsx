import { Hono } from "hono";
import { lessonUrl, movesText } from "../../../views/learn/lesson-links.ts";
import { LessonPage } from "../../../views/learn/lesson-page.tsx";
import { LessonsPage } from "../../../views/learn/lessons-page.tsx";
import type { Dependencies } from "../../services/dependencies.ts";
import { boardAt, lessonsDone, playLesson, showLesson } from "../../services/learn/lessons.ts";
import { ownBadges } from "../../services/scores/badges.ts";
import type { Env } from "../env.ts";
import { formOf } from "../fields/body.ts";
import { exerciseMovesOf, toolOf } from "../fields/exercise.ts";
import { lessonPlaceOf } from "../fields/lessons.ts";
import { isHtmx } from "../htmx.ts";
import { sendHtml } from "../send.ts";
import { drillRoutes } from "./drills.tsx";

export function lessonRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>()
    .route("/", drillRoutes(deps))
    .get("/learn", (c) => sendHtml(c, <LessonsPage viewer={c.get("viewer")} done={lessonsDone(c.get("visitor"))} />))
    .get("/learn/:slug", (c) => {
      const query = c.req.query();
      const { place, tried } = lessonPlaceOf(c.req.param("slug"), query);
      // A plain form's move is answered by a redirect, whose address says what it earned.
      const badges = query.earned ? ownBadges(deps, c.get("visitor")).filter((badge) => badge === query.earned) : [];
      const lesson = { ...showLesson(place, tried), badges };
      return sendHtml(c, <LessonPage viewer={c.get("viewer")} lesson={lesson} tool={toolOf(query)} />);
    })
    .post("/learn/:slug", async (c) => {
      const fields = await formOf(c);
      const { place } = lessonPlaceOf(c.req.param("slug"), fields);
      const moves = exerciseMovesOf(fields, boardAt(place).cells);
      const lesson = await playLesson(deps, c.get("visitor"), place, moves);
      const tool = toolOf(fields);
      if (isHtmx(c)) return sendHtml(c, <LessonPage viewer={c.get("viewer")} lesson={lesson} tool={tool} />);

      const [earned] = lesson.badges ?? [];
      const last = moves.slice(-1);
      const query = {
        played: movesText(lesson.played),
        tried: movesText(lesson.slip ? last : []),
        tool,
        ...(earned && { earned }),
      };
      return c.redirect(lessonUrl(place.slug, place.step, query) + last.map(({ cell }) => `#c${cell}`).join(""), 303);
    });
}
