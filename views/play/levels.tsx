import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { LEVEL_NAMES, LEVELS, levelOf, type Mode, type Size } from "../../src/rules/size.ts";
import type { PlayView } from "../../src/services/play/visible.ts";
import { boardName } from "../ui/names.tsx";
import { HiddenFields, Switch, Tabs } from "../ui/parts.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Chip, TileLink } from "../ui/tiles.tsx";
import { boardFields, newGameUrl } from "./links.ts";
import { ZoomButton } from "./toolbar.tsx";

/** It fills an upright phone with cells as large as a thumb needs, and is as dense as intermediate. */
const PHONE_BOARD: Size = { width: 10, height: 16, mines: 25 };

interface CustomProps {
  t: Texts;
  size: Partial<Record<keyof Size, string | number>>;
  mode: Mode;
}

export const SizeFields: FC<Omit<CustomProps, "mode">> = ({ t, size }) => (
  <>
    {(["width", "height", "mines"] as const).map((name) => (
      <label>
        {t.site[name]}
        <input
          type="number"
          name={name}
          value={size[name]}
          required
          min={1}
          max={name === "mines" ? LIMITS.side ** 2 - 1 : LIMITS.side}
        />
      </label>
    ))}
  </>
);

export const CustomForm: FC<CustomProps> = ({ t, size, mode }) => (
  <form class="custom" method="get" action="/">
    <SizeFields t={t} size={size} />
    <input type="hidden" name="mode" value={mode} />
    <button type="submit" class="primary">
      {t.site.play}
    </button>
  </form>
);

export const LevelPicker: FC<{ t: Texts; game: PlayView }> = ({ t, game }) => {
  const { size, mode } = game;
  const current = traitsOf(game).contest === "level" ? (levelOf(size) ?? "custom") : undefined;
  const levels = LEVEL_NAMES.map((level) => ({
    href: newGameUrl(LEVELS[level], mode),
    text: t.site.levels[level],
    current: level === current,
  }));
  return (
    <div class="levels">
      <Tabs label={t.site.level} choices={levels}>
        <button type="button" popovertarget="custom-sheet" aria-current={current === "custom" ? "true" : undefined}>
          {t.site.custom}
        </button>
      </Tabs>
      <form method="get" action="/">
        <HiddenFields fields={boardFields(size, mode === "no-guess" ? "classic" : "no-guess")} />
        <Switch isOn={mode === "no-guess"}>{t.site.noGuessing}</Switch>
      </form>
      <ZoomButton t={t} />
      <Sheet t={t} id="custom-sheet" title={t.site.customTitle}>
        <TileLink href={newGameUrl(PHONE_BOARD, mode)} title={t.site.phoneBoard} note={boardName(t, PHONE_BOARD)}>
          <Chip icon="smartphone" />
        </TileLink>
        <CustomForm t={t} size={size} mode={mode} />
      </Sheet>
    </div>
  );
};
