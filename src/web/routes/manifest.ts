import { Hono } from "hono";
import { USUAL_ACCENT } from "../../rules/branding.ts";
import type { Env } from "../env.ts";

/** What a phone needs to put the site on its home screen. */
export function manifestRoutes(): Hono<Env> {
  return new Hono<Env>().get("/manifest.webmanifest", (c) => {
    const { t, asset, branding } = c.var.viewer;
    const icons = [192, 512].flatMap((side) =>
      ["any", "maskable"].map((purpose) => ({
        src: asset(`art/icon-${side}.png`),
        sizes: `${side}x${side}`,
        type: "image/png",
        purpose,
      })),
    );
    const manifest = {
      name: t.site.name,
      description: branding.welcome ?? t.site.description,
      lang: t.language.locale,
      start_url: "/",
      display: "standalone",
      theme_color: branding.accent ?? USUAL_ACCENT,
      background_color: USUAL_ACCENT,
      icons,
    };
    return c.json(manifest, 200, { "Content-Type": "application/manifest+json" });
  });
}
