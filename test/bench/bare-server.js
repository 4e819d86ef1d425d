// The baseline for `paint`: htmx swapping one button.
import { readFileSync } from "node:fs";
import { serve } from "@hono/node-server";
import { Hono } from "hono";

const htmx = readFileSync("node_modules/htmx.org/dist/htmx.min.js", "utf8");
const button = () => `<button hx-post="/button" hx-swap="outerHTML">${Date.now()}</button>`;

const app = new Hono()
  .get("/", (c) => c.html(`<!doctype html><script src="/htmx.js"></script>${button()}`))
  .get("/htmx.js", (c) => c.body(htmx, 200, { "Content-Type": "text/javascript" }))
  .post("/button", (c) => c.html(button()));

serve({ fetch: app.fetch, port: 0, hostname: "127.0.0.1" }, ({ port }) =>
  console.log(`ready at http://127.0.0.1:${port}`),
);
