import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";

/** How often a waiting page with no script reloads. It is less than a countdown, so that it does not miss a start. */
export const RELOAD_SECONDS = 3;

interface StreamProps {
  t: Texts;
  /** The address of the page's game or room. */
  path: string;
  /** What a room's page was drawn for. Once that no longer holds, the stream sends the page onward. */
  query?: { scene: string; page: string };
  /** Whether a race may begin at any moment. The server then beats often, so that a dead stream is soon noticed. */
  isWaiting?: boolean;
}

/** The extension reconnects a stream that breaks, and static/script/live.js one that falls silent. */
export const Stream: FC<StreamProps> = ({ t, path, query, isWaiting }) => (
  <>
    <div
      id="stream"
      hidden
      hx-sse:connect={`${path}/events?${new URLSearchParams({ ...query, ...(isWaiting && { waits: "on" }) })}`}
      hx-swap="none"
      data-keeps-awake={isWaiting || query?.page === "screen" ? "" : undefined}
    />
    <noscript>
      <a class="button" href={query?.page === "screen" ? `${path}/screen` : path}>
        {t.sharing.refresh}
      </a>
    </noscript>
  </>
);

/** Takes the stream's element away, which closes it for good. */
export const StreamEnd: FC<{ onward?: string }> = ({ onward }) => (
  <div id="stream" hidden hx-swap-oob="outerHTML">
    {onward && (
      <span
        hx-get={`/onward?${new URLSearchParams({ to: onward })}`}
        hx-trigger="load, again"
        hx-swap="none"
        data-due
      />
    )}
  </div>
);
