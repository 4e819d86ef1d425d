import { Hono } from "hono";
import * as v from "valibot";
import { ReplayFrame, ReplayPage, SPEEDS } from "../../../views/replays/replay-page.tsx";
import type { Dependencies } from "../../services/dependencies.ts";
import { replayFrame } from "../../services/replays/replays.ts";
import { type Env, isHtmx } from "../env.ts";
import { checked, oneOf, wholeNumber } from "../fields/fields.ts";
import { sendHtml } from "../send.ts";

const instant = v.pipe(v.string(), v.regex(/^\d{1,15}$/), v.transform(Number));

const FrameQuery = v.object({
  step: v.optional(wholeNumber, "0"),
  speed: v.optional(v.pipe(oneOf(SPEEDS), v.transform(Number)), "1"),
  play: v.optional(v.union([v.literal("start"), instant], "start")),
});

export function replayRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>().get("/games/:id/replay", (c) => {
    const { visitor, viewer } = c.var;
    const replay = replayFrame(deps, visitor, c.req.param("id"), checked(FrameQuery, c.req.query()));
    return sendHtml(
      c,
      isHtmx(c) ? <ReplayFrame t={viewer.t} replay={replay} /> : <ReplayPage viewer={viewer} replay={replay} />,
    );
  });
}
