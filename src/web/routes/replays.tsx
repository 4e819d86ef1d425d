import type { Context } from "hono";
import { Hono } from "hono";
import * as v from "valibot";
import { ReplayFrame, ReplayPage, SPEEDS } from "../../../views/replays/replay-page.tsx";
import type { Dependencies } from "../../services/dependencies.ts";
import { boardFile, replayFile } from "../../services/replays/files.ts";
import { type ReplayRequest, replayFrame } from "../../services/replays/replays.ts";
import type { ReplayView } from "../../services/replays/visible.ts";
import type { Env } from "../env.ts";
import { checked, oneOf, wholeNumber } from "../fields/fields.ts";
import { isHtmx } from "../htmx.ts";
import { send, sendHtml } from "../send.ts";

const instant = v.pipe(v.string(), v.regex(/^\d{1,15}$/), v.transform(Number));

const FrameQuery = v.object({
  step: v.optional(wholeNumber, "0"),
  speed: v.optional(v.pipe(oneOf(SPEEDS), v.transform(Number)), "1"),
  play: v.optional(v.union([v.literal("start"), instant], "start")),
});

function download(c: Context<Env>, file: Uint8Array<ArrayBuffer>, type: string, extension: string): Response {
  // The game was found by this id, so it is one of ours and needs no escaping.
  const answer = send(c, type, file);
  answer.headers.set("Content-Disposition", `attachment; filename="hypermines-${c.req.param("id")}.${extension}"`);
  return answer;
}

export async function answerWithFrame(
  c: Context<Env>,
  frameFor: (request: ReplayRequest) => Promise<ReplayView>,
): Promise<Response> {
  const viewer = c.get("viewer");
  const replay = await frameFor(checked(FrameQuery, c.req.query()));
  return sendHtml(
    c,
    isHtmx(c) ? <ReplayFrame t={viewer.t} replay={replay} /> : <ReplayPage viewer={viewer} replay={replay} />,
  );
}

export function replayRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>()
    .get("/games/:id/replay", (c) =>
      answerWithFrame(c, (request) => replayFrame(deps, c.get("visitor"), c.req.param("id"), request)),
    )
    .get("/games/:id/board.mbf", (c) => {
      const file = boardFile(deps, c.get("visitor"), c.req.param("id"));
      return download(c, file, "application/octet-stream", "mbf");
    })
    .get("/games/:id/replay.rawvf", async (c) => {
      const file = await replayFile(deps, c.get("visitor"), c.req.param("id"));
      return download(c, file, "text/plain; charset=utf-8", "rawvf");
    });
}
