import type { Context, MiddlewareHandler } from "hono";
import { generateCookie, getCookie } from "hono/cookie";
import type { Viewer } from "../../../views/ui/viewer.ts";
import { textsFor } from "../../i18n/texts.ts";
import type { Branding } from "../../rules/branding.ts";
import { DAY_MS } from "../../rules/calendar.ts";
import { LIMITS } from "../../rules/limits.ts";
import { DEFAULT_SETTINGS } from "../../rules/settings.ts";
import { brandingFor } from "../../services/admin/site.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { callToLastRoom } from "../../services/rooms/calls.ts";
import { newToken, TOKEN_PATTERN } from "../../services/tokens.ts";
import { stampOf } from "../../services/visitors/stamps.ts";
import { hasResetName, identify, type Visitor } from "../../services/visitors/visitors.ts";
import type { Assets } from "../assets.ts";
import type { Env } from "../env.ts";
import { previousPage } from "../fields/fields.ts";
import { languageOf, rememberLinkedLanguage } from "../language.ts";
import { reachFor } from "../reach.ts";
import { originOf, type Site } from "../site.ts";

const COOKIE = "player";
const COOKIE_SECONDS = (LIMITS.cookieDays * DAY_MS) / 1000;

export function viewerOf(c: Context<Env>, site: Site, assets: Assets, branding: Branding, visitor?: Visitor): Viewer {
  const settings = visitor?.settings ?? DEFAULT_SETTINGS;
  const { url } = c.req;
  const here = url.slice(url.indexOf("/", "https://".length));
  const origin = originOf(site, c);
  return {
    t: textsFor(languageOf(c, settings), branding.name),
    settings,
    stamp: visitor ? stampOf(visitor) : "",
    hasResetName: visitor !== undefined && hasResetName(visitor),
    hasNews: Boolean(visitor?.player?.settings.challengeNews?.length),
    branding,
    origin,
    reach: reachFor(site, c, origin),
    here,
    formPage: c.req.method === "POST" ? previousPage(c, origin) : undefined,
    asset: assets.url,
    scripts: assets.scripts,
  };
}

/** Sets the player's cookie, in place of any that this answer held already. */
export function sendCookie(c: Context<Env>, token: string): void {
  const secure = c.get("viewer").origin.startsWith("https:");
  const options = { httpOnly: true, sameSite: "Lax", secure, maxAge: COOKIE_SECONDS } as const;
  c.header("Set-Cookie", generateCookie(COOKIE, token, options));
}

/**
 * Finds out who is asking. A newcomer gets a cookie with their first page, though nothing is stored yet:
 * if the answer to their first click is lost, its retry then still comes from the same player.
 */
export function session(deps: Dependencies, site: Site, assets: Assets): MiddlewareHandler<Env> {
  return (c, next) => {
    const sent = getCookie(c, COOKIE);
    const token = sent && TOKEN_PATTERN.test(sent) ? sent : newToken();
    const visitor = identify(deps, { token, address: c.get("address") });
    c.set("visitor", visitor);
    const viewer = viewerOf(c, site, assets, brandingFor(deps, c.req.method === "GET"), visitor);
    c.set("viewer", Object.assign(viewer, { call: () => callToLastRoom(deps, visitor) }));
    if (token !== sent || c.req.method === "POST") sendCookie(c, token);
    rememberLinkedLanguage(c);
    c.header("Cache-Control", "no-store");
    c.header("Vary", "HX-Request");
    return next();
  };
}
