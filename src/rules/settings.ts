export const THEMES = ["system", "classic", "dark"] as const;
export const ZOOMS = ["fit", "small", "medium", "large", "huge"] as const;
export const LANGUAGE_CHOICES = ["auto", "en", "zh"] as const;

export interface Settings {
  readonly theme: (typeof THEMES)[number];
  readonly zoom: (typeof ZOOMS)[number];
  readonly language: (typeof LANGUAGE_CHOICES)[number];
  readonly questionMarks: boolean;
  readonly sound: boolean;
  readonly music: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  theme: "system",
  zoom: "fit",
  language: "auto",
  questionMarks: true,
  sound: false,
  music: false,
};
