import { LIMITS } from "./limits.ts";
import { isOneLine } from "./name.ts";
import { Refusal } from "./refusal.ts";

/** How a site's owner has made it theirs. Whatever is left out is as it ships. */
export interface Branding {
  readonly name?: string;
  readonly welcome?: string;
  /** As #rrggbb. */
  readonly accent?: string;
}

export const USUAL_ACCENT = "#0f766b";

function checkedLine(typed: string | undefined, cause: "badSiteName" | "badWelcome", most: number): string | undefined {
  const line = typed?.trim().normalize("NFC");
  if (line && !isOneLine(line, most)) throw new Refusal(cause, { max: most });
  return line || undefined;
}

/** A colour as people type it: in either case, with or without its #, and perhaps in three digits. */
export function checkedColour(typed: string): string {
  const [, digits] = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(typed.trim().toLowerCase()) ?? [];
  if (!digits) throw new Refusal("badAccent");
  return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

/** Tidies what was typed, or refuses it. A blank value is left out. */
export function checkedBranding({ name, welcome, accent }: Branding): Branding {
  return {
    name: checkedLine(name, "badSiteName", LIMITS.siteNameLength),
    welcome: checkedLine(welcome, "badWelcome", LIMITS.welcomeLength),
    accent: accent?.trim() ? checkedColour(accent) : undefined,
  };
}

/** WCAG's relative luminance. */
function luminanceOf(colour: string): number {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const share = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrastOf(first: string, second: string): number {
  const [darker, lighter] = [first, second].map(luminanceOf).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/** The colour, with as little white mixed in as gives it that contrast with a dark one. */
export function lightenedFor(colour: string, dark: string, contrast: number): string {
  const withWhite = (share: number): string =>
    colour.replace(/\w\w/g, (hex) => {
      const channel = Number.parseInt(hex, 16);
      return Math.round(channel + (255 - channel) * share)
        .toString(16)
        .padStart(2, "0");
    });
  const mixes = Array.from({ length: 50 }, (_, step) => withWhite(step / 50));
  return mixes.find((mix) => contrastOf(mix, dark) >= contrast) ?? "#ffffff";
}
