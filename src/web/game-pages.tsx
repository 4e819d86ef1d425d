import type { Context } from "hono";
import { GamePage, type GamePageProps } from "../../views/play/game-page.tsx";
import { closingGame } from "../services/daily/daily.ts";
import type { Dependencies } from "../services/dependencies.ts";
import { withHint } from "../services/learn/hints.ts";
import { verdictOn } from "../services/learn/reviews.ts";
import { showDraft } from "../services/play/drafts.ts";
import type { Setup } from "../services/play/plans.ts";
import { welcomeOf } from "../services/play/welcome.ts";
import { sharingOf } from "../services/sharing/links.ts";
import { sendBoardHtml } from "./board-html.ts";
import type { Env } from "./env.ts";
import { draftFields } from "./fields/setup.ts";

type Shown = Omit<GamePageProps, "viewer">;

export async function gamePage(deps: Dependencies, c: Context<Env>, shown: Shown): Promise<Response> {
  const { address } = c.get("visitor");
  const [game, verdict] = [await withHint(deps, address, shown.game), await verdictOn(deps, address, shown.game)];
  const tool = c.req.query("tool") === "flag" ? "flag" : "open";
  const sharing = game.id ? sharingOf(deps, c.get("visitor"), game.id) : shown.sharing;
  const welcome = welcomeOf(deps, c.get("visitor"), game);
  return sendBoardHtml(
    c,
    <GamePage
      {...shown}
      viewer={c.get("viewer")}
      game={game}
      verdict={verdict}
      sharing={sharing}
      tool={tool}
      welcome={welcome}
      closing={game.day ? closingGame(deps, c.get("visitor")) : undefined}
    />,
  );
}

/** The page of a board that is ready for its first click. */
export function draftPage(
  deps: Dependencies,
  c: Context<Env>,
  setup: Setup,
  extras: Partial<Shown> = {},
): Promise<Response> {
  const game = showDraft(deps, c.get("visitor"), setup);
  return gamePage(deps, c, { ...extras, game, draft: game.id ? undefined : draftFields(setup) });
}
