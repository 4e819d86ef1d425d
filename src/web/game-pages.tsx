import type { Context } from "hono";
import { GamePage, type GamePageProps } from "../../views/play/game-page.tsx";
import { closingGame } from "../services/daily/daily.ts";
import type { Dependencies } from "../services/dependencies.ts";
import { showDraft } from "../services/drafts/drafts.ts";
import type { Setup } from "../services/drafts/plans.ts";
import { withHint } from "../services/learn/hints.ts";
import { withVerdict } from "../services/learn/reviews.ts";
import type { GameView } from "../services/play/visible.ts";
import { welcomeOf } from "../services/players/welcome.ts";
import { sharingOf } from "../services/sharing/links.ts";
import type { Env } from "./env.ts";
import { draftFields } from "./fields/setup.ts";
import { sendBoardHtml } from "./send.ts";

type Shown = Omit<GamePageProps, "viewer">;

/** What any page adds to a game that it shows. */
export async function extrasOf(
  deps: Dependencies,
  c: Context<Env>,
  view: GameView,
): Promise<Pick<Shown, "game" | "verdict" | "tool" | "sharing">> {
  const visitor = c.get("visitor");
  return {
    ...(await withVerdict(deps, visitor.address, await withHint(deps, visitor.address, view))),
    tool: c.req.query("tool") === "flag" ? "flag" : "open",
    sharing: view.id ? sharingOf(deps, visitor, view.id) : undefined,
  };
}

export async function gamePage(deps: Dependencies, c: Context<Env>, shown: Shown): Promise<Response> {
  const { game, verdict, tool, sharing = shown.sharing } = await extrasOf(deps, c, shown.game);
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
