import { raw } from "hono/html";
import type { Child, FC } from "hono/jsx";
import { USUAL_ACCENT } from "../../src/rules/branding.ts";
import { Findable } from "./findable.tsx";
import { LanguagePicker } from "./language-picker.tsx";
import { lastingPageAt } from "./lasting-pages.ts";
import { Footer, Masthead, type MenuProps } from "./menu.tsx";
import { Call } from "./room-call.tsx";

const HTMX_CONFIG = {
  history: "reload",
  includeIndicatorCSS: false,
  defaultSettleDelay: 0,
  defaultTimeout: 15_000,
  // An error, which may be a proxy's own page, replaces nothing. Our notices still arrive, out of band.
  noSwap: [204, 304, "4xx", "5xx"],
  sse: { reconnectMaxDelay: 4000 },
  // The script decides which cell is the tab stop and, with no popovers, which sheet is open. A swap must leave those alone.
  morphIgnore: ["data-htmx-powered", "tabindex", "data-open"],
};

const PLAIN_CONFIG = JSON.stringify(HTMX_CONFIG);
/** What other people do must not fold up a <details> that the reader has opened. */
const LIVE_CONFIG = JSON.stringify({ ...HTMX_CONFIG, morphIgnore: [...HTMX_CONFIG.morphIgnore, "open"] });

const OPTIONAL_MODULES = ["live.js", "replay.js"] as const;

interface PageProps extends MenuProps {
  title: string;
  /** For a tab that says something other than a link's preview does. */
  tabTitle?: string;
  description?: string;
  /** The path of the picture that chats show beside its link. */
  picture?: string;
  /** Whether the page has a board or a copy control, and so loads htmx and our script. */
  scripted?: boolean;
  /** Whether it also has an event stream. */
  live?: boolean;
  /** A module of our script that only this page needs. */
  module?: (typeof OPTIONAL_MODULES)[number];
  /** With no script, the page goes to `url` after so many seconds. It is for pages that wait for other people. */
  reload?: { seconds: number; url: string };
  /** Whether a board is its subject, and so has the whole height of a phone that is held sideways. */
  hasBoard?: boolean;
  /** Whether it is only looked at, from across a room, and so has no menu. */
  isScreen?: boolean;
  /** Whether it is a room's own page, which needs no way back there. */
  isInRoom?: boolean;
  /** Where a first link, for the keyboard, jumps past the menus to. */
  skipTo?: string;
  /** Whether it stands in for the page that was asked for, and so must not be listed as that. */
  isError?: boolean;
  children: Child;
}

export const Page: FC<PageProps> = (props) => {
  const { viewer, title, description, live, skipTo, children } = props;
  const { t, settings, asset, branding } = viewer;
  const lasting = props.isError || viewer.formPage ? undefined : lastingPageAt(viewer.here);
  const searchTitle = lasting?.title?.(t);
  const tabTitle = props.tabTitle ?? searchTitle ?? title;
  const call = props.isInRoom || props.isScreen ? undefined : viewer.call?.();
  const scripted = props.scripted || call !== undefined;
  const unneeded = OPTIONAL_MODULES.filter((name) => name !== (live ? "live.js" : props.module));
  const summary = description ?? branding.welcome ?? t.site.description;
  const classes = [props.isScreen && "display", props.hasBoard && "with-board"].filter(Boolean);
  return (
    <>
      {raw("<!doctype html>")}
      <html
        class={classes.join(" ") || undefined}
        lang={t.language.locale}
        dir={t.language.dir}
        data-theme={settings.theme}
        data-skin={settings.skin}
        data-zoom={settings.zoom}
      >
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <title>{`${tabTitle} · ${t.site.name}`}</title>
          <Findable
            viewer={viewer}
            lastingPath={lasting?.path}
            title={searchTitle ?? title}
            description={summary}
            picture={props.picture ?? asset("art/preview.png")}
          />
          <link rel="icon" href={asset("icon")} />
          <link rel="apple-touch-icon" href={asset("art/icon-180.png")} />
          {/* Without credentials, a proxy that keeps the site private would refuse it. */}
          <link rel="manifest" href="/manifest.webmanifest" crossorigin="use-credentials" />
          <meta name="theme-color" content={branding.accent ?? USUAL_ACCENT} />
          <link rel="stylesheet" href={asset("style.css")} />
          {branding.accent && <link rel="stylesheet" href={`/static/accent.css?colour=${branding.accent.slice(1)}`} />}
          {scripted && <meta name="htmx-config" content={live ? LIVE_CONFIG : PLAIN_CONFIG} />}
          {props.reload && (
            <noscript>
              <meta http-equiv="refresh" content={`${props.reload.seconds}; url=${props.reload.url}`} />
            </noscript>
          )}
        </head>
        <body>
          {skipTo && (
            <a class="skip button" href={skipTo}>
              {t.site.skipToBoard}
            </a>
          )}
          {!props.isScreen && (
            <Masthead viewer={viewer} section={props.section} cameFrom={props.cameFrom} call={call} />
          )}
          <main>
            {children}
            <div class="toasts">
              {call && <Call t={t} call={call} />}
              <p id="notice" role="alert" />
              {/* The script writes the text, because a text browser would show it even while hidden. */}
              <p id="offline" role="alert" hidden data-text={t.play.offline} />
              {live && <p id="silent" role="alert" hidden data-text={t.sharing.silent} />}
            </div>
          </main>
          {!props.isScreen && <Footer viewer={viewer} cameFrom={props.cameFrom} />}
          <LanguagePicker viewer={viewer} cameFrom={props.cameFrom} />
          {scripted && <div id="guard" />}
          {/* Not deferred: htmx then starts only when the page is whole, and so after its extension has loaded. */}
          {scripted && <script src={asset("htmx.js")} />}
          {live && <script src={asset("hx-sse.js")} />}
          {/* Naming every module here saves the browser from finding them one import at a time. */}
          {scripted &&
            viewer.scripts
              .filter((src) => !unneeded.some((name) => src.endsWith(`/${name}`)))
              .map((src) => <script type="module" src={src} />)}
        </body>
      </html>
    </>
  );
};
