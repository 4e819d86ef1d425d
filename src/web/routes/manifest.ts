import { Hono } from "hono";
import type { Env } from "../env.ts";

/** What a phone needs to put the site on its home screen. */
export function manifestRoutes(): Hono<Env> {
  return new Hono<Env>().get("/manifest.webmanifest", (c) => {
    const { t, asset } = c.var.viewer;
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
      description: t.site.description,
      lang: t.site.languageTag,
      start_url: "/",
      display: "standalone",
      theme_color: "#0f766b",
      background_color: "#0f766b",
      icons,
    };
    return c.json(manifest, 200, { "Content-Type": "application/manifest+json" });
  });
}
