import type { Context, ErrorHandler } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Logger } from "pino";
import { newGameUrl } from "../../views/play/links.ts";
import { ErrorPage, Notice, type Offer } from "../../views/ui/error-page.tsx";
import { explain } from "../../views/ui/refusal.ts";
import type { Viewer } from "../../views/ui/viewer.ts";
import type { Texts } from "../i18n/texts.ts";
import { type Cause, Refusal } from "../rules/refusal.ts";
import { sizeOf } from "../rules/size.ts";
import { noteFault, storageRefusalOf } from "../services/admin/health.ts";
import type { Dependencies } from "../services/dependencies.ts";
import type { Env } from "./env.ts";
import { previousPage } from "./fields/fields.ts";
import { isHtmx } from "./htmx.ts";
import { meantAddress } from "./loose-addresses.ts";
import { setStrictHeaders } from "./middleware/guards.ts";
import { sendHtml } from "./send.ts";

/** Any other refusal is a 400. */
const STATUSES: Partial<Record<Cause, ContentfulStatusCode>> = {
  foreignOrigin: 403,
  notYourGame: 403,
  unknownGame: 404,
  unknownPage: 404,
  unknownDay: 404,
  unknownMonth: 404,
  unknownPlayer: 404,
  unknownLink: 404,
  notOwner: 403,
  unknownOwnerLink: 404,
  unknownAct: 404,
  cannotUndo: 409,
  tooManyReports: 429,
  reportsFull: 429,
  sealed: 403,
  dailyStillOpen: 403,
  notOver: 409,
  noRival: 409,
  signedOut: 409,
  otherPlayer: 409,
  linkChanged: 409,
  bodyTooLarge: 413,
  tooManyMoves: 413,
  gameTooLong: 413,
  noGuessTooFull: 422,
  noGuessTooFullHere: 422,
  noGuessTooDense: 422,
  noGuessNotFound: 422,
  hardBadShape: 422,
  hardBadMines: 422,
  hardNotFound: 422,
  playerTooFast: 429,
  addressTooFast: 429,
  addressTooCostly: 429,
  databaseLocked: 503,
  databaseDamaged: 503,
  diskFull: 503,
  diskNearlyFull: 503,
  storedTooMuch: 429,
  solverBusy: 503,
  tooManyStreams: 503,
  tooManyOwnStreams: 429,
  tooManyFields: 413,
  headersTooLarge: 431,
  tooMuchUnderWay: 429,
  serverFull: 503,
  cannotInvite: 409,
  boardFull: 409,
  seatsUsedUp: 409,
  leftRoom: 403,
  unknownRoom: 404,
  unknownMatch: 404,
  doorClosed: 403,
  removedFromRoom: 403,
  notInRoom: 403,
  notHost: 403,
  onlyStandIn: 403,
  roomFull: 409,
  watchersFull: 409,
  tooManyToShare: 409,
  nobodyToRace: 409,
  notInRace: 409,
  tooManyWrongCodes: 429,
};

function statusOf({ code }: Refusal): ContentfulStatusCode {
  return STATUSES[code] ?? 400;
}

function offerFor(t: Texts, refusal: Refusal | undefined): Offer | undefined {
  if (refusal?.is("removedFromRoom")) return { href: "/", text: t.play.playYourOwn };
  if (refusal?.is("hardBadShape", "hardBadMines", "hardNotFound"))
    return { href: newGameUrl(sizeOf(refusal.facts), "no-guess"), text: t.learn.playNoGuess };
  if (!refusal?.is("noGuessTooFull", "noGuessTooFullHere", "noGuessTooDense", "noGuessNotFound")) return undefined;
  return { href: newGameUrl(sizeOf(refusal.facts), "classic"), text: t.learn.playClassic };
}

/** Every error ends here. `strangerOf` serves those that come before we know the visitor. */
export function answerError(
  deps: Dependencies,
  log: Logger,
  strangerOf: (c: Context<Env>) => Viewer,
): ErrorHandler<Env> {
  return async (error, c) => {
    noteFault(deps, error);
    // Drawing a refusal takes time too, and no rate limits how many of them an address can ask for.
    if (!deps.lines.isFull(c.get("address"))) await deps.lines.wait(c.get("address"));
    const viewer = c.get("viewer") ?? strangerOf(c);
    const stored = storageRefusalOf(error);
    const refusal = stored ?? (error instanceof Refusal ? error : undefined);
    if (stored || !refusal) log.error({ requestId: c.get("requestId"), err: error }, "request failed");
    const status = refusal ? statusOf(refusal) : 500;
    const isTyped = c.req.method === "GET" && !isHtmx(c) && (status === 400 || status === 404);
    const meant = refusal && isTyped ? meantAddress(c.req.url, refusal) : undefined;
    const message = refusal ? explain(viewer.t, refusal) : viewer.t.site.failure({ reference: c.get("requestId") });

    setStrictHeaders(c);
    c.header("Cache-Control", "no-store");
    if (meant) return c.redirect(meant);
    if (status === 429 || status === 503) c.header("Retry-After", String(refusal?.retrySeconds));
    const offer = offerFor(viewer.t, refusal);
    const isNews = refusal?.is("removedFromRoom", "doorClosed");
    if (isHtmx(c)) {
      c.header("HX-Reswap", "none");
      return sendHtml(c, <Notice message={message} offer={offer} />, status);
    }
    return sendHtml(
      c,
      <ErrorPage
        // The way back to a room is read from the database, which may be what has failed.
        viewer={status >= 500 ? { ...viewer, call: undefined } : viewer}
        message={message}
        isNews={isNews}
        offer={offer}
        back={viewer.formPage ?? previousPage(c, viewer.origin)}
        retry={isNews ? undefined : c.get("retry")}
      />,
      status,
    );
  };
}
