import type { FC } from "hono/jsx";

/** The Lucide icons in use. src/cli/build-assets.ts puts each in the stylesheet, so none costs a request or adds to an answer. */
export const LUCIDE_ICONS = [
  "brain",
  "calendar",
  "check",
  "chevron-down",
  "chevron-left",
  "chevron-right",
  "download",
  "eye",
  "file-up",
  "flag-off",
  "flag-triangle-right",
  "flame",
  "gauge",
  "globe",
  "graduation-cap",
  "grid-3x3",
  "lightbulb",
  "menu",
  "mountain",
  "pause",
  "play",
  "settings",
  "share",
  "shovel",
  "sliders-horizontal",
  "smartphone",
  "star",
  "swords",
  "target",
  "timer",
  "trophy",
  "user-round",
  "users",
  "x",
  "zap",
  "zoom-in",
] as const;

/** The counter's mine is a drawing of our own. */
export type IconName = (typeof LUCIDE_ICONS)[number] | "mines-left";

/** A screen reader meets nothing here, so words must go with it. */
export const Icon: FC<{ name: IconName }> = ({ name }) => <i data-icon={name} />;
