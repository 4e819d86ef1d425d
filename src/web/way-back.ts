import type { Context } from "hono";
import type { WayBack } from "../../views/ui/viewer.ts";
import type { Dependencies } from "../services/dependencies.ts";
import { unfinishedGame } from "../services/drafts/drafts.ts";
import type { Env } from "./env.ts";
import { localPath, previousPage } from "./fields/fields.ts";

const BOARD_PAGE = /^\/(daily(\/[\d-]+)?|(games|challenges)\/[\w-]+)?(\?|$)/;
const DETOUR = /^\/(settings|help)(\?|$)/;

/** Where Settings and Help lead back to. The referrer knows a game's address even if it changed after the page loaded. */
export function wayBack(deps: Dependencies, c: Context<Env>): WayBack {
  const { origin } = c.get("viewer");
  const referrer = c.req.header("Referer")?.startsWith(origin) ? previousPage(c, origin) : undefined;
  const from = c.req.query("back") ?? referrer;
  const page = from === undefined || DETOUR.test(from) ? undefined : localPath(from);
  if (page && BOARD_PAGE.test(page)) return { page, game: page };
  const unfinished = unfinishedGame(deps, c.get("visitor"));
  const game = unfinished ? `/games/${unfinished.id}` : "/";
  return { page: page ?? game, game };
}
