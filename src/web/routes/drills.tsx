import { Hono } from "hono";
import * as v from "valibot";
import { DRILLS_PATH, DrillPage } from "../../../views/learn/drill-page.tsx";
import { STREAK_PATH, StreakPage } from "../../../views/learn/streak-page.tsx";
import type { Cells } from "../../rules/cell.ts";
import { HIDDEN } from "../../rules/cell.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { answerDrill, drillOf, showDrill } from "../../services/learn/drills.ts";
import { answerStreak, showStreak } from "../../services/learn/streak.ts";
import type { Env } from "../env.ts";
import { formOf } from "../fields/body.ts";
import { exerciseMovesOf } from "../fields/exercise.ts";
import type { Fields } from "../fields/fields.ts";
import { checked, wholeNumber } from "../fields/fields.ts";
import { redirectPage } from "../htmx.ts";
import { sendHtml } from "../send.ts";

const game = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, "A-Z a-z 0-9 _ - × 1–64"));
const OwnKey = v.object({ game, showing: wholeNumber });
const GeneratedKey = v.object({ seed: wholeNumber });
const Asked = v.partial(v.object({ ...OwnKey.entries, ...GeneratedKey.entries }));
/** The right answer, once there has been one. It comes before any later tap, so a stray one cannot undo it. */
const Found = v.object({ found: v.optional(wholeNumber) });

const Place = v.object({ seed: wholeNumber, solved: wholeNumber });

const opensIn = (fields: Fields, cells: Cells): number[] =>
  exerciseMovesOf(fields, cells).flatMap(({ action, cell }) =>
    action === "open" && cells[cell] === HIDDEN ? [cell] : [],
  );

export function drillRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>()
    .get(DRILLS_PATH, async (c) => {
      const drill = await showDrill(deps, c.get("visitor"), checked(Asked, c.req.query()));
      return sendHtml(c, <DrillPage viewer={c.get("viewer")} drill={drill} />);
    })
    .post(DRILLS_PATH, async (c) => {
      const fields = await formOf(c);
      const key = fields.seed === undefined ? checked(OwnKey, fields) : checked(GeneratedKey, fields);
      const drill = await drillOf(deps, c.get("visitor"), key);
      if (!drill) return redirectPage(c, `${DRILLS_PATH}?game=${fields.game}`);
      const { cells } = drill.puzzle;
      const { found } = checked(Found, fields);
      const taps = found === undefined ? opensIn(fields, cells) : [found].filter((cell) => cells[cell] === HIDDEN);
      const answered = await answerDrill(deps, c.get("visitor"), drill, taps);
      return sendHtml(c, <DrillPage viewer={c.get("viewer")} drill={answered} isAnswer />);
    })
    .get(STREAK_PATH, async (c) =>
      sendHtml(c, <StreakPage viewer={c.get("viewer")} streak={await showStreak(deps, c.get("visitor"))} />),
    )
    .post(STREAK_PATH, async (c) => {
      const fields = await formOf(c);
      const tapOn = (cells: Cells): number | undefined => opensIn(fields, cells)[0];
      const streak = await answerStreak(deps, c.get("visitor"), checked(Place, fields), tapOn);
      return streak
        ? sendHtml(c, <StreakPage viewer={c.get("viewer")} streak={streak} />)
        : redirectPage(c, STREAK_PATH);
    });
}
