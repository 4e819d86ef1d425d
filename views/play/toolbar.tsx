import type { Child, FC } from "hono/jsx";
import { traitsOf } from "../../src/rules/kind.ts";
import type { Tool } from "../../src/rules/move.ts";
import { ZOOMS } from "../../src/rules/settings.ts";
import type { GameView } from "../../src/services/play/visible.ts";
import { ShareButton } from "../sharing/share.tsx";
import { Icon } from "../ui/icon.tsx";
import { SectionLinks } from "../ui/menu.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { ToolSwitch } from "../ui/tool-switch.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { Controls } from "./controls.tsx";

interface Props {
  viewer: Viewer;
  game: GameView;
}

/** The stylesheet shows it only during play. On a phone it covers the menu, so it has a key that stands in for that. */
export const Toolbar: FC<Props & { tool: Tool; children?: Child }> = ({ viewer: { t }, game, tool, children }) => (
  <div class="toolbar">
    <ToolSwitch t={t} tool={tool} />
    {traitsOf(game).rules !== "race" && <Controls t={t} game={game} />}
    {children}
    <ShareButton t={t} game={game} class="quiet key share-key" />
    <button type="button" class="quiet key menu-key" popovertarget="menu-sheet">
      <Icon name="menu" />
      <span>{t.site.menu}</span>
    </button>
  </div>
);

/** It has a form of its own, and so stands outside the board's. */
export const MenuSheet: FC<Props> = ({ viewer: { t, settings }, game }) => (
  <Sheet t={t} id="menu-sheet" title={t.site.menu}>
    <div class="sections">
      <SectionLinks t={t} />
    </div>
    <form method="post" action="/settings">
      <fieldset class="stack">
        <legend>{t.players.settings.names.zoom}</legend>
        <div class="tabs">
          {ZOOMS.map((zoom) => (
            <button type="submit" name="zoom" value={zoom} aria-pressed={zoom === settings.zoom ? "true" : "false"}>
              {t.players.settings.zoom[zoom]}
            </button>
          ))}
        </div>
      </fieldset>
    </form>
    <div class="actions">
      <ShareButton t={t} game={game} />
      <a class="button" href="/settings">
        <Icon name="settings" />
        {t.players.settings.title}
      </a>
    </div>
  </Sheet>
);
