import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import type { Tool } from "../../src/rules/move.ts";
import { ZOOMS } from "../../src/rules/settings.ts";
import type { PlayView } from "../../src/services/play/visible.ts";
import { Icon } from "../ui/icon.tsx";
import { SectionLinks } from "../ui/menu.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { ToolSwitch } from "../ui/tool-switch.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { Controls } from "./controls.tsx";

interface Props {
  viewer: Viewer;
  game: PlayView;
}

/** Opens the choice of cell sizes. */
export const ZoomButton: FC<{ t: Texts; class?: string }> = ({ t, class: className = "" }) => (
  <button type="button" class={`quiet ${className}`} popovertarget="zoom-sheet" title={t.players.settings.names.zoom}>
    <Icon name="zoom-in" />
    <span class="spoken">{t.players.settings.names.zoom}</span>
  </button>
);

/** The stylesheet shows it only during play. On a phone it covers the menu's bar, so it has a key that stands in for that. */
export const Toolbar: FC<Props & { tool: Tool; children?: Child }> = ({
  viewer: { t, settings },
  game,
  tool,
  children,
}) => (
  <div class="toolbar">
    {settings.noFlags ? <ToolSwitch t={t} tool="open" tools={["open"]} /> : <ToolSwitch t={t} tool={tool} />}
    {traitsOf(game).allowsHelp && <Controls t={t} game={game} />}
    {children}

    <ZoomButton t={t} class="key roomy-key" />
    <button type="button" class="quiet key menu-key" popovertarget="menu-sheet">
      <Icon name="menu" />
      <span>{t.site.menu}</span>
    </button>
  </div>
);

/** The script changes the size at once. With none, the page comes back at the last move's cell. */
const ZoomForm: FC<Props> = ({ viewer: { t, settings }, game: { id, lastMove } }) => (
  <form
    class="tabs"
    method="post"
    action="/settings"
    hx-post="/settings"
    hx-swap="none"
    hx-sync="this:queue last"
    aria-label={t.players.settings.names.zoom}
  >
    <noscript>
      {id && lastMove && <input type="hidden" name="back" value={`/games/${id}#c${lastMove.cell}`} />}
    </noscript>
    {ZOOMS.map((zoom) => (
      <button type="submit" name="zoom" value={zoom} aria-pressed={zoom === settings.zoom ? "true" : "false"}>
        {t.players.settings.zoom[zoom]}
      </button>
    ))}
  </form>
);

/** They have forms of their own, and so stand outside the board's. */
export const ToolSheets: FC<Props & { children?: Child }> = ({ viewer, game, children }) => {
  const { t } = viewer;
  return (
    <>
      <Sheet t={t} id="menu-sheet" title={t.site.menu}>
        <div class="sections">
          <SectionLinks t={t} hasNews={viewer.hasNews} />
        </div>
        <h3>{t.players.settings.names.zoom}</h3>
        <ZoomForm viewer={viewer} game={game} />
        <div class="actions">
          {children}
          <a class="button" href="/settings">
            <Icon name="settings" />
            {t.players.settings.title}
          </a>
        </div>
      </Sheet>
      <Sheet t={t} id="zoom-sheet" title={t.players.settings.names.zoom}>
        <ZoomForm viewer={viewer} game={game} />
      </Sheet>
    </>
  );
};
