// Which language a request is answered in.

import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { parseAccept } from "hono/utils/accept";
import { LRUCache } from "lru-cache";
import type { Language } from "../i18n/languages.ts";
import { ENGLISH, languageTagged, nearestLanguage } from "../i18n/languages.ts";
import type { Settings } from "../rules/settings.ts";
import type { Env } from "./env.ts";

/** It keeps the language that a link asked for until the browser closes, so that the next click is answered in it too. */
const COOKIE = "lang";

/** A browser names a few. Each more would make the matching slower. */
const MOST_WANTED = 20;

const negotiated = new LRUCache<string, Language>({
  max: 500,
  memoMethod: (header) => {
    const wanted = parseAccept(header).filter(({ q }) => q > 0);
    return nearestLanguage(wanted.slice(0, MOST_WANTED).map(({ type }) => type)) ?? ENGLISH;
  },
});

function linkedLanguage(c: Context<Env>): Language | undefined {
  const asked = c.req.query("lang");
  return asked ? (languageTagged(asked) ?? nearestLanguage([asked])) : undefined;
}

/** The language that a link or the player has asked for. With none, the browser chooses. */
export function askedLanguage(c: Context<Env>, settings: Settings): Language | undefined {
  return linkedLanguage(c) ?? languageTagged(getCookie(c, COOKIE) || settings.language);
}

export function languageOf(c: Context<Env>, settings: Settings): Language {
  return askedLanguage(c, settings) ?? negotiated.memo(c.req.header("Accept-Language") ?? "");
}

export function rememberLinkedLanguage(c: Context<Env>): void {
  const language = linkedLanguage(c);
  if (language) setCookie(c, COOKIE, language.tag, { httpOnly: true, sameSite: "Lax" });
}

/** A player's own choice takes the place of a link's. Gives the path that they go back to, without that link's. */
export function forgetLinkedLanguage(c: Context<Env>, back: string): string {
  if (getCookie(c, COOKIE)) deleteCookie(c, COOKIE);
  const url = new URL(back, c.req.url);
  if (!url.searchParams.has("lang")) return back;
  url.searchParams.delete("lang");
  return url.pathname + url.search + url.hash;
}
