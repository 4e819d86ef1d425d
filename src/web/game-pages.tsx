import { GamePage, type GamePageProps } from "../../views/play/game-page.tsx";
import type { Context } from "../services/dependencies.ts";
import { verdictIfFree, withHintIfFree } from "../services/learn/advice.ts";
import { showDraft } from "../services/play/drafts.ts";
import type { Setup } from "../services/play/plans.ts";
import { sharingOf } from "../services/sharing/links.ts";
import type { Call } from "./env.ts";
import { draftFields } from "./fields/setup.ts";
import { sendHtml } from "./send.ts";

type Shown = Omit<GamePageProps, "viewer">;

export async function gamePage(context: Context, c: Call, shown: Shown): Promise<Response> {
  const [game, verdict] = [await withHintIfFree(context, shown.game), await verdictIfFree(context, shown.game)];
  const tool = c.req.query("tool") === "flag" ? "flag" : "open";
  const sharing = game.id ? sharingOf(context, c.get("visitor"), game.id) : shown.sharing;
  return sendHtml(
    c,
    <GamePage {...shown} viewer={c.get("viewer")} game={game} verdict={verdict} sharing={sharing} tool={tool} />,
  );
}

/** The page of a board that is ready for its first click. */
export function draftPage(context: Context, c: Call, setup: Setup, extras: Partial<Shown> = {}): Promise<Response> {
  const game = showDraft(context, c.get("visitor"), setup);
  return gamePage(context, c, { ...extras, game, draft: game.id ? undefined : draftFields(setup) });
}
