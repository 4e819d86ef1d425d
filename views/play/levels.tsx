import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import { LEVEL_NAMES, LEVELS, levelOf, MODES, type Mode, type Size } from "../../src/rules/size.ts";
import type { PlayView } from "../../src/services/play/visible.ts";
import { Icon } from "../ui/icon.tsx";
import { HiddenFields, NumberField, Tabs } from "../ui/parts.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { isReplyDue, newGameUrl, replyUrl } from "./links.ts";
import { ZoomButton } from "./toolbar.tsx";

interface CustomProps {
  t: Texts;
  size: Partial<Record<keyof Size, string | number>>;
  mode: Mode;
}

export const SizeFields: FC<Omit<CustomProps, "mode">> = ({ t, size }) => (
  <>
    {(["width", "height", "mines"] as const).map((name) => (
      <NumberField label={t.site[name]} name={name} value={size[name]} />
    ))}
  </>
);

export const CustomForm: FC<CustomProps & { isReply?: boolean }> = ({ t, size, mode, isReply }) => (
  <form class="custom" method="get" action="/">
    <SizeFields t={t} size={size} />
    <HiddenFields fields={{ mode, reply: isReply ? "on" : undefined }} />
    <button type="submit" class="primary">
      {t.site.play}
    </button>
  </form>
);

export const LevelPicker: FC<{ t: Texts; game: PlayView }> = ({ t, game }) => {
  const { size, mode } = game;
  const current = traitsOf(game).contest === "level" ? (levelOf(size) ?? "custom") : undefined;
  const urlOf = isReplyDue(game) ? replyUrl : newGameUrl;
  const levels = LEVEL_NAMES.map((level) => ({
    href: urlOf(LEVELS[level], mode),
    text: t.site.levels[level],
    current: level === current,
  }));
  const modes = MODES.map((each) => ({
    href: urlOf(size, each),
    text: t.site.modes[each],
    current: each === mode,
  }));
  return (
    <div class="levels">
      <Tabs label={t.site.level} choices={levels} />
      <Tabs label={t.site.mode} choices={modes} />
      <button
        type="button"
        class="quiet"
        popovertarget="custom-sheet"
        title={t.site.custom}
        aria-current={current === "custom" ? "true" : undefined}
      >
        <Icon name="sliders-horizontal" />
        <span class="spoken">{t.site.custom}</span>
      </button>
      <ZoomButton t={t} />
      <Sheet t={t} id="custom-sheet" title={t.site.customTitle}>
        <CustomForm t={t} size={size} mode={mode} isReply={isReplyDue(game)} />
      </Sheet>
    </div>
  );
};
