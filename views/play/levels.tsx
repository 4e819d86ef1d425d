import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { LEVEL_NAMES, LEVELS, levelOf, MODES, type Mode, type Size } from "../../src/rules/size.ts";
import type { GameView } from "../../src/services/play/visible.ts";
import { Tabs } from "../ui/parts.tsx";
import { newGameUrl } from "./links.ts";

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

export const LevelPicker: FC<{ t: Texts; game: GameView }> = ({ t, game }) => {
  const { size, mode } = game;
  const isChosenHere = traitsOf(game).contest === "level";
  const current = isChosenHere ? (levelOf(size) ?? "custom") : undefined;
  const levels = LEVEL_NAMES.map((level) => ({
    href: newGameUrl(LEVELS[level], mode),
    text: t.site.levels[level],
    current: level === current,
  }));
  const modes = MODES.map((each) => ({
    href: newGameUrl(size, each),
    text: t.site.modes[each],
    current: isChosenHere && each === mode,
  }));
  return (
    <div class="pickers">
      <Tabs label={t.site.level} choices={levels}>
        <details class="menu">
          <summary aria-current={current === "custom" ? "true" : undefined}>{t.site.custom}</summary>
          <div class="card">
            <CustomForm t={t} size={size} mode={mode} />
            <a href="/import">{t.replays.import.title}</a>
          </div>
        </details>
      </Tabs>
      <Tabs label={t.site.mode} choices={modes} />
    </div>
  );
};
