import { raw } from "hono/html";
import type { Child, FC } from "hono/jsx";
import type { Viewer } from "./viewer.ts";

const HTMX_CONFIG = JSON.stringify({
  history: "reload",
  includeIndicatorCSS: false,
  defaultSettleDelay: 0,
  defaultTimeout: 15_000,
  sse: { reconnectMaxDelay: 4000 },
  // The script decides which cell is the tab stop, and a swap must leave that alone.
  morphIgnore: ["data-htmx-powered", "tabindex"],
});

interface PageProps {
  viewer: Viewer;
  title: string;
  /** For a tab that says something other than a link's preview does. */
  tabTitle?: string;
  description?: string;
  /** Whether the page has a board or a copy control, and so loads htmx and our script. */
  scripted?: boolean;
  /** Whether it also has an event stream. */
  live?: boolean;
  /** Where a first link, for the keyboard, jumps past the menus to. */
  skipTo?: string;
  /** Keeps a page that is reached by an unguessable link out of search engines. */
  unlisted?: boolean;
  children: Child;
}

export const Page: FC<PageProps> = (props) => {
  const { viewer, title, tabTitle = title, description, scripted, live, skipTo, unlisted, children } = props;
  const { t, settings, asset, origin } = viewer;
  const summary = description ?? t.site.description;
  return (
    <>
      {raw("<!doctype html>")}
      <html lang={t.site.languageTag} data-theme={settings.theme} data-zoom={settings.zoom}>
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <title>{`${tabTitle} · ${t.site.name}`}</title>
          <meta name="description" content={summary} />
          <meta property="og:site_name" content={t.site.name} />
          <meta property="og:type" content="website" />
          <meta property="og:title" content={title} />
          <meta property="og:description" content={summary} />
          <meta property="og:image" content={origin + asset("art/preview.png")} />
          {unlisted && <meta name="robots" content="noindex" />}
          <link rel="icon" href={asset("art/mine.svg")} />
          <link rel="stylesheet" href={asset("style.css")} />
          {scripted && <meta name="htmx-config" content={HTMX_CONFIG} />}
        </head>
        <body>
          {skipTo && (
            <a class="skip button" href={skipTo}>
              {t.site.skipToBoard}
            </a>
          )}
          <Masthead viewer={viewer} />
          <main>
            {children}
            <div class="toasts">
              <p id="notice" role="alert" />
              <p id="offline" role="alert" hidden>
                {t.play.offline}
              </p>
            </div>
          </main>
          {/* Not deferred: htmx then starts only when the page is whole, and so after its extension has loaded. */}
          {scripted && <script src={asset("htmx.js")} />}
          {live && <script src={asset("hx-sse.js")} />}
          {/* Naming every module here saves the browser from finding them one import at a time. */}
          {scripted && viewer.scripts.map((src) => <script type="module" src={src} />)}
        </body>
      </html>
    </>
  );
};

const Masthead: FC<{ viewer: Viewer }> = ({ viewer: { t, here } }) => {
  const other = t.players.settings.otherLanguage;
  const links = [
    ["/daily", t.daily.name],
    ["/scores", t.site.scores],
    ["/me", t.players.you],
    ["/help", t.site.help],
    ["/settings", t.players.settings.title],
  ];
  return (
    <header class="masthead">
      <a class="brand" href="/">
        {t.site.name}
      </a>
      <nav aria-label={t.site.menu}>
        {links.map(([href, text]) => (
          <a href={href} aria-current={here.split("?")[0] === href ? "page" : undefined}>
            {text}
          </a>
        ))}
      </nav>
      <form method="post" action="/settings">
        <button type="submit" name="language" value={other.code} lang={other.tag}>
          {other.name}
        </button>
      </form>
    </header>
  );
};
