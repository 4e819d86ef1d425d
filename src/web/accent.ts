import type { Handler } from "hono";
import { checkedColour, contrastOf, lightenedFor } from "../rules/branding.ts";
import type { Env } from "./env.ts";

/** `--paper` in static/style/theme.css. */
const [LIGHT_PAPER, DARK_PAPER] = ["#f8f3e8", "#131b1b"];
/** What WCAG asks of text, and of a line or a mark. */
const [TEXT_CONTRAST, MARK_CONTRAST] = [4.5, 3];

/** The owner's colour is a stylesheet of its own, because the content security policy allows none in the page. */
export const accentStylesheet: Handler<Env> = (c) => {
  const accent = checkedColour(c.req.query("colour") ?? "");
  const inDark = lightenedFor(accent, DARK_PAPER, MARK_CONTRAST);
  // Whatever the colour, one of white and black can be read on it.
  const textOn = (colour: string): string => (contrastOf(colour, "#ffffff") >= TEXT_CONTRAST ? "#fff" : "#000");
  const tokens = {
    accent: [accent, inDark],
    "on-accent": [textOn(accent), textOn(inDark)],
    plot: [contrastOf(accent, LIGHT_PAPER) >= MARK_CONTRAST ? accent : "var(--muted)", inDark],
  };
  const rules = Object.entries(tokens).map(
    ([name, [light, dark]]) => `--${name}:var(--light,${light}) var(--dark,${dark})`,
  );
  return c.body(`@media screen{:root{${rules.join(";")}}}`, 200, {
    "Content-Type": "text/css; charset=utf-8",
    "Cache-Control": "public, max-age=86400",
  });
};
