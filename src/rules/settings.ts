/** "classic" is the light theme. It had that name before there were skins. */
export const THEMES = ["system", "classic", "dark"] as const;
export const SKINS = ["tiles", "classic", "contrast"] as const;
export const ZOOMS = ["fit", "small", "medium", "large", "huge"] as const;
export const HOLD_TIMES = ["150", "250", "400", "600", "900"] as const;
export const LANGUAGE_CHOICES = ["auto", "en", "zh"] as const;

export interface Settings {
  readonly theme: (typeof THEMES)[number];
  readonly skin: (typeof SKINS)[number];
  readonly zoom: (typeof ZOOMS)[number];
  readonly language: (typeof LANGUAGE_CHOICES)[number];
  /** How many milliseconds make a touch a long press. */
  readonly hold: (typeof HOLD_TIMES)[number];
  readonly questionMarks: boolean;
  readonly sound: boolean;
  readonly music: boolean;
  /** Whether a watcher of one of their games may be led to their next. */
  readonly followable: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  theme: "system",
  skin: "tiles",
  zoom: "fit",
  language: "auto",
  hold: "400",
  questionMarks: true,
  sound: false,
  music: false,
  followable: false,
};
