/** "classic" is the light theme. It had that name before there were skins. */
export const THEMES = ["system", "classic", "dark"] as const;
export const SKINS = ["tiles", "classic", "contrast"] as const;
export const ZOOMS = ["fit", "small", "medium", "large", "huge"] as const;
export const HOLD_TIMES = ["150", "250", "400", "600", "900"] as const;
export const CHORD_WAYS = ["click", "buttons"] as const;

export interface Settings {
  readonly theme: (typeof THEMES)[number];
  readonly skin: (typeof SKINS)[number];
  readonly zoom: (typeof ZOOMS)[number];
  /** A language's tag, or "auto" to go by the browser. */
  readonly language: string;
  /** How many milliseconds make a touch a long press. */
  readonly hold: (typeof HOLD_TIMES)[number];
  readonly questionMarks: boolean;
  /** Whether a left click on a number chords, or only both buttons and the middle one do. */
  readonly chord: (typeof CHORD_WAYS)[number];
  /** Whether a number that has its flags is dimmed. */
  readonly dim: boolean;
  /** Whether a tap on a number flags its covered neighbours, when they must all be mines. */
  readonly quickFlags: boolean;
  /** Whether marks are ignored. */
  readonly noFlags: boolean;
  /** Whether the clock is hidden until the end. */
  readonly hideClock: boolean;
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
  chord: "click",
  dim: false,
  quickFlags: false,
  noFlags: false,
  hideClock: false,
  sound: false,
  music: false,
  followable: false,
};
