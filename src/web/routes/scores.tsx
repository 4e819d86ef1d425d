import { Hono } from "hono";
import * as v from "valibot";
import { ScoresPage } from "../../../views/scores-page.tsx";
import { LEVEL_NAMES, levelOf, MODES } from "../../rules/size.ts";
import { BEST_TIMES, levelContest } from "../../rules/tables.ts";
import type { Context } from "../../services/context.ts";
import { usualBoard } from "../../services/setups.ts";
import { readTable } from "../../services/tables.ts";
import type { Env } from "../env.ts";
import { checked, cursor, oneOf } from "../fields.ts";

const TableQuery = v.object({
  level: v.optional(oneOf(LEVEL_NAMES)),
  mode: v.optional(oneOf(MODES)),
  from: v.optional(cursor),
});

export function scoreRoutes(context: Context): Hono<Env> {
  return new Hono<Env>().get("/scores", (c) => {
    const query = checked(TableQuery, c.req.query());
    const usual = usualBoard(context, c.var.visitor);
    const level = query.level ?? levelOf(usual.size) ?? "beginner";
    const mode = query.mode ?? (query.level ? "classic" : usual.mode);
    const choice = { ...BEST_TIMES, ...query, level, mode };
    const page = readTable(context, c.var.visitor, { ...choice, contest: levelContest(level, mode) });
    return c.html(<ScoresPage viewer={c.var.viewer} choice={choice} page={page} />);
  });
}
