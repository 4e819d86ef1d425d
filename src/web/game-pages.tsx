// A game's page knows none of the features above it. They are given their places on it here.

import type { Context } from "hono";
import type { FC } from "hono/jsx";
import { ClosingBanner, DailyNews, DailyPanel } from "../../views/daily/daily.tsx";
import type { GameProps } from "../../views/games/board.tsx";
import { GamePage, type GamePageProps } from "../../views/games/game-page.tsx";
import { hasEnded, Update } from "../../views/games/update.tsx";
import { JudgedAftermath, JudgedOutcome } from "../../views/learn/advice.tsx";
import { Rule, Welcome } from "../../views/players/welcome.tsx";
import { Share } from "../../views/sharing/share.tsx";
import type { Judgement } from "../rules/advice.ts";
import { traitsOf } from "../rules/kind.ts";
import type { Tool } from "../rules/move.ts";
import { overviewBeside } from "../services/daily/calendar.ts";
import { closingGame } from "../services/daily/daily.ts";
import type { Dependencies } from "../services/dependencies.ts";
import { gameBegunWith, showDraft, startOfPractice } from "../services/drafts/drafts.ts";
import type { Setup } from "../services/drafts/plans.ts";
import type { GameView, SavedGameView } from "../services/games/visible.ts";
import { withHint } from "../services/learn/hints.ts";
import { withVerdict } from "../services/learn/reviews.ts";
import type { Change } from "../services/play/visible.ts";
import { needsRule, welcomeOf } from "../services/players/welcome.ts";
import { sharingOf } from "../services/sharing/links.ts";
import type { SharingView } from "../services/sharing/visible.ts";
import { refreshed } from "../services/visitors/visitors.ts";
import type { Env } from "./env.ts";
import { draftFields, keyInQuery } from "./fields/setup.ts";
import { isHtmx, redirectPage } from "./htmx.ts";
import { sendHtml } from "./send.ts";

interface Shown extends Pick<GamePageProps, "game" | "draft" | "playerName" | "unfinished"> {
  sharing?: SharingView;
}

/** What any page adds to a game that it shows. */
export async function extrasOf(
  deps: Dependencies,
  c: Context<Env>,
  view: GameView,
): Promise<{ game: GameView; verdict?: Judgement; tool: Tool; sharing?: SharingView }> {
  const visitor = c.get("visitor");
  return {
    ...(await withVerdict(
      deps,
      visitor,
      await withHint(deps, visitor.address, view, c.get("viewer").settings.noFlags),
    )),
    tool: c.req.query("tool") === "flag" ? "flag" : "open",
    sharing: view.id ? sharingOf(deps, visitor, view.id) : undefined,
  };
}

/** The cell that is marked when practice starts over. */
function startOf(deps: Dependencies, c: Context<Env>, { game, draft }: Shown): number | undefined {
  if (game.role !== "player" || !traitsOf(game).isPractice) return undefined;
  const repeated = game.id ?? draft?.again ?? draft?.rival;
  return repeated ? (startOfPractice(deps, c.get("visitor"), repeated) ?? undefined) : game.notes?.keys().next().value;
}

export async function gamePage(deps: Dependencies, c: Context<Env>, shown: Shown): Promise<Response> {
  const { visitor, viewer } = c.var;
  const { t, branding } = viewer;
  const { game, verdict, tool, sharing = shown.sharing } = await extrasOf(deps, c, shown.game);
  const welcome = welcomeOf(deps, visitor, game);
  const closing = game.day ? closingGame(deps, visitor) : undefined;
  return sendHtml(
    c,
    <GamePage
      {...shown}
      viewer={viewer}
      game={game}
      tool={tool}
      challenge={sharing?.challenge?.token}
      nudges={welcome && !welcome.hasPlayed}
      start={startOf(deps, c, shown)}
      banner={
        <>
          {closing && closing.id !== game.id && <ClosingBanner t={t} game={closing} />}
          <Rule t={t} isNeeded={welcome ? !welcome.hasWon : needsRule(deps, visitor, game)} />
        </>
      }
      outcome={<JudgedOutcome viewer={viewer} game={game} verdict={verdict} />}
      aftermath={<JudgedAftermath viewer={viewer} game={game} verdict={verdict} />}
    >
      {welcome && <Welcome t={t} game={game} welcome={welcome} greeting={branding.welcome} />}
      <DailyPanel t={t} game={game} overview={overviewBeside(deps, visitor, game)} />
      <Share viewer={viewer} game={game} sharing={sharing ?? { challenge: null }} />
    </GamePage>,
  );
}

/** The page of a board that is ready for its first click. */
export async function draftPage(
  deps: Dependencies,
  c: Context<Env>,
  setup: Setup,
  extras: Partial<Shown> = {},
): Promise<Response> {
  const key = keyInQuery(c.req.query());
  const begun = key && gameBegunWith(deps, c.get("visitor"), key);
  if (begun) return redirectPage(c, `/games/${begun}`);
  // The page asks again once it has loaded, in case it overtook that move.
  if (key && isHtmx(c)) return c.body(null, 204);
  const game = showDraft(deps, c.get("visitor"), setup);
  return gamePage(deps, c, {
    ...extras,
    game,
    draft: game.id ? undefined : { ...draftFields(setup), ...(key && { key, reloaded: "on" }) },
  });
}

/** What a page gains when its game ends, by an answer or by its stream. */
export const Ending: FC<GameProps> = ({ viewer, game }) => (
  <>
    <JudgedOutcome viewer={viewer} game={game} swap="outerMorph" />
    <JudgedAftermath viewer={viewer} game={game} swap="outerMorph" />
    <DailyNews t={viewer.t} game={game} swap="outerHTML" />
  </>
);

/** The parts of a game's page that have changed. */
export async function sendUpdate(
  deps: Dependencies,
  c: Context<Env>,
  game: SavedGameView,
  change: Change,
  isFirst = false,
): Promise<Response> {
  const [visitor, viewer] = [c.get("visitor"), c.get("viewer")];
  // What can be shared changes when a game begins and when it ends. Its first move may have made its player.
  const hasSharingChanged = change.statusChanged || hasEnded(game, change) || (isFirst && game.status !== "ready");
  const sharing = hasSharingChanged ? sharingOf(deps, refreshed(deps, visitor), game.id) : undefined;
  const shown = await withHint(deps, visitor.address, game, viewer.settings.noFlags);
  // A restart asks for nothing, so the welcome that it will show comes now.
  const welcome =
    hasEnded(game, change) && game.status === "won" ? welcomeOf(deps, refreshed(deps, visitor), game) : undefined;
  return sendHtml(
    c,
    <Update viewer={viewer} game={shown} change={change} isFirst={isFirst}>
      {sharing && <Share viewer={viewer} game={shown} sharing={sharing} swap="outerMorph" />}
      {welcome && (
        <Welcome t={viewer.t} game={shown} welcome={welcome} greeting={viewer.branding.welcome} swap="outerMorph" />
      )}
      {welcome && <Rule t={viewer.t} isNeeded={!welcome.hasWon} swap="outerMorph" />}
      {hasEnded(game, change) && <Ending viewer={viewer} game={shown} />}
    </Update>,
  );
}
