import { GamePage, type GamePageProps } from "../../views/game-page.tsx";
import { verdictIfFree, withHintIfFree } from "../services/advice.ts";
import type { Context } from "../services/context.ts";
import { showDraft } from "../services/drafts.ts";
import type { Setup } from "../services/plans.ts";
import { sharingOf } from "../services/sharing.ts";
import type { Call } from "./env.ts";
import { sendHtml } from "./send.ts";
import { draftFields } from "./setup-fields.ts";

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
