// robots.txt and the sitemap.

import { Hono } from "hono";
import { raw } from "hono/html";
import type { FC } from "hono/jsx";
import { ENDLESS_FIELDS, inLanguage, LASTING_PAGES } from "../../../views/ui/lasting-pages.ts";
import { LANGUAGES } from "../../i18n/languages.ts";
import { DAY_MS, daysFrom } from "../../rules/calendar.ts";
import { FIRST_DAY } from "../../rules/daily.ts";
import { firstDayOfSite } from "../../services/admin/site.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import type { Env } from "../env.ts";
import { htmlOf, send } from "../send.ts";

/**
 * The addresses that are endless in number, or that run the solver. A game's own page, its picture, invitations and secret
 * links stay open: a chat must fetch them for a preview, and a search engine must fetch them to read their `noindex`.
 * A lost game's page runs the solver too, but no open page links to one.
 */
const CLOSED = [
  ...["review", "verdict", "replay?", "replay.rawvf", "board.mbf", "events", "follow", "next", "report"].map(
    (page) => `/games/*/${page}`,
  ),
  ...[...ENDLESS_FIELDS, "step", "back", "month", "chart"].flatMap((field) => [`/*?${field}=`, `/*&${field}=`]),
  ...["period=today", "period=week", "by=speed", "by=efficiency", "flags=none"].map((choice) => `/scores?*${choice}`),
  "/players/*/report",
  "/learn/drills",
  "/learn/streak",
  "/me/",
];

/** These fetch only a link that a person has sent, so any link may have its preview. */
const PREVIEWERS = [
  "Discordbot",
  "facebookexternalhit",
  "LinkedInBot",
  "Slackbot",
  "TelegramBot",
  "Twitterbot",
  "WhatsApp",
];

/** The fewest beginnings of a date that cover every day before `day`: whole years, whole months, and then days. */
function prefixesBefore(day: string): string[] {
  const prefixOf = (earlier: string): string =>
    earlier.slice(
      0,
      [5, 8].find((length) => !day.startsWith(earlier.slice(0, length))),
    );
  const count = Math.max(0, (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY_MS);
  return [...new Set(daysFrom(FIRST_DAY, count).map(prefixOf))];
}

const Sitemap: FC<{ origin: string }> = ({ origin }) => (
  <>
    {raw('<?xml version="1.0" encoding="UTF-8"?>')}
    <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
      {LASTING_PAGES.flatMap(({ path }) =>
        [undefined, ...LANGUAGES].map((language) => (
          <url>
            <loc>{origin + inLanguage(path, language)}</loc>
          </url>
        )),
      )}
    </urlset>
  </>
);

export function crawlerRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>()
    .get("/robots.txt", (c) => {
      const closed = [...CLOSED, ...prefixesBefore(firstDayOfSite(deps)).map((prefix) => `/daily/${prefix}`)];
      const groups = [
        ["User-agent: *", ...closed.map((path) => `Disallow: ${path}`)],
        [...PREVIEWERS.map((name) => `User-agent: ${name}`), "Allow: /"],
        [`Sitemap: ${c.var.viewer.reach().origin}/sitemap.xml`],
      ];
      return c.text(groups.map((lines) => `${lines.join("\n")}\n`).join("\n"));
    })
    .get("/sitemap.xml", (c) =>
      send(c, "application/xml; charset=utf-8", htmlOf(<Sitemap origin={c.var.viewer.reach().origin} />)),
    );
}
