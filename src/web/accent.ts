import type { Handler } from "hono";
import { checkedColour, contrastOf } from "../rules/branding.ts";
import type { Env } from "./env.ts";

/** `--paper` in static/style/theme.css. */
const [LIGHT_PAPER, DARK_PAPER] = ["#f8f3e8", "#131b1b"];
/** What WCAG asks of text, and of a line or a mark. */
const [TEXT_CONTRAST, MARK_CONTRAST] = [4.5, 3];

/** The owner's colour is a stylesheet of its own, because the content security policy allows none in the page. */
export const accentStylesheet: Handler<Env> = (c) => {
  const accent = checkedColour(c.req.query("colour") ?? "");
  // Whatever the colour, one of white and black can be read on it.
  const text = contrastOf(accent, "#ffffff") >= TEXT_CONTRAST ? "#fff" : "#000";
  const markOn = (paper: string): string => (contrastOf(accent, paper) >= MARK_CONTRAST ? accent : "var(--muted)");
  const plot = `var(--light,${markOn(LIGHT_PAPER)}) var(--dark,${markOn(DARK_PAPER)})`;
  return c.body(`@media screen{:root{--accent:${accent};--on-accent:${text};--plot:${plot}}}`, 200, {
    "Content-Type": "text/css; charset=utf-8",
    "Cache-Control": "public, max-age=86400",
  });
};
